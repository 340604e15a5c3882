//! What keeping a round costs, with no history and with ten years of it.

use super::{Options, median, number, percentile, table};
use anyhow::{Context, Result};
use xtask::browser::Browser;
use xtask::screens::{STORAGE, ten_years};
use xtask::site::Build;

const RUNS_A_DAY: u32 = 5;
/// For each task that uses storage in a round: the round, the time from the first call to the end of the
/// last, which has the decoding and encoding in it, and the time inside those calls.
const STOPWATCH: &str = "window.tasks = [];
    let task;
    for (const name of ['getItem', 'setItem', 'removeItem']) {
        const call = Storage.prototype[name];
        Storage.prototype[name] = function (...given) {
            const { scene, round } = document.documentElement.dataset, began = performance.now();
            if (scene != 'round') return call.apply(this, given);
            if (!task) queueMicrotask(() => task = null), tasks.push((task = { began, times: [+round, 0, 0] }).times);
            const result = call.apply(this, given), now = performance.now();
            task.times[1] = now - task.began;
            task.times[2] += now - began;
            return result;
        };
    }";

pub fn run(options: &Options) -> Result<()> {
    table(
        "History | Run | Stored, characters | Median round, ms | Slowest | Closing the run | Storage's own share",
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
            let mut tasks: Vec<(usize, f64, f64)> = serde_json::from_value(browser.eval("tasks")?)?;
            let (_, closing, _) = tasks.pop().context("nothing was saved")?;
            let mut rounds = [0.0; 20];
            tasks.iter().for_each(|&(round, ms, _)| rounds[round - 1] += ms);
            let own = tasks.iter().map(|task| task.2).sum::<f64>() / rounds.iter().sum::<f64>();
            println!(
                "| {} | {name} | {} | {:.1} | {:.1} | {:.1} | {:.0}% |",
                if has_history { "Ten years" } else { "None" },
                browser.text(STORAGE)?.len(),
                median(&rounds),
                percentile(&rounds, 1.0),
                closing,
                100.0 * own
            );
        }
    }
    Ok(())
}
