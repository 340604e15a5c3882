use crate::visit;
use anyhow::{Context, Result};
use serde_json::json;
use xtask::browser::{Browser, Device, Reply, Server};
use xtask::screens::OLD_REPLAY;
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

fn program() -> Result<Vec<u8>> {
    let files = xtask::site::files(&Build::Bots.folder())?;
    Ok(std::fs::read(
        files.iter().find(|file| file.extension() == Some("wasm".as_ref())).context("no wasm")?,
    )?)
}

#[test]
fn a_failed_load_says_why_and_retry_works() -> Result<()> {
    visit(Build::Bots, |browser| {
        let mut changed = program()?;
        changed[100_000] ^= 1;
        for (file, reply, cause) in [
            (".wasm", Reply::NotFound, "404"),
            (".wasm", Reply::Body("text/html", b"<!doctype html>".to_vec()), "damaged"),
            (".wasm", Reply::Body("application/wasm", changed), "damaged"),
            (".wasm", Reply::Cut, "connection"),
            (".js", Reply::NotFound, ".js"),
        ] {
            browser.server.replace(file, reply);
            browser.open("")?;
            browser.wait(&format!(
                "page.scene == 'error' && $('#trouble-text').textContent.includes('{cause}')"
            ))?;
            browser.server.behave();
            browser.follow("#trouble-exit")?;
            browser.wait("page.scene == 'intro'")?;
        }
        browser.server.replace(".wasm", Reply::NotFound);
        browser.open(&format!("?held#watch={OLD_REPLAY}"))?;
        browser.wait("page.scene == 'error'")?;
        browser.server.behave();
        browser.follow("#trouble-exit")?;
        browser.step_until("page.scene == 'round' || page.scene == 'intro'")?;
        assert_eq!(browser.text("location.hash")?, format!("#watch={OLD_REPLAY}"));
        assert_eq!(browser.text("page.scene")?, "round");

        let expected = ["404", "integrity", "CHUNKED"];
        let console = browser.console()?;
        assert!(
            console.iter().all(|line| expected.iter().any(|word| line.contains(word))),
            "{console:#?}"
        );
        Ok(())
    })
}

#[test]
fn a_browser_that_cannot_run_it_is_told_why_and_offered_no_retry() -> Result<()> {
    let browser = Browser::start(Build::Release)?;
    let shown = "[...document.querySelectorAll('#trouble-text, #trouble-exit, noscript p')].filter(e => e.checkVisibility()).map(e => e.textContent)";
    browser.go(url::Url::from_file_path(Build::Release.folder().join("index.html"))
        .expect("a whole path")
        .as_str())?;
    browser.wait("page.scene == 'error'")?;
    assert!(browser.text(shown)?.ends_with("http.server” and open the address that it prints."));

    let without = |feature| {
        format!(
            "const has = CSS.supports; CSS.supports = it => !it.includes('{feature}') && has(it)"
        )
    };
    for (stand_in, lacking) in [
        ("delete window.WebAssembly", "WebAssembly"),
        ("WebAssembly.validate = () => false", "WebAssembly 2"),
        ("delete HTMLScriptElement.prototype.noModule", "JavaScript modules"),
        (&without("&"), "CSS nesting"),
        (&without(":has"), "CSS :has()"),
        ("delete window.CSS", "CSS nesting, CSS :has()"),
    ] {
        let source = json!({ "source": stand_in });
        let script = browser.devtools("Page.addScriptToEvaluateOnNewDocument", source)?;
        browser.open("")?;
        let message = browser.text(shown)?;
        assert!(message.contains(&format!("it lacks {lacking}. ")), "{message}");
        assert!(message.ends_with("or later."), "{message}");
        browser.devtools("Page.removeScriptToEvaluateOnNewDocument", script)?;
    }
    assert!(!browser.server.asked().iter().any(|path| path.ends_with(".wasm")));

    browser.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }))?;
    browser.open("")?;
    browser.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": false }))?;
    assert!(browser.text(shown)?.contains("needs JavaScript"));
    Ok(())
}

#[test]
fn the_title_heeds_the_choice_of_motion_before_the_program_has_loaded() -> Result<()> {
    const MOVES: &str = "document.getAnimations().some(it => it.effect.getTiming().duration > 1)";
    visit(Build::Bots, |browser| {
        // The first frame may come before the loader has run.
        browser.inject(&format!(
            "document.addEventListener('readystatechange', () => window.moves ??= {MOVES})"
        ))?;
        let title_moves = || {
            browser.open("")?;
            browser.wait_for_scene("intro")?;
            browser.eval("moves")
        };
        let turn = |way| {
            browser.open("?scene=settings")?;
            browser.act(None, way)?;
            browser.wait("$('.value.gain')")
        };
        assert_eq!(title_moves()?, true);
        assert_eq!(browser.eval("localStorage.length")?, 0);
        turn("less:2")?;
        assert_eq!(title_moves()?, false);
        turn("more:2")?;
        assert_eq!(title_moves()?, true);

        turn("less:2")?;
        browser.open("?scene=records")?;
        browser.act(None, "erase")?;
        browser.act(None, "yes")?;
        browser.wait("page.motion == 'full'")?;
        assert_eq!(title_moves()?, true);
        Ok(())
    })
}

#[test]
fn it_boots_from_any_path_with_any_type_of_wasm_and_asks_for_nothing_outside_its_folder()
-> Result<()> {
    visit(Build::Bots, |browser| {
        browser.server.replace(".wasm", Reply::Body("text/plain", program()?));
        for address in ["a/b/?round=19&fast", "a/b/index.html?v=2&round=19&fast"] {
            browser.open(address)?;
            browser.wait("page.scene == 'outro'")?;
            let asked = browser.server.asked();
            assert!(
                asked.len() > 4 && asked.iter().all(|path| path.starts_with("/a/b/")),
                "{asked:?}"
            );
        }
        // Another port is another origin.
        let elsewhere = Server::start(Build::Bots.folder())?;
        browser.eval(&format!(
            "await fetch('{}/icon.svg', {{ mode: 'no-cors' }}).catch(() => 0)",
            elsewhere.origin()
        ))?;
        assert_eq!(elsewhere.asked(), [""; 0]);
        assert!(browser.console()?.iter().all(|line| line.contains("Content Security Policy")));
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
        let last = browser.text("$('.result:last-child').dataset.game")?;
        browser.server.replace(&format!("{last}/art.svg"), Reply::Wait);
        browser.open("?round=19&seed=2&bot=exact&fast")?;
        browser
            .wait("page.verdicts?.startsWith('won') && page.round == 20 && page.phase == 'prompt'")
    })
}
