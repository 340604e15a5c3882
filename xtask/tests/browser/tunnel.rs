use crate::crawl::enter;
use crate::{log, play, visit};
use anyhow::Result;
use xtask::browser::{Browser, Device, FAKE_GAMEPAD};
use xtask::site::Build;
use xtask::trials::relay;

const FULL: &str = "?scene=arcade&game=tunnel";

/// The menu grows as it comes in, so until it rests a button moves from under a finger.
fn choose(browser: &Browser, device: Device, action: &str) -> Result<()> {
    browser.wait("$('[data-stage=tunnel] .choices')?.getAnimations().length === 0")?;
    browser.act(Some(device), action)
}

/// From the menu through a zone and its boss to the ending, and out to the Arcade.
fn race_by(device: Device, bot: &str) -> Result<()> {
    visit(Build::Bots, |browser| {
        if device == Device::Gamepad {
            browser.inject(FAKE_GAMEPAD)?;
        }
        browser.open(&format!("{FULL}&bot={bot}&seed=1"))?;
        browser.wait("window.probe && $('.go')")?;
        assert_eq!(browser.text("$('.zones .pill').textContent")?, "Zone 1 of 1");
        choose(browser, device, "race")?;
        browser.eval("probe('rate')")?;
        relay(browser, device, "$('.ended')")?;
        browser.eval("probe('rate', 1)")?;
        assert_eq!(browser.text("$('.menu h1').textContent")?, "New best!");
        let best = browser.text("$('.best').textContent.replace('Best ', '')")?;
        assert!(browser.text("$('.ended').textContent")?.starts_with(&format!("{best} points")));

        choose(browser, device, "later")?;
        browser.wait("$('.zones .pill').textContent.startsWith('Zone 2 of')")?;
        choose(browser, device, "done")?;
        browser.wait("page.scene == 'arcade'")
    })
}

#[test]
fn fingers_race_to_the_end() -> Result<()> {
    race_by(Device::Touch, "pointer")
}

#[test]
fn keys_race_to_the_end() -> Result<()> {
    race_by(Device::Keys, "keys")
}

#[test]
fn a_gamepad_races_to_the_end() -> Result<()> {
    race_by(Device::Gamepad, "keys")
}

#[test]
fn a_reload_keeps_the_score_so_far() -> Result<()> {
    visit(Build::Bots, |browser| {
        enter(browser, "tunnel", "")?;
        browser.act(Some(Device::Keys), "race")?;
        browser.wait("$('.points')")?;
        browser.step(2_000)?;
        let shown: u32 = browser.text("await until(() => +$('.points').textContent)")?.parse()?;
        enter(browser, "tunnel", "")?;
        let kept: u32 = browser.text("$('.best').textContent.replace('Best ', '')")?.parse()?;
        assert!(kept >= shown, "{kept} of {shown} points were kept");
        browser.press("Escape")?;
        browser.wait_for_scene("arcade")
    })
}

#[test]
fn thumbs_have_large_buttons_and_a_gun_that_runs_by_itself() -> Result<()> {
    visit(Build::Bots, |browser| {
        play(browser, "tunnel")?;
        browser.key("ArrowLeft", true)?;
        browser.step(100)?;
        assert!(!log(browser)?.contains("Down(Down)"));
        browser.tap(Device::Touch, (180.0, 300.0))?;
        browser.step(100)?;
        assert!(log(browser)?.contains("Down(Down)"));
        for size in [(360, 640), (320, 568), (667, 280)] {
            browser.resize(size)?;
            let fitting = "[...document.querySelectorAll('[data-button]')].filter(button => {
                const { x, y, width, height, right } = button.getBoundingClientRect();
                return Math.min(width, height) >= 44 && x >= 0 && right <= innerWidth
                    && document.elementFromPoint(x + width / 2, y + height / 2) == button;
            }).length";
            assert_eq!(browser.eval(fitting)?, 5, "at {size:?}");
        }
        Ok(())
    })
}

#[test]
fn no_button_hides_the_ship() -> Result<()> {
    // The canvas's pixels of the ship's paper that are under a button, and those that are not.
    const PAPER: &str = "(() => {
        const canvas = $('.picture'), { width, height } = canvas, counts = [0, 0], px = innerWidth / width;
        const copy = new OffscreenCanvas(width, height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const buttons = [...document.querySelectorAll('[data-button]')].map(button => button.getBoundingClientRect());
        new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer).forEach((colour, at) => {
            const [x, y] = [at % width * px, Math.floor(at / width) * px];
            if (colour == 0xffe5f6ff) counts[+!buttons.some(box => x > box.left && x < box.right && y > box.top && y < box.bottom)]++;
        });
        return counts;
    })()";
    visit(Build::Bots, |browser| {
        play(browser, "tunnel")?;
        browser.tap(Device::Touch, (180.0, 300.0))?;
        for size in [(884, 1000), (720, 748), (600, 500), (320, 480), (280, 653), (667, 375)] {
            browser.resize(size)?;
            browser.step(20)?;
            let [hidden, seen]: [u32; 2] = serde_json::from_value(browser.eval(PAPER)?)?;
            assert!(hidden == 0 && seen > 100, "{hidden} hidden and {seen} seen at {size:?}");
        }
        Ok(())
    })
}

#[test]
fn ten_minutes_replay_to_the_native_score_in_flat_memory() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(
            "const instantiate = WebAssembly.instantiate;
            window.sizes = [];
            WebAssembly.instantiate = async (...given) => {
                const made = await instantiate(...given), { memory } = (made.instance ?? made).exports;
                new MutationObserver(() => sizes.push(memory.buffer.byteLength))
                    .observe(document, { subtree: true, attributeFilter: ['data-minute'] });
                return made;
            }",
        )?;
        browser.open(&format!("{FULL}&code=replay&fast"))?;
        browser.wait("page.bench")?;
        let native = include_str!("../../../minigames/fixtures/tunnel-v1-score.txt");
        assert_eq!(browser.text("page.bench")?, native.trim());
        let sizes: Vec<u64> = serde_json::from_value(browser.eval("sizes")?)?;
        println!("bytes of wasm memory, minute by minute: {sizes:?}");
        assert!(sizes.len() > 2 && sizes[1..].iter().all(|&size| size == sizes[1]), "{sizes:?}");
        Ok(())
    })
}
