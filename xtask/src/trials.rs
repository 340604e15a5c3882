//! What every game must pass: the shared checks, and a win by each real device.

use crate::browser::{Browser, Device, FAKE_GAMEPAD};
use crate::site::Build;
use anyhow::{Result, ensure};

pub const SEEDS: u32 = 20;

/// Runs the library's checks in the page, and returns their figures.
pub fn shared_checks(browser: &Browser, game: &str, seeds: u32) -> Result<String> {
    browser.open(&format!("?check={game}&tries={seeds}"))?;
    browser.wait("'failures' in page")?;
    let (figures, failures) = (browser.text("page.figures")?, browser.text("page.failures")?);
    ensure!(failures.is_empty(), "{failures}\n{figures}");
    browser.expect_clean_console()?;
    Ok(figures)
}

/// Has the bot play level 100 through a real device, at phone size. After several fingers,
/// drags on later pages fail, so a boss's touch trial needs a browser of its own.
pub fn win_by(browser: &Browser, game: &str, device: Device) -> Result<()> {
    play_by(browser, game, device)?;
    browser.expect_clean_console()
}

/// The same in any engine, with no look at the console.
pub fn play_by(browser: &Browser, game: &str, device: Device) -> Result<()> {
    let bot = if matches!(device, Device::Touch | Device::Mouse) { "pointer" } else { "keys" };
    browser.open(&format!("?game={game}&level=100&seed={}&bot={bot}&fast&held", device as u32))?;
    browser.wait("window.probe")?;
    if device == Device::Gamepad {
        browser.eval(&format!(
            "(() => {{ {FAKE_GAMEPAD} }})(), dispatchEvent(new Event('gamepadconnected'))"
        ))?;
    }
    browser.eval("probe('step')")?;
    relay(browser, device, "page.verdicts")?;
    ensure!(browser.text("page.verdicts")?.starts_with("won"), "the bot missed by {device:?}");
    Ok(())
}

/// Works a device at the bot's request until an expression is true.
pub fn relay(browser: &Browser, device: Device, ended: &str) -> Result<()> {
    let next = format!(
        "await until(() => page.scene == 'error' ? $('#trouble-text').textContent
            : ({ended}) ? 'ended' : probe('request'))"
    );
    let mut request = browser.text(&next)?;
    let mut is_down = false;
    loop {
        let verb = request.split(' ').next().unwrap_or_default();
        // A round may end with the pointer pressed, and that would outlive even the page.
        if is_down && matches!(verb, "down" | "tap" | "hold" | "ended") {
            browser.point(device, "up", (0.0, 0.0))?;
        }
        if verb == "ended" {
            return Ok(());
        }
        is_down = verb == "down" || (is_down && verb == "move");
        browser.obey(device, &request)?;
        request = browser.text(&format!("probe('done'), {next}"))?;
    }
}

/// `cargo xtask check`.
pub fn check_all(games: &[String], seeds: u32) -> Result<()> {
    let mut failed = Vec::new();
    for game in games {
        let browser = Browser::start(Build::Bots)?;
        let mut results = vec![shared_checks(&browser, game, seeds)];
        for device in [Device::Touch, Device::Mouse, Device::Keys, Device::Gamepad] {
            results.push(win_by(&browser, game, device).map(|()| format!("won by {device:?}")));
        }
        println!("{game}");
        if results.iter().any(Result::is_err) {
            failed.push(game.as_str());
        }
        for result in results {
            println!(
                "  {}",
                result.unwrap_or_else(|error| format!("FAILED: {error:#}")).replace('\n', "\n  ")
            );
        }
    }
    ensure!(failed.is_empty(), "these games failed: {}", failed.join(", "));
    Ok(())
}
