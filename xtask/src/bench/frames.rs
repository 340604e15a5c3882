//! The release plays a bot's round at level 100, with sound: its card, its entrance and its start.

use super::trace::Trace;
use super::{Options, hardest, rehearse, sleep, start_sound, table};
use anyhow::Result;
use xtask::browser::Browser;
use xtask::site::Build;

const PLAYED_MS: u64 = 1_500;
/// A player has no replay's pointer on the stage.
const NO_GHOST: &str = "document.head.append(Object.assign(document.createElement('style'), { textContent: '.ghost { display: none }' }))";

pub fn run(options: &Options) -> Result<()> {
    let bots = Browser::start(Build::Bots)?;
    let rounds =
        options.games.iter().map(|game| rehearse(&bots, &hardest(game, options), 1, "replays"));
    let rounds: Vec<_> = rounds.collect::<Result<_>>()?;
    drop(bots);
    let browser = Browser::start(Build::Release)?;
    table(&format!(
        "Game, CPU / {} | In play: median frame, ms | 99th percentile | The work, % | From the card: 99th percentile | Longest task | That task, %",
        options.slowdown
    ));
    for (game, replays) in options.games.iter().zip(rounds) {
        browser.open(&format!("?of={game}#replay={}", replays[0]))?;
        browser.eval(NO_GHOST)?;
        // The card has swept in and the files have come, so all that is left is the round's own.
        browser.wait("page.phase == 'prompt' && !$('#title:not([hidden])')")?;
        let trace = Trace::of(&browser, options.slowdown, || {
            start_sound(&browser)?;
            browser.eval("await new Promise(go => new MutationObserver(() => page.phase == 'play' && go()).observe(document.documentElement, { attributes: true }))")?;
            sleep(PLAYED_MS);
            Ok(())
        })?;
        let (slow, longest) = (trace.frame_ms(0.99), trace.longest_task_ms());
        let (its_profile, play) = (trace.profile(true), trace.ending(PLAYED_MS));
        println!(
            "| `{game}` | {:.1} | {:.1} | {} | {slow:.0} | {longest:.0} | {its_profile} |",
            play.frame_ms(0.5),
            play.frame_ms(0.99),
            play.profile(false),
        );
    }
    Ok(())
}
