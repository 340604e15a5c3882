//! A walk through every screen, for screenshots and for the checks that each screen must pass.

mod bosses;

pub use bosses::tour_bosses;

use crate::browser::{Browser, Device};
use crate::games;
use anyhow::Result;

/// A replay with an old revision and an unknown game in it.
pub const OLD_REPLAY: &str = include_str!("../../scenes/fixtures/watch-v1.txt").trim_ascii();
pub const CHALLENGE: &str = include_str!("../../scenes/fixtures/challenge-v1.txt").trim_ascii();
pub const COUNTED: &str = "page.scene == 'outro' && $('.menu:not([inert]) :is(.cheer, .slump)')";

/// The longest names that can be typed: the widest, and one that is written from right to left.
const NAMES: [&str; 2] = ["WWWWWWWWWWWW", "عبدالرحمن شش"];
/// The most that a marathon can score, and more than anyone will in a game that has no end.
const MOST_POINTS: u32 = 2_400;
const ENDLESS_POINTS: u32 = 88_888;

/// A held clock runs in steps of this, which is a third of the briefest moment that is looked at.
const STRIDE_MS: u32 = 300;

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
/// one with bots. `device` works the menus. The scores and the names are as long as they come.
pub fn tour(
    browser: &Browser,
    device: Option<Device>,
    look: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    let mut go = |actions: &[&str], there: &str, name: &str| {
        actions.iter().try_for_each(|action| browser.act(device, action))?;
        let there = if there.is_empty() { &format!("page.scene == '{name}'") } else { there };
        match there.strip_prefix("held: ") {
            Some(there) => stride_until(browser, there, STRIDE_MS)?,
            None => browser.wait(&format!(
                "{there} && ($('[data-stage=ask]') || !$('[data-stage][inert]:not([hidden])'))"
            ))?,
        }
        look(name)
    };
    keep_high_scores(browser)?;
    // Flawless players would tie, and then no winner is named.
    browser.open("?bot=masher&fast")?;
    go(&[], "", "intro")?;
    go(&["settings"], "", "settings")?;
    go(&["menu", "modes"], "", "modes")?;
    go(&["party", "more", "more", "more", "more"], "", "party")?;
    fill_in(browser, ".guest input", &NAMES)?;
    go(&["play"], "", "handover")?;
    for turn in 1..=30 {
        if turn == 29 {
            go(&[], "page.scene == 'handover'", "standings")?;
        }
        browser.act(None, "play")?;
        browser.wait(&format!("page.verdicts?.split(' ').length > {turn}"))?;
    }
    go(&[], "", "podium")?;
    go(&["menu", "easy"], COUNTED, "poor outro")?;
    browser.open("?bot=exact&fast")?;
    go(&["daily"], "", "daily")?;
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
    go(&["keep"], "", "keep")?;
    go(&["paste"], "page.scene == 'share'", "paste")?;
    go(&["menu", "menu", "erase"], "$('[data-stage=ask]')", "question")?;
    go(&["menu", "menu", "arcade"], "$('.tile[data-game=cats] .picture')?.shadowRoot", "arcade")?;

    go(&["menu", "hard"], COUNTED, "outro")?;
    browser.act(None, "challenge")?;
    browser.open(&format!("?vs={}&bot=masher&fast&held", sign(browser, NAMES[0])?))?;
    go(&[], "held: page.scene == 'challenge'", "challenge")?;
    go(&["play"], "held: page.round == 5 && page.phase == 'prompt'", "boss's card")?;
    go(&[], "held: page.phase == 'leave'", "race")?;
    match device {
        Some(Device::Gamepad) => browser.eval("pad.buttons[9].pressed = true").map(drop)?,
        _ => browser.press("Escape")?,
    }
    go(&[], "held: $('[data-stage=pause]')", "pause")?;
    browser.open("?bot=masher&fast")?;
    go(&[], "page.scene == 'intro'", "resume")?;
    go(&["waiting"], "", "waiting")?;
    go(&["resume:0"], COUNTED, "head to head")?;
    go(&["challenge"], "page.scene == 'share'", "send back")?;
    browser.open(&format!("?vs={}&fast", sign(browser, NAMES[1])?))?;
    go(&[], COUNTED, "answer")?;
    go(&["round:4"], "page.scene == 'recap'", "answer's round")?;
    browser.open("?bot=exact&fast&held")?;
    ["modes", "life"].iter().try_for_each(|action| browser.act(None, action))?;
    go(&[], "held: page.round == 7 && page.phase == 'prompt'", "one life")?;
    stride_until(browser, "page.round > 22", 10 * STRIDE_MS)?;
    browser.eval("$('[data-action=pause]').click()")?;
    ["end", "yes"].iter().try_for_each(|action| browser.act(None, action))?;
    browser.eval("probe('step')")?;
    go(&[], COUNTED, "long life")?;
    browser.open(&format!("?scene=outro&score={ENDLESS_POINTS}&fast"))?;
    go(&[], COUNTED, "highest score")?;
    browser.open(&format!("?held&fast#watch={OLD_REPLAY}"))?;
    go(&[], "held: page.round == 2", "stored result")?;
    browser.open("?game=dogs")?;
    go(&[], "", "error")
}

