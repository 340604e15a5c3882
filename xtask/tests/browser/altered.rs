//! A page that the browser or the player has altered.

use crate::interruptions::SPY_ON_SOUND;
use crate::{play, visit};
use anyhow::Result;
use serde_json::json;
use xtask::browser::Browser;
use xtask::site::Build;

const STILL: &str = "document.getAnimations().forEach(a => a.cancel()), await document.fonts.ready,
    await new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))";
/// What a translator does to a page that it is made to translate: it wraps each text in elements.
const TRANSLATE: &str = "new MutationObserver(() => {
    for (const node of document.querySelectorAll('.node, h2, p, span')) for (const text of [...node.childNodes])
        if (text instanceof Text) { const font = document.createElement('font'); text.replaceWith(font); font.append(text) }
}).observe(document, { childList: true, subtree: true })";

fn prefer(browser: &Browser, name: &str, value: &str) -> Result<()> {
    browser
        .devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": name, "value": value }] }),
        )
        .map(drop)
}

#[test]
fn forced_colours_and_automatic_dark_mode_leave_the_picture_as_it_is() -> Result<()> {
    crate::visit_in_view(Build::Bots, |browser| {
        play(browser, "sock")?;
        let picture = || browser.eval(STILL).and_then(|_| browser.screenshot());
        let plain = picture()?;
        prefer(browser, "forced-colors", "active")?;
        assert!(picture()? == plain, "forced colours changed it");
        prefer(browser, "prefers-color-scheme", "dark")?;
        browser.devtools("Emulation.setAutoDarkModeOverride", json!({ "enabled": true }))?;
        assert!(picture()? == plain, "dark mode changed it");
        Ok(())
    })
}

#[test]
fn a_browser_that_cannot_tell_of_a_gesture_still_has_sound() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(SPY_ON_SOUND)?;
        browser.inject("delete Navigator.prototype.userActivation")?;
        browser.open("")?;
        browser.wait_for_scene("intro")?;
        browser.press("ArrowDown")?;
        browser.wait("window.sound?.state == 'running'")
    })
}

#[test]
fn sound_motion_and_translation_change_no_time_and_no_score() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(SPY_ON_SOUND)?;
        let result = |with_sound: bool| {
            browser.open("?game=memo&level=60&seed=9&bot=exact&held")?;
            browser.wait("page.phase")?;
            if with_sound {
                browser.press("ArrowDown")?;
                browser.wait("sound.state == 'running'")?;
            }
            // The fastest rate at which effects are heard.
            browser.eval("probe('rate', 4), probe('step')")?;
            browser.text("await until(() => page.verdicts && [page.motion, page.verdicts, page.inputs].join(' '))")
        };
        let plain = result(true)?;
        prefer(browser, "prefers-reduced-motion", "reduce")?;
        browser.inject(TRANSLATE)?;
        assert!(plain.starts_with("full won"), "{plain}");
        assert_eq!(result(false)?, plain.replace("full", "less"));
        assert_eq!(browser.eval("document.documentElement.translate")?, false);

        // The player's own choice comes before the system's.
        browser.open("?scene=settings")?;
        browser.act(None, "more:2")?;
        browser.wait("page.motion == 'full'")
    })
}
