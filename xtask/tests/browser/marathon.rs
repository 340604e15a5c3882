use crate::visit;
use anyhow::Result;
use xtask::browser::Device;
use xtask::site::Build;
use xtask::trials::relay;

#[test]
fn the_bots_win_twenty_different_games_and_the_outro_adds_them_up() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?difficulty=hard&seed=5&bot=exact&fast")?;
        browser.wait("page.scene == 'outro' && $('.total').textContent == page.score")?;
        assert_eq!(browser.eval("page.verdicts.match(/won/g).length")?, 20);
        let texts = |selector| {
            format!("[...document.querySelectorAll('{selector}')].map(node => node.textContent)")
        };
        assert_eq!(
            browser.eval("new Set([...$('.recap').children].map(tile => tile.title)).size")?,
            20
        );
        browser.wait(
            "[...document.querySelectorAll('.picture')].filter(it => it.shadowRoot).length == 20",
        )?;
        assert_eq!(
            browser
                .text(&format!("{}.reduce((sum, points) => sum + +points, 0)", texts(".points")))?,
            browser.text("page.score")?
        );
        assert_eq!(browser.text("[page.round, page.game, page.phase]")?, ",,");
        Ok(())
    })
}

#[test]
fn a_finger_goes_from_the_title_to_the_outro_winning_and_round_again() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?seed=8&bot=pointer&fast")?;
        browser.wait("page.scene == 'intro'")?;
        browser.click(Device::Touch, "[data-action=easy]")?;
        relay(browser, Device::Touch, "page.scene == 'outro'")?;
        assert_eq!(browser.eval("page.verdicts.match(/won/g).length")?, 20);
        browser.wait(xtask::screens::COUNTED)?;
        browser.act(Some(Device::Touch), "again")?;
        browser.wait("page.round == 1 && page.score == 0 && page.verdicts")
    })
}

#[test]
fn the_release_build_goes_to_the_outro_and_back_with_no_bots_in_it() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.open("?round=20&speed=64")?;
        browser.wait("page.scene == 'outro'")?;
        assert_eq!(browser.text("typeof probe")?, "undefined");
        browser.click(Device::Mouse, "[data-action=menu]")?;
        browser.wait("page.scene == 'intro' && !location.search")?;
        browser.act(Some(Device::Mouse), "hard")?;
        browser.wait("page.round == 1 && !$('[data-action=skip]')")
    })
}

#[test]
fn a_seed_gives_the_same_marathon() -> Result<()> {
    visit(Build::Bots, |browser| {
        let recap = |seed| {
            browser.open(&format!("?round=15&seed={seed}&bot=exact&fast"))?;
            browser.wait("page.scene == 'outro'")?;
            browser.text("[...$('.recap').children].map(tile => tile.ariaLabel)")
        };
        assert_eq!(recap(1)?, recap(1)?);
        assert_ne!(recap(1)?, recap(2)?);
        Ok(())
    })
}
