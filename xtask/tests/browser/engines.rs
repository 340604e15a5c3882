//! The same game in each engine.

use anyhow::Result;
use xtask::browser::{Browser, Device, Engine, Reply};
use xtask::screens::COUNTED;
use xtask::site::Build;
use xtask::{golden, trials};

/// Only Chromium's driver can read a console, so the page keeps its own list, across loads.
const SPY: &str = "{
    const note = text => sessionStorage.faults = (sessionStorage.faults ?? '') + text + '; ';
    for (const level of ['error', 'warn']) {
        const log = console[level];
        console[level] = (...words) => (note(words.join(' ')), log(...words));
    }
    addEventListener('error', event => note(event.message ?? event.target.outerHTML), true);
    addEventListener('unhandledrejection', event => note(event.reason));
    addEventListener('securitypolicyviolation', event => note(event.violatedDirective));
    addEventListener('provoke', () => {
        console.error('logged');
        Promise.reject('rejected');
        throw new Error('thrown');
    });
}";
const FAULTS: &str = "sessionStorage.faults";
/// The buttons to press, and the scene that they lead to.
type Leg = (&'static [&'static str], &'static str);
const FROM_THE_OUTRO: [Leg; 4] = [
    (&["challenge"], "share"),
    (&["menu", "round:4"], "recap"),
    (&["menu", "replay"], "replay"),
    (&["menu", "menu"], "intro"),
];
const FROM_THE_TITLE: [Leg; 5] = [
    (&["settings", "less:0"], "settings"),
    (&["menu", "daily"], "daily"),
    (&["menu", "records"], "records"),
    (&["menu", "arcade"], "arcade"),
    (&["menu", "modes", "party"], "party"),
];

/// Serves a build with the spy ahead of the page's own scripts.
fn serve_watched(browser: &Browser, build: Build) -> Result<()> {
    let page = std::fs::read_to_string(build.folder().join("index.html"))?;
    let page = page.replacen("<script", "<script src=spy.js></script><script", 1);
    browser.server.serve(build.folder());
    browser.server.replace("index.html", Reply::Body("text/html", page.into_bytes()));
    browser.server.replace("spy.js", Reply::Body("text/javascript", SPY.into()));
    Ok(())
}

fn plays_in(engine: Engine) -> Result<()> {
    let browser = Browser::of(engine, Build::Bots.folder())?;
    serve_watched(&browser, Build::Bots)?;
    browser.open("?seed=11&bot=exact&fast")?;
    browser.wait_for_scene("intro")?;
    browser.click(Device::Mouse, "[data-action=hard]")?;
    browser.wait(COUNTED)?;
    assert_eq!(browser.eval("page.verdicts.match(/won/g).length")?, 20);
    for (actions, scene) in FROM_THE_OUTRO.into_iter().chain(FROM_THE_TITLE) {
        actions.iter().try_for_each(|action| browser.act(None, action))?;
        browser.wait_for_scene(scene)?;
    }
    // Chromium's turn at these comes with every other game's.
    if engine != Engine::Chromium {
        for (game, device) in
            [("cats", Device::Mouse), ("putt", Device::Mouse), ("four", Device::Keys)]
        {
            trials::play_by(&browser, game, device)?;
        }
    }
    serve_watched(&browser, Build::Release)?;
    golden::check(&browser)?;
    assert_eq!(browser.text(FAULTS)?, "");

    // An empty list means something only if the spy hears each kind of fault in this engine.
    browser.eval("dispatchEvent(new Event('provoke'))")?;
    browser.wait(&format!("['logged', 'rejected', 'thrown'].every(it => {FAULTS}?.includes(it))"))
}

#[test]
fn chromium_plays_a_marathon_and_scores_the_golden_replays() -> Result<()> {
    plays_in(Engine::Chromium)
}

#[test]
fn firefox_plays_a_marathon_and_scores_the_golden_replays() -> Result<()> {
    plays_in(Engine::Firefox)
}

#[test]
#[ignore = "run by `cargo xtask test --webkit`"]
fn webkit_plays_a_marathon_and_scores_the_golden_replays() -> Result<()> {
    plays_in(Engine::WebKit)
}
