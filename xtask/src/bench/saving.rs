//! What keeping a round costs, with no history and with ten years of it.

use super::{Options, median, number, percentile, table};
use anyhow::Result;
use xtask::browser::Browser;
use xtask::screens::{STORAGE, ten_years};
use xtask::site::Build;

const RUNS_A_DAY: u32 = 5;
/// For each round: the time from the first call of storage in each task to the end of the last, which
/// has the decoding and encoding in it, and the time inside those calls.
const STOPWATCH: &str = "window.rounds = [];
    let burst;
    for (const name of ['getItem', 'setItem', 'removeItem']) {
        const call = Storage.prototype[name];
        Storage.prototype[name] = function (...given) {
            const { scene, round } = document.documentElement.dataset, began = performance.now();
            if (scene != 'round') return call.apply(this, given);
            if (!burst) queueMicrotask(() => burst = null);
            const sums = rounds[round - 1] ??= [0, 0], result = call.apply(this, given);
            const now = performance.now();
            sums[0] += now - (burst?.round == round ? burst.until : began);
            sums[1] += now - began;
            burst = { round, until: now };
            return result;
        };
    }";

pub fn run(options: &Options) -> Result<()> {
    table(
        "History | Run | Stored, characters | Median round, ms | Slowest but the last | The last | Storage's own share",
    );
    for has_history in [false, true] {
        let browser = Browser::start(Build::Timed)?;
        browser.open("")?;
        if has_history {
            let yesterday = number(&browser, "Math.floor(Date.now() / 864e5) - 2")? as u32;
            browser.eval(&format!(
                "localStorage['only-one'] = '{}'",
                ten_years(yesterday, RUNS_A_DAY)?
            ))?;
        }
        browser.inject(STOPWATCH)?;
        for (name, bot, actions) in [
            ("Daily, by the bots", "exact", &["daily", "play"][..]),
            ("Hard, by a masher", "masher", &["hard"]),
        ] {
            browser.open(&format!("?bot={bot}&fast&held&first={}", options.seed))?;
            actions.iter().try_for_each(|action| browser.act(None, action))?;
            browser.step_until("page.scene == 'outro'")?;
            let rounds: Vec<[f64; 2]> = serde_json::from_value(browser.eval("rounds")?)?;
            let all: Vec<f64> = rounds.iter().map(|[all, _]| *all).collect();
            let own = rounds.iter().map(|[_, own]| own).sum::<f64>() / all.iter().sum::<f64>();
            let (earlier, last) = all.split_at(all.len() - 1);
            println!(
                "| {} | {name} | {} | {:.1} | {:.1} | {:.1} | {:.0}% |",
                if has_history { "Ten years" } else { "None" },
                browser.text(STORAGE)?.len(),
                median(&all),
                percentile(earlier, 1.0),
                last[0],
                100.0 * own
            );
        }
    }
    Ok(())
}
