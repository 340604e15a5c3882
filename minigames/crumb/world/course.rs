//! A course is a row of columns: one hazard after another, with a lane of level ground between.
//! Lengths are in pixels, and heights count up from the bottom of the picture.

use super::monster::{Kind, Monster, PERIOD};
use promenade::{Rng, round::Level};

pub const TILE: i32 = 8;
pub const MOST_COLUMNS: usize = 256;
pub const START_X: i32 = 28;
pub const STUMP_HEIGHT: i32 = 11;
const LOWEST: i32 = 16;
const HIGHEST: i32 = 40;
/// Level ground before the first hazard, and after the last.
const PORCH_COLUMNS: usize = 14;
/// Home is this far from the end, so that the picture never runs out of ground.
const GARDEN: i32 = 9 * TILE;
const COLUMNS_BETWEEN_FLAGS: usize = 55;
/// Seeds lie along the top of a full jump.
const SEED_ARC: [i32; 3] = [24, 28, 24];

#[derive(Clone, Copy, PartialEq)]
pub enum Prop {
    Nothing,
    Water,
    Stump,
    Bramble,
    Toadstool,
    Flag,
}

#[derive(Clone, Copy)]
pub struct Column {
    pub ground: i32,
    pub prop: Prop,
    /// The height of its seed's middle.
    pub seed: Option<i32>,
}

impl Column {
    /// The height of what can be stood on.
    pub fn top(self) -> i32 {
        match self.prop {
            Prop::Water => i32::MIN / 1024,
            Prop::Stump => self.ground + STUMP_HEIGHT,
            _ => self.ground,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Hazard {
    Stream,
    Stump,
    Bramble,
    Step,
    Toadstool,
    Lair(Kind),
}

pub struct Course {
    pub columns: Vec<Column>,
    /// From left to right.
    pub monsters: Vec<Monster>,
    /// Of the last column.
    ground: i32,
}

impl Course {
    /// A course of about this many columns. Hazards are dealt like cards, so that all of them come up.
    pub fn generate(rng: &mut Rng, level: Level, hazards: &[Hazard], columns: usize) -> Self {
        let mut course = Self { columns: Vec::new(), monsters: Vec::new(), ground: 24 };
        course.lay(PORCH_COLUMNS, Prop::Nothing);
        course.sow(7, &[6, 6, 6]);
        let (mut deck, mut last_flag) = (Vec::new(), 0);
        while course.columns.len() + PORCH_COLUMNS < columns {
            if course.columns.len() > last_flag + COLUMNS_BETWEEN_FLAGS {
                last_flag = course.lay(1, Prop::Flag);
                course.lay(3, Prop::Nothing);
            }
            if deck.is_empty() {
                deck = rng.order(hazards.len());
            }
            course.add(hazards[deck.pop().unwrap_or(0)], rng, level);
            course.lay(level.between(8, 4) + rng.below(2), Prop::Nothing);
        }
        course.lay(PORCH_COLUMNS - 2, Prop::Nothing);
        course
    }

    fn add(&mut self, hazard: Hazard, rng: &mut Rng, level: Level) {
        let is_big = rng.chance(level.between(0.0, 0.8));
        let wider = usize::from(is_big);
        let middle = match hazard {
            Hazard::Stream => self.lay(2 + wider, Prop::Water) + wider,
            Hazard::Stump => self.lay(1, Prop::Stump),
            Hazard::Bramble => self.lay(1 + wider, Prop::Bramble),
            Hazard::Step => {
                let rise = if is_big { 2 * TILE } else { TILE };
                let goes_up = self.ground + rise <= HIGHEST;
                self.ground = (self.ground + if goes_up { rise } else { -2 * TILE }).max(LOWEST);
                let first = self.lay(3, Prop::Nothing);
                return self.sow(first + 1, &[6, 6]);
            }
            Hazard::Toadstool => {
                let first = self.lay(1, Prop::Toadstool);
                self.lay(5, Prop::Nothing);
                return self.sow(first + 1, &[38, 47, 49, 45]);
            }
            Hazard::Lair(kind) => {
                let middle = self.lay(5, Prop::Nothing) + 2;
                // A runner meets a walker head on, since no jump outlasts one that is walking away.
                // The others are at their lowest, to be jumped, or their highest.
                let phase = if kind.walks() {
                    rng.int(PERIOD / 8..PERIOD * 3 / 8)
                } else {
                    rng.int(0..2) * PERIOD / 2
                };
                let x = middle as i32 * TILE + TILE / 2;
                let monster = Monster { kind, x, ground: self.ground, phase };
                self.monsters.push(monster);
                let (met_x, met_y) = monster.place(0);
                if met_y > self.ground + TILE {
                    return self.sow(middle - 1, &[6, 6, 6]);
                }
                (met_x / TILE) as usize
            }
        };
        self.lay(1, Prop::Nothing);
        self.sow(middle - 1, &SEED_ARC);
    }

    /// Adds columns, and returns the number of the first.
    fn lay(&mut self, count: usize, prop: Prop) -> usize {
        let first = self.columns.len();
        self.columns.resize(first + count, Column { ground: self.ground, prop, seed: None });
        first
    }

    fn sow(&mut self, first: usize, heights: &[i32]) {
        for (column, height) in self.columns[first..].iter_mut().zip(heights) {
            column.seed = Some(column.ground + height);
        }
    }

    /// The column at a place. The first and the last go on for ever.
    pub fn at(&self, x: i32) -> Column {
        let (index, last) = (if x < 0 { 0 } else { (x / TILE) as usize }, self.columns.len() - 1);
        self.columns[if index < last { index } else { last }]
    }

    pub fn home_x(&self) -> i32 {
        self.columns.len() as i32 * TILE - GARDEN
    }

    pub fn seeds(&self) -> u32 {
        self.columns.iter().filter(|column| column.seed.is_some()).count() as u32
    }
}
