//! How well a round went, as the player is told it.

use crate::kits::{Kits, caption, frame};
use crate::run::{Run, Turn};
use promenade::prelude::*;
use promenade::round::Verdict;

/// The share of a round's points, in hundredths, that makes a star.
const STAR_FROM: u32 = 90;

/// A replay from another version may hold a game that this one lacks.
pub const UNKNOWN_GAME: &str = "Mystery game";

const STAR: &Sound = &[
    Tone::square(523.0, 110).gain(0.2),
    Tone::square(659.0, 110).after(70).gain(0.2),
    Tone::square(784.0, 110).after(140).gain(0.2),
    Tone::square(1047.0, 480).after(210).wobble(7.0, 0.01).gain(0.22),
    Tone::sine(2093.0, 600).after(280).gain(0.14),
];
const WIN: &Sound = &[
    Tone::square(523.0, 110).gain(0.2),
    Tone::square(784.0, 360).after(100).gain(0.22),
    Tone::triangle(659.0, 360).after(100),
];
const MISS: &Sound = &[
    Tone::saw(233.0, 170).to(220.0).held().gain(0.2),
    Tone::saw(208.0, 520).to(165.0).after(200).wobble(7.0, 0.03).gain(0.28),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Star,
    Win,
    Miss,
}

impl Grade {
    pub fn of(turn: &Turn) -> Self {
        Self::out_of(turn.game().map_or(100, Minigame::most_points), turn.result())
    }

    pub fn out_of(most_points: u32, verdict: Verdict) -> Self {
        match verdict.won {
            true if verdict.points * 100 >= most_points * STAR_FROM => Self::Star,
            true => Self::Win,
            false => Self::Miss,
        }
    }

    pub fn id(self) -> &'static str {
        ["star", "win", "miss"][self as usize]
    }

    pub fn jingle(self) -> &'static Sound {
        [STAR, WIN, MISS][self as usize]
    }

    pub fn remarks(self) -> [&'static str; 4] {
        match self {
            Self::Star => ["Number one!", "Brilliant!", "Superb!", "Wow!"],
            Self::Win => ["Nice one!", "Got it!", "Good one!", "Yes!"],
            Self::Miss => ["Oops!", "Not quite!", "Oh no!", "Nope!"],
        }
    }
}

/// Adds a round of a run to a grid, as a button of a menu. [`hang_pictures`] finishes it.
pub fn tile<'s, A: Clone>(
    menu: &Menu<A>,
    grid: Node<'s>,
    run: &Run,
    index: usize,
    action: A,
) -> Node<'s> {
    let turn = &run.turns[index];
    let (grade, points) = (Grade::of(turn).id(), turn.result().points);
    let tile = menu.offer(grid.button("result", ""), format!("round:{index}"), action).class(grade);
    tile.toggle("stored", turn.recording().is_err() && turn.inputs().is_some());
    let name = turn.game().map_or(UNKNOWN_GAME, caption);
    tile.attr("data-game", &turn.ticket.game).attr("title", name);
    match turn.game() {
        Some(game) => frame(tile, game),
        None => tile.group("picture unknown"),
    };
    tile.text("points", points);
    let mut scores = points.to_string();
    if let Some(theirs) = run.mode.rival().and_then(|rival| rival.verdicts.get(index)) {
        let against = format!(" vs {}", theirs.points);
        tile.text("against", &against);
        scores += &against;
    }
    tile.label(format!("{scores}, {name} {grade}, round {}", run.number(index)))
}

/// Fills a grid of a run's first `rounds` tiles with their games' pictures.
pub async fn hang_pictures(kits: &Kits, grid: Node<'_>, run: &Run, rounds: usize) {
    let frame = |(index, turn): (usize, &Turn)| {
        Some((turn.game()?, grid.part(&format!("[data-action='round:{index}'] .picture"))))
    };
    let frames: Vec<_> = run.turns.iter().take(rounds).enumerate().filter_map(frame).collect();
    kits.hang_later(&frames).await;
}
