//! Every screen by gamepad alone and for a screen reader, and what the settings do.

use crate::interruptions::SPY_ON_SOUND;
use crate::visit;
use anyhow::{Result, ensure};
use xtask::browser::{Browser, Device, FAKE_GAMEPAD};
use xtask::site::Build;
use xtask::{screens, tools};

pub fn add_axe(browser: &Browser) -> Result<()> {
    browser.inject(&std::fs::read_to_string(
        tools::javascript()?.join("node_modules/axe-core/axe.min.js"),
    )?)
}

/// With every rule that axe-core has on by default.
pub fn violations(browser: &Browser, name: &str) -> Result<String> {
    browser.text(&format!(
        "document.getAnimations().filter(a => a instanceof CSSAnimation).forEach(a => a.cancel()),
        (await axe.run({{ resultTypes: ['violations'], preload: false }})).violations
            .map(({{ id, nodes }}) => `{name}: ${{id}} at ${{nodes[0].html.slice(0, 120)}}\n`).join('')"
    ))
}

#[test]
fn every_screen_is_worked_by_gamepad_alone_and_has_no_axe_violation() -> Result<()> {
    crate::visit_in_view(Build::Bots, |browser| {
        add_axe(browser)?;
        browser.inject(FAKE_GAMEPAD)?;
        let mut found = String::new();
        screens::tour(browser, Some(Device::Gamepad), &mut |name| {
            if name == "settings" {
                assert!(
                    browser
                        .text("getComputedStyle($('#hints'), '::after').content")?
                        .contains("A picks")
                );
            }
            found += &violations(browser, name)?;
            Ok(())
        })?;
        ensure!(found.is_empty(), "{found}");
        Ok(())
    })
}

#[test]
fn no_boss_at_full_length_has_an_axe_violation() -> Result<()> {
    crate::visit_in_view(Build::Bots, |browser| {
        add_axe(browser)?;
        let mut found = String::new();
        screens::tour_bosses(browser, &mut |name| {
            violations(browser, name).map(|it| found += &it)
        })?;
        ensure!(found.is_empty(), "{found}");
        Ok(())
    })
}

#[test]
fn prompts_verdicts_and_scores_are_announced() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?game=cats&seed=1&bot=exact&held")?;
        let said = |moment| {
            browser
                .step_until(moment)
                .and_then(|()| browser.text("$('#announcer[role=status]').textContent"))
        };
        assert_eq!(said("page.phase == 'prompt'")?, "Which has ONE cat?  Click to pick");
        let verdict = said("$('[data-verdict]')")?;
        assert!(
            verdict.starts_with("star") && verdict.ends_with("100 points, 100 in all."),
            "{verdict}"
        );
        browser.open("?scene=outro&score=1234&held")?;
        assert!(said("page.scene == 'outro'")?.starts_with("1234 points."));
        Ok(())
    })
}

#[test]
fn the_volumes_and_the_delay_change_the_sound_and_not_the_inputs() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(SPY_ON_SOUND)?;
        browser.inject(
            "window.gains = [], window.leads = [];
            const { createGain } = BaseAudioContext.prototype, { start } = AudioBufferSourceNode.prototype;
            BaseAudioContext.prototype.createGain = function () { return gains[gains.push(createGain.call(this)) - 1] };
            Object.defineProperty(BaseAudioContext.prototype, 'currentTime', { value: 0 });
            AudioBufferSourceNode.prototype.start = function (at) { leads.push(Math.round(at * 1000)); start.call(this) }",
        )?;
        // How far ahead the first count of `beat` is sent, the volumes, and the bot's inputs.
        let listen = || {
            browser.open("?game=beat&level=0&seed=1&bot=exact&held")?;
            browser.step_until("page.phase == 'enter'")?;
            browser.press("ArrowDown")?;
            browser.wait("sound.state == 'running'")?;
            browser.eval("probe('rate', 4), leads.length = 0")?;
            browser.wait("probe('still') && (page.phase == 'play' || probe('step', 200))")?;
            let (lead, volumes) = (
                browser.eval("Math.max(...leads)")?,
                browser.text("gains.slice(0, 2).map(node => node.gain.value)")?,
            );
            browser.step_until("page.inputs")?;
            anyhow::Ok((lead.as_i64().unwrap_or_default(), volumes, browser.text("page.inputs")?))
        };
        let (lead, volumes, inputs) = listen()?;
        browser.open("?scene=settings")?;
        ["less:0", "less:0", "less:1", "more:4"]
            .iter()
            .try_for_each(|action| browser.act(None, action))?;
        assert_eq!(
            (volumes.as_str(), listen()?),
            ("1,1", (lead - 40, "0.25,0.5625".to_owned(), inputs))
        );
        Ok(())
    })
}

#[test]
fn full_screen_is_a_button_of_the_settings() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.open("?scene=settings")?;
        browser.act(Some(Device::Mouse), "fullscreen")?;
        browser.wait("document.fullscreenElement")?;
        browser.act(None, "fullscreen")?;
        browser.wait("!document.fullscreenElement")
    })
}
