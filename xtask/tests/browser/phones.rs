//! What phones do to a page, in Chromium's emulation or against stand-ins.

use crate::interruptions::{COUNT_CALLBACKS, SPY_ON_SOUND};
use crate::presses::{STOP_TIME, kinds};
use crate::{play, visit};
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Browser, Device, FAKE_GAMEPAD};
use xtask::site::Build;
use xtask::trials;

const FAKE_WAKE_LOCK: &str = "window.locks = 0; Object.defineProperty(navigator, 'wakeLock', {
    value: { request: async () => (locks++, { release: async () => locks-- }) } })";
/// A context whose time stands still while `isStuck`, whatever its state says.
const STICKY_SOUND: &str = "navigator.audioSession = { type: 'auto' };
    window.AudioContext = class extends AudioContext {
        get currentTime() { return this.isStuck ? this.stuckAt ??= super.currentTime : super.currentTime }
        suspend() { this.isStuck &&= !this.isCurable; this.suspended = true; return super.suspend() }
        createBufferSource() { this.sources = (this.sources ?? 0) + 1; return super.createBufferSource() }
    }";
const AS_WEBKIT: &str =
    "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })";
/// WebKit before late 2025 leaves `zoom` out of the boxes that it reports.
const UNREPORTED_ZOOM: &str = "const measure = Element.prototype.getBoundingClientRect;
    Element.prototype.getBoundingClientRect = function () {
        const { x, y, width, height } = measure.call(this);
        return new DOMRect(...[x, y, width, height].map(length => length / this.currentCSSZoom));
    }";

fn emulate(browser: &Browser, (width, height): (u32, u32), turn: (&str, u32)) -> Result<()> {
    let metrics = json!({
        "width": width, "height": height, "deviceScaleFactor": 3, "mobile": true,
        "screenOrientation": { "type": turn.0, "angle": turn.1 },
    });
    browser.devtools("Emulation.setDeviceMetricsOverride", metrics).map(drop)
}

#[test]
fn webkit_lays_a_square_out_at_the_size_it_is_seen_and_only_a_turn_pauses() -> Result<()> {
    const UPRIGHT: (&str, u32) = ("portraitPrimary", 0);
    const FIT: &str = "[$('.square').style.zoom, $('.square').style.scale]";
    visit(Build::Bots, |browser| {
        emulate(browser, (360, 640), UPRIGHT)?;
        play(browser, "litre")?;
        assert_eq!(browser.text(FIT)?, "1,0.36");
        browser.inject(AS_WEBKIT)?;
        play(browser, "litre")?;
        assert_eq!(browser.text(FIT)?, "0.36,1");
        browser.point(Device::Touch, "down", (180.0, 200.0))?;
        // A keyboard can leave an upright page wider than it is tall.
        emulate(browser, (360, 340), UPRIGHT)?;
        browser.wait("$('.square').getBoundingClientRect().bottom < 340")?;
        assert_eq!(
            (kinds(browser)?, browser.eval("'paused' in page")?),
            (vec!["Press".into()], json!(false))
        );
        emulate(browser, (640, 360), ("landscapePrimary", 90))?;
        browser.wait("'paused' in page")?;
        assert_eq!(kinds(browser)?, ["Press", "Cancel"]);
        browser.point(Device::Touch, "up", (180.0, 200.0))?;

        emulate(browser, (360, 640), UPRIGHT)?;
        trials::play_by(browser, "cats", Device::Touch)?;
        browser.inject(UNREPORTED_ZOOM)?;
        play(browser, "cut")?;
        let middle = "(box => [box.x + box.width / 2, box.y + box.height / 2])($('.field').getBoundingClientRect())";
        let (x, y): (f64, f64) = serde_json::from_value(browser.eval(middle)?)?;
        browser.tap(Device::Touch, (x + 90.0, y))?;
        assert!(crate::log(browser)?.contains("Press(Spot(750, "));
        Ok(())
    })
}

