//! Moon's benchmark of drawing.

use crate::moon::{MOON, action, open_file, tool};
use crate::visit;
use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::json;
use xtask::browser::Browser;
use xtask::site::Build;

const FRAMES: u32 = 120;

/// A level with a ramp above a scribble, written from the description in docs/moon.md.
fn scribble(segments: u32) -> String {
    fn push(bytes: &mut Vec<u8>, mut number: u32) {
        while number > 127 {
            bytes.push(number as u8 | 128);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    let ramp = vec![(20, 100), (250, 300), (500, 360), (750, 300), (980, 100)];
    let loops = |step: u32| {
        let (turn, drift) = (f64::from(step) * 0.2, f64::from(step) * 0.0037);
        #[expect(clippy::disallowed_methods, reason = "nothing replays this")]
        let wave = f64::sin;
        let x = 500.0 + 420.0 * wave(drift) + 60.0 * wave(turn);
        (x as i32, (730.0 + 190.0 * wave(drift * 2.7) + 60.0 * wave(turn + 1.57)) as i32)
    };
    let mut strokes = vec![ramp];
    strokes.extend((0..segments).step_by(100).map(|at| (at..=at + 100).map(loops).collect()));

    // No floating, the moon at (100, 60), and one star out of reach at (500, 20).
    let (mut body, mut pen) = (vec![0, 200, 1, 120, 1, 232, 7, 40], (0, 0));
    push(&mut body, strokes.len() as u32);
    for stroke in strokes {
        body.extend([0, stroke.len() as u8]);
        for (x, y) in stroke {
            for step in [x - pen.0, y - pen.1] {
                push(&mut body, ((step << 1) ^ (step >> 31)) as u32);
            }
            body.push(16);
            pen = (x, y);
        }
    }
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let mut head = vec![1];
    push(&mut head, BASE64.encode([&[1], &body[..]].concat()).bytes().fold(0x811c_9dc5, mix));
    BASE64.encode([head, body].concat())
}

/// The main thread's CPU time so far, which other work on the machine does not add to.
fn cpu_ms(browser: &Browser) -> Result<f64> {
    let answer = browser.devtools("Performance.getMetrics", json!({}))?;
    let mut metrics = answer["metrics"].as_array().context("metrics")?.iter();
    let time = metrics.find(|metric| metric["name"] == "ThreadTime");
    Ok(time.and_then(|time| time["value"].as_f64()).context("ThreadTime")? * 1000.0)
}

fn watch(browser: &Browser) -> Result<String> {
    let before = cpu_ms(browser)?;
    let rate = browser.text(&format!(
        "await (async () => {{
            const times = [];
            while (times.length <= {FRAMES}) times.push(await new Promise(requestAnimationFrame));
            const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]));
            return `${{Math.round({FRAMES}000 / (times[{FRAMES}] - times[0]))}} fps, longest ${{Math.round(longest)}} ms`;
        }})()"
    ))?;
    Ok(format!("{rate}, CPU {:.1} ms a frame", (cpu_ms(browser)? - before) / f64::from(FRAMES)))
}

/// Slowing the CPU makes the thread spin, so the truer CPU times are those at full speed.
#[test]
#[ignore = "a benchmark"]
fn frame_rates_over_scribble() -> Result<()> {
    visit(Build::Bots, |browser| {
        let slow =
            |rate| browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
        for slowdown in [1, 4] {
            for segments in [500, 5_000, 50_000] {
                browser.open(MOON)?;
                browser.devtools("Performance.enable", json!({}))?;
                action(browser, "Recorder")?;
                tool(browser, "More")?;
                open_file(browser, &scribble(segments))?;
                tool(browser, "Go")?;
                browser.wait("$('[data-tool=Hint]')")?;
                slow(slowdown)?;
                let replaying = watch(browser)?;
                tool(browser, "Go")?;
                browser.wait("$('.moon.awake')")?;
                let rolling = watch(browser)?;
                println!(
                    "{segments} at 1/{slowdown} speed\n  replaying: {replaying}\n  rolling: {rolling}"
                );
                slow(1)?;
            }
        }
        Ok(())
    })
}
