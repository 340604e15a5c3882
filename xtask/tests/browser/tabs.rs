//! Two tabs and imports agree on one history: by real input on the release build.

use crate::daily::set_time;
use crate::keeping::{reach, waiting};
use crate::released::{load, open, tap};
use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::Browser;
use xtask::screens::{COUNTED, FILES};
use xtask::site::Build;
use xtask::understudy::run_until;

fn recent_runs(browser: &Browser) -> Result<serde_json::Value> {
    load(browser, "")?;
    tap(browser, &["records"])?;
    browser.eval("document.querySelectorAll('.chart .bar').length")
}

#[test]
fn a_run_that_another_tab_finishes_is_played_and_recorded_once_and_ends_no_other() -> Result<()> {
    visit(Build::Release, |browser| {
        open(browser, "")?;
        tap(browser, &["daily", "play"])?;
        reach(browser, 2)?;
        browser.press("Escape")?;

        let first = browser.new_tab()?;
        open(browser, "")?;
        set_time(browser, "2027-03-02T12:00Z")?;
        load(browser, "")?;
        tap(browser, &["daily", "play"])?;
        reach(browser, 1)?;
        waiting(browser)?;
        tap(browser, &["resume:1"])?;
        run_until(browser, COUNTED)?;
        let score = browser.text("page.score")?;

        browser.turn_to(first)?;
        tap(browser, &["resume"])?;
        browser.eval("await advance(1500)")?;
        assert_eq!(browser.text("[page.scene, page.score]")?, format!("outro,{score}"));
        assert_eq!(recent_runs(browser)?, 1);
        assert_eq!(waiting(browser)?, ["Resume Daily Round 2 · 0 points 2027-03-02"]);
        Ok(())
    })
}

#[test]
fn an_import_brings_what_is_unfinished_and_not_what_has_ended_and_erasing_works_when_full()
-> Result<()> {
    visit(Build::Release, |browser| {
        browser.inject(FILES)?;
        open(browser, "")?;
        for actions in [&["daily", "play"][..], &["easy"]] {
            tap(browser, actions)?;
            reach(browser, 3)?;
            load(browser, "")?;
        }
        tap(browser, &["records", "export"])?;
        let file = json!(browser.text("await until(() => window.saved)")?);
        let import = || {
            browser.eval(&format!("window.chosen = {file}"))?;
            tap(browser, &["import"])?;
            browser.wait_for_scene("message")
        };
        tap(browser, &["menu", "continue"])?;
        run_until(browser, COUNTED)?;
        tap(browser, &["menu", "records"])?;
        import()?;
        assert_eq!((waiting(browser)?.len(), recent_runs(browser)?), (1, json!(1)));

        browser.eval(
            "(() => { for (let size = 1 << 22, n = 0; size; ) try { localStorage[n++] = 'x'.repeat(size) } catch { size >>= 1 } })()",
        )?;
        browser.press("KeyM")?;
        browser.wait("$('[data-stage=notice]')")?;
        tap(browser, &["erase", "yes"])?;
        assert_eq!((waiting(browser)?.len(), recent_runs(browser)?), (0, json!(0)));

        browser.eval("localStorage.clear()")?;
        import()?;
        load(browser, "")?;
        tap(browser, &["daily"])?;
        assert_eq!(browser.text("page.round")?, "4");
        Ok(())
    })
}
