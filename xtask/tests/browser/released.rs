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
const ROUNDS_PLAYED: usize = 7;
/// Each real event takes a round trip, so a round with more than this is left too.
const MOST_EVENTS: usize = 12;

/// Has the bots play what some buttons lead to, and returns their inputs.
fn rehearse(actions: &[&str], rounds: usize) -> Result<Vec<String>> {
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

fn open(browser: &Browser, address: &str) -> Result<()> {
    fix_seeds(browser, SEED)?;
    set_time(browser, NOON)?;
    browser.inject(HAND_CLOCK)?;
    browser.open(address)?;
    run_until(browser, "page.scene != 'loading'")
}

/// Plays to the outro, and returns how many rounds were won.
fn play(browser: &Browser, device: Device, notes: &[String]) -> Result<usize> {
    let mut won = 0;
    for note in notes {
        won += usize::from(play_round(browser, device, note)? == Some(true));
    }
    run_until(browser, COUNTED)?;
    Ok(won)
}

fn shared(browser: &Browser, actions: &[&str]) -> Result<String> {
    actions.iter().try_for_each(|action| act(browser, Device::Mouse, action))?;
    let text = browser.read("textarea")?;
    actions.iter().try_for_each(|_| act(browser, Device::Mouse, "menu"))?;
    Ok(text)
}

#[test]
fn a_marathon_is_challenged_and_watched_in_another_profile_from_its_links_alone() -> Result<()> {
    let notes = rehearse(&["easy"], ROUNDS_PLAYED)?;
    visit(Build::Release, |sender| {
        open(sender, "")?;
        act(sender, Device::Mouse, "easy")?;
        assert!(play(sender, Device::Mouse, &notes)? >= 3);
        let (score, recap) = (sender.text("page.score")?, sender.read(".recap")?);
        let (challenge, replay) =
            (shared(sender, &["challenge"])?, shared(sender, &["replay", "share"])?);
        assert!(challenge.len() < 200, "{challenge}");
        let path = |link: &str| link[sender.server.origin().len() + 1..].to_owned();

        let friend = Browser::start(Build::Release)?;
        open(&friend, &path(&challenge))?;
        assert!(friend.read(".words")?.contains(&score));
        act(&friend, Device::Mouse, "play")?;
        assert_eq!(friend.read(".race")?, "You 0Rival 0");
        assert!(play(&friend, Device::Mouse, &notes[..3])? >= 1);
        let verdict = friend.read(".rank")?;
        assert!(verdict.starts_with("They win by"), "{verdict}");
        let answer = shared(&friend, &["challenge"])?;
        sender.open(&answer[friend.server.origin().len() + 1..])?;
        run_until(sender, COUNTED)?;
        assert_eq!(sender.read(".rank")?, verdict.replace("They", "You") + "!");

        friend.open(&format!("a/b/{}", path(&replay)))?;
        run_until(&friend, "page.phase == 'play'")?;
        run_until(&friend, COUNTED)?;
        assert_eq!((friend.text("page.score")?, friend.read(".recap")?), (score, recap));
        friend.expect_clean_console()
    })
}

#[test]
fn the_daily_and_one_life_are_played_to_their_ends() -> Result<()> {
    for actions in [&["daily"][..], &["modes", "life"]] {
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
