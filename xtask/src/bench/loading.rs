//! A first visit on slow 4G, by someone who chooses a difficulty as soon as the title shows.

use super::{median, table};
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Browser, Server};
use xtask::site::Build;

const VISITS: usize = 3;
const BITS_A_SECOND: u32 = 1_600_000;
const LATENCY_MS: u32 = 150;

/// `moments` resolves with the times of the title, of the program's start, and of the card's end.
const HASTY_PLAYER: &str = "window.moments = (async () => {
    const when = test => new Promise(go => {
        const watcher = new MutationObserver(() => test() && (watcher.disconnect(), go(performance.now())));
        watcher.observe(document, { attributes: true, childList: true, subtree: true });
    });
    const painted = new Promise(go => new PerformanceObserver(list =>
        list.getEntriesByName('first-contentful-paint').length && go()).observe({ type: 'paint' }));
    const page = () => document.documentElement?.dataset ?? {};
    await Promise.all([painted, when(() => page().device)]);
    const title = performance.now();
    document.querySelector('[data-action=medium]').click();
    const started = await when(() => page().scene != 'loading');
    return [title, started, await when(() => page().phase != 'prompt' && !document.querySelector('[data-stage=card]'))];
})()";

pub fn run() -> Result<()> {
    let browser = Browser::start(Build::Release)?;
    // A browser's very first page also pays for starting its processes and finding fonts.
    browser.open("")?;
    browser.wait_for_scene("intro")?;
    browser.inject(HASTY_PLAYER)?;
    browser.devtools("Network.enable", json!({}))?;
    let bytes = BITS_A_SECOND / 8;
    browser.devtools(
        "Network.emulateNetworkConditions",
        json!({ "offline": false, "latency": LATENCY_MS, "downloadThroughput": bytes, "uploadThroughput": bytes }),
    )?;
    let mut visits = Vec::new();
    for _ in 0..VISITS {
        // Another origin shares no cache, storage or service worker with the last.
        let server = Server::start(Build::Release.folder())?;
        server.compress()?;
        browser.go("about:blank")?;
        browser.go(&server.origin())?;
        visits.push(serde_json::from_value::<[f64; 3]>(browser.eval("await moments")?)?);
    }
    table("On slow 4G, cold | Seconds");
    let moments =
        ["The title is painted and takes a choice", "The program runs", "The first card has gone"];
    for (index, moment) in moments.iter().enumerate() {
        let times: Vec<f64> = visits.iter().map(|visit| visit[index] / 1000.0).collect();
        println!("| {moment} | {:.2} |", median(&times));
    }
    Ok(())
}
