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
const AT_REST: &str = "document.getAnimations().forEach(a => a instanceof CSSAnimation ? a.cancel() : (a.playbackRate = 1, a.finish()))";

fn begin(browser: &Browser, address: &str) -> Result<()> {
    browser.open(&format!("{FULL}&{address}"))?;
    browser.wait("$('.ways :first-child')")?;
    browser.press("Space")?;
    browser.wait("$('.you')")
}

/// Goes in by the Arcade, since an address that skips the title is practice and keeps nothing.
pub fn enter(browser: &Browser, game: &str, address: &str) -> Result<()> {
    browser.open(address)?;
    browser.act(None, "arcade")?;
    let tile = format!("$('.tile[data-pick][data-game={game}]')");
    browser.wait(&tile)?;
    browser.eval(&format!("{tile}.click()"))?;
    browser.wait(&format!("$('[data-stage={game}] [data-pick]')"))
}

/// The hero's column and row.
fn place(browser: &Browser) -> Result<(i32, i32)> {
    Ok(serde_json::from_value(browser.eval(
        "await new Promise(requestAnimationFrame), await new Promise(requestAnimationFrame),
        ($('.you').style.translate + ' 0').split(' ', 2).map(length => parseInt(length) / 125)",
    )?)?)
}

fn tile_px(browser: &Browser) -> Result<f64> {
    Ok(browser.text("$('.you').getBoundingClientRect().width")?.parse()?)
}

