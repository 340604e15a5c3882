use crate::{log, play, visit};
use anyhow::Result;
use serde_json::json;
use xtask::browser::Device;
use xtask::site::Build;

const CTRL: u32 = 2;
const META: u32 = 4;

#[test]
fn movement_goes_by_key_position() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.open("")?;
        browser.wait("page.scene == 'intro'")?;
        // Dvorak has E where QWERTY has D, and AZERTY has Q where QWERTY has A.
        for (code, key, focused) in
            [("KeyD", "e", "easy"), ("KeyD", "e", "medium"), ("KeyA", "q", "easy")]
        {
            for kind in ["keyDown", "keyUp"] {
                browser.devtools(
                    "Input.dispatchKeyEvent",
                    json!({ "type": kind, "code": code, "key": key }),
                )?;
            }
            assert_eq!(browser.text("document.activeElement.dataset.action")?, focused);
        }
        Ok(())
    })
}

#[test]
fn shortcuts_reach_the_browser_and_not_the_game() -> Result<()> {
    visit(Build::Bots, |browser| {
        play(browser, "putt")?;
        browser.eval("window.kept = [], addEventListener('keydown', event => event.defaultPrevented && kept.push(event.code))")?;
        for (code, key, modifiers) in [
            ("KeyS", "s", CTRL),
            ("KeyP", "p", META),
            ("KeyN", "n", CTRL),
            ("F5", "F5", 0),
            ("Tab", "Tab", 0),
        ] {
            browser.devtools(
                "Input.dispatchKeyEvent",
                json!({ "type": "keyDown", "code": code, "key": key, "modifiers": modifiers }),
            )?;
        }
        assert_eq!(
            (log(browser)?, browser.text("[page.round, 'paused' in page]")?),
            ("[]".to_owned(), "1,false".to_owned())
        );
        browser.press("ArrowLeft")?;
        assert_eq!(browser.text("kept")?, "ArrowLeft");
        Ok(())
    })
}

#[test]
fn space_after_clicking_mute_goes_to_the_game_alone() -> Result<()> {
    visit(Build::Bots, |browser| {
        play(browser, "litre")?;
        browser.click(Device::Mouse, "[data-stage=hud] .mute")?;
        assert_eq!(log(browser)?, "[]");
        browser.key("Space", true)?;
        assert!(log(browser)?.contains("Press"));
        browser.key("Space", false)?;
        assert_eq!(browser.eval("'muted' in page")?, true);
        Ok(())
    })
}
