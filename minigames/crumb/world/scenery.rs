//! The five stages: what each looks like, and what lives there.

use super::course::Course;
use super::course::Hazard::{self, *};
use super::monster::Kind::*;
use super::sheets::*;
use promenade::{Rng, round::Level};

const STAGE_COLUMNS: usize = 210;
const ROUND_COLUMNS: usize = 150;
const EVERYTHING: &[Hazard] =
    &[Stream, Stump, Bramble, Step, Lair(Beetle), Lair(Frog), Lair(Wasp), Lair(Hedgehog)];
/// The seed of the five courses on which the time record is set.
pub const OLD_TRAIL: u32 = 1;

pub struct Scenery {
    pub name: &'static str,
    /// The sky, the distance and the trees.
    pub layers: &'static Sprite,
    pub tiles: &'static Sprite,
    /// What drifts in the air, in pixels a second across and down.
    pub wind: (i32, i32),
    hazards: &'static [Hazard],
}

pub static STAGES: [Scenery; 5] = [
    Scenery {
        name: "Picnic Meadow",
        layers: &MEADOW,
        tiles: &MEADOW_TILES,
        wind: (-8, 3),
        hazards: &[Stump, Stream, Step, Lair(Beetle), Bramble, Toadstool],
    },
    Scenery {
        name: "Rusty Wood",
        layers: &WOOD,
        tiles: &WOOD_TILES,
        wind: (-10, 12),
        hazards: &[Stump, Bramble, Step, Lair(Beetle), Lair(Hedgehog), Lair(Wasp), Toadstool],
    },
    Scenery {
        name: "Soggy Marsh",
        layers: &MARSH,
        tiles: &MARSH_TILES,
        wind: (-20, 90),
        hazards: &[Stream, Stream, Lair(Frog), Lair(Frog), Lair(Wasp), Stump, Toadstool],
    },
    Scenery {
        name: "Sugar Peaks",
        layers: &PEAKS,
        tiles: &PEAKS_TILES,
        wind: (-14, 18),
        hazards: &[Step, Step, Stream, Lair(Hedgehog), Lair(Beetle), Bramble, Toadstool],
    },
    Scenery {
        name: "Bakery Lane",
        layers: &LANE,
        tiles: &LANE_TILES,
        wind: (3, -4),
        hazards: EVERYTHING,
    },
];

/// One of the five courses of a trail.
pub fn stage_course(trail: u32, stage: usize) -> Course {
    let (mut rng, level) = (Rng::stream(trail, stage as u32), Level(25 * stage as u8));
    Course::generate(&mut rng, level, STAGES[stage].hazards, STAGE_COLUMNS)
}

/// The course of a marathon round.
pub fn round_course(rng: &mut Rng, level: Level) -> Course {
    let hazards = &EVERYTHING[..level.between(6, EVERYTHING.len())];
    Course::generate(rng, level, hazards, ROUND_COLUMNS)
}
