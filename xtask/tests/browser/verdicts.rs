//! The verdict agrees with the picture: by real input on the release build, at phone size.

use crate::visit;
use anyhow::{Result, ensure};
use xtask::browser::{Browser, Device};
use xtask::site::Build;
use xtask::trials::shared_checks;
use xtask::understudy::{HAND_CLOCK, run_until};

/// Anywhere will do in a game of one button.
const MIDDLE: (f64, f64) = (180.0, 320.0);
const LITRE_FUSE_MS: u32 = 6_000;
/// How long a litre takes to pour at level 0.
const LITRE_POUR_MS: u32 = 2_700;
const MEMO_FUSE_MS: u32 = 4_500;
const SCOOP_FUSE_MS: u32 = 10_000;

/// Opens a game at level 0, and stops the clock within 10 ms of the start of play.
fn begin(browser: &Browser, game: &str, seed: u32) -> Result<()> {
    browser.inject(HAND_CLOCK)?;
    browser.open(&format!("?game={game}&level=0&seed={seed}"))?;
    run_until(browser, "page.phase == 'play'")?;
    // The picture keeps real time, so it is brought to where the game is.
    browser
        .eval("document.getAnimations().filter(a => a instanceof CSSTransition).forEach(a => a.finish())")
        .map(drop)
}

fn advance(browser: &Browser, ms: u32) -> Result<()> {
    browser.eval(&format!("await advance({ms})")).map(drop)
}

/// Runs on to the verdict. Says whether it is a win, and in what words.
fn verdict(browser: &Browser) -> Result<(bool, String)> {
    run_until(browser, "$('[data-verdict]')")?;
    let won = browser.text("$('[data-verdict]').dataset.verdict")? != "miss";
    Ok((won, browser.text("$('[data-verdict] .remark').textContent")?))
}

/// Throws in `hoop`, and says whether any frame had the horn's tip within the ring of dough.
fn is_thrown_over_the_horn(browser: &Browser, from: (f64, f64), to: (f64, f64)) -> Result<bool> {
    begin(browser, "hoop", 3)?;
    for (verb, place) in [("down", from), ("move", to), ("up", to)] {
        browser.point(Device::Touch, verb, place)?;
    }
    let is_over = browser.eval(
        "await (async () => {
            let isOver = false;
            while (!$('[data-verdict]')) {
                await advance(16);
                const horn = $('.square .unicorn').getBoundingClientRect();
                const dough = $('.square .doughnut ellipse');
                const tip = new DOMPoint(horn.x + horn.width / 2, horn.y + horn.height / 2);
                isOver ||= dough.isPointInFill(tip.matrixTransform(dough.getScreenCTM().inverse()));
            }
            return isOver;
        })()",
    )?;
    Ok(is_over == true)
}

#[test]
fn a_doughnut_that_meets_the_horn_from_the_side_bounces_off_and_never_passes_over() -> Result<()> {
    visit(Build::Release, |browser| {
        ensure!(!is_thrown_over_the_horn(browser, (61.0, 444.0), (3.0, 508.0))?, "it passed over");
        assert_eq!(verdict(browser)?, (false, "Bounced off!".to_owned()));
        Ok(())
    })
}

#[test]
fn a_doughnut_that_passes_over_the_tip_wins() -> Result<()> {
    visit(Build::Release, |browser| {
        ensure!(is_thrown_over_the_horn(browser, (61.0, 444.0), (4.0, 520.0))?, "it went wide");
        ensure!(verdict(browser)?.0, "it missed");
        Ok(())
    })
}

#[test]
fn a_tap_on_the_toe_of_a_boot_picks_the_boot_and_not_the_box_beside_it() -> Result<()> {
    visit(Build::Release, |browser| {
        for device in [Device::Touch, Device::Mouse] {
            begin(browser, "match", 6)?;
            browser.tap(device, (136.0, 238.0))?;
            let (won, _) = verdict(browser)?;
            assert_eq!((won, browser.text("$('.picked').ariaLabel")?.as_str()), (true, "boot"));
        }
        Ok(())
    })
}

