use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::Browser;
use xtask::screens::{COUNTED, FILES, OLD_REPLAY, STORAGE, ten_years};
use xtask::site::Build;

/// From Records and back to it. `file` is an expression.
fn import(browser: &Browser, file: &str) -> Result<String> {
    browser.eval(&format!("void (window.chosen = {file})"))?;
    browser.act(None, "import")?;
    browser.wait_for_scene("message")?;
    let said = browser.read(".words")?;
    browser.act(None, "menu")?;
    browser.wait_for_scene("records")?;
    Ok(said)
}

fn play(browser: &Browser, address: &str, difficulty: &str) -> Result<String> {
    browser.open(address)?;
    browser.act(None, difficulty)?;
    browser.wait(COUNTED)?;
    let score = browser.text("page.score")?;
    ["menu", "records"].iter().try_for_each(|action| browser.act(None, action))?;
    browser.wait_for_scene("records")?;
    Ok(score)
}

#[test]
fn an_import_merges_a_bad_file_changes_nothing_and_erasing_asks_first() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(FILES)?;
        let hard = play(browser, "?bot=exact&fast", "hard")?;
        browser.act(None, "export")?;
        let file = browser.text("await until(() => window.saved)")?;

        for (answer, best) in [("menu", hard.as_str()), ("yes", "0")] {
            browser.act(None, "erase")?;
            browser.wait_for_scene("message")?;
            browser.act(None, answer)?;
            browser.wait_for_scene("records")?;
            assert_eq!(browser.read(".best.hard .points")?, best);
        }

        crate::daily::set_time(browser, "2027-03-02T12:00Z")?;
        let easy = play(browser, "?bot=masher&fast", "easy")?;
        let save = browser.text(STORAGE)?;
        for (bad, cause) in [
            (json!(file[..file.len() / 2]).to_string(), "cut short or altered"),
            ("'<b>hello'".to_owned(), "not a save, a replay"),
            ("new Uint8Array(17e6)".to_owned(), "over the limit"),
        ] {
            let said = import(browser, &bad)?;
            assert!(said.contains(cause), "{said}");
            assert_eq!(browser.text(STORAGE)?, save);
        }

        // As Notepad saves it in "Unicode".
        let utf16 = format!(
            "Uint16Array.from('\\ufeff' + {}, letter => letter.charCodeAt(0))",
            json!(file.replace('\n', "\r\n"))
        );
        assert!(import(browser, &utf16)?.contains("better of every record"));
        assert_eq!(
            [browser.read(".best.easy .points")?, browser.read(".best.hard .points")?],
            [easy, hard.clone()]
        );
        assert_eq!(browser.eval("document.querySelectorAll('.menu:not([inert]) .bar').length")?, 2);
        browser.act(None, "best:hard")?;
        browser.wait(&format!("{COUNTED} && page.score == {hard}"))?;

        browser.act(None, "menu")?;
        browser.eval(&format!("chosen = 'https://a.example/#watch={OLD_REPLAY}\\r\\n'"))?;
        browser.act(None, "import")?;
        browser.wait(&format!("{COUNTED} && page.score == 222"))
    })
}

#[test]
fn ten_years_of_dailies_are_all_there_and_take_a_fiftieth_of_the_quota() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.open("")?;
        let today = browser
            .text("Math.floor((Date.now() - new Date().getTimezoneOffset() * 6e4) / 864e5)")?
            .parse()?;
        let save = ten_years(today, 0)?;
        browser.eval(&format!("localStorage['only-one'] = '{save}'"))?;
        browser.act(None, "records")?;
        assert_eq!(browser.read(".streak")?, "Daily: streak 3653, 3653 played");
        assert!(browser.text(STORAGE)?.len() < 5_000_000 / 50);
        let span = browser.read(".span")?;
        browser.act(None, "earlier")?;
        assert_ne!(browser.read(".span")?, span);
        assert_eq!(browser.eval("document.querySelectorAll('.day.played').length")?, 28);
        Ok(())
    })
}
