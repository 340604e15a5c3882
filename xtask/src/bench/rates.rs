//! How many animation frames the page gets while a bot plays.

use super::{Options, hardest, number, slow_down, table};
use anyhow::Result;
use xtask::browser::Browser;
use xtask::games;
use xtask::site::Build;

const WATCHED_MS: u32 = 2_000;
/// A full-length game is past its menu and under way by then.
const UNDER_WAY_MS: u32 = 12_000;

pub fn run(options: &Options) -> Result<()> {
    let (browser, bosses) = (Browser::start(Build::Timed)?, games::bosses()?);
    table(&format!("CPU / {} | Frames a second", options.slowdown));
    for game in &options.games {
        browser.open(&format!("{}&bot=exact&held", hardest(game, options)))?;
        browser.step_until("page.phase == 'play'")?;
        println!("| `{game}` | {:.0} |", rate(&browser, options)?);
        if bosses.contains(game) {
            browser
                .open(&format!("?scene=arcade&game={game}&seed={}&bot=exact&held", options.seed))?;
            browser.step_until(&format!("$('[data-stage={game}]')"))?;
            // Tunnel's bot only races, and leaves its menu to a player.
            browser.eval("$('[data-action=race]')?.click()")?;
            browser.step(UNDER_WAY_MS)?;
            println!("| `{game}` at full length | {:.0} |", rate(&browser, options)?);
        }
    }
    Ok(())
}

fn rate(browser: &Browser, options: &Options) -> Result<f64> {
    // A fast-forward leaves a whole scene to be drawn at once, which no player sees.
    browser.eval("probe('rate', 1), await new Promise(go => setTimeout(go, 300))")?;
    slow_down(browser, options.slowdown)?;
    let frames = number(browser, &format!(
        "probe('step'), await (async () => {{
            let frames = 0;
            for (const end = performance.now() + {WATCHED_MS}; performance.now() < end; frames++) await new Promise(requestAnimationFrame);
            return frames;
        }})()"
    ))?;
    slow_down(browser, 1)?;
    Ok(frames * 1000.0 / f64::from(WATCHED_MS))
}
