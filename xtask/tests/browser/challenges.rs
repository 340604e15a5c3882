//! A challenge reads the same from both ends: by real input on the release build.

use crate::released::{ROUNDS_PLAYED, load, open, play, rehearse, tap};
use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Browser, Device};
use xtask::screens::COUNTED;
use xtask::site::Build;
use xtask::understudy::run_until;

const PLAYED_SAVE: &str = include_str!("../../../scenes/fixtures/save-v1-played.txt").trim_ascii();
const OLD_ANSWER: &str =
    include_str!("../../../scenes/fixtures/challenge-v1-answer.txt").trim_ascii();

/// Follows some buttons to a link, types a name there, and comes back. Returns what follows the `/`.
fn shared(browser: &Browser, actions: &[&str], name: &str) -> Result<String> {
    tap(browser, actions)?;
    if !name.is_empty() {
        browser.eval("await advance(600)")?;
        browser.click(Device::Mouse, ".signature input")?;
        browser.devtools("Input.insertText", json!({ "text": name }))?;
    }
    let link = browser.read("textarea")?;
    tap(browser, &vec!["menu"; actions.len()])?;
    Ok(link[browser.server.origin().len() + 1..].to_owned())
}

/// What the outro says, once it has counted.
fn outro(browser: &Browser) -> Result<[String; 3]> {
    run_until(browser, COUNTED)?;
    Ok([browser.read(".headline")?, browser.read(".rank")?, browser.read(".recap")?])
}

#[test]
fn a_challenge_its_answer_and_their_replays_name_the_same_winner_in_every_browser() -> Result<()> {
    let notes = rehearse(&["easy"], ROUNDS_PLAYED)?;
    visit(Build::Release, |ann| {
        open(ann, "")?;
        tap(ann, &["easy"])?;
        assert!(play(ann, Device::Mouse, &notes[..3])? >= 1);
        let (score, own_outro) = (ann.text("page.score")?, outro(ann)?);
        let challenge = shared(ann, &["challenge"], "Ann")?;
        let replay = shared(ann, &["replay", "share"], "")?;
        assert!(challenge.len() < 130, "{challenge}");

        let bea = Browser::start(Build::Release)?;
        open(&bea, &challenge)?;
        assert!(bea.read(".words")?.starts_with(&format!("Ann scored {score} on Easy.")));
        tap(&bea, &["play"])?;
        assert_eq!(bea.read(".race")?, "You 0Ann 0");
        play(&bea, Device::Mouse, &notes)?;
        let lead = bea.text(&format!("page.score - {score}"))?;
        assert_eq!(bea.read(".rank")?, format!("You win by {lead}!"));
        let answer = shared(&bea, &["challenge"], "<i>Bea")?;
        let her_replay = shared(&bea, &["replay", "share"], "")?;
        let result = format!("<i>Bea wins by {lead}!");

        // Bea's browser has nothing of Ann's run, as a chat app's has not.
        load(&bea, &answer)?;
        let elsewhere = outro(&bea)?;
        assert_eq!(elsewhere[1], result);
        tap(&bea, &["round:0"])?;
        assert!(bea.read(".legend")?.contains("has the scores"));

        // Ann opens her own replay, plays against it, and sends that back too.
        load(ann, &format!("a/b/{replay}"))?;
        run_until(ann, "page.phase == 'play'")?;
        assert_eq!(outro(ann)?, own_outro);
        tap(ann, &["beat", "play"])?;
        assert_eq!(ann.text("[page.scene, page.round, location.hash]")?, "round,1,");
        play(ann, Device::Mouse, &[])?;
        shared(ann, &["challenge"], "")?;

        load(ann, &answer)?;
        assert_eq!(outro(ann)?, elsewhere);
        tap(ann, &["round:0", "watch"])?;
        run_until(ann, "page.scene == 'recap'")?;
        tap(ann, &["menu", "again"])?;
        assert_eq!(ann.text("[page.scene, location.search]")?, "round,");

        load(ann, &format!("?again{her_replay}"))?;
        run_until(ann, "page.phase == 'play'")?;
        assert_eq!(outro(ann)?[1], result);
        assert_eq!(ann.eval("$('.confetti')")?, json!(null));
        bea.expect_clean_console()
    })
}

#[test]
fn an_answer_of_version_1_still_meets_the_challenge_that_a_save_of_version_1_sent() -> Result<()> {
    visit(Build::Release, |browser| {
        open(browser, &format!("?vs={OLD_ANSWER}"))?;
        assert_eq!(browser.text("page.scene")?, "challenge");
        browser.eval(&format!("localStorage['only-one'] = '{PLAYED_SAVE}'"))?;
        load(browser, &format!("?vs={OLD_ANSWER}"))?;
        assert_eq!(outro(browser)?[..2], ["244Player 12338Player 2", "Player 2 wins by 2094!"]);
        Ok(())
    })
}
