//! Each mode from the title to its end on the release build, with rounds won by a real pointer.

use crate::{daily::set_time, visit};
use anyhow::Result;
use xtask::browser::{Browser, Device};
use xtask::screens::COUNTED;
use xtask::site::Build;
use xtask::understudy::{HAND_CLOCK, act, fix_seeds, notes, play_round, run_until};

const SEED: u32 = 371;
const NOON: &str = "2027-03-01T12:00Z";
/// The rounds after these are left to time out, which is quicker.
pub const ROUNDS_PLAYED: usize = 7;
/// Each real event takes a round trip, so a round with more than this is left too.
const MOST_EVENTS: usize = 12;

/// Has the bots play what some buttons lead to, and returns their inputs.
pub fn rehearse(actions: &[&str], rounds: usize) -> Result<Vec<String>> {
    let bots = Browser::start(Build::Bots)?;
    fix_seeds(&bots, SEED)?;
    set_time(&bots, NOON)?;
    bots.open("?bot=exact&fast")?;
    actions.iter().try_for_each(|action| bots.act(None, action))?;
    while notes(&bots)?.len() < rounds {
        bots.eval(
            "page.scene == 'handover' && $('.menu:not([inert]) [data-action=play]').click()",
        )?;
    }
    // The first is always played, since One Life ends without it.
    let brief = |(round, note): (usize, String)| {
        if round == 0 || note.matches(',').count() <= MOST_EVENTS { note } else { String::new() }
    };
    Ok(notes(&bots)?.into_iter().take(rounds).enumerate().map(brief).collect())
}

/// The first visit of a tab.
pub fn open(browser: &Browser, address: &str) -> Result<()> {
    fix_seeds(browser, SEED)?;
    set_time(browser, NOON)?;
    browser.inject(HAND_CLOCK)?;
    browser.save_painting()?;
    load(browser, address)
}

/// A later visit, or a reload.
pub fn load(browser: &Browser, address: &str) -> Result<()> {
    browser.open(address)?;
    browser.wait("page.scene != 'loading'")?;
    run_until(browser, "true")
}

/// Presses some buttons, one after another, with a finger.
pub fn tap(browser: &Browser, actions: &[&str]) -> Result<()> {
    actions.iter().try_for_each(|action| act(browser, Device::Touch, action))
}

/// Plays to the outro, and returns how many rounds were won.
pub fn play(browser: &Browser, device: Device, notes: &[String]) -> Result<usize> {
    let mut won = 0;
    for note in notes {
        won += usize::from(play_round(browser, device, note)? == Some(true));
    }
    run_until(browser, COUNTED)?;
    Ok(won)
}

#[test]
fn the_daily_and_one_life_are_played_to_their_ends() -> Result<()> {
    for actions in [&["daily", "play"], &["modes", "life"]] {
        let notes = rehearse(actions, ROUNDS_PLAYED)?;
        visit(Build::Release, |browser| {
            open(browser, "")?;
            actions.iter().try_for_each(|action| act(browser, Device::Mouse, action))?;
            assert!(play(browser, Device::Mouse, &notes)? >= 1, "{actions:?}");
            assert_ne!(browser.text("page.score")?, "0");
            Ok(())
        })?;
    }
    Ok(())
}

#[test]
fn a_party_is_won_by_the_player_who_won_rounds() -> Result<()> {
    let notes = rehearse(&["modes", "party", "play"], 8)?;
    visit(Build::Release, |browser| {
        open(browser, "")?;
        for action in ["modes", "party"] {
            act(browser, Device::Mouse, action)?;
        }
        browser.eval("await advance(600)")?;
        browser.click(Device::Mouse, ".guest:nth-child(2) input")?;
        browser.devtools("Input.insertText", serde_json::json!({ "text": "<i>Zoë" }))?;
        act(browser, Device::Mouse, "play")?;
        for turn in 0..20 {
            let is_zoe = browser.read(".name")? == "<i>Zoë";
            act(browser, Device::Mouse, "play")?;
            play_round(
                browser,
                Device::Mouse,
                notes.get(turn).filter(|_| is_zoe).map_or("", String::as_str),
            )?;
            run_until(browser, "page.scene != 'round'")?;
        }
        assert_eq!(browser.text("page.scene")?, "podium");
        assert_eq!(browser.read("[data-place='1'] .who")?, "<i>Zoë");
        assert_eq!(browser.read("[data-place='2'] .who")?, "Tomato");
        Ok(())
    })
}
