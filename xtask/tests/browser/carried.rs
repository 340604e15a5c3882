//! What is already down when play begins or resumes, and what a pause keeps.

use crate::presses::kinds;
use crate::{log, play, visit};
use anyhow::Result;
use xtask::browser::{Browser, Device, Reply};
use xtask::site::Build;

const REST: (f64, f64) = (180.0, 300.0);
const PULLED: (f64, f64) = (180.0, 420.0);
const PLAYING: &str = "page.phase == 'play'";

fn enter(browser: &Browser, game: &str) -> Result<()> {
    browser.open(&format!("?game={game}&level=100&seed=1&held"))?;
    browser.step_until("page.phase == 'enter' && !$('[data-stage=card]')")
}

/// Resumes by key, and has the count-in wait for whatever is done during it.
fn resume(browser: &Browser, meanwhile: impl FnOnce() -> Result<()>) -> Result<()> {
    browser.wait("$('[data-action=resume]')")?;
    browser.eval("window.time = performance.now(), performance.now = () => time")?;
    browser.press("KeyP")?;
    browser.wait("$('h2.count')")?;
    meanwhile()?;
    // Any event that the game hears has it look at the clock.
    browser.wait("(time += 100, dispatchEvent(new Event('gamepadconnected')), !('paused' in page))")
}

#[test]
fn a_finger_or_key_that_is_already_down_holds_drags_aims_and_traces_but_never_taps() -> Result<()> {
    visit(Build::Bots, |browser| {
        let touch = |verb, place| browser.point(Device::Touch, verb, place);
        enter(browser, "litre")?;
        touch("down", REST)?;
        browser.step_until(PLAYING)?;
        touch("up", REST)?;
        assert_eq!(kinds(browser)?, ["Press", "Cancel"], "a tap left over does not end the pour");
        browser.press("KeyP")?;
        resume(browser, || browser.key("Space", true))?;
        browser.step(500)?;
        browser.key("Space", false)?;
        assert_eq!(kinds(browser)?[2..], ["Press", "Release"]);

        for game in ["putt", "cut"] {
            enter(browser, game)?;
            touch("down", REST)?;
            browser.step_until(PLAYING)?;
            assert_eq!(kinds(browser)?, [""; 0]);
            touch("move", PULLED)?;
            assert_eq!(kinds(browser)?, ["Press", "Move"]);
            touch("cancel", PULLED)?;
        }
        browser.press("KeyP")?;
        resume(browser, || touch("down", REST))?;
        touch("move", PULLED)?;
        touch("up", PULLED)?;
        assert_eq!(kinds(browser)?[3..], ["Press", "Move", "Release"]);

        for (game, picks) in [("stroke", 2), ("cats", 0)] {
            play(browser, game)?;
            let [first, second] = [0, 1].map(|piece| {
                browser.eval(&format!("(box => [box.x + box.width / 2, box.y + box.height / 2])($('.square [data-pick=\"{piece}\"]').getBoundingClientRect())"))
            });
            let (first, second) =
                (serde_json::from_value(first?)?, serde_json::from_value(second?)?);
            browser.press("KeyP")?;
            resume(browser, || touch("down", first))?;
            assert_eq!(kinds(browser)?, [""; 0]);
            touch("move", second)?;
            touch("up", second)?;
            assert_eq!(kinds(browser)?, ["Pick"].repeat(picks));
        }
        Ok(())
    })
}

#[test]
fn a_pause_shuts_out_what_it_covers_and_gives_back_the_ring_the_cursor_and_the_aim() -> Result<()> {
    const FOCUSED_STAGE: &str = "document.activeElement.closest('[data-stage]')?.dataset.stage";
    visit(Build::Bots, |browser| {
        play(browser, "cats")?;
        ["ArrowLeft", "ArrowLeft", "ArrowUp"].into_iter().try_for_each(|key| browser.press(key))?;
        let piece = browser.text("document.activeElement.dataset.pick")?;
        browser.press("Escape")?;
        let mut visited = Vec::new();
        for _ in 0..8 {
            browser.press("Tab")?;
            visited.push(browser.text(FOCUSED_STAGE)?);
        }
        visited.retain(|stage| !stage.is_empty());
        visited.dedup();
        assert_eq!(visited, ["pause"]);
        browser.devtools("Page.bringToFront", serde_json::json!({}))?;
        resume(browser, || Ok(()))?;
        browser.press("Space")?;
        assert!(log(browser)?.contains(&format!("Pick({piece},")));

        let last_spot = "probe('log').match(/Spot\\([^)]*\\)/g).pop()";
        for (game, shown, action) in
            [("putt", last_spot, "Release"), ("spark", "$('.cursor').style.translate", "Press")]
        {
            play(browser, game)?;
            browser.key("ArrowLeft", true)?;
            browser.step(300)?;
            browser.key("ArrowLeft", false)?;
            let before = browser.text(&format!("[{shown}, {last_spot}]"))?;
            browser.press("KeyP")?;
            resume(browser, || Ok(()))?;
            assert_eq!(browser.text(&format!("[{shown}, {last_spot}]"))?, before);
            browser.key("Space", true)?;
            assert_eq!(kinds(browser)?.last().map(String::as_str), Some(action));
            browser.key("Space", false)?;
        }

        browser
            .server
            .replace("moon/art.svg", Reply::Body("text/html", b"<!doctype html>".to_vec()));
        browser.open("?game=moon&fast")?;
        browser.wait("$('[data-stage=retry]:not([inert])') && $('[data-stage=hud]').inert")?;
        browser.press("Escape")?;
        browser.wait("$('[data-stage=pause]:not([inert])') && $('[data-stage=retry]').inert")
    })
}