#[test]
fn a_tap_on_the_empty_corner_of_a_box_still_picks_its_piece() -> Result<()> {
    visit(Build::Release, |browser| {
        begin(browser, "match", 6)?;
        let bare = (128.0, 190.0);
        let under = browser.text(&format!("document.elementFromPoint{bare:?}.ariaLabel"))?;
        ensure!(under == "boot", "the place is not in the bare part of the boot's box");
        browser.tap(Device::Mouse, bare)?;
        ensure!(verdict(browser)?.0, "it missed");
        Ok(())
    })
}

#[test]
fn the_shared_checks_fail_a_game_in_which_only_boxes_take_presses() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(
            "const sheet = new CSSStyleSheet();
            sheet.replaceSync('[data-pick] * { pointer-events: none }');
            document.adoptedStyleSheets = [sheet];",
        )?;
        let report = shared_checks(browser, "odd", 1).unwrap_or_else(|error| error.to_string());
        ensure!(report.starts_with("a press on piece"), "{report}");
        Ok(())
    })
}

#[test]
fn a_pour_that_the_fuse_ends_is_judged_by_what_is_in_the_bottle() -> Result<()> {
    visit(Build::Release, |browser| {
        let pour_until_the_end = |ms: u32| {
            begin(browser, "litre", 1)?;
            advance(browser, LITRE_FUSE_MS - ms)?;
            browser.point(Device::Mouse, "down", MIDDLE)?;
            let (won, remark) = verdict(browser)?;
            browser.point(Device::Mouse, "up", MIDDLE)?;
            let ml: u32 = browser.text("parseInt($('.reading').textContent)")?.parse()?;
            anyhow::Ok((won, remark, ml))
        };
        let (won, remark, ml) = pour_until_the_end(LITRE_POUR_MS + 35)?;
        ensure!(won && (1_001..1_020).contains(&ml), "{ml} ml is “{remark}”");
        let (won, remark, ml) = pour_until_the_end(LITRE_POUR_MS + 400)?;
        ensure!(!won && remark == "Too much!", "{ml} ml is “{remark}”");
        Ok(())
    })
}

#[test]
fn only_a_scoop_that_falls_goes_splat() -> Result<()> {
    visit(Build::Release, |browser| {
        begin(browser, "scoop", 1)?;
        assert_eq!(verdict(browser)?, (false, "Time's up!".to_owned()));

        // The bird starts wide of the cone.
        begin(browser, "scoop", 1)?;
        browser.tap(Device::Touch, MIDDLE)?;
        assert_eq!(verdict(browser)?, (false, "Splat!".to_owned()));
        Ok(())
    })
}

#[test]
fn a_scoop_that_is_in_the_air_when_the_fuse_ends_lands_on_the_cone() -> Result<()> {
    visit(Build::Release, |browser| {
        // With this seed the bird is over the cone just then.
        begin(browser, "scoop", 1)?;
        advance(browser, SCOOP_FUSE_MS - 100)?;
        browser.tap(Device::Touch, MIDDLE)?;
        assert_eq!(verdict(browser)?, (false, "Time's up!".to_owned()));
        assert_eq!(browser.eval("document.querySelectorAll('.tower .dollop').length")?, 2);
        Ok(())
    })
}

#[test]
fn a_card_that_the_fuse_catches_edge_on_still_turns_over() -> Result<()> {
    visit(Build::Release, |browser| {
        begin(browser, "memo", 1)?;
        advance(browser, MEMO_FUSE_MS - 50)?;
        browser.click(Device::Mouse, ".playing-card")?;
        verdict(browser)?;
        let card = browser
            .text("(card => [card.matches('.up'), card.style.scale])($('.found, .slip'))")?;
        assert_eq!(card, "true,1");
        Ok(())
    })
}
