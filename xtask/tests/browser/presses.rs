//! One press reaches one screen, and none gets stuck.

use crate::{log, play, visit};
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Browser, Device, FAKE_GAMEPAD};
use xtask::site::Build;

/// Makes every press seem to follow the last at once, however slow the machine is.
pub const STOP_TIME: &str = "window.time = performance.now(), performance.now = () => time";

pub fn kinds(browser: &Browser) -> Result<Vec<String>> {
    let log = log(browser)?;
    Ok(log
        .split("event: ")
        .skip(1)
        .map(|event| event.chars().take_while(char::is_ascii_alphabetic).collect())
        .collect())
}

#[test]
fn a_double_click_on_start_starts_one_round() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?held")?;
        browser.wait("page.scene == 'intro'")?;
        let start = browser.middle("[data-action=easy]")?;
        browser.tap(Device::Mouse, start)?;
        browser.tap(Device::Mouse, start)?;
        browser.step_until("page.phase == 'play'")?;
        assert_eq!((browser.text("page.round")?, kinds(browser)?), ("1".to_owned(), vec![]));
        Ok(())
    })
}

#[test]
fn space_held_through_a_change_of_scene_does_nothing_there() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?round=20&held")?;
        browser.key("Space", true)?;
        let repeat = json!({ "type": "keyDown", "code": "Space", "key": " ", "autoRepeat": true });
        for scene in ["page.phase == 'play'", "page.scene == 'outro'"] {
            browser.step_until(scene)?;
            browser.devtools("Input.dispatchKeyEvent", repeat.clone())?;
            assert_eq!(kinds(browser)?, [""; 0]);
        }
        browser.key("Space", false)?;
        browser.step(500)?;
        assert_eq!(browser.text("page.scene")?, "outro");
        Ok(())
    })
}

#[test]
fn tapping_on_where_one_more_will_be_leaves_the_outro_up_until_the_tapping_stops() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?round=20&fast")?;
        let again = browser.middle("[data-action=again]")?;
        browser.open("?round=20&held")?;
        browser.step_until("page.phase == 'play'")?;
        browser.eval(STOP_TIME)?;
        browser.tap(Device::Touch, again)?;
        browser.step_until("page.scene == 'outro'")?;
        browser.step(1_000)?;
        for _ in 0..5 {
            browser.eval("time += 200")?;
            browser.tap(Device::Touch, again)?;
        }
        browser.step(100)?;
        assert_eq!(browser.text("page.scene")?, "outro");
        browser.eval("time += 600")?;
        browser.tap(Device::Touch, again)?;
        browser.wait("page.round == 1")
    })
}

#[test]
fn ten_real_taps_count_as_ten() -> Result<()> {
    visit(Build::Bots, |browser| {
        for device in [Device::Touch, Device::Mouse] {
            play(browser, "putt")?;
            for _ in 0..10 {
                browser.tap(device, (180.0, 400.0))?;
            }
            assert_eq!(kinds(browser)?, ["Press", "Release"].repeat(10));
        }
        Ok(())
    })
}

#[test]
fn an_interrupted_drag_is_cancelled_and_takes_no_shot() -> Result<()> {
    let cancel = |browser: &Browser| browser.point(Device::Touch, "cancel", (180.0, 340.0));
    let blur = |browser: &Browser| browser.eval("dispatchEvent(new Event('blur'))").map(drop);
    let reshape = |browser: &Browser| browser.resize((640, 360));
    visit(Build::Bots, |browser| {
        for (interrupt, then_lift) in
            [(cancel as fn(&Browser) -> Result<()>, false), (blur, true), (reshape, true)]
        {
            play(browser, "putt")?;
            browser.point(Device::Touch, "down", (180.0, 200.0))?;
            browser.point(Device::Touch, "move", (180.0, 340.0))?;
            interrupt(browser)?;
            browser.wait("probe('log').includes('Cancel')")?;
            if then_lift {
                browser.point(Device::Touch, "up", (180.0, 340.0))?;
            }
            assert_eq!(kinds(browser)?, ["Press", "Move", "Cancel"]);
        }
        Ok(())
    })
}

#[test]
fn a_release_outside_the_window_is_heard_and_a_second_finger_is_not() -> Result<()> {
    visit(Build::Bots, |browser| {
        play(browser, "litre")?;
        browser.point(Device::Mouse, "down", (180.0, 300.0))?;
        browser.point(Device::Mouse, "up", (900.0, -50.0))?;
        assert_eq!(kinds(browser)?, ["Press", "Release"]);

        play(browser, "putt")?;
        let (first, second) =
            (json!({ "x": 100, "y": 300, "id": 0 }), json!({ "x": 300, "y": 450, "id": 1 }));
        for (kind, points) in [
            ("touchStart", json!([first])),
            ("touchStart", json!([first, second])),
            ("touchEnd", json!([second])),
        ] {
            browser.devtools(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": points }),
            )?;
        }
        assert_eq!(kinds(browser)?, ["Press"]);
        Ok(())
    })
}

#[test]
fn a_held_key_is_let_go_on_blur_and_a_held_pad_on_unplugging() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(FAKE_GAMEPAD)?;
        play(browser, "litre")?;
        browser.key("Space", true)?;
        browser.eval("dispatchEvent(new Event('blur'))")?;
        assert_eq!(kinds(browser)?, ["Press", "Cancel"]);

        play(browser, "litre")?;
        browser.eval("pad.buttons[0].pressed = true")?;
        assert_eq!(kinds(browser)?, ["Press"]);
        browser.eval("window.pad = null")?;
        assert_eq!(kinds(browser)?, ["Press", "Cancel"]);
        Ok(())
    })
}

#[test]
fn a_chord_of_mouse_buttons_ends_a_hold_and_a_pen_takes_over_from_a_palm() -> Result<()> {
    visit(Build::Bots, |browser| {
        let send = |pointer: &str, kind: &str, button: &str, buttons: u32, x: u32| {
            let event = json!({
                "pointerType": pointer, "type": format!("mouse{kind}"), "x": x, "y": 300,
                "button": button, "buttons": buttons, "clickCount": 1,
            });
            browser.devtools("Input.dispatchMouseEvent", event)
        };
        play(browser, "putt")?;
        for (kind, button, buttons) in [
            ("Pressed", "left", 1),
            ("Pressed", "right", 3),
            ("Released", "left", 2),
            ("Pressed", "left", 3),
            ("Released", "right", 1),
            ("Released", "left", 0),
        ] {
            send("mouse", kind, button, buttons, 180)?;
        }
        assert_eq!(kinds(browser)?, ["Press", "Release"].repeat(2));

        play(browser, "cut")?;
        browser.point(Device::Touch, "down", (300.0, 450.0))?;
        send("pen", "Pressed", "left", 1, 100)?;
        browser.point(Device::Touch, "move", (250.0, 400.0))?;
        send("pen", "Moved", "left", 1, 110)?;
        browser.point(Device::Touch, "up", (250.0, 400.0))?;
        send("pen", "Released", "left", 0, 110)?;
        assert_eq!(kinds(browser)?, ["Press", "Cancel", "Press", "Move", "Release"]);
        Ok(())
    })
}
