use crate::visit;
use anyhow::Result;
use xtask::browser::Device;
use xtask::screens::{COUNTED, OLD_REPLAY};
use xtask::site::Build;

#[test]
fn the_viewer_shows_the_pointer_pauses_changes_speed_and_jumps() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?round=16&seed=1&bot=exact&fast")?;
        browser.act(None, "replay")?;
        browser.eval("probe('step', 0)")?;
        browser.act(None, "watch")?;
        browser.step_until("page.phase == 'play' && $('.ghost.seen')")?;
        browser.act(Some(Device::Touch), "pause")?;
        browser.wait("'paused' in page")?;
        let time = browser.eval("probe('step'), probe('now')")?;
        browser.act(Some(Device::Touch), "speed")?;
        browser.wait("$('.speed').textContent == '×2'")?;
        assert_eq!(browser.eval("probe('now')")?, time);
        assert_eq!(browser.eval("!!$('[data-stage=pause]')")?, false, "the picture stays in view");

        browser.eval("probe('step', 0), probe('rate', 2)")?;
        browser.act(None, "rounds")?;
        browser.act(None, "round:3")?;
        browser.wait("page.round == 19 && 'paused' in page && $('.recap.absent')")?;
        assert_eq!(browser.eval("$('[data-stage=card]').getBoundingClientRect().x")?, 0);
        assert_eq!(browser.eval("!!$('[inert=covered]')")?, false, "the round can still be read");
        browser.act(None, "pause")?;
        browser.wait("!('paused' in page)")?;
        assert_eq!(browser.eval("parseInt($('[data-stage=card]').style.transitionDuration)")?, 120);
        browser.act(None, "earlier")?;
        browser.wait("page.round == 18")?;
        browser.act(None, "rounds")?;
        browser.step_until("page.round == 20 && page.phase == 'leave'")?;
        browser.step(10_000)?;
        assert_eq!(browser.eval("$('[data-stage=deck] .recap').checkVisibility()")?, true);
        browser.act(None, "menu")?;
        browser.wait_for_scene("replay")
    })
}

#[test]
fn scores_are_recomputed_and_only_a_round_that_cannot_be_shows_its_stored_result() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open(&format!("?fast&held#watch={OLD_REPLAY}"))?;
        for (round, words) in
            [(2, "rules have changed"), (3, "not in this version"), (4, "cut short")]
        {
            browser.step_until(&format!("page.round == {round}"))?;
            let said = browser.read(".briefing")?;
            assert!(said.contains(words) && said.contains("stored result"), "{said}");
        }
        browser.eval("probe('step')")?;
        browser.wait(COUNTED)?;
        // The first round claims 100 points, and has no inputs to earn them with.
        assert_eq!(
            browser.text(
                "[...$('.recap').children].map(tile => `${tile.textContent} ${tile.title}`)"
            )?,
            "0 Which has ONE cat?,77 Which has ONE cat?,60 Mystery game,85 Find the 1s!"
        );
        assert_eq!(browser.eval("localStorage.length")?, 0);
        Ok(())
    })
}
