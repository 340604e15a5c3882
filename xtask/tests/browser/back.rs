//! The browser's Back button.

use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Browser, Device, Engine, Reply, Server};
use xtask::screens::OLD_REPLAY;
use xtask::site::Build;

/// WebDriver's Back skips nothing, so the page counts what would make Chrome's button skip: a push
/// with no press since the last move through the history.
const WATCH_PUSHES: &str = "{
    let isPressed = false;
    window.unearned = 0;
    for (const kind of ['pointerdown', 'keydown']) addEventListener(kind, () => isPressed = true, true);
    addEventListener('popstate', () => isPressed = false);
    const push = history.pushState.bind(history);
    history.pushState = (...given) => (unearned += !isPressed, push(...given));
}";
const GUARDED: &str = "history.state == 'promenade guard'";
const UNGUARDED: &str = "history.state == 'promenade base' && !location.href.endsWith('&')";

/// Presses Back, and waits for an expression to be true of the same document.
fn back_to(browser: &Browser, there: &str) -> Result<()> {
    browser.wait(GUARDED)?;
    browser.eval("window.moves = 0, window.onpopstate = () => window.moves++")?;
    browser.post("back", json!({}))?;
    browser.wait(&format!("window.moves > 0 && {there}"))
}

fn expect_one_press_to_leave(browser: &Browser, last_site: &str) -> Result<()> {
    browser.wait(&format!("page.scene == 'intro' && {UNGUARDED}"))?;
    browser.post("back", json!({}))?;
    assert_eq!(browser.text("location.href")?, last_site);
    Ok(())
}

fn goes_back_by_screens(browser: &Browser) -> Result<()> {
    let host = Server::start(Build::Bots.folder())?;
    host.replace("other.html", Reply::Body("text/html", b"<link rel=icon href=data:,>".to_vec()));
    let last_site = format!("{}/other.html", host.origin());
    browser.go(&last_site)?;
    browser.open("")?;
    browser.act(Some(Device::Mouse), "modes")?;
    browser.act(None, "party")?;
    back_to(browser, "page.scene == 'modes'")?;
    back_to(browser, &format!("page.scene == 'intro' && {UNGUARDED}"))?;

    browser.eval("probe('step', 0)")?;
    browser.act(Some(Device::Mouse), "easy")?;
    browser.step_until("page.phase == 'play'")?;
    let is_paused = "'paused' in page && $('[data-stage=pause] [data-action=resume]')";
    back_to(browser, is_paused)?;
    back_to(browser, is_paused)?;
    browser.act(None, "end")?;
    browser.wait("$('[data-stage=ask]')")?;
    back_to(browser, is_paused)?;
    assert_eq!(browser.text("[page.round, page.phase, window.unearned ?? 0]")?, "1,play,0");

    browser.wait(GUARDED)?;
    browser.post("refresh", json!({}))?;
    expect_one_press_to_leave(browser, &last_site)?;

    // The link is cleared from one entry and not the other, and that must not load it again.
    browser.open(&format!("#watch={OLD_REPLAY}"))?;
    browser.act(Some(Device::Mouse), "menu")?;
    browser.wait("page.scene == 'outro' && location.hash")?;
    browser.act(Some(Device::Mouse), "again")?;
    browser.wait("page.scene == 'round' && !location.hash")?;
    back_to(browser, is_paused)?;
    browser.act(None, "menu")?;
    browser.wait("page.scene == 'intro' || $('[data-stage=ask] .tomato')?.click()")?;
    browser.wait(UNGUARDED)?;
    assert_eq!(browser.text("[window.moves > 0, location.search, location.hash]")?, "true,,");
    expect_one_press_to_leave(browser, &last_site)
}

#[test]
fn back_goes_back_a_screen_or_pauses_and_leaves_only_from_the_title() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(WATCH_PUSHES)?;
        goes_back_by_screens(browser)?;

        // In a frame, a step that the host has taken since is never undone by the game.
        let host = Server::start(Build::Bots.folder())?;
        let frame = format!(
            r#"<link rel=icon href=data:,><body style="margin:0"><iframe src="{}/" width=340 height=600></iframe>"#,
            browser.server.origin()
        );
        host.replace("host.html", Reply::Body("text/html", frame.into_bytes()));
        browser.go(&format!("{}/host.html", host.origin()))?;
        let enter = |id: Option<u32>| browser.post("frame", json!({ "id": id }));
        enter(Some(0))?;
        browser.act(Some(Device::Mouse), "modes")?;
        browser.act(None, "party")?;
        browser.wait(GUARDED)?;
        browser.eval("history.back()")?;
        browser.wait(&format!("page.scene == 'modes' && {GUARDED}"))?;
        let entries =
            browser.eval("window.steps = 0, history.go = () => steps++, history.length")?;
        enter(None)?;
        browser.eval("history.pushState(null, '', '#comments')")?;
        enter(Some(0))?;
        browser.wait(&format!("history.length > {entries}"))?;
        browser.act(None, "menu")?;
        browser.wait_for_scene("intro")?;
        assert_eq!(browser.eval("steps")?, 0);
        Ok(())
    })
}

#[test]
#[ignore = "run by `cargo xtask test --webkit`"]
fn back_works_in_webkit_and_firefox() -> Result<()> {
    [Engine::WebKit, Engine::Firefox]
        .into_iter()
        .try_for_each(|engine| goes_back_by_screens(&Browser::of(engine, Build::Bots.folder())?))
}
