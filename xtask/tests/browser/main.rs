//! The built game in headless Chromium. `cargo xtask test` builds the two sites that these need.
//!
//! Where timing matters the clock is stepped through the probe, so a busy machine fails nothing.

mod access;
mod addresses;
mod altered;
mod arcade;
mod back;
mod carried;
mod challenges;
mod crawl;
mod crumb;
mod daily;
mod embedded;
mod engines;
mod examples;
mod games;
mod interruptions;
mod keeping;
mod keyboard;
mod layout;
mod leftovers;
mod links;
mod loading;
mod marathon;
mod modes;
mod moon;
mod moving;
mod offline;
mod phones;
mod presses;
mod records;
mod released;
mod saving;
mod tabs;
mod tunnel;
mod verdicts;
mod viewer;
mod workbench;

use anyhow::Result;
use xtask::browser::Browser;
use xtask::site::Build;

/// Runs a test in a browser of its own, and then expects a clean console.
fn visit(build: Build, test: impl FnOnce(&Browser) -> Result<()>) -> Result<()> {
    visit_in_view(build, |browser| browser.save_painting().and_then(|()| test(browser)))
}

/// The same for a test that looks at the picture.
fn visit_in_view(build: Build, test: impl FnOnce(&Browser) -> Result<()>) -> Result<()> {
    let browser = Browser::start(build)?;
    // A run that the title begins is then the same on every day and every machine.
    xtask::understudy::fix_seeds(&browser, 1)?;
    daily::set_time(&browser, "2027-03-01T12:00Z")?;
    test(&browser)?;
    browser.expect_clean_console()
}

/// Opens a game with the clock held at the start of play.
fn play(browser: &Browser, game: &str) -> Result<()> {
    browser.open(&format!("?game={game}&level=100&seed=1&held"))?;
    browser.step_until("page.phase == 'play'")
}

/// The inputs of the round so far, as the probe prints them.
fn log(browser: &Browser) -> Result<String> {
    browser.text("await new Promise(requestAnimationFrame), await new Promise(requestAnimationFrame), probe('log')")
}
