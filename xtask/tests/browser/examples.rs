//! The library's examples, which `cargo xtask test` builds first.

use anyhow::Result;
use xtask::browser::{Browser, Device, Reply};

const WORDS: &str = "[...document.querySelectorAll('.words')].map(node => node.textContent).join()";

fn run(name: &str, test: impl FnOnce(&Browser) -> Result<()>) -> Result<()> {
    let browser = Browser::serving(xtask::example::folder(name))?;
    test(&browser)?;
    browser.expect_clean_console()
}

#[test]
fn each_scene_hands_its_result_to_the_next() -> Result<()> {
    run("scenes", |browser| {
        browser.open("")?;
        browser.click(Device::Mouse, ".button")?;
        for ball in 0..2 {
            browser.click(Device::Touch, &format!(".ball[data-pick='{ball}']"))?;
        }
        browser.wait("$('[data-stage=results]')")?;
        assert!(browser.text(WORDS)?.starts_with("2 balls in "));
        assert_eq!(browser.text("document.querySelectorAll('[data-stage]').length")?, "1");
        Ok(())
    })
}

#[test]
fn transitions_add_up_in_sequence_and_overlap_when_joined() -> Result<()> {
    run("transitions", |browser| {
        browser.open("")?;
        browser.wait("$('.button')")?;
        assert_eq!(browser.text(WORDS)?, "In sequence: 1200 ms,Together: 400 ms,Staggered: 600 ms");
        Ok(())
    })
}

#[test]
fn either_the_timeout_or_the_click_can_win() -> Result<()> {
    run("timeout", |browser| {
        browser.open("")?;
        browser.wait("$('.button')")?;
        assert_eq!(browser.text(WORDS)?, "Too slow!");
        browser.click(Device::Mouse, ".button")?;
        browser.click(Device::Mouse, ".ball:not([aria-disabled])")?;
        browser.wait("$('.button')")?;
        assert!(browser.text(WORDS)?.starts_with("Caught"));
        Ok(())
    })
}

#[test]
fn the_start_waits_for_the_art_and_not_for_the_music() -> Result<()> {
    run("loading", |browser| {
        let hold = |file| browser.server.replace(file, Reply::Wait);
        hold("bird.svg");
        hold("tune.wav");
        browser.open("")?;
        browser.wait("$('.bar')?.style.getPropertyValue('--done') > 0")?;
        assert_eq!(browser.text("$('.bird')")?, "");
        browser.server.replace("bird.svg", Reply::Late(std::time::Duration::ZERO));
        browser.wait("$('.bird')")?;
        assert_eq!(browser.text(WORDS)?, "Music: on its way");
        browser.server.behave();
        browser.wait(&format!("{WORDS}.startsWith('Music: here')"))
    })
}
