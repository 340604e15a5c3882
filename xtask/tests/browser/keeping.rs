//! What is earned is kept at its verdict, in its own book, and until the player says otherwise: by
//! real input on the release build.

use crate::arcade::standing;
use crate::daily::{be_in, set_time};
use crate::released::{load, open, rehearse, tap};
use crate::visit;
use anyhow::Result;
use xtask::browser::{Browser, Device};
use xtask::screens::{CHALLENGE, COUNTED, STORAGE};
use xtask::site::Build;
use xtask::understudy::{play_round, run_until};

const MOON_LEVEL: &str = include_str!("../../../minigames/fixtures/moon-v1.txt").trim_ascii();

/// Lets the rounds before this one time out, and stops when its fuse is lit.
pub fn reach(browser: &Browser, round: u32) -> Result<()> {
    run_until(browser, &format!("page.round == {round} && page.phase == 'play'"))
}

/// Reloads, and reads the list of runs that wait.
pub fn waiting(browser: &Browser) -> Result<Vec<String>> {
    load(browser, "")?;
    if browser.eval("'unfinished' in page")? == false {
        return Ok(Vec::new());
    }
    tap(browser, &["waiting"])?;
    let runs =
        browser.eval("[...document.querySelectorAll('.resume')].map(run => run.textContent)")?;
    Ok(serde_json::from_value(runs)?)
}

fn win(browser: &Browser, note: &str) -> Result<String> {
    assert_eq!(play_round(browser, Device::Touch, note)?, Some(true));
    browser.text("page.score")
}

/// The Arcade's button for a game.
fn tile(game: &str) -> Result<String> {
    let index = xtask::games::quick()?.iter().position(|id| id == game);
    Ok(format!("game:{}", index.expect("a quick game")))
}

#[test]
fn a_win_is_kept_while_its_points_still_show_even_after_a_friends_level() -> Result<()> {
    let actions = ["arcade", "level:50", &tile("odd")?];
    let notes = rehearse(&actions, 1)?;
    visit(Build::Release, |browser| {
        open(browser, "")?;
        tap(browser, &actions)?;
        let score = win(browser, &notes[0])?;
        browser.click(Device::Touch, "[data-action=skip]")?;
        run_until(browser, "page.scene == 'arcade'")?;
        assert!(standing(browser, "odd")?.ends_with(&format!("{score} at best, silver medal")));

        load(browser, &format!("?scene=arcade&game=moon&code={MOON_LEVEL}"))?;
        browser.click(Device::Touch, "[data-action=pause]")?;
        assert_eq!(browser.read(".where")?, "Moon", "it is not practice");
        Ok(())
    })
}

#[test]
fn a_life_and_a_party_outlast_a_reload_and_so_does_a_daily_in_its_last_round() -> Result<()> {
    let (life, daily) = (rehearse(&["modes", "life"], 1)?, rehearse(&["daily", "play"], 1)?);
    visit(Build::Release, |browser| {
        open(browser, "")?;
        tap(browser, &["modes", "life"])?;
        let life = win(browser, &life[0])?;
        reach(browser, 2)?;
        load(browser, "")?;
        tap(browser, &["modes", "party", "play", "play"])?;
        run_until(browser, "page.scene == 'handover'")?;
        load(browser, "")?;
        tap(browser, &["daily", "play"])?;
        let daily = win(browser, &daily[0])?;
        reach(browser, 20)?;
        let daily: u32 = browser.text("page.score")?.parse::<u32>()?.max(daily.parse()?);

        set_time(browser, "2027-03-02T12:00Z")?;
        assert_eq!(
            waiting(browser)?,
            [
                format!("Daily result {daily} points 2027-03-01"),
                "Resume Party Game 1 of 10 Tomato, Grape".to_owned(),
                format!("Resume One Life Round 3 · {life} points"),
            ]
        );
        tap(browser, &["menu", "records"])?;
        assert_eq!(browser.read(".best.life .points")?, life);
        assert_eq!(browser.read("button.best.daily")?, format!("Daily{daily}"));
        assert_eq!(browser.read(".chart")?, format!("{daily} Daily"));
        tap(browser, &["last"])?;
        assert_eq!(browser.text("page.score")?, daily.to_string());
        tap(browser, &["menu", "menu", "waiting", "resume:1"])?;
        assert_eq!(browser.read(".name")?, "Grape");
        Ok(())
    })
}

