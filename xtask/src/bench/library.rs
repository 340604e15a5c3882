//! Many nodes making awaited moves: the library against bare CSS and four animation libraries.
//! The page is `examples/crowd`.

use super::{main_thread_ms, median, number, table};
use anyhow::Result;
use xshell::cmd;
use xtask::browser::Browser;
use xtask::tools::{Tools, WASM};
use xtask::{example, root};

const PACKAGES: [&str; 5] =
    ["motion@15.0.4", "zanimo@1.1.3", "gsap@3.15.1", "animejs@5.0.1", "esbuild@0.25.10"];
/// As `rivals.js` names them. The others are compared with the first.
const MOVERS: [&str; 6] = ["CSS", "promenade", "Motion", "Zanimo", "GSAP", "anime.js"];
const NODES: [u32; 2] = [100, 1_000];
/// The first two are close, so they have medians. The others are far behind, and one run will do.
const RUNS: [usize; 6] = [3, 3, 1, 1, 1, 1];

pub fn run(tools: &Tools) -> Result<()> {
    let (shell, site) = (&tools.shell, example::folder("crowd"));
    let modules = tools.add_packages(&PACKAGES)?;
    // Apart, since its flags differ from those of the release, which would have to be built again.
    cmd!(shell, "cargo build -q --release -p promenade --example crowd --target {WASM} --target-dir target/crowd").run()?;
    let wasm = root().join(format!("target/crowd/{WASM}/release/examples/crowd.wasm"));
    cmd!(shell, "wasm-bindgen --target web --out-name game --out-dir {site} {wasm}")
        .quiet()
        .run()?;
    shell.copy_file("examples/crowd/index.html", &site)?;
    let esbuild = tools.find("esbuild")?;
    cmd!(shell, "{esbuild} examples/crowd/rivals.js --bundle --log-level=error --outdir={site}")
        .env("NODE_PATH", modules)
        .quiet()
        .run()?;

    let browser = Browser::serving(site)?;
    let mut runs = MOVERS.map(|_| NODES.map(|_| (Vec::new(), Vec::new())));
    // By turns, so that a busy spell falls on all alike.
    for run in 0..RUNS[0] {
        let due = MOVERS.iter().zip(&mut runs).zip(RUNS).filter(|&(_, runs)| run < runs);
        for ((mover, sizes), _) in due {
            for (nodes, (times, latenesses)) in NODES.into_iter().zip(sizes) {
                let (time, lateness) = sequence(&browser, mover, nodes, 4, 500)?;
                times.push(time);
                latenesses.push(lateness);
            }
        }
    }
    table(
        "Four moves of 500 ms | 100 nodes, ms | 1,000 nodes, ms | Late at the end, 100 nodes, ms",
    );
    for (mover, sizes) in MOVERS.iter().zip(&runs) {
        let [few, many] = [0, 1].map(|size| {
            let time = median(&sizes[size].0);
            format!("{time:.0} (× {:.2})", time / median(&runs[0][size].0))
        });
        println!("| {mover} | {few} | {many} | {:.0} |", median(&sizes[0].1));
    }
    let (_, lateness) = sequence(&browser, "promenade", 100, 100, 50)?;
    println!("| promenade, 100 moves of 50 ms | | | {lateness:.0} |");
    Ok(())
}

/// The main thread's time, and how late the last move ended.
fn sequence(browser: &Browser, mover: &str, nodes: u32, moves: u32, ms: u32) -> Result<(f64, f64)> {
    browser.open(&format!("?nodes={nodes}&moves={moves}&ms={ms}"))?;
    browser.wait("page.crowd == 'ready'")?;
    browser.eval(
        "await new Promise(requestAnimationFrame), await new Promise(requestAnimationFrame)",
    )?;
    let mut lasted = 0.0;
    let time = main_thread_ms(browser, || {
        lasted = number(browser, &format!("await race('{mover}', {moves}, {ms})"))?;
        Ok(())
    })?;
    Ok((time, lasted - f64::from(moves * ms)))
}
