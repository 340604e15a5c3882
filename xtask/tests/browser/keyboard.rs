use crate::{log, play, visit};
use anyhow::Result;
use serde_json::json;
use xtask::browser::{DESKTOP, Device};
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

#[test]
fn arrows_reach_every_control_in_order_and_fields_keep_the_keys_that_are_theirs() -> Result<()> {
    const FOCUSED: &str =
        "(it => it.dataset.action ?? it.dataset.signal ?? it.ariaLabel)(document.activeElement)";
    visit(Build::Bots, |browser| {
        let walk = |keys: &str| -> Result<String> {
            let step = |key| browser.press(key).and_then(|()| browser.text(FOCUSED));
            Ok(keys.split(' ').map(step).collect::<Result<Vec<_>>>()?.join(" "))
        };
        browser.resize(DESKTOP)?;
        browser.open("")?;
        browser.wait_for_scene("intro")?;
        assert_eq!(walk("Escape ArrowUp ArrowRight KeyZ")?, "easy settings mute mute");
        assert_eq!(browser.eval("'muted' in page")?, true);

        browser.act(None, "settings")?;
        browser.middle("[data-action='less:0']")?;
        assert_eq!(
            walk("ArrowDown ArrowDown ArrowRight ArrowDown ArrowDown ArrowDown ArrowDown")?,
            "less:0 less:1 more:1 more:2 more:3 more:4 fullscreen"
        );
        ["menu", "modes", "party"].into_iter().try_for_each(|action| browser.act(None, action))?;
        browser.middle("[data-action=play]")?;
        assert_eq!(walk("KeyW KeyA ArrowDown")?, "mute menu Player 1", "letters pass fields by");

        let composition = json!({ "text": "に", "selectionStart": 1, "selectionEnd": 1 });
        browser.devtools("Input.imeSetComposition", composition)?;
        assert_eq!(walk("Escape ArrowDown")?, "Player 1 Player 1");
        browser.devtools("Input.insertText", json!({ "text": "に" }))?;
        let as_in_safari =
            json!({ "type": "keyDown", "key": "Escape", "windowsVirtualKeyCode": 229 });
        browser.devtools("Input.dispatchKeyEvent", as_in_safari)?;
        assert_eq!(walk("ArrowLeft")?, "Player 1", "the caret has somewhere to go");
        browser.eval("document.activeElement.setSelectionRange(1, 1)")?;
        assert_eq!(walk("ArrowRight ArrowDown")?, "Player 2 play");
        assert_eq!(browser.text("[page.scene, $('.guest input').value]")?, "party,に");

        browser.open("?scene=outro")?;
        browser.wait_for_scene("outro")?;
        assert_eq!(walk("KeyP")?, "again");
        assert_eq!(browser.text("page.scene")?, "outro");
        Ok(())
    })
}
