use crate::visit;
use anyhow::Result;
use xtask::browser::{Browser, Device, FAKE_GAMEPAD};
use xtask::site::Build;
use xtask::trials::relay;

const FULL: &str = "?scene=arcade&game=crawl";
/// A strong hero who has just caught sight of the boss.
const LAST_FLOOR: &str = include_str!("../../../minigames/fixtures/crawl-v1.txt");
/// A run that the bot wins.
const WHOLE_RUN: &str = "seed=11";

fn begin(browser: &Browser, address: &str) -> Result<()> {
    browser.open(&format!("{FULL}&{address}"))?;
    browser.wait("$('.ways :first-child')")?;
    browser.press("Space")?;
    browser.wait("$('.you')")
}

/// The hero's column and row.
fn place(browser: &Browser) -> Result<(i32, i32)> {
    Ok(serde_json::from_value(browser.eval(
        "await new Promise(requestAnimationFrame), await new Promise(requestAnimationFrame),
        ($('.you').style.translate + ' 0').split(' ', 2).map(length => parseInt(length) / 125)",
    )?)?)
}

fn hearts(browser: &Browser) -> Result<String> {
    browser.text("[...$('.hearts').children].map(heart => heart.ariaLabel).join(' ')")
}

fn win_by(device: Device, run: &str) -> Result<()> {
    visit(Build::Bots, |browser| {
        let bot = if device == Device::Touch { "pointer" } else { "keys" };
        if device == Device::Gamepad {
            browser.inject(FAKE_GAMEPAD)?;
        }
        browser.open(&format!("{FULL}&{run}&bot={bot}&fast"))?;
        browser.wait("window.probe")?;
        relay(browser, device, "(window.aimed ||= !!$('.choosing'), $('.fate'))")?;
        assert_eq!(browser.text("aimed")?, "true", "no item was taken from the pack");
        assert_eq!(browser.text("$('.fate').textContent")?, "Zero is no more. One remains!");
        relay(browser, device, "page.scene == 'arcade'")
    })
}

#[test]
fn fingers_win_the_last_fight() -> Result<()> {
    win_by(Device::Touch, &format!("code={}", LAST_FLOOR.trim()))
}

#[test]
fn keys_win_the_last_fight() -> Result<()> {
    win_by(Device::Keys, &format!("code={}", LAST_FLOOR.trim()))
}

#[test]
fn a_gamepad_wins_the_last_fight() -> Result<()> {
    win_by(Device::Gamepad, &format!("code={}", LAST_FLOOR.trim()))
}

#[test]
#[ignore = "takes minutes"]
fn each_device_wins_a_whole_run() -> Result<()> {
    [Device::Touch, Device::Keys, Device::Gamepad]
        .into_iter()
        .try_for_each(|device| win_by(device, WHOLE_RUN))
}

#[test]
fn a_held_key_glides_a_tap_travels_and_a_reload_keeps_the_run() -> Result<()> {
    visit(Build::Bots, |browser| {
        begin(browser, "seed=2")?;
        browser.step(0)?;
        let (x, y) = place(browser)?;
        browser.press("KeyK")?;
        assert_eq!(place(browser)?, (x, y - 1));
        browser.press("KeyJ")?;

        let (left, top) = serde_json::from_value::<(f64, f64)>(browser.eval(
            "(box => [box.x + box.width / 2, box.y + box.height / 2])($('.square').getBoundingClientRect())",
        )?)?;
        browser.tap(Device::Touch, (left - 2.0 * 45.0, top))?;
        browser.step(500)?;
        assert_eq!(place(browser)?, (x - 2, y));

        browser.key("KeyL", true)?;
        browser.step(250)?;
        browser.key("KeyL", false)?;
        browser.step(500)?;
        assert_eq!(place(browser)?, (x, y));
        browser.press("KeyL")?;
        assert_eq!(place(browser)?, (x + 1, y), "it was the key that ended the glide, not a wall");

        // The rock paints a shell, here one heart in from the end.
        browser.press("KeyX")?;
        browser.wait("$('.held')")?;
        browser.press("Space")?;
        browser.wait("$('.focus')")?;
        browser.press("ArrowLeft")?;
        browser.press("Space")?;
        browser.wait("!$('.focus')")?;
        let before = (hearts(browser)?, place(browser)?);
        assert!(before.0.ends_with("Plain Shell Plain"), "{}", before.0);

        begin(browser, "seed=3")?;
        assert_eq!((hearts(browser)?, place(browser)?), before);
        Ok(())
    })
}

#[test]
fn buttons_are_large_and_on_the_screen() -> Result<()> {
    visit(Build::Bots, |browser| {
        begin(browser, &format!("code={}", LAST_FLOOR.trim()))?;
        browser.click(Device::Touch, "[data-button=B]")?;
        browser.wait("$('.held')")?;
        for size in [(320, 568), (360, 640), (667, 280), (1280, 720)] {
            browser.resize(size)?;
            let faults = browser.text(
                "[...document.querySelectorAll('[data-button], .pack button')].filter(button => {
                    const box = button.getBoundingClientRect();
                    return Math.min(box.width, box.height) < 43.9 || box.left < 0 || box.top < 0
                        || box.right > innerWidth || box.bottom > innerHeight;
                }).map(button => button.ariaLabel ?? button.textContent)",
            )?;
            assert_eq!(faults, "", "at {size:?}");
        }
        Ok(())
    })
}
