use crate::visit;
use anyhow::Result;
use xtask::browser::{Browser, Device};
use xtask::site::Build;

/// From the title, has the bot win a round of a game in the Arcade, and goes back to the gallery.
pub fn practise(browser: &Browser, game: &str, level: u32) -> Result<()> {
    browser.step_until("page.scene == 'intro'")?;
    browser.eval("$('[data-action=arcade]').click()")?;
    browser.step_until("page.scene == 'arcade'")?;
    browser.step(500)?;
    browser.eval(&format!("$('[data-level=\"{level}\"]').click()"))?;
    browser.eval(&format!("delete page.verdicts, $('.tile[data-game={game}]').click()"))?;
    browser.step_until("page.verdicts")?;
    browser.eval("$('[data-action=skip]').click()")?;
    browser.step_until("page.scene == 'arcade'")
}

pub fn standing(browser: &Browser, game: &str) -> Result<String> {
    browser.text(&format!("$('.tile[data-game={game}]').ariaLabel"))
}

#[test]
fn every_game_has_a_picture_and_the_keys_reach_the_last() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.open("")?;
        browser.wait("page.scene == 'intro'")?;
        browser.click(Device::Touch, "[data-action=arcade]")?;
        let games = xtask::games::listed()?.len();
        browser.wait(&format!(
            "[...document.querySelectorAll('.picture')].filter(p => p.shadowRoot).length == {games}"
        ))?;
        let blank = "[...document.querySelectorAll('.picture')].filter(p => !p.shadowRoot.querySelector('#poster > *'))";
        assert_eq!(browser.text(&format!("{blank}.map(p => p.parentNode.dataset.game)"))?, "");
        for key in ["ArrowDown"; 20].into_iter().chain(["ArrowRight", "Enter"]) {
            browser.press(key)?;
        }
        browser.wait("page.scene == 'round'")?;
        assert_eq!(Some(browser.text("page.game")?), xtask::games::quick()?.pop());
        Ok(())
    })
}

#[test]
fn a_win_earns_a_best_and_the_medal_of_its_level_and_both_outlast_a_reload() -> Result<()> {
    visit(Build::Bots, |browser| {
        for (level, medal) in [(25, "bronze"), (100, "gold"), (50, "gold")] {
            browser.open("?bot=exact&held")?;
            practise(browser, "cats", level)?;
            assert!(standing(browser, "cats")?.ends_with(&format!(" 100 at best, {medal} medal")));
        }
        assert!(standing(browser, "memo")?.ends_with(" 0 at best, no medal"));
        Ok(())
    })
}

#[test]
fn a_marathon_sets_records_unless_it_is_practice() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?difficulty=easy&bot=exact&fast")?;
        browser.wait("page.scene == 'outro'")?;
        assert_eq!(browser.eval("localStorage.length")?, 0);
        let mut modes = Vec::new();
        for address in ["?bot=exact&fast", "?fast"] {
            browser.open(address)?;
            browser.wait("page.scene == 'intro'")?;
            browser.press("Enter")?;
            browser.wait("page.scene == 'outro'")?;
            modes.push((browser.text("$('.mode').textContent")?, browser.text("page.score")?));
        }
        assert_eq!(
            [&modes[0].0, &modes[1].0],
            ["Easy · new best", &format!("Easy · best {}", modes[0].1)]
        );
        Ok(())
    })
}
