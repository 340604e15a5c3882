//! A bot's presses, made again on the release with a real mouse and keys.
//!
//! The game's clock stands still meanwhile, so a change that follows at once is the press's doing.

use super::{FRAME_MS, Options, hardest, percentile, rehearse, start_sound, table};
use anyhow::Result;
use xtask::browser::{Browser, Device};
use xtask::site::Build;
use xtask::understudy::{HAND_CLOCK, play_round};

const ROUNDS: usize = 3;
/// Each real event takes a round trip.
const MOST_EVENTS: usize = 10;

/// Notes in `presses` the real time from each press until the game has handled it, and whether the
/// stage changed at once (0), by the next tick (1) or not (2). The clock waits for each verdict.
const WITNESS: &str = "{
    const now = performance.now.bind(performance), waiting = [];
    let changes = 0;
    window.presses = [];
    const isSeen = ({ type, target }) => type != 'attributes' || !target.matches('html, .square');
    new MutationObserver(records => changes += records.filter(isSeen).length)
        .observe(document, { attributes: true, childList: true, subtree: true });
    for (const name of ['stroke', 'fill', 'putImageData']) {
        const paint = CanvasRenderingContext2D.prototype[name];
        CanvasRenderingContext2D.prototype[name] = function (...given) { changes++; paint.apply(this, given) };
    }
    addEventListener('load', () => {
        const advance = window.advance;
        window.advance = async (ms, test) => {
            if (ms > 0 && waiting.length) {
                const tick = Math.min(ms, 17), judged = waiting.splice(0);
                for (const press of judged) press.atOnce = changes > press.before;
                await advance(tick);
                presses.push(...judged.map(({ ms, before, atOnce }) => [ms, atOnce ? 0 : changes > before ? 1 : 2]));
                ms -= tick;
            }
            await advance(ms, test);
            // A press should not have to wait for the drawing of a leap in time.
            await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
        };
    });
    window.witness = () => ['pointerdown', 'keydown'].forEach(kind => {
        addEventListener(kind, () => waiting.push({ before: changes }), true);
        addEventListener(kind, event => waiting.at(-1).ms = now() - event.timeStamp);
    });
}";

pub fn run(options: &Options) -> Result<()> {
    let (bots, browser) = (Browser::start(Build::Bots)?, Browser::start(Build::Release)?);
    browser.inject(WITNESS)?;
    browser.inject(HAND_CLOCK)?;
    let mut all = Vec::new();
    table("Game | Presses | Answered at once | By the next tick | Not by then | Slowest, ms");
    for game in &options.games {
        let address = hardest(game, options);
        let rounds = rehearse(&bots, &address, ROUNDS, "inputs")?;
        browser.open(&address)?;
        start_sound(&browser)?;
        // Its second listener comes after the game's own.
        browser.eval("witness()")?;
        for inputs in rounds {
            let inputs: String = inputs.split_inclusive(',').take(MOST_EVENTS).collect();
            play_round(&browser, Device::Mouse, &inputs)?;
        }
        let presses: Vec<(f64, u8)> = serde_json::from_value(browser.eval("presses")?)?;
        row(&format!("`{game}`"), &presses);
        all.extend(presses);
    }
    row("All", &all);
    let times: Vec<f64> = all.iter().map(|press| press.0).collect();
    let timely = all.iter().filter(|&&(ms, answer)| ms < FRAME_MS && answer < 2).count();
    println!(
        "\n{timely} of {} presses were handled within a frame and answered by the next tick. 99th percentile: {:.1} ms",
        all.len(),
        percentile(&times, 0.99)
    );
    Ok(())
}

fn row(name: &str, presses: &[(f64, u8)]) {
    let [at_once, by_tick, not] =
        [0, 1, 2].map(|answer| presses.iter().filter(|press| press.1 == answer).count());
    let slowest = presses.iter().map(|press| press.0).fold(0.0, f64::max);
    println!("| {name} | {} | {at_once} | {by_tick} | {not} | {slowest:.1} |", presses.len());
}
