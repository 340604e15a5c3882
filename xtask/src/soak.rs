//! `cargo xtask soak`: many marathons on one page, interrupted at random, to find what leaks or hangs.

use anyhow::{Result, ensure};
use xtask::browser::Browser;
use xtask::site::{self, Build};
use xtask::tools::Tools;

const SIZES: [(u32, u32); 4] = [(360, 640), (667, 280), (1280, 720), (320, 480)];
/// Memory settles once every game's files have loaded and the longest replay has been kept.
const WARM_UP_SHARE: u32 = 5;
/// Wasm memory grows by pages, and a longer replay than any before may take a few.
const MOST_GROWTH: f64 = 1.1;
/// Keeps the program's memory in sight.
const PREPARE: &str = "const make = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => { const made = await make(...given); window.memory = made.instance.exports.memory; return made }";

/// What is alive on the title.
#[derive(PartialEq, Debug)]
struct Alive {
    census: String,
    listeners: usize,
}

pub fn run(marathons: u32) -> Result<()> {
    site::build(&Tools::for_browsing()?, Build::Bots)?;
    std::thread::scope(|scope| {
        let players = [("exact", marathons / 2), ("masher", marathons.div_ceil(2))];
        let soaks = players.map(|(bot, marathons)| scope.spawn(move || soak(bot, marathons)));
        soaks.into_iter().try_for_each(|soak| soak.join().expect("a soak does not panic"))
    })
}

fn soak(bot: &str, marathons: u32) -> Result<()> {
    let browser = Browser::start(Build::Bots)?;
    browser.inject(PREPARE)?;
    browser.open(&format!("?bot={bot}&fast&held"))?;
    browser.wait_for_scene("intro")?;
    let mut rng = oorandom::Rand32::new(bot.len() as u64);
    let (mut pauses, mut resizes, mut quits, mut warm) = (0, 0, 0, None);
    for marathon in 1..=marathons {
        browser.eval(
            "probe('step', 0), delete page.verdicts, delete page.inputs, delete page.replays",
        )?;
        browser.act(None, ["easy", "medium", "hard"][marathon as usize % 3])?;
        browser.wait_for_scene("round")?;
        let mut quit = false;
        while !quit && rng.rand_range(0..3) > 0 {
            let ms = rng.rand_range(1..40_000);
            browser.eval(&format!("probe('step', {ms})"))?;
            browser.wait("probe('still') || page.scene != 'round'")?;
            if browser.text("page.scene")? != "round" {
                break;
            } else if rng.rand_range(0..2) == 0 {
                browser.resize(SIZES[rng.rand_range(0..4) as usize])?;
                resizes += 1;
            } else {
                browser.eval("dispatchEvent(new Event('blur'))")?;
                quit = rng.rand_range(0..5) == 0;
                browser.act(None, if quit { "menu" } else { "resume" })?;
                // Quit asks first only while a round is undecided.
                browser.wait("!('paused' in page) || $('[data-stage=ask] .tomato')?.click()")?;
                (pauses, quits) = (pauses + 1, quits + u32::from(quit));
            }
        }
        browser.eval("probe('step')")?;
        if quit {
            browser.act(None, "continue")?;
        }
        browser.wait_for_scene("outro")?;
        browser.act(None, "menu")?;
        if marathon == marathons / WARM_UP_SHARE {
            warm = Some(count(&browser)?);
        }
    }
    let ((first, first_bytes), (last, last_bytes)) =
        (warm.expect("it has warmed up"), count(&browser)?);
    println!("{bot}: {marathons} marathons, {pauses} pauses, {resizes} resizes, {quits} quits");
    println!(
        "  after {}: {first:?}, {first_bytes} bytes of wasm memory",
        marathons / WARM_UP_SHARE
    );
    println!("  at the end: {last:?}, {last_bytes} bytes");
    ensure!(first == last && last_bytes <= first_bytes * MOST_GROWTH, "something grew");
    browser.expect_clean_console()
}

fn count(browser: &Browser) -> Result<(Alive, f64)> {
    browser.wait_for_scene("intro")?;
    let alive =
        Alive { census: browser.text("probe('census')")?, listeners: browser.window_listeners()? };
    Ok((alive, browser.eval("memory.buffer.byteLength")?.as_f64().unwrap_or(f64::NAN)))
}