/// Of a node that takes no presses of its own.
fn middle(browser: &Browser, selector: &str) -> Result<(f64, f64)> {
    Ok(serde_json::from_value(browser.eval(&format!(
        "(box => [box.x + box.width / 2, box.y + box.height / 2])($('{selector}').getBoundingClientRect())"
    ))?)?)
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
fn a_held_key_glides_a_tap_travels_and_escape_closes_the_pack() -> Result<()> {
    visit(Build::Bots, |browser| {
        begin(browser, "seed=2")?;
        browser.step(0)?;
        let (x, y) = place(browser)?;
        browser.press("KeyK")?;
        assert_eq!(place(browser)?, (x, y - 1));
        browser.press("KeyJ")?;

        browser.step(500)?;
        browser.eval(AT_REST)?;
        let (left, top) = middle(browser, ".you")?;
        browser.tap(Device::Touch, (left - 2.0 * tile_px(browser)?, top))?;
        browser.step(500)?;
        assert_eq!(place(browser)?, (x - 2, y));

        browser.key("KeyL", true)?;
        browser.step(250)?;
        browser.key("KeyL", false)?;
        browser.step(500)?;
        assert_eq!(place(browser)?, (x, y));
        browser.press("KeyL")?;
        assert_eq!(place(browser)?, (x + 1, y), "it was the key that ended the glide, not a wall");

        browser.press("KeyX")?;
        browser.wait("$('.held')")?;
        browser.press("Escape")?;
        browser.wait("!$('.held')")?;
        assert_eq!(browser.text("'paused' in page")?, "false");

        // The rock paints a shell, here one heart in from the end.
        browser.press("KeyX")?;
        browser.wait("$('.held')")?;
        browser.press("Space")?;
        browser.wait("$('.focus')")?;
        browser.press("ArrowLeft")?;
        browser.press("Space")?;
        browser.wait("!$('.focus')")?;
        let hearts = hearts(browser)?;
        assert!(hearts.ends_with("Plain Shell Plain"), "{hearts}");
        Ok(())
    })
}

/// Stores the last floor as a waiting run: the save's version, the full pace, and the link's numbers.
fn plant_last_floor(browser: &Browser) -> Result<()> {
    browser.open("")?;
    browser.eval(&format!(
        "localStorage['only-one.crawl-run.7'] = btoa('\\x02\\x00' + atob('{}').slice(1))
            .replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')",
        LAST_FLOOR.trim().replace('-', "+").replace('_', "/")
    ))?;
    Ok(())
}

#[test]
fn a_run_outlasts_a_reload_and_new_run_and_its_death_is_kept_at_once() -> Result<()> {
    visit(Build::Bots, |browser| {
        let touch = Some(Device::Touch);
        let resume = || {
            browser.act(touch, "continue")?;
            browser.wait("$('.you')")?;
            browser.step(0)?;
            place(browser)
        };
        plant_last_floor(browser)?;
        enter(browser, "crawl", "")?;
        let (x, y) = resume()?;
        browser.press("ArrowRight")?;
        assert_eq!(place(browser)?, (x + 1, y));

        enter(browser, "crawl", "")?;
        browser.act(touch, "new")?;
        browser.wait("$('[data-stage=ask]')?.textContent.includes('floor 5')")?;
        browser.act(touch, "menu")?;
        assert_eq!(resume()?, (x + 1, y));

        // The clock is held, so the hero's fall never gets as far as the ending.
        for turn in 0.. {
            if browser.eval("!!$('.missed')")? == true {
                break;
            }
            assert!(turn < 300, "a hero who only waits is still alive");
            browser.press("Space")?;
        }
        assert_eq!(browser.text("$('.fate')")?, "");
        enter(browser, "crawl", "")?;
        let records = browser.read(".records")?;
        assert!(records.starts_with("Best 2") && records.ends_with("floor 5Wins 0"), "{records}");
        assert_eq!(browser.read(".ways")?, "New runDone");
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

#[test]
fn a_tap_moves_the_focus_to_a_heart_and_a_second_uses_the_item_there() -> Result<()> {
    visit(Build::Bots, |browser| {
        begin(browser, "seed=2")?;
        browser.click(Device::Touch, "[data-button=B]")?;
        browser.act(Some(Device::Touch), "use-0")?;
        browser.wait("$('.cell:last-child.chosen')")?;
        browser.tap(Device::Touch, middle(browser, ".cell:nth-child(2)")?)?;
        browser.wait("$('.cell:nth-child(2).chosen')")?;
        browser.tap(Device::Touch, middle(browser, ".cell:nth-child(2)")?)?;
        browser.wait("!$('.tray')")?;
        let hearts = hearts(browser)?;
        assert!(hearts.starts_with("Plain Shell Plain"), "{hearts}");
        Ok(())
    })
}

#[test]
fn at_any_size_tiles_are_large_monsters_are_whole_and_one_layer_just_covers_the_screen()
-> Result<()> {
    const FAULTS: &str = "(() => {
        const box = element => element.getBoundingClientRect(), pane = box($('.pane')), tile = box($('.you')).width;
        const isOn = ({ left, top, right, bottom }) => left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return Object.entries({
            small: tile < 43.99,
            cut: ![...document.querySelectorAll('.figure:not(.gone), .figure:not(.gone) b')].map(box).every(isOn),
            bare: pane.left > 0 || pane.top > 0 || pane.right < innerWidth || pane.bottom < innerHeight,
            vast: pane.width > innerWidth + 6 * tile || pane.height > innerHeight + 6 * tile,
            scaled: Math.abs($('.pane').offsetWidth * $('.pane').currentCSSZoom - pane.width) > 1,
        }).filter(([, is]) => is).map(([fault]) => fault);
    })()";
    visit(Build::Bots, |browser| {
        browser.open(&format!("{FULL}&{WHOLE_RUN}&bot=exact&held"))?;
        browser.step_until("$('.you')")?;
        let mut monsters = 0;
        for size in [(280, 653), (667, 375), (1280, 720), (360, 640)] {
            browser.resize(size)?;
            browser.eval("dispatchEvent(new Event('resize'))")?;
            for _ in 0..25 {
                browser.step(700)?;
                assert_eq!(browser.text(&format!("{AT_REST}, {FAULTS}"))?, "", "at {size:?}");
                monsters += u32::from(browser.eval("!!$('.figure:not(.you, .gone)')")? == true);
            }
        }
        assert!(monsters > 10, "monsters were in sight only {monsters} times");
        Ok(())
    })
}
