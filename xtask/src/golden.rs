//! Recorded marathons that every engine and every later build must score as they were scored.
//! Between them they hold a round of every game.

use crate::browser::Browser;
use crate::screens::COUNTED;
use crate::site::Build;
use crate::{games, root};
use anyhow::{Result, ensure};
use std::fs;

/// Two lines a marathon: its replay's code, and its results.
const FILE: &str = "xtask/tests/golden.txt";
const RESULTS: &str = "[...document.querySelectorAll('.menu:not([inert]) .result')]
    .map(({ textContent, dataset, ariaLabel }) => `${textContent} ${dataset.game}: ${ariaLabel.match(/\\w+, round \\d+$/)}`).join('; ')";

/// `cargo xtask golden`.
pub fn record() -> Result<()> {
    let (browser, mut text) = (Browser::start(Build::Bots)?, String::new());
    let mut missing = games::listed()?;
    // The masher's misses come first, and then the bots' wins until each game has one.
    for seed in 0.. {
        let bot = if seed == 0 { "masher" } else { "exact" };
        browser.open(&format!("?difficulty=hard&seed={seed}&bot={bot}&fast"))?;
        browser.wait(COUNTED)?;
        let (results, before) = (browser.text(RESULTS)?, missing.len());
        missing.retain(|game| seed == 0 || !results.contains(&format!(" {game}:")));
        if seed == 0 || missing.len() < before {
            browser.eval("URL.createObjectURL = blob => (window.file = blob, ''), HTMLAnchorElement.prototype.click = () => {}, 0")?;
            ["replay", "share", "file"].iter().try_for_each(|action| browser.act(None, action))?;
            text += &format!(
                "{}\n{results}\n",
                browser.text("(await (await until(() => window.file)).text()).split('=').pop()")?
            );
        }
        if missing.is_empty() {
            break;
        }
    }
    Ok(fs::write(root().join(FILE), text)?)
}

/// Has a browser work every score out again from the inputs.
pub fn check(browser: &Browser) -> Result<()> {
    let text = fs::read_to_string(root().join(FILE))?;
    let lines: Vec<&str> = text.lines().collect();
    ensure!(lines.len() >= 4, "{FILE} has no replays");
    for (number, pair) in lines.chunks(2).enumerate() {
        browser.open(&format!("?golden={number}&speed=64#watch={}", pair[0]))?;
        browser.act(None, "menu")?;
        browser.wait(COUNTED)?;
        let changed = browser.text("$('.stored')?.ariaLabel")?;
        ensure!(changed.is_empty(), "{changed} has a new revision: run `cargo xtask golden`");
        let results = browser.text(RESULTS)?;
        ensure!(results.split("; ").count() == pair[1].split("; ").count(), "{results}");
        for (now, then) in results.split("; ").zip(pair[1].split("; ")) {
            ensure!(
                now == then,
                "“{then}” is now “{now}”. If the rules changed, raise the game's revision"
            );
        }
    }
    Ok(())
}
