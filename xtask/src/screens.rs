//! A walk through every screen, for screenshots and for the checks that each screen must pass.

use crate::browser::{Browser, Device};
use anyhow::Result;

/// A replay with an old revision and an unknown game in it.
pub const OLD_REPLAY: &str = include_str!("../../scenes/fixtures/watch-v1.txt").trim_ascii();
pub const CHALLENGE: &str = include_str!("../../scenes/fixtures/challenge-v1.txt").trim_ascii();
pub const COUNTED: &str = "page.scene == 'outro' && $('.menu:not([inert]) :is(.cheer, .slump)')";

/// All that is in storage, as one text.
pub const STORAGE: &str = "Object.entries(localStorage).sort().join()";

/// Has the file chooser answer with whatever `chosen` is, and notes what is downloaded.
pub const FILES: &str = "HTMLInputElement.prototype.click = function () {
        const choice = new DataTransfer();
        choice.items.add(new File([chosen], 'file.txt'));
        this.files = choice.files;
        this.dispatchEvent(new Event('change'));
    };
    HTMLAnchorElement.prototype.click = async function () { window.saved = await (await fetch(this.href)).text() }";

/// Calls `look` with the name of each screen, while it is showing and at rest. The site must be the
/// one with bots. `device` works the menus.
pub fn tour(
    browser: &Browser,
    device: Option<Device>,
    look: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    let mut go = |actions: &[&str], there: &str, name: &str| {
        actions.iter().try_for_each(|action| browser.act(device, action))?;
        let there = if there.is_empty() { &format!("page.scene == '{name}'") } else { there };
        match there.strip_prefix("held: ") {
            Some(there) => browser.step_until(there).and_then(|()| browser.step(300))?,
            None => browser.wait(&format!(
                "{there} && ($('[data-stage=ask]') || !$('[data-stage][inert]:not([hidden])'))"
            ))?,
        }
        look(name)
    };
    browser.open("?bot=exact&fast")?;
    go(&[], "", "intro")?;
    go(&["settings"], "", "settings")?;
    go(&["menu", "modes"], "", "modes")?;
    go(&["party", "more", "more"], "", "party")?;
    go(&["play"], "", "handover")?;
    for turn in 1..=20 {
        browser.act(None, "play")?;
        browser.wait(&format!("page.verdicts?.split(' ').length > {turn}"))?;
    }
    go(&[], "", "podium")?;
    go(&["menu", "daily"], "", "daily")?;
    go(&["play"], COUNTED, "daily's outro")?;
    go(&["boast"], "", "share")?;
    go(&["menu", "round:4"], "", "recap")?;
    go(&["menu", "replay"], "", "replay")?;
    browser.eval("probe('step', 0)")?;
    go(&["watch"], "held: page.phase == 'play' && $('.ghost.seen')", "viewer")?;
    go(&["rounds"], "!$('.recap.absent')", "jump")?;
    browser.act(device, "menu")?;
    browser.eval("probe('step')")?;
    go(&["menu", "menu", "records"], "", "records")?;
    go(&["erase"], "$('[data-stage=ask]')", "question")?;
    go(&["menu", "menu", "arcade"], "$('.tile[data-game=cats] .picture')?.shadowRoot", "arcade")?;

    browser.open(&format!("?vs={CHALLENGE}&bot=exact&fast&held"))?;
    go(&[], "held: page.scene == 'challenge'", "challenge")?;
    go(&["play"], "held: page.round == 4 && page.phase == 'prompt'", "card")?;
    go(&[], "held: page.phase == 'leave'", "race")?;
    match device {
        Some(Device::Gamepad) => browser.eval("pad.buttons[9].pressed = true").map(drop)?,
        _ => browser.press("Escape")?,
    }
    go(&[], "held: $('[data-stage=pause]')", "pause")?;
    browser.open("?bot=exact&fast")?;
    go(&[], "page.scene == 'intro'", "resume")?;
    go(&["waiting"], "", "waiting")?;
    go(&["resume:0"], COUNTED, "head to head")?;
    go(&["challenge"], "page.scene == 'share'", "send back")?;
    go(&["menu", "menu", "hard"], COUNTED, "outro")?;
    browser.eval("probe('step', 0)")?;
    go(&["menu", "modes", "life"], "held: page.round == 7 && page.phase == 'prompt'", "one life")?;
    browser.open(&format!("?held&fast#watch={OLD_REPLAY}"))?;
    go(&[], "held: page.round == 2", "stored result")?;
    browser.open("?game=dogs")?;
    go(&[], "", "error")
}

/// A save of version 1 in which the daily and some marathons were played on each of 3,653 days.
pub fn ten_years(last_day: u32, marathons_a_day: u32) -> Result<String> {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
    let mut records = Vec::new();
    for day in last_day - 3_652..=last_day {
        let score = day % 2_400;
        records.push((format!("daily.{day}"), 1 + 2 * score));
        let marathon = |hour| (format!("recent.{}", 3_600 * (24 * day + hour)), 1 + 16 * score);
        records.extend((0..marathons_a_day).map(marathon));
    }
    let (version, times, texts) = (1_u8, [(); 0].as_slice(), [(); 0].as_slice());
    let bytes = postcard::to_allocvec(&(version, records, times, texts));
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes.map_err(anyhow::Error::msg)?))
}
