//! Background tabs, display rates, stalls, and doing nothing while idle.

use crate::{log, play, visit};
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Browser, Device};
use xtask::site::Build;

pub const SPY_ON_SOUND: &str = "window.AudioContext = class extends AudioContext { constructor() { super(); window.sound = this } }";
pub const COUNT_CALLBACKS: &str = "window.callbacks = 0; window.pause = setTimeout.bind(window);
    for (const name of ['setTimeout', 'requestAnimationFrame']) {
        const real = window[name];
        window[name] = (...given) => (callbacks++, real(...given));
    }";

/// Opens another tab in front, and comes back.
fn hide_tab(browser: &Browser) -> Result<()> {
    browser
        .eval("addEventListener('visibilitychange', () => window.wasHidden ||= document.hidden)")?;
    let other = browser.devtools("Target.createTarget", json!({ "url": "about:blank" }))?;
    browser.wait("window.wasHidden")?;
    browser.devtools("Target.closeTarget", other)?;
    browser.devtools("Page.bringToFront", json!({})).map(drop)
}

#[test]
fn leaving_pauses_silences_and_covers_and_the_time_left_is_kept() -> Result<()> {
    let lose_focus = |browser: &Browser| browser.eval("dispatchEvent(new Event('blur'))").map(drop);
    let go_away =
        |browser: &Browser| browser.eval("dispatchEvent(new Event('pagehide'))").map(drop);
    let ask = |browser: &Browser| browser.click(Device::Touch, "[data-action=pause]");
    visit(Build::Bots, |browser| {
        browser.inject(SPY_ON_SOUND)?;
        for leave in [hide_tab, lose_focus, go_away, ask] {
            play(browser, "template")?;
            browser.press("ArrowDown")?;
            browser.wait("sound.state == 'running'")?;
            browser.step(1_000)?;
            let before = browser.eval("probe('now')")?;
            leave(browser)?;
            browser.wait("'paused' in page && sound.state == 'suspended'")?;
            assert_eq!(
                browser.text(
                    "document.elementFromPoint(180, 500).closest('[data-stage]').dataset.stage"
                )?,
                "pause"
            );

            // The clock is free to go 2.9 s of the 3 s that are left, but must wait for the count-in.
            browser.eval("probe('step', 2900)")?;
            browser.click(Device::Mouse, "[data-stage=pause] [data-action=resume]")?;
            assert_eq!(browser.eval("await until(() => $('h2.count') && probe('now'))")?, before);
            browser.wait("!('paused' in page) && probe('still') && sound.state == 'running'")?;
            assert_eq!(browser.text("page.phase")?, "play");
            browser.step(100)?;
            assert_eq!(browser.text("page.phase")?, "leave");
        }
        Ok(())
    })
}

#[test]
fn a_link_opened_in_the_background_waits_paused() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.inject("Object.defineProperty(document, 'hidden', { value: true })")?;
        browser.open("?difficulty=easy&speed=64")?;
        browser.wait("page.scene == 'outro' || 'paused' in page")?;
        assert_eq!(browser.text("[page.round, page.phase]")?, "1,prompt");
        Ok(())
    })
}

#[test]
fn the_same_timed_inputs_give_the_same_outcome_at_every_display_rate() -> Result<()> {
    visit(Build::Bots, |browser| {
        let mut outcomes = Vec::new();
        for hz in [30, 60, 144, 240] {
            browser.open("?game=putt&level=100&seed=4&bot=exact&held")?;
            browser.step_until("page.phase == 'enter'")?;
            browser.eval(&format!(
                "requestAnimationFrame = go => setTimeout(go, 1000 / {hz}), cancelAnimationFrame = clearTimeout.bind(window), probe('rate', 4), probe('step')"
            ))?;
            outcomes.push(browser.text("await until(() => page.verdicts)")?);
        }
        assert!(
            outcomes[0].starts_with("won")
                && outcomes.iter().all(|outcome| *outcome == outcomes[0]),
            "{outcomes:?}"
        );
        Ok(())
    })
}

#[test]
fn a_stall_of_a_minute_is_followed_by_no_burst() -> Result<()> {
    visit(Build::Bots, |browser| {
        play(browser, "template")?;
        // The page's time is made to stand still, and then to leap.
        browser.eval("window.time = performance.now(), performance.now = () => time, probe('rate', 1), probe('step')")?;
        let before = browser.eval("probe('now')")?.as_f64().unwrap_or_default();
        let after = browser.eval(&format!(
            "time += 60000, await until(() => probe('now') > {before} && probe('now'))"
        ))?;
        assert!(after.as_f64().is_some_and(|after| after - before <= 350.0), "{before} to {after}");
        assert_eq!(
            (browser.text("page.phase")?, log(browser)?),
            ("play".to_owned(), "[]".to_owned())
        );
        Ok(())
    })
}

#[test]
fn the_title_and_a_pause_ask_for_no_callbacks_while_silent() -> Result<()> {
    const IN_HALF_A_SECOND: &str =
        "callbacks = 0, await new Promise(go => pause(go, 500)), callbacks";
    visit(Build::Release, |browser| {
        browser.inject(COUNT_CALLBACKS)?;
        browser.open("")?;
        // The games' art arrives behind the title, and each arrival sets the timer for midnight anew.
        browser.wait("page.scene == 'intro' && $('#cross')")?;
        assert_eq!(browser.eval(IN_HALF_A_SECOND)?, 0);
        browser.press("Enter")?;
        assert_ne!(browser.eval(IN_HALF_A_SECOND.replace("500", "3000").as_str())?, 0);
        browser.press("KeyP")?;
        browser.wait("'paused' in page")?;
        assert_eq!(browser.eval(IN_HALF_A_SECOND)?, 0);
        Ok(())
    })
}

#[test]
fn music_is_heard_after_a_gesture_and_mute_stops_it() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.inject(SPY_ON_SOUND)?;
        browser.inject(
            "window.beats = 0; const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (at) { beats += this.buffer.getChannelData(0).some(s => s > 0.05); start.call(this, at) }",
        )?;
        browser.open("")?;
        browser.wait("page.scene == 'intro'")?;
        browser.press("ArrowRight")?;
        browser.wait("beats >= 3")?;
        browser.press("KeyM")?;
        browser.wait("'muted' in page && sound.state == 'suspended'")?;
        browser.open("")?;
        browser.wait("page.scene == 'intro' && 'muted' in page")?;
        browser.press("KeyM")?;
        browser.wait("beats >= 1")
    })
}

#[test]
fn play_never_waits_for_sound() -> Result<()> {
    let stuck = "window.AudioContext = class extends AudioContext { get state() { return 'interrupted' } resume() { return new Promise(() => {}) } }";
    for fault in ["delete window.AudioContext", stuck] {
        visit(Build::Release, |browser| {
            browser.inject(fault)?;
            browser.open("?round=19&speed=16")?;
            browser.press("Space")?;
            browser.wait("page.scene == 'outro'")
        })?;
    }
    Ok(())
}
