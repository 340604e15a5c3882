//! The same game in each engine.

use anyhow::Result;
use xtask::browser::{Browser, Device, Engine};
use xtask::screens::COUNTED;
use xtask::site::Build;
use xtask::{golden, trials};

fn plays_in(engine: Engine) -> Result<()> {
    let browser = Browser::of(engine, Build::Bots.folder())?;
    browser.open("?seed=11&bot=exact&fast")?;
    browser.wait_for_scene("intro")?;
    browser.click(Device::Mouse, "[data-action=hard]")?;
    browser.wait(COUNTED)?;
    assert_eq!(browser.eval("page.verdicts.match(/won/g).length")?, 20);
    // Chromium's turn at these comes with every other game's.
    if engine != Engine::Chromium {
        for (game, device) in
            [("cats", Device::Mouse), ("putt", Device::Mouse), ("four", Device::Keys)]
        {
            trials::play_by(&browser, game, device)?;
        }
    }
    browser.server.serve(Build::Release.folder());
    golden::check(&browser)
}

#[test]
fn chromium_plays_a_marathon_and_scores_the_golden_replays() -> Result<()> {
    plays_in(Engine::Chromium)
}

#[test]
fn firefox_plays_a_marathon_and_scores_the_golden_replays() -> Result<()> {
    plays_in(Engine::Firefox)
}

#[test]
#[ignore = "run by `cargo xtask test --webkit`"]
fn webkit_plays_a_marathon_and_scores_the_golden_replays() -> Result<()> {
    plays_in(Engine::WebKit)
}
