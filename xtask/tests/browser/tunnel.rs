use crate::{log, play, visit};
use anyhow::{Context, Result};
use serde_json::json;
use xtask::browser::{Browser, Device, FAKE_GAMEPAD};
use xtask::site::Build;
use xtask::trials::relay;

const FULL: &str = "?scene=arcade&game=tunnel";

/// Works a menu's button: by a finger, or by moving the focus along a route and confirming.
fn choose(browser: &Browser, device: Device, selector: &str, route: &[&str]) -> Result<()> {
    if device == Device::Touch {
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

/// Times each frame's callback, with and without forcing the canvas to rasterise inside it.
const STOPWATCH: &str = "const request = requestAnimationFrame;
    window.frames_ = [];
    window.requestAnimationFrame = callback => request(async time => {
        const began = performance.now();
        callback(time);
        for (let turn = 0; turn < 4; turn++) await null;
        const drawn = performance.now();
        if (window.flush) document.querySelector('.picture').getContext('2d').getImageData(0, 0, 1, 1);
        frames_.push([drawn - began, performance.now() - began, began]);
    })";

/// The processor time that the page's main thread has used, which other work does not lengthen.
fn busy_ms(browser: &Browser) -> Result<f64> {
    let reply = browser.devtools("Performance.getMetrics", json!({}))?;
    let metrics = reply["metrics"].as_array().context("metrics")?;
    let thread = metrics.iter().find(|metric| metric["name"] == "ThreadTime").context("a time")?;
    Ok(1000.0 * thread["value"].as_f64().context("seconds")?)
}

#[test]
#[ignore = "a benchmark, which needs a quiet machine"]
fn benchmark() -> Result<()> {
    let browser = Browser::start(Build::Bots)?;
    browser.inject(STOPWATCH)?;
    for (bullets, slowdown) in [(100, 1), (1_000, 1), (100, 4)] {
        browser.open(&format!("{FULL}&code={bullets}"))?;
        browser.wait("page.bench")?;
        browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": slowdown }))?;
        let measure = |flush: bool, figure: &str| {
            let script = format!(
                "window.flush = {flush}, frames_ = [], await new Promise(go => setTimeout(go, 3000)), {figure}"
            );
            browser.eval(&script)?.as_f64().context("a number")
        };
        let median = |column| {
            format!(
                "frames_.map(frame => frame[{column}]).sort((a, b) => a - b)[frames_.length >> 1]"
            )
        };
        // The canvas finds its size first.
        measure(false, "0")?;
        let pixels = browser.eval("$('.picture').width * $('.picture').height")?;
        browser.devtools("Performance.enable", json!({}))?;
        let before = busy_ms(&browser)?;
        let frames = measure(false, "frames_.length")?;
        let busy = (busy_ms(&browser)? - before) / frames;
        let fps =
            measure(false, "1000 * (frames_.length - 1) / (frames_.at(-1)[2] - frames_[0][2])")?;
        let (drawn, rastered) = (measure(false, &median(0))?, measure(true, &median(1))?);
        println!(
            "{bullets} bullets, CPU / {slowdown}: step and draw {drawn:.1} ms, rasterised {rastered:.1} ms, main thread {busy:.1} ms, {fps:.0} fps, {pixels} pixels"
        );
    }
    Ok(())
}
