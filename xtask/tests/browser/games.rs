//! What every listed game must pass, and the template too.

use crate::access::{add_axe, violations};
use crate::visit;
use anyhow::{Result, ensure};
use xtask::browser::{Browser, Device};
use xtask::site::Build;
use xtask::trials::{SEEDS, shared_checks, win_by};

fn all() -> Result<Vec<String>> {
    Ok([xtask::games::listed()?, vec!["template".to_owned()]].concat())
}

/// Goes on after a failure, so that one run names every game that is wrong.
fn each(games: &[String], trial: impl Fn(&Browser, &str) -> Result<()>) -> Result<()> {
    visit(Build::Bots, |browser| {
        let failure =
            |game: &String| trial(browser, game).err().map(|error| format!("{game}: {error:#}"));
        let failures: Vec<String> = games.iter().filter_map(failure).collect();
        ensure!(failures.is_empty(), "{}", failures.join("\n"));
        Ok(())
    })
}

/// In two halves, for two cores.
fn check_half(half: usize) -> Result<()> {
    let games: Vec<String> = all()?.into_iter().skip(half).step_by(2).collect();
    each(&games, |browser, game| shared_checks(browser, game, SEEDS).map(drop))
}

#[test]
fn half_of_the_games_pass_the_shared_checks() -> Result<()> {
    check_half(0)
}

#[test]
fn half_of_the_games_remain_and_pass_them_too() -> Result<()> {
    check_half(1)
}

#[test]
fn each_is_won_by_touch() -> Result<()> {
    let (bosses, quick): (Vec<_>, Vec<_>) = all()?
        .into_iter()
        .partition(|game| xtask::games::bosses().is_ok_and(|bosses| bosses.contains(game)));
    each(&quick, |browser, game| win_by(browser, game, Device::Touch))?;
    bosses
        .iter()
        .try_for_each(|boss| visit(Build::Bots, |browser| win_by(browser, boss, Device::Touch)))
}

#[test]
fn each_is_won_by_mouse() -> Result<()> {
    each(&all()?, |browser, game| win_by(browser, game, Device::Mouse))
}

#[test]
fn each_is_won_by_keys() -> Result<()> {
    each(&all()?, |browser, game| win_by(browser, game, Device::Keys))
}

#[test]
fn each_is_won_by_gamepad() -> Result<()> {
    each(&all()?, |browser, game| win_by(browser, game, Device::Gamepad))
}

#[test]
fn each_keeps_its_css_to_itself_has_25_labelled_pieces_at_most_and_no_axe_violation() -> Result<()>
{
    let axe = std::cell::OnceCell::new();
    each(&all()?, |browser, game| {
        if axe.set(()).is_ok() {
            add_axe(browser)?;
        }
        crate::play(browser, game)?;
        browser.eval("document.body.style.opacity = 1")?;
        let violations = violations(browser, game)?;
        ensure!(violations.is_empty(), "{violations}");
        let strays = browser.text(&format!(
            r#"[...$('[data-stage={game}] style').sheet.cssRules].map(rule => rule.selectorText ?? rule.name ?? rule.cssText)
                .filter(name => !name.startsWith('[data-stage="{game}"]') && !name.startsWith('{game}-'))"#
        ))?;
        ensure!(strays.is_empty(), "not scoped to the game: {strays}");
        let labels = browser.eval(&format!("[...document.querySelectorAll('[data-stage={game}] [data-pick]')].map(piece => piece.ariaLabel)"))?;
        let labels: Vec<String> = serde_json::from_value(labels)?;
        ensure!(labels.len() <= 25 && labels.iter().all(|label| !label.is_empty()), "{labels:?}");
        Ok(())
    })
}
