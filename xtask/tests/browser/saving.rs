use crate::arcade::{practise, standing};
use crate::visit;
use anyhow::Result;
use xtask::site::Build;

const FIXTURE: &str = include_str!("../../../scenes/fixtures/save-v1.txt").trim_ascii();
const SAVE: &str = "localStorage['only-one']";
const NOTICE: &str = "$('[data-stage=notice]')?.textContent";

#[test]
fn when_storage_is_denied_or_full_the_game_plays_says_so_once_and_the_old_save_is_whole()
-> Result<()> {
    let denied = "window.kept = localStorage; Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })";
    let full =
        "window.kept = localStorage; Storage.prototype.setItem = () => { throw new Error('full') }";
    for fault in [denied, full] {
        visit(Build::Bots, |browser| {
            // A page that names no icon has the browser ask for one, and log that it is missing.
            let blank = b"<link rel=icon href=data:,>".to_vec();
            browser.server.replace("blank.html", xtask::browser::Reply::Body("text/html", blank));
            browser.open("blank.html")?;
            browser.eval(&format!("{SAVE} = '{FIXTURE}'"))?;
            browser.inject(fault)?;
            browser.inject(
                "window.notices = 0; new MutationObserver(changes => changes.flatMap(change => [...change.addedNodes])
                    .forEach(node => notices += node.dataset?.stage == 'notice')).observe(document, { childList: true, subtree: true })",
            )?;
            browser.open("?bot=exact&held")?;
            browser.wait("page.scene == 'intro'")?;
            browser.press("KeyM")?;
            browser.wait(NOTICE)?;
            assert!(browser.text(NOTICE)?.contains("not being saved"));
            practise(browser, "cats", 50)?;
            assert!(standing(browser, "cats")?.contains("silver"));
            browser.wait(&format!("!{NOTICE}"))?;
            assert_eq!(browser.text("[notices, kept['only-one']]")?, format!("1,{FIXTURE}"));
            Ok(())
        })?;
    }
    Ok(())
}

#[test]
fn a_bad_save_is_set_aside_and_a_newer_one_is_left_alone() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.open("")?;
        let bad = ["", "null", &FIXTURE[..30], r#"{"most":"many"}"#];
        for (text, number) in bad.into_iter().zip(1..) {
            browser
                .eval(&format!("await until(() => page.scene == 'intro'), {SAVE} = '{text}'"))?;
            browser.open("")?;
            browser.wait(&format!("page.scene == 'intro' && {NOTICE}?.includes('set aside')"))?;
            assert_eq!(browser.eval(&format!("localStorage['only-one.unread.{number}']"))?, text);
        }
        let newer = format!("Aw{}", &FIXTURE[2..]);
        browser.eval(&format!("{SAVE} = '{newer}'"))?;
        browser.open("")?;
        browser.wait(&format!("page.scene == 'intro' && {NOTICE}?.includes('newer')"))?;
        browser.press("KeyM")?;
        assert_eq!((browser.eval("'muted' in page")?, browser.text(SAVE)?), (true.into(), newer));
        Ok(())
    })
}

#[test]
fn a_record_in_one_tab_and_a_setting_in_another_both_survive_with_an_unknown_games_record()
-> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("")?;
        browser.eval(&format!("{SAVE} = '{FIXTURE}'"))?;
        browser.open("?bot=exact&held")?;
        browser.eval("window.other = open('./'), await until(() => other.document.documentElement?.dataset.scene == 'intro')")?;
        browser.devtools("Page.bringToFront", serde_json::json!({}))?;
        practise(browser, "cats", 100)?;
        browser.eval("other.document.querySelector('#title .mute').click()")?;
        browser.wait("!('muted' in other.document.documentElement.dataset)")?;

        browser.open("?scene=arcade")?;
        browser.wait("page.scene == 'arcade'")?;
        assert!(standing(browser, "cats")?.contains("gold"));
        assert_eq!(browser.eval("'muted' in page")?, false);
        let scores = "localStorage['only-one.scores'].replaceAll('-', '+').replaceAll('_', '/')";
        assert!(browser.text(&format!("atob({scores})"))?.contains("dogs"));
        Ok(())
    })
}