#[test]
fn beginning_one_run_ends_no_other_and_pressing_twice_ends_none() -> Result<()> {
    visit(Build::Release, |browser| {
        open(browser, "")?;
        tap(browser, &["daily"])?;
        run_until(browser, "true")?;
        assert_eq!(browser.text(STORAGE)?, "", "one tap has begun the daily");
        for (time, address, actions) in [
            ("2027-03-01T12:00Z", "", &["daily", "play"][..]),
            ("2027-02-28T12:00Z", "", &["daily", "play"]),
            ("2027-03-01T13:00Z", "", &["hard"]),
            ("2027-03-01T14:00Z", &format!("?vs={CHALLENGE}"), &["play"]),
            ("2027-03-01T15:00Z", "", &["easy"]),
        ] {
            set_time(browser, time)?;
            load(browser, address)?;
            tap(browser, actions)?;
            reach(browser, 1)?;
        }

        // Twice in a moment, and then again when the guard against runs of taps has worn off.
        for (button, pause_ms) in [("menu", 150), ("end", 150), ("menu", 700), ("end", 700)] {
            browser.press("Escape")?;
            browser.eval("await advance(600)")?;
            let place = browser.middle(&format!("[data-stage=pause] [data-action={button}]"))?;
            for _ in 0..2 {
                browser.tap(Device::Touch, place)?;
                browser.eval(&format!("await advance({pause_ms})"))?;
            }
            assert_eq!(browser.text("page.scene")?, "round", "{button} after {pause_ms} ms");
            browser.eval("$('[data-stage=ask] [data-first]')?.click(), await advance(1300)")?;
        }
        browser.press("Escape")?;
        browser.eval("$('[data-action=end]').focus(), await advance(600)")?;
        for _ in 0..3 {
            browser.press("Enter")?;
            browser.eval("await advance(300)")?;
        }
        assert_eq!(browser.text("page.scene")?, "round");

        let kinds: Vec<_> =
            waiting(browser)?.iter().map(|run| run.replace(" Round 2 · 0 points", "")).collect();
        assert_eq!(
            kinds,
            [
                "Resume Easy",
                "Resume Challenge Against Rival with 1286",
                "Resume Hard",
                "Resume Daily 2027-02-28",
                "Resume Daily 2027-03-01"
            ]
        );
        tap(browser, &["end:2", "menu", "end:0", "yes"])?;
        assert_eq!(waiting(browser)?.len(), 4);
        tap(browser, &["menu", "daily"])?;
        assert_eq!(browser.text("page.round")?, "2");
        Ok(())
    })
}

#[test]
fn a_run_keeps_its_pace_the_next_takes_the_setting_and_a_challenge_has_a_book_of_its_own()
-> Result<()> {
    let notes = rehearse(&["easy"], 1)?;
    visit(Build::Release, |browser| {
        open(browser, "")?;
        tap(browser, &["easy"])?;
        win(browser, &notes[0])?;
        run_until(browser, COUNTED)?;
        let best = browser.read(".total")?;
        tap(browser, &["menu", "settings", "less:3"])?;
        load(browser, &format!("?vs={CHALLENGE}"))?;
        tap(browser, &["play"])?;
        reach(browser, 1)?;

        load(browser, "")?;
        tap(browser, &["settings", "more:3", "menu", "continue"])?;
        run_until(browser, COUNTED)?;
        assert_eq!(browser.eval("$('.side .who').matches('.relaxed')")?, true);
        tap(browser, &["again"])?;
        reach(browser, 1)?;
        assert_eq!(waiting(browser)?, ["Resume Easy Round 2 · 0 points"]);
        tap(browser, &["menu", "records", "best:easy"])?;
        assert_eq!(browser.text("page.score")?, best);
        Ok(())
    })
}

#[test]
fn practice_keeps_a_verdict_that_is_skipped_past_and_writes_nothing() -> Result<()> {
    let address = "?difficulty=easy&seed=4";
    let bots = Browser::start(Build::Bots)?;
    bots.open(&format!("{address}&bot=exact&fast"))?;
    bots.wait(COUNTED)?;
    let notes = xtask::understudy::notes(&bots)?;
    visit(Build::Release, |browser| {
        open(browser, address)?;
        let score = win(browser, &notes[0])?;
        browser.press("KeyN")?;
        reach(browser, 2)?;
        assert_eq!([browser.text("page.score")?, browser.text(STORAGE)?], [score, String::new()]);
        Ok(())
    })
}

#[test]
fn a_flight_across_the_date_line_breaks_no_streak() -> Result<()> {
    visit(Build::Release, |browser| {
        open(browser, "")?;
        for (zone, time) in [
            ("America/Los_Angeles", "2027-03-01T21:00-08:00"),
            ("Australia/Sydney", "2027-03-03T09:00+11:00"),
        ] {
            be_in(browser, zone, time)?;
            load(browser, "")?;
            tap(browser, &["daily", "play"])?;
            reach(browser, 1)?;
        }
        load(browser, "")?;
        tap(browser, &["records"])?;
        assert_eq!(browser.read(".streak")?, "Daily: streak 2, 2 played");
        Ok(())
    })
}