/// Runs a held clock on until an expression is true, and one stride more for things to come to rest.
fn stride_until(browser: &Browser, there: &str, stride_ms: u32) -> Result<()> {
    browser.step_until("true")?;
    browser.wait(&format!("probe('still') && (({there}) || probe('step', {stride_ms}))"))?;
    browser.step(stride_ms)
}

/// Types the names into the fields, by turns.
fn fill_in(browser: &Browser, fields: &str, names: &[&str]) -> Result<()> {
    browser.wait(&format!("$('{fields}')"))?;
    let typing = format!(
        "document.querySelectorAll('{fields}').forEach((field, index) => {{
            field.value = {names:?}[index % {}];
            field.dispatchEvent(new Event('input', {{ bubbles: true }}));
        }})",
        names.len()
    );
    browser.eval(&typing).map(drop)
}

/// Signs the challenge that is being shared, and returns its code.
fn sign(browser: &Browser, name: &str) -> Result<String> {
    let unsigned = browser.read("textarea")?;
    fill_in(browser, ".signature input", &[name])?;
    browser.wait(&format!("$('textarea').value != {unsigned:?}"))?;
    browser.text("$('textarea').value.split('vs=').pop()")
}

/// Fills the save with a month of dailies, runs both great and dismal, and every kind of medal.
fn keep_high_scores(browser: &Browser) -> Result<()> {
    browser.open("")?;
    let today: u32 = browser.text("Math.floor(Date.now() / 864e5)")?.parse()?;
    let mut records = vec![("marathon.life".to_owned(), ENDLESS_POINTS)];
    // A daily is packed with its pace, and a run with its pace and its kind.
    for (index, day) in (0..).zip(today - 30..today - 1) {
        let score = [MOST_POINTS, 12, 900][index as usize % 3];
        records.push((format!("daily.{day}"), 1 + 2 * MOST_POINTS + index % 2));
        records.push((format!("recent.{index}"), 1 + 16 * score + 8 * (index % 2) + index % 5));
    }
    for (index, game) in (0..).zip(games::quick()?) {
        records
            .extend([(format!("{game}.best"), 100), (format!("{game}.won"), 1 + index % 3 * 50)]);
    }
    let bosses = games::bosses()?.into_iter().map(|boss| format!("{boss}.best"));
    let grades = ["normal", "hard", "extreme"].map(|grade| format!("tunnel.{grade}"));
    records.extend(bosses.chain(grades).map(|name| (name, ENDLESS_POINTS)));
    browser.eval(&format!("localStorage['only-one'] = '{}'", save_of(records)?)).map(drop)
}

/// A save of version 1 in which the daily and some marathons were played on each of 3,653 days.
pub fn ten_years(last_day: u32, marathons_a_day: u32) -> Result<String> {
    let mut records = Vec::new();
    for day in last_day - 3_652..=last_day {
        let score = day % 2_400;
        records.push((format!("daily.{day}"), 1 + 2 * score));
        let marathon = |hour| (format!("recent.{}", 3_600 * (24 * day + hour)), 1 + 16 * score);
        records.extend((0..marathons_a_day).map(marathon));
    }
    save_of(records)
}

fn save_of(records: Vec<(String, u32)>) -> Result<String> {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
    let (version, times, texts) = (1_u8, [(); 0].as_slice(), [(); 0].as_slice());
    let bytes = postcard::to_allocvec(&(version, records, times, texts));
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes.map_err(anyhow::Error::msg)?))
}
