//! How often each of Crawl's bots wins: `cargo run --release -p minigames --example crawl [SEEDS]`.

#![allow(dead_code, reason = "the game's own modules, of which this uses a part")]

#[cfg(not(target_arch = "wasm32"))]
#[path = "../crawl/tactics.rs"]
mod tactics;
#[path = "../crawl/world/mod.rs"]
mod world;

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use tactics::Style;
    use world::{End, data::FLOORS};

    const MOST_TURNS: u32 = 5_000;
    let seeds = std::env::args().nth(1).and_then(|seeds| seeds.parse().ok()).unwrap_or(1_000);
    for style in [Style::Careful, Style::Unfocused, Style::Itemless] {
        let (mut wins, mut turns, mut unfinished) = (0, 0, 0);
        let mut deaths = vec![0; FLOORS.len()];
        for seed in 0..seeds {
            let world = tactics::run(seed, style, MOST_TURNS);
            match world.end {
                Some(End::Won) => (wins, turns) = (wins + 1, turns + world.hero.turns),
                Some(_) => deaths[world.hero.depth] += 1,
                None => unfinished += 1,
            }
        }
        println!(
            "{style:?}: won {wins} of {seeds} in a mean of {} turns, deaths by floor {deaths:?}, \
            unfinished {unfinished}",
            turns / wins.max(1)
        );
    }
}
