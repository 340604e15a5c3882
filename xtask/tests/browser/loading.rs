use crate::visit;
use anyhow::Result;
use xtask::browser::{Device, Reply};
use xtask::site::Build;

#[test]
fn the_title_shows_before_the_program_and_an_early_choice_is_honoured() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.server.replace(".wasm", Reply::Wait);
        browser.open("?speed=64")?;
        browser.click(Device::Touch, "[data-action=hard]")?;
        assert_eq!(browser.text("[page.scene, $('#loading').value]")?, "loading,0");
        browser.server.behave();
        browser.wait("page.scene == 'outro'")?;
        assert_eq!(
            browser.text("[$('#loading').value, $('.mode').textContent]")?,
            "1,Hard · practice"
        );
        Ok(())
    })
}

#[test]
fn a_failed_load_says_why_and_retry_works() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.server.replace("sw.js", Reply::Body("text/javascript", Vec::new()));
        let page = Reply::Body("text/html", b"<!doctype html>".to_vec());
        for (file, reply, cause) in [
            (".wasm", Reply::NotFound, "404"),
            (".wasm", page, "damaged"),
            (".js", Reply::NotFound, ".js"),
        ] {
            browser.server.replace(file, reply);
            browser.open("")?;
            browser.wait(&format!(
                "page.scene == 'error' && $('#trouble-text').textContent.includes('{cause}')"
            ))?;
            browser.server.behave();
            browser.server.replace("sw.js", Reply::Body("text/javascript", Vec::new()));
            browser.follow("#trouble-exit")?;
            browser.wait("page.scene == 'intro'")?;
        }
        assert!(
            browser
                .console()?
                .iter()
                .all(|line| line.contains("404") || line.contains("integrity"))
        );
        Ok(())
    })
}

#[test]
fn a_game_whose_art_fails_is_named_and_the_run_is_kept() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser
            .server
            .replace("moon/art.svg", Reply::Body("text/html", b"<!doctype html>".to_vec()));
        browser.open("?difficulty=easy&seed=2&bot=exact&fast")?;
        browser.wait("$('[data-stage=retry]')?.textContent.includes('games/moon/art.svg')")?;
        browser.server.behave();
        browser.click(Device::Mouse, "[data-action=retry]")?;
        browser.wait("page.scene == 'outro'")?;
        assert_eq!(browser.eval("page.verdicts.match(/won/g).length")?, 20);
        Ok(())
    })
}

#[test]
fn a_later_games_files_do_not_hold_up_the_start() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?round=19&seed=2&fast")?;
        browser.wait("page.scene == 'outro'")?;
        let last = browser.text("$('.result:last-child .name').textContent")?;
        browser.server.replace(&format!("{last}/art.svg"), Reply::Wait);
        browser.open("?round=19&seed=2&bot=exact&fast")?;
        browser
            .wait("page.verdicts?.startsWith('won') && page.round == 20 && page.phase == 'prompt'")
    })
}
