//! Winning rounds on the release build, which has no bots and no probe.
//!
//! The build with bots plays the same run first and leaves its inputs. They are then made again on
//! the release with a real pointer and keys, while the page's wall clock is moved by hand.

use crate::browser::{Browser, Device};
use anyhow::{Context, Result, bail};

/// Makes both builds draw the same seeds.
pub fn fix_seeds(browser: &Browser, seed: u32) -> Result<()> {
    browser.inject(&format!("Math.random = () => {seed} / 1000"))
}

/// `advance(ms, test)` moves the page's time until a test is true. Any event that the game listens
/// for has it look at the clock, and it makes up 100 ms at most each time.
pub const HAND_CLOCK: &str = "{
    let now = 0;
    performance.now = () => now;
    window.advance = async (ms, test = () => false) => {
        const page = document.documentElement.dataset;
        for (let steps = 1, end = now + ms; now < end && !test(); steps++) {
            now = Math.min(end, now + (page.phase == 'enter' ? 10 : 100));
            dispatchEvent(new Event('gamepaddisconnected'));
            await (steps % 200 ? Promise.resolve().then().then() : new Promise(go => setTimeout(go)));
        }
    };
}";

/// The inputs of each round that the bots have played on this page.
pub fn notes(bots: &Browser) -> Result<Vec<String>> {
    Ok(bots.text("page.inputs")?.lines().map(str::to_owned).collect())
}

/// Moves time on until an expression is true, and long enough after for a menu to have swept in.
pub fn run_until(browser: &Browser, condition: &str) -> Result<()> {
    browser
        .eval(&format!("await advance(Infinity, () => page.scene == 'error' || ({condition}))"))?;
    browser.wait(condition)?;
    browser.eval("page.scene == 'round' || await advance(2000)").map(drop)
}

/// Presses a menu's button with a real pointer.
pub fn act(browser: &Browser, device: Device, action: &str) -> Result<()> {
    browser.eval("await advance(600)")?;
    browser.act(Some(device), action)?;
    browser.eval("await advance(1)").map(drop)
}

/// Plays the next round from a bot's inputs. Says whether it was won, or `None` if no round came.
pub fn play_round(browser: &Browser, device: Device, note: &str) -> Result<Option<bool>> {
    browser.eval("await advance(Infinity, () => page.phase == 'play' || page.scene != 'round')")?;
    if browser.text("page.scene")? != "round" {
        return Ok(None);
    }
    let mut elapsed = 0;
    for event in note.split_terminator(',') {
        let (ms, request) = event.split_once(' ').context("a time")?;
        let ms: u32 = ms.parse()?;
        browser.eval(&format!("await advance({})", ms - elapsed))?;
        elapsed = ms;
        match request.split(' ').collect::<Vec<_>>()[..] {
            ["pick", piece] => {
                let piece = format!(
                    "$(`[data-stage='${{page.game}}']:not([inert]) [data-pick='{piece}']`)"
                );
                browser.tap(device, place(browser, &piece, 0.5, 0.5)?)?;
            }
            [verb, x, y] => {
                let square = "$(`[data-stage='${page.game}']:not([inert]) .square`)";
                let (x, y) = (x.parse::<f64>()? / 1000.0, y.parse::<f64>()? / 1000.0);
                browser.point(device, verb, place(browser, square, x, y)?)?;
            }
            [_, _] => browser.obey(Device::Keys, request)?,
            _ => bail!("{event}"),
        }
    }
    browser.eval("await advance(Infinity, () => $('[data-verdict]'))")?;
    Ok(Some(browser.text("$('[data-verdict]').dataset.verdict")? != "miss"))
}

/// A place on an element, by shares of its width and height. The picture keeps real time, so it is
/// brought to where the game is first.
fn place(browser: &Browser, element: &str, x: f64, y: f64) -> Result<(f64, f64)> {
    Ok(serde_json::from_value(browser.eval(&format!(
        "document.getAnimations().filter(a => a instanceof CSSTransition).forEach(a => a.finish()),
        (box => [box.x + box.width * {x}, box.y + box.height * {y}])({element}.getBoundingClientRect())"
    ))?)?)
}
