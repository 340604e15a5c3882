//! From a press to the screen that it leads to, with the largest replays and saves that there are.

use super::trace::Trace;
use super::{Options, number, sleep, table};
use anyhow::{Context, Result, ensure};
use std::time::Instant;
use xtask::browser::Browser;
use xtask::screens::{FILES, ten_years};
use xtask::site::{self, Build};
use xtask::{replays, root, scaffold};

/// Work that follows a screen's arrival counts for this long.
const AFTERMATH_MS: u64 = 600;
const MOON_REVISION: u16 = 3;

pub fn run(options: &Options) -> Result<()> {
    let browser = Browser::start(Build::Release)?;
    browser.inject(FILES)?;
    let slowdown = options.slowdown;
    table(&format!("CPU / {slowdown} | Until it is drawn, ms | Longest task | That task, %"));
    let press = |what: &str, action: &str, there: &str| {
        let button = format!(
            "[data-stage]:not([inert], [hidden]) :is([data-pick], [data-signal])[data-action='{action}']"
        );
        browser.wait(&format!("$(`{button}`)"))?;
        time(&browser, slowdown, what, &format!("$(`{button}`).click()"), there)
    };

    browser.open("")?;
    press("Opening the Arcade", "arcade", "$('.tile .picture')?.shadowRoot")?;
    browser.open("?round=20&seed=1")?;
    press("Opening the outro", "skip", "page.scene == 'outro'")?;

    // The second marathon is the first that the bots won, so it has the most inputs.
    let golden = std::fs::read_to_string(root().join("xtask/tests/golden.txt"))?;
    let replay = golden.lines().nth(2).context("no golden replay")?;
    browser.open("?scene=records")?;
    browser.eval(&format!("void (window.chosen = 'watch={replay}')"))?;
    press("Opening a replay of 20 rounds, which are all scored again", "import", "page.round")?;
    browser.act(None, "rounds")?;
    press("Seeking to its 19th round", "round:18", "page.round == 19")?;

    for points in [1_200, 12_000] {
        let replay = replays::repeated("moon", MOON_REVISION, 1, &replays::scribble(points))?;
        browser.open("?scene=records")?;
        browser.eval(&format!("void (window.chosen = 'watch={replay}')"))?;
        press(
            &format!("Opening a replay of a Moon line of {points} points"),
            "import",
            "page.round",
        )?;
        ensure!(!browser.read(".briefing")?.contains("stored"), "Moon's rules have changed");
    }

    browser.open("")?;
    let today = number(&browser, "Math.floor(Date.now() / 864e5)")? as u32;
    browser.eval(&format!("localStorage['only-one'] = '{}'", ten_years(today, 0)?))?;
    browser.open("")?;
    press("Opening Records with ten years of dailies", "records", "page.scene == 'records'")?;
    browser.act(None, "export")?;
    browser.eval("window.chosen = await until(() => window.saved), localStorage.clear()")?;
    press("Importing that save", "import", "page.scene == 'message'")?;

    let copy = tempfile::tempdir()?;
    site::copy_files(&root().join("minigames"), copy.path(), |_| true)?;
    let began = Instant::now();
    scaffold::new_game(copy.path(), "benchmark")?;
    println!(
        "| `cargo xtask new`, not slowed, less Cargo's start | {:.1} | | |",
        began.elapsed().as_secs_f64() * 1000.0
    );
    Ok(())
}

fn time(browser: &Browser, slowdown: u32, what: &str, begin: &str, there: &str) -> Result<()> {
    sleep(AFTERMATH_MS);
    let mut ms = 0.0;
    let trace = Trace::of(browser, slowdown, || {
        let drawn = "await new Promise(go => requestAnimationFrame(() => setTimeout(go)))";
        ms = number(
            browser,
            &format!(
                "-performance.now() + ({begin}, await until(() => {there}), {drawn}, performance.now())"
            ),
        )?;
        sleep(AFTERMATH_MS);
        Ok(())
    })?;
    println!("| {what} | {ms:.0} | {:.0} | {} |", trace.longest_task_ms(), trace.profile(true));
    Ok(())
}
