//! What the build with bots adds to the address, for browser tests and screenshots.
//!
//! | Parameter | Does |
//! |---|---|
//! | `bot=exact`, `masher`, `pointer` or `keys` | has that [`Player`] play every round |
//! | `fast` | fast-forwards |
//! | `held` | holds the clock at 0, for the probe to step |
//! | `check=ID&tries=N` | runs the shared checks, and leaves `data-figures` and `data-failures` |
//! | `workbench` | shows the authors' panel |
//! | `first=N` | gives the first round or full-length game that very seed |

mod workbench;

use crate::kits::Kits;
use minigames::common::save::Book;
use promenade::input::{Logged, Spot};
use promenade::prelude::*;
use promenade::round::Recording;
use promenade::testing::{Player, Probe, Workbench, check};
use std::cell::Cell;

pub struct Harness {
    probe: Probe,
    query: Vec<(String, String)>,
    workbench: Option<Workbench>,
    pub first_seed: Cell<Option<u32>>,
}

impl Harness {
    pub fn new(screen: &Screen) -> Self {
        let mut harness = Self {
            probe: Probe::install(screen),
            query: screen.query(),
            workbench: None,
            first_seed: Cell::new(None),
        };
        harness.first_seed.set(harness.get("first").and_then(|seed| seed.parse().ok()));
        if cfg!(feature = "workbench") || harness.get("workbench").is_some() {
            harness.workbench = Some(workbench::install(screen));
        }
        if harness.get("fast").is_some() {
            screen.clock().set_rate(f64::INFINITY);
        }
        screen.clock().stop_at(harness.get("held").and(Some(0)));
        harness
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }

    /// No bot plays beside a replay.
    pub fn player_beside(&self, replay: Option<&[Logged]>) -> Player<'_> {
        if replay.is_some() { Player::Idle } else { self.player() }
    }

    pub fn player(&self) -> Player<'_> {
        match self.get("bot") {
            Some("exact") => Player::Exact,
            Some("masher") => Player::Masher,
            Some("pointer") => Player::Pointer(&self.probe),
            Some("keys") => Player::Keys(&self.probe),
            _ => Player::Idle,
        }
    }

    /// In practice, has a reload come back to this place with this seed. A real run is left to resume.
    pub fn pin(&self, book: &Book, place: &str, seed: u32) {
        if let Some(workbench) = self.workbench.as_ref().filter(|_| book.is_practice()) {
            workbench.pin(&format!("{place}&first={seed}"));
        }
    }

    /// Never resolves if it is asked, so that the results stay.
    pub async fn check_if_asked(&self, screen: &Screen, kits: &Kits) {
        let Some(id) = self.get("check") else { return };
        let game = crate::roster::find(id).expect("a game to check");
        let seeds =
            self.get("tries").and_then(|seeds| seeds.parse().ok()).expect("a number of seeds");
        let kit = kits.load(game).await.expect("the game's files");
        let report = check(screen, game, &kit, seeds).await;
        screen.mark("figures", report.figures.join("\n"));
        screen.mark("failures", report.failures.join("\n"));
        pending().await
    }
}

/// Adds a round's result to `data-verdicts`, such as `won:85 missed:0`, and its inputs to
/// `data-inputs`, a line a round, such as `300 pick 2,900 down 500 420,`. `data-replays` has the
/// codes of their `?replay=` links.
pub fn note(screen: &Screen, turn: &crate::run::Turn) {
    let mut inputs = screen.marked("inputs").unwrap_or_default();
    for Logged { ms, event } in turn.inputs().unwrap_or_default() {
        let at = |spot: &Spot| format!("{} {}", spot.point().x, spot.point().y);
        inputs += &match event {
            Event::Pick(piece, _) => format!("{ms} pick {piece},"),
            Event::Press(spot) => format!("{ms} down {},", at(spot)),
            Event::Move(spot) => format!("{ms} move {},", at(spot)),
            Event::Release(spot) => format!("{ms} up {},", at(spot)),
            Event::Down(button) => format!("{ms} hold {button:?},"),
            Event::Up(button) => format!("{ms} lift {button:?},"),
            Event::Cancel => String::new(),
        };
    }
    screen.mark("inputs", inputs + "\n");
    let recording = Recording {
        ticket: turn.ticket.clone(),
        inputs: turn.inputs().unwrap_or_default().to_vec(),
    };
    let replays = screen.marked("replays").unwrap_or_default();
    screen.mark("replays", replays + &crate::links::round::code(&recording) + "\n");
    let verdict = turn.result();
    let (before, result) =
        (screen.marked("verdicts").unwrap_or_default(), if verdict.won { "won" } else { "missed" });
    screen.mark("verdicts", format!("{before}{result}:{} ", verdict.points));
}
