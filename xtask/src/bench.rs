//! `cargo xtask bench`: the timings in `docs/performance.md`, taken on the build with bots.

use anyhow::Result;
use serde_json::json;
use xtask::browser::Browser;
use xtask::site::{self, Build};
use xtask::{games, tools::Tools};

const MARATHONS: u32 = 7;
const CPU_SLOWDOWN: u32 = 4;
const WATCHED_MS: u32 = 3_000;

pub fn run(named: Vec<String>) -> Result<()> {
    let games = games::chosen(named)?;
    site::build(&Tools::for_browsing()?, Build::Bots)?;
    let browser = Browser::start(Build::Bots)?;
    println!("A marathon by the bots, fast-forwarded: {:.0} ms", marathon(&browser)?);
    println!("Level 100 from the start of play, with the CPU slowed {CPU_SLOWDOWN} times:");
    games.iter().try_for_each(|game| frames(&browser, game))
}

/// The median time from the first card to the outro, each run on another seed.
fn marathon(browser: &Browser) -> Result<f64> {
    let mut times = Vec::new();
    for seed in 0..MARATHONS {
        browser.open(&format!("?difficulty=medium&seed={seed}&bot=exact&fast&held"))?;
        browser.wait("page.round")?;
        let timed = "-performance.now() + (probe('step'), await until(() => page.scene == 'outro'), performance.now())";
        times.push(browser.eval(timed)?.as_f64().unwrap_or_default());
    }
    times.sort_by(f64::total_cmp);
    Ok(times[times.len() / 2])
}

fn frames(browser: &Browser, game: &str) -> Result<()> {
    let slow_down =
        |rate| browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
    browser.open(&format!("?game={game}&level=100&seed=77&bot=exact&held"))?;
    browser.step_until("page.phase == 'play'")?;
    browser.devtools("Performance.enable", json!({}))?;
    slow_down(CPU_SLOWDOWN)?;
    let before = busy_ms(browser)?;
    let frames = browser.eval(&format!(
        "probe('rate', 1), probe('step'), await (async () => {{
            let frames = 0;
            for (const end = performance.now() + {WATCHED_MS}; performance.now() < end; frames++) await new Promise(requestAnimationFrame);
            return frames;
        }})()"
    ))?;
    let (frames, busy) = (frames.as_f64().unwrap_or_default(), busy_ms(browser)? - before);
    let fps = frames * 1000.0 / f64::from(WATCHED_MS);
    println!("  {game:12} {fps:3.0} fps, main thread {:4.1} ms a frame", busy / frames);
    slow_down(1).map(drop)
}

fn busy_ms(browser: &Browser) -> Result<f64> {
    let answer = browser.devtools("Performance.getMetrics", json!({}))?;
    let busy = answer["metrics"]
        .as_array()
        .into_iter()
        .flatten()
        .find(|metric| metric["name"] == "TaskDuration");
    Ok(busy.and_then(|metric| metric["value"].as_f64()).unwrap_or_default() * 1000.0)
}
