use crate::{log, play, visit};
use anyhow::Result;
use xtask::browser::{Browser, Device, FAKE_GAMEPAD};
use xtask::site::Build;
use xtask::trials::relay;

const FULL: &str = "?scene=arcade&game=tunnel";

/// Works a menu's button: by a finger, or by moving the focus along a route and confirming.
fn choose(browser: &Browser, device: Device, selector: &str, route: &[&str]) -> Result<()> {
    if device == Device::Touch {
        // A menu ignores a tap that follows at once on the race's last press.
        std::thread::sleep(std::time::Duration::from_millis(600));
        return browser.click(device, selector);
    }
    for button in route.iter().chain(&["A"]) {
        for verb in ["hold", "lift"] {
            browser.obey(device, &format!("{verb} {button}"))?;
            browser.eval("await new Promise(requestAnimationFrame), await new Promise(requestAnimationFrame)")?;
        }
    }
    Ok(())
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
        choose(browser, device, ".go", &[])?;
        browser.eval("probe('rate')")?;
        relay(browser, device, "$('.ended')")?;
        browser.eval("probe('rate', 1)")?;
        assert_eq!(browser.text("$('.menu h1').textContent")?, "New best!");
        let best = browser.text("$('.best').textContent")?;
        assert!(browser.text("$('.ended').textContent")?.starts_with(&format!("{best} points")));

        browser.wait("!document.getAnimations().length")?;
        choose(browser, device, ".later", &["Right", "Up"])?;
        browser.wait("$('.zones .pill').textContent.startsWith('Zone 2 of')")?;
        choose(browser, device, ".done", &["Down"])?;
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
