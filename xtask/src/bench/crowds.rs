//! The two bosses whose cost has no small bound: Tunnel's bullets, and Moon's drawings.

use super::trace::Trace;
use super::{Options, sleep, slow_down, table};
use anyhow::Result;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use xtask::browser::{Browser, Device};
use xtask::site::Build;

const WATCHED_MS: u64 = 2_000;
/// Long enough for Tunnel's canvas to find its size.
const SETTLE_MS: u64 = 2_000;

pub fn run(options: &Options) -> Result<()> {
    let browser = Browser::start(Build::Timed)?;
    table(
        "Scene | CPU | Frames a second | Median frame, ms | 99th percentile | Canvas, pixels | The work, %",
    );
    for (bullets, slowdown) in [(100, 1), (1_000, 1), (100, options.slowdown)] {
        browser.open(&format!("?scene=arcade&game=tunnel&code={bullets}"))?;
        browser.wait("page.bench")?;
        slow_down(&browser, slowdown)?;
        sleep(SETTLE_MS);
        watch(&browser, &format!("Tunnel, {bullets} bullets"), slowdown)?;
    }
    for segments in [500, 5_000, 50_000] {
        browser
            .open(&format!("?scene=arcade&game=moon&of={segments}#code={}", scribble(segments)))?;
        browser.wait("$('[data-tool=Go]')")?;
        watch(&browser, &format!("Moon, replaying {segments} segments"), options.slowdown)?;
        browser.click(Device::Mouse, "[data-tool=Go]")?;
        browser.wait("$('.moon.awake')")?;
        watch(&browser, &format!("Moon, rolling over {segments}"), options.slowdown)?;
    }
    Ok(())
}

fn watch(browser: &Browser, scene: &str, slowdown: u32) -> Result<()> {
    let trace = Trace::of(browser, slowdown, || {
        sleep(WATCHED_MS);
        Ok(())
    })?;
    println!(
        "| {scene} | / {slowdown} | {:.0} | {:.1} | {:.1} | {} | {} |",
        trace.frame_rate(),
        trace.frame_ms(0.5),
        trace.frame_ms(0.99),
        browser.text("$('canvas').width * $('canvas').height")?,
        trace.profile(false),
    );
    Ok(())
}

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
