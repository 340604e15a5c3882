use crate::visit;
use anyhow::Result;
use xtask::browser::{Device, Reply};
use xtask::site::Build;

#[test]
fn each_address_goes_to_its_scene() -> Result<()> {
    visit(Build::Release, |browser| {
        for (address, there) in [
            ("", "page.scene == 'intro'"),
            ("?difficulty=easy", "page.scene == 'round' && page.round == 1"),
            ("?round=18", "page.round == 18"),
            ("?game=cats&level=0&speed=64", "page.game == 'cats' && page.round > 2"),
            ("?scene=outro&score=1234", "page.score == 1234 && $('.total')?.textContent == 1234"),
            ("a/b/index.html?v=2&Game=Cats%29.", "page.game == 'cats' && page.phase == 'enter'"),
        ] {
            browser.open(address)?;
            browser.wait(there)?;
        }
        Ok(())
    })
}

#[test]
fn skip_drops_a_scene_in_practice_only() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?round=19&held")?;
        browser.wait("page.round == 19")?;
        browser.press("KeyN")?;
        browser.wait("page.round == 20")?;
        browser.click(Device::Mouse, "[data-action=skip]")?;
        browser.wait("page.scene == 'outro' && page.score == 0")?;

        browser.open("?held")?;
        browser.wait("page.scene == 'intro'")?;
        browser.press("Enter")?;
        browser.press("KeyN")?;
        browser.step(100)?;
        assert_eq!(browser.text("page.round")?, "1");
        Ok(())
    })
}

#[test]
fn a_wrong_value_is_shown_as_text_with_a_way_on() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.open("?game=<b>dogs")?;
        browser.wait("page.scene == 'error'")?;
        let message = browser.text("$('#trouble-text').textContent")?;
        assert!(message.contains("<b>dogs") && message.contains("cats"), "{message}");
        browser.follow("#trouble-exit")?;
        browser.wait("page.scene == 'intro'")
    })
}

#[test]
fn a_panic_stops_the_sound_and_offers_a_link_that_repeats_it() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(crate::interruptions::SPY_ON_SOUND)?;
        for file in ["faulty/style.css", "faulty/art.svg"] {
            browser.server.replace(file, Reply::Body("text/plain", Vec::new()));
        }
        crate::play(browser, "faulty")?;
        for (ms, place) in [(300, (50.0, 300.0)), (451, (200.0, 350.0))] {
            browser.step(ms)?;
            browser.tap(Device::Mouse, place)?;
        }
        browser.wait("page.scene == 'error' && sound.state == 'closed'")?;
        let message = browser.text("$('#trouble-text').textContent")?;
        assert!(message.contains("faulty.rs") && message.contains("pressed at"), "{message}");

        browser.go(&browser.text("$('#trouble-replay').href")?)?;
        browser.wait("page.scene == 'error'")?;
        assert_eq!(browser.text("$('#trouble-text').textContent")?, message);
        assert!(browser.console()?.iter().any(|line| line.contains("pressed at")));
        Ok(())
    })
}
