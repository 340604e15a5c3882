use crate::visit;
use anyhow::Result;
use xtask::screens::COUNTED;
use xtask::site::Build;

#[test]
fn an_interrupted_marathon_goes_on_from_its_next_round_and_one_that_is_given_up_does_not()
-> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?bot=exact&fast&held")?;
        browser.act(None, "hard")?;
        browser.step_until("page.round == 3 && page.phase == 'play'")?;
        let score = browser.text("page.score")?;
        browser.open("?bot=exact&fast&held")?;
        browser.act(None, "continue")?;
        browser.wait("page.round == 4")?;
        assert_eq!(browser.text("page.score")?, score);
        browser.eval("probe('step')")?;
        browser.wait(COUNTED)?;
        assert_eq!(browser.read(".mode")?, "Hard · new best");
        assert_eq!(
            browser.text(
                "[...document.querySelectorAll('.result.miss')].map(tile => tile.dataset.action)"
            )?,
            "round:2"
        );

        browser.eval("probe('step', 0)")?;
        browser.act(None, "again")?;
        browser.step_until("page.phase == 'play'")?;
        browser.press("Escape")?;
        browser.wait("$('.where')?.textContent.startsWith('Round 1 · ')")?;
        browser.act(None, "end")?;
        assert_eq!(browser.read(".panel.words")?, "End this run? Its 0 points will be lost.");
        browser.act(None, "yes")?;
        browser.wait_for_scene("intro")?;
        assert_eq!(browser.eval("'unfinished' in page")?, false);
        Ok(())
    })
}

#[test]
fn one_life_speeds_up_to_double_and_a_shield_takes_one_miss() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?scene=life&seed=3&bot=exact&fast&held")?;
        let aside = |round| {
            browser.step_until(&format!("page.round == {round}"))?;
            browser.read(".aside")
        };
        assert_eq!(
            [aside(1)?, aside(4)?, aside(6)?],
            ["Speed ×1.0", "Faster! ×1.1", "A shield! ×1.11"]
        );
        // Skipping is a miss.
        browser.press("KeyN")?;
        assert_eq!([aside(7)?, aside(34)?], ["Shield lost! ×1.2", "Speed ×2.05"]);
        for round in 34..=39 {
            browser.wait(&format!("page.round == {round}"))?;
            browser.press("KeyN")?;
        }
        browser.eval("probe('step')")?;
        browser.wait(COUNTED)?;
        assert_eq!(browser.read(".rank")?, "Out in round 39");
        Ok(())
    })
}

#[test]
fn the_recap_leads_to_a_round_watched_again_and_to_practice() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?round=18&seed=4&bot=exact&fast")?;
        browser.wait(COUNTED)?;
        let game = browser.text("$(`[data-action='round:1']`).dataset.game")?;
        let verdicts = browser.text("page.verdicts")?;
        browser.act(None, "round:1")?;
        browser.eval("delete page.verdicts")?;
        browser.act(None, "watch")?;
        browser.wait("page.verdicts && page.scene == 'recap'")?;
        assert_eq!(Some(browser.text("page.verdicts")?.trim()), verdicts.split(' ').nth(1));
        browser.eval("probe('step', 0)")?;
        browser.act(None, "practise")?;
        browser.step_until("page.round == 2")?;
        assert_eq!(browser.text("page.game")?, game);
        browser.press("KeyN")?;
        browser.wait_for_scene("recap")
    })
}

#[test]
fn the_relaxed_pace_is_slower_and_has_records_of_its_own() -> Result<()> {
    visit(Build::Bots, |browser| {
        let pace = |action| {
            ["settings", action, "menu"].iter().try_for_each(|action| browser.act(None, action))
        };
        browser.open("?held")?;
        pace("less:3")?;
        browser.act(None, "easy")?;
        browser.step(1)?;
        let sweep = "parseInt($('[data-stage=card]').style.transitionDuration)";
        assert_eq!(browser.eval(sweep)?, 320, "240 ms at three quarters of the rate");

        browser.open("?bot=exact&fast")?;
        browser.act(None, "easy")?;
        browser.wait(COUNTED)?;
        assert_eq!(browser.read(".mode")?, "Easy · relaxed · new best");
        browser.act(None, "menu")?;
        pace("more:3")?;
        browser.act(None, "records")?;
        assert_eq!(browser.read(".best.easy .points")?, "0");
        assert!(browser.read(".bar")?.ends_with("Easy, relaxed"));
        Ok(())
    })
}
