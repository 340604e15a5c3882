//! The main thread while nobody plays: over a marathon's rounds, in its pause, and at the title.

use super::{Options, main_thread_ms, number, sleep, start_sound, table};
use anyhow::Result;
use xtask::browser::Browser;
use xtask::site::Build;

const ROUNDS_MS: u64 = 40_000;
const REST_MS: u64 = 2_000;
/// Long enough for a menu to have come in.
const SETTLE_MS: u64 = 1_000;

const COUNT_CALLBACKS: &str = "window.callbacks = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
        const ask = window[name];
        window[name] = (callback, ms) => ask(time => (callbacks++, callback(time)), ms);
    }";

pub fn run(options: &Options) -> Result<()> {
    let browser = Browser::start(Build::Release)?;
    browser.inject(COUNT_CALLBACKS)?;
    let watch = |what: &str, ms: u64| {
        let before = number(&browser, "callbacks")?;
        let busy = main_thread_ms(&browser, || {
            sleep(ms);
            Ok(())
        })?;
        let callbacks = number(&browser, "callbacks")? - before;
        println!("| {what}, {} s | {:.1}% | {callbacks} |", ms / 1000, 100.0 * busy / ms as f64);
        anyhow::Ok(())
    };
    table("With no input | Main thread busy | Timer and frame callbacks");
    browser.open(&format!("?difficulty=medium&seed={}", options.seed))?;
    start_sound(&browser)?;
    watch("Rounds, with sound", ROUNDS_MS)?;
    browser.press("Escape")?;
    browser.wait("'paused' in page")?;
    sleep(SETTLE_MS);
    watch("Paused", REST_MS)?;
    browser.open("")?;
    browser.wait_for_scene("intro")?;
    sleep(SETTLE_MS);
    watch("The title, silent", REST_MS)
}
