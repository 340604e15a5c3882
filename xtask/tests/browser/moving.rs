//! Keeping the save safe, and opening what is pasted.

use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Browser, Device};
use xtask::screens::{CHALLENGE, COUNTED};
use xtask::site::Build;

const MOON_LEVEL: &str = include_str!("../../../minigames/fixtures/moon-v1.txt");
/// A browser that offers to install before the program has loaded, and counts what it is asked.
const OBLIGING: &str = "window.asked = { persist: 0, install: 0 };
    navigator.storage.persist = async () => (asked.persist++, false);
    navigator.clipboard.writeText = async text => { window.copied = text };
    addEventListener('DOMContentLoaded', () =>
        dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => asked.install++ })))";

fn press(browser: &Browser, actions: &[&str]) -> Result<()> {
    actions.iter().try_for_each(|action| browser.act(Some(Device::Touch), action))
}

/// From the screen for keeping the save.
fn paste(browser: &Browser, text: &str) -> Result<()> {
    press(browser, &["paste"])?;
    browser.click(Device::Mouse, ".pasted")?;
    browser.devtools("Input.insertText", json!({ "text": text }))?;
    press(browser, &["open"])
}

#[test]
fn a_first_run_brings_one_offer_and_the_save_moves_by_copy_and_paste() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(OBLIGING)?;
        let title = || {
            browser.wait("page.scene == 'intro'")?;
            browser.text("[!!$('.bubble'), asked.persist]")
        };
        browser.open("?bot=exact&fast")?;
        assert_eq!(title()?, "false,0");
        browser.act(None, "easy")?;
        browser.wait(COUNTED)?;
        let score = browser.text("page.score")?;
        browser.act(None, "menu")?;
        assert_eq!(title()?, "true,1");
        press(browser, &["keep", "install", "copy"])?;
        browser.wait_for_scene("share")?;
        press(browser, &["copy"])?;
        let save = browser.text("await until(() => window.copied)")?;
        assert_eq!(browser.eval("asked.install")?, 1);
        press(browser, &["menu", "menu"])?;
        assert_eq!(title()?, "false,1");

        browser.eval("localStorage.clear()")?;
        browser.open("?scene=records")?;
        press(browser, &["keep"])?;
        paste(browser, &format!("> {}\n> {} Sent from my phone", &save[..70], &save[70..]))?;
        browser.wait_for_scene("message")?;
        press(browser, &["menu"])?;
        paste(browser, &format!("Beat <https://a.example/?vs={CHALLENGE}>!"))?;
        browser.wait_for_scene("challenge")?;
        press(browser, &["menu", "menu"])?;
        assert_eq!(browser.read(".best.easy .points")?, score);
        press(browser, &["keep"])?;
        paste(browser, MOON_LEVEL)?;
        browser.wait("page.game == 'moon' && $('.tool')")
    })
}

#[test]
fn a_long_replay_shows_its_progress_and_can_be_left() -> Result<()> {
    let code = xtask::replays::repeated("cats", 1, 1_001, &[])?;
    visit(Build::Release, |browser| {
        browser.open(&format!("#watch={code}"))?;
        browser.wait("$('[data-stage=rewind] progress')?.value > 0")?;
        assert!(browser.read(".lead")?.ends_with(" of 1001"));
        browser.press("Escape")?;
        browser.wait("page.scene == 'intro' && !$('[data-stage=rewind]')")?;
        browser.act(None, "easy")?;
        let sweep =
            "parseInt((await until(() => $('[data-stage=card]'))).style.transitionDuration)";
        assert_eq!(browser.eval(sweep)?, 240, "the clock is at its own rate again");
        Ok(())
    })
}
