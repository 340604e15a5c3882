//! `cargo xtask bench`: the timings in `docs/performance.md`, printed as its tables.

mod busy;
mod crowds;
mod edits;
mod frames;
mod library;
mod loading;
mod presses;
mod rates;
mod saving;
mod screens;
mod trace;

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::json;
use xtask::browser::Browser;
use xtask::site::{self, Build};
use xtask::{games, tools::Tools};

const FRAME_MS: f64 = 1000.0 / 60.0;

#[derive(clap::Args)]
pub struct Options {
    /// Take only this measure
    measure: Option<Measure>,
    /// For `frames`, `rates` and `presses`, only these games
    games: Vec<String>,
    /// How many times slower the CPU is for `frames`, `rates`, `crowds` and `screens`
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=20))]
    slowdown: u32,
    /// The seed of the rounds that are played
    #[arg(long, default_value_t = 77)]
    seed: u32,
    /// Use the sites as they were last built
    #[arg(long)]
    built: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Measure {
    /// The title and the first game on slow 4G
    Loading,
    /// The main thread over 40 s of rounds, in a pause and in a menu
    Busy,
    /// Many nodes in motion, against bare CSS and four animation libraries
    Library,
    /// From a press to its answer, in each game
    Presses,
    /// The frames of each game at level 100
    Frames,
    /// Frames a second in each game, and in each boss at full length
    Rates,
    /// Tunnel full of bullets, and Moon over a vast scribble
    Crowds,
    /// Opening screens, replays and saves, and adding a game
    Screens,
    /// Keeping a round, with and without ten years of history
    Saving,
    /// From saving a game's source to playing it. This edits `cats`, and puts it back
    Edits,
}

impl Measure {
    fn builds(self) -> &'static [Build] {
        match self {
            Self::Library | Self::Edits => &[],
            Self::Loading | Self::Busy | Self::Screens => &[Build::Release],
            Self::Presses | Self::Frames => &[Build::Release, Build::Bots],
            Self::Rates | Self::Crowds | Self::Saving => &[Build::Timed],
        }
    }
}

pub fn run(mut options: Options) -> Result<()> {
    options.games = games::chosen(options.games)?;
    let measures = options.measure.map_or(Measure::value_variants().to_vec(), |one| vec![one]);
    let tools = Tools::for_browsing()?;
    for build in [Build::Release, Build::Bots, Build::Timed] {
        if !options.built && measures.iter().any(|measure| measure.builds().contains(&build)) {
            site::build(&tools, build)?;
        }
    }
    measures.into_iter().try_for_each(|measure| match measure {
        Measure::Loading => loading::run(),
        Measure::Busy => busy::run(&options),
        Measure::Library => library::run(&tools),
        Measure::Presses => presses::run(&options),
        Measure::Frames => frames::run(&options),
        Measure::Rates => rates::run(&options),
        Measure::Crowds => crowds::run(&options),
        Measure::Screens => screens::run(&options),
        Measure::Saving => saving::run(&options),
        Measure::Edits => edits::run(&tools),
    })
}

/// Begins a Markdown table. `columns` has ` | ` between its headings.
fn table(columns: &str) {
    println!("\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

/// The least value that this share of the values does not exceed.
fn percentile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = (share * sorted.len() as f64).ceil() as usize;
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

fn median(values: &[f64]) -> f64 {
    percentile(values, 0.5)
}

fn number(browser: &Browser, expression: &str) -> Result<f64> {
    browser.eval(expression)?.as_f64().with_context(|| format!("{expression} is no number"))
}

fn sleep(ms: u64) {
    std::thread::sleep(std::time::Duration::from_millis(ms));
}

fn slow_down(browser: &Browser, times: u32) -> Result<()> {
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": times })).map(drop)
}

/// The processor time that the page's main thread uses meanwhile, which other work does not lengthen.
fn main_thread_ms(browser: &Browser, meanwhile: impl FnOnce() -> Result<()>) -> Result<f64> {
    let so_far = || {
        let reply = browser.devtools("Performance.getMetrics", json!({}))?;
        let mut metrics = reply["metrics"].as_array().into_iter().flatten();
        let time = metrics.find(|metric| metric["name"] == "ThreadTime");
        time.and_then(|time| time["value"].as_f64()).context("the browser gave no thread time")
    };
    browser.devtools("Performance.enable", json!({}))?;
    let before = so_far()?;
    meanwhile()?;
    Ok(1000.0 * (so_far()? - before))
}

/// A key that no game uses, since sound starts only after a gesture.
fn start_sound(browser: &Browser) -> Result<()> {
    browser.wait("page.scene != 'loading'")?;
    browser.press("KeyQ")
}

fn hardest(game: &str, options: &Options) -> String {
    format!("?game={game}&level=100&seed={}", options.seed)
}

/// Has a bot play some rounds at an address. Returns a line for each, of the page's `inputs` or `replays`.
fn rehearse(bots: &Browser, address: &str, rounds: usize, list: &str) -> Result<Vec<String>> {
    bots.open(&format!("{address}&bot=exact&fast"))?;
    bots.wait(&format!("page.round > {rounds} && !probe('step', 0)"))?;
    Ok(bots.text(&format!("page.{list}"))?.lines().take(rounds).map(str::to_owned).collect())
}

#[test]
fn a_percentile_is_a_value_of_the_list() {
    let values: Vec<f64> = (1..=200).rev().map(f64::from).collect();
    assert_eq!([0.5, 0.99, 1.0].map(|share| percentile(&values, share)), [100.0, 198.0, 200.0]);
}