#[test]
fn touches_are_kept_from_the_browser_in_play_and_on_a_double_tap_and_none_is_lost() -> Result<()> {
    const WATCH: &str = "window.cancelled = [], addEventListener('touchstart', event => cancelled.push(event.defaultPrevented))";
    visit(Build::Bots, |browser| {
        emulate(browser, (360, 640), ("portraitPrimary", 0))?;
        browser.open("?scene=settings")?;
        let less = browser.middle("[data-action='less:0']")?;
        browser.eval(&format!("{WATCH}, {STOP_TIME}"))?;
        for volume in ["75%", "50%", "25%"] {
            browser.tap(Device::Touch, less)?;
            browser.wait(&format!("$('.value').textContent == '{volume}'"))?;
        }
        assert_eq!(browser.text("cancelled")?, "false,true,true");

        play(browser, "umbrella")?;
        browser.eval(&format!("{WATCH}, {STOP_TIME}"))?;
        let (thumb, pause) = ((180.0, 400.0), browser.middle("[data-action=pause]")?);
        browser.finger(1, "touchStart", thumb)?;
        browser.finger(2, "touchStart", pause)?;
        browser.finger(2, "touchEnd", pause)?;
        browser.wait("'paused' in page")?;
        // Even a button that lies right under it is not pressed by the second tap.
        browser.eval("$('[data-stage=pause] .tools').style.margin = 0")?;
        let resume = browser.middle("[data-action=resume]")?;
        for place in [pause, resume] {
            browser.finger(2, "touchStart", place)?;
            browser.finger(2, "touchEnd", place)?;
        }
        browser.wait(
            "(time += 100, dispatchEvent(new Event('gamepadconnected')), !('paused' in page))",
        )?;
        browser.finger(1, "touchEnd", thumb)?;
        assert_eq!(browser.text("[cancelled.slice(0, 2), 'muted' in page]")?, "true,true,false");
        assert_eq!(kinds(browser)?[..3], ["Press", "Cancel", "Press"]);

        for (scale, gestures) in [(2, "pinch-zoom"), (1, "none")] {
            browser
                .devtools("Emulation.setPageScaleFactor", json!({ "pageScaleFactor": scale }))?;
            browser.wait(&format!(
                "getComputedStyle($('[data-stage=umbrella]')).touchAction == '{gestures}'"
            ))?;
        }
        Ok(())
    })
}

#[test]
fn only_a_standard_pad_is_heard_and_it_or_a_replay_keeps_the_display_on() -> Result<()> {
    const CONNECT: &str = "dispatchEvent(new Event('gamepadconnected'))";
    visit(Build::Bots, |browser| {
        [FAKE_GAMEPAD, FAKE_WAKE_LOCK, COUNT_CALLBACKS, "pad.mapping = ''"]
            .into_iter()
            .try_for_each(|script| browser.inject(script))?;
        browser.open("?held")?;
        browser.wait("page.scene == 'intro' && $('#cross')")?;
        let frames =
            "await new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))";
        let phantom = format!(
            "pad.axes = [-1, 0.7], pad.buttons[0].pressed = true, {CONNECT}, {frames},
            callbacks = 0, {frames}, [callbacks, page.scene, page.device]"
        );
        assert_eq!(browser.text(&phantom)?, "2,intro,mouse", "the two frames are the test's own");

        let set = |change: &str| browser.text(&format!("{change}, {frames}, [page.device, locks]"));
        let stuck = format!("pad.mapping = 'standard', pad.buttons[0].pressed = false, {CONNECT}");
        assert_eq!(set(&stuck)?, "mouse,0");
        set("pad.axes = [0, 0]")?;
        assert_eq!(set("pad.axes = [1, 0]")?, "pad,0", "a menu holds no lock");
        assert_eq!(set("pad.axes = [0, 0], pad.buttons[0].pressed = true")?, "pad,1");
        assert_eq!(set("pad.buttons[9].pressed = true")?, "pad,0", "nor does a pause");

        browser.open(&format!("#watch={}", xtask::screens::OLD_REPLAY))?;
        browser.wait("$('.deck') && locks == 1")?;
        for (action, locks) in [("pause", 0), ("pause", 1), ("menu", 0)] {
            browser.act(None, action)?;
            browser.wait(&format!("locks == {locks}"))?;
        }
        Ok(())
    })
}

#[test]
fn sound_whose_time_stands_still_is_restarted_or_replaced_and_obeys_the_silent_switch() -> Result<()>
{
    visit(Build::Bots, |browser| {
        browser.inject(SPY_ON_SOUND)?;
        browser.inject(STICKY_SOUND)?;
        browser.open("")?;
        browser.wait_for_scene("intro")?;
        browser.press("ArrowRight")?;
        browser.wait("sound.sources > 0")?;
        assert_eq!(browser.text("navigator.audioSession.type")?, "ambient");

        browser.eval("window.first = sound, sound.isStuck = sound.isCurable = true")?;
        browser.wait("sound.suspended && !(sound.sources = 0)")?;
        browser.wait("sound == first && sound.sources > 0")?;

        browser.eval("sound.isStuck = true, sound.isCurable = false")?;
        while browser.eval("sound == first")? == true {
            browser.press("ArrowRight")?;
        }
        browser.wait("first.state == 'closed' && sound.sources > 0")
    })
}
