//! Paints a run, far to near: sky, distance, trees, ground, actors and weather.

use super::course::{Course, Prop, TILE};
use super::monster::Kind;
use super::run::{Fate, Run, WATER_DEPTH};
use super::scenery::Scenery;
use super::sheets::*;
use promenade::stage::Pixels;

pub const SIDE: i32 = 100;
/// How long the gag after the end takes.
pub const GAG_TICKS: i32 = 70;
/// The bird has the crumb after this long.
const SWOOP_TICKS: i32 = 30;
const PUFF_TICKS: i32 = 15;
const MOTES: i32 = 9;

/// The first frame of each thing in a sheet of tiles.
mod tile {
    pub const TURF: i32 = 0;
    pub const EDGE: i32 = 2;
    pub const SOIL: i32 = 3;
    pub const CLIFF: i32 = 5;
    pub const RIPPLE: i32 = 6;
    pub const DEEP: i32 = 8;
    pub const PLANT: i32 = 9;
    pub const MOTE: i32 = 13;
}

/// The first frame of each pose of the crumb.
mod pose {
    pub const STAND: i32 = 0;
    pub const BLINK: i32 = 2;
    pub const RUN: i32 = 3;
    pub const RISE: i32 = 7;
    pub const DROP: i32 = 8;
    pub const SQUASH: i32 = 9;
    pub const OUCH: i32 = 10;
    pub const CHEER: i32 = 11;
}

pub fn blank() -> Pixels {
    Pixels::new(SIDE as usize, SIDE as usize)
}

/// `is_last` says whether the course ends at home, or at a signpost to the next.
pub fn paint(
    pixels: &mut Pixels,
    atlas: &[u8],
    scenery: &Scenery,
    course: &Course,
    run: &Run,
    is_last: bool,
) {
    let mut painter = Painter { pixels, atlas, scenery, course, run, camera: run.camera() };
    painter.distance();
    painter.goal(is_last);
    for column in painter.camera / TILE - 1..=(painter.camera + SIDE) / TILE + 1 {
        painter.ground(column);
    }
    for column in painter.camera / TILE - 1..=(painter.camera + SIDE) / TILE + 1 {
        painter.things(column);
    }
    painter.monsters();
    painter.crumb();
    painter.weather();
}

struct Painter<'a> {
    pixels: &'a mut Pixels,
    atlas: &'a [u8],
    scenery: &'a Scenery,
    course: &'a Course,
    run: &'a Run,
    camera: i32,
}

impl Painter<'_> {
    /// Stands a frame on a place in the course.
    fn put(&mut self, sprite: &Sprite, frame: i32, (x, y): (i32, i32), mirrored: bool) {
        let sheet = sprite.sheet(self.atlas);
        let side = sheet.side as i32;
        let corner = (x - side / 2 - self.camera, SIDE - y - side);
        self.pixels.draw(&sheet, frame as usize, corner, mirrored);
    }

    /// Counts up once in so many ticks.
    fn beat(&self, ticks: i32) -> i32 {
        self.run.tick / ticks
    }

    fn distance(&mut self) {
        for (layer, shift) in [0, self.camera / 6, self.camera / 2].into_iter().enumerate() {
            for x in [0, SIDE] {
                self.pixels.draw(
                    &self.scenery.layers.sheet(self.atlas),
                    layer,
                    (x - shift % SIDE, 0),
                    false,
                );
            }
        }
    }

    fn goal(&mut self, is_last: bool) {
        let x = self.course.home_x();
        let y = self.course.at(x).ground;
        if !is_last {
            return self.put(&SIGNPOST, 0, (x + 14, y), false);
        }
        self.put(&HOME, self.beat(24), (x + 26, y), false);
        // The family has been waiting up.
        let is_home = matches!(self.run.end, Some((Fate::Home, _)));
        for (turn, gap) in [(0, 13), (9, 44)] {
            let lift = hop(self.run.tick + turn) / if is_home { 1 } else { 4 };
            self.put(&FAMILY, turn % 2 * 2 + self.beat(12) % 2, (x + gap, y + lift), false);
        }
    }

    fn ground(&mut self, number: i32) {
        let (x, tiles) = (number * TILE + TILE / 2, self.scenery.tiles);
        let column = self.course.at(x);
        let beside = |x| Some(self.course.at(x)).filter(|other| other.prop != Prop::Water);
        let [left, right] = [x - TILE, x + TILE].map(|x| beside(x).map_or(0, |other| other.ground));
        let is_water = column.prop == Prop::Water;
        let top = column.ground - if is_water { WATER_DEPTH - 2 } else { 0 };
        for row in 0..(top + TILE - 1) / TILE {
            let y = top - (row + 1) * TILE;
            let is_bare = left.min(right) <= y;
            let frame = match (is_water, row, is_bare) {
                (true, 0, _) => tile::RIPPLE + self.beat(22) % 2,
                (true, ..) => tile::DEEP,
                (_, 0, true) => tile::EDGE,
                (_, _, true) => tile::CLIFF,
                (_, 0, _) => tile::TURF + scatter(number) % 2,
                _ => tile::SOIL + i32::from(scatter(number * 7 + row) % 4 == 0),
            };
            self.put(tiles, frame, (x, y), is_bare && !is_water && left > y);
        }
    }

    fn things(&mut self, number: i32) {
        let x = number * TILE + TILE / 2;
        let column = self.course.at(x);
        let (foot, sway) = ((x, column.ground), (self.beat(28) + number) & 1);
        match column.prop {
            Prop::Stump => self.put(&STUMP, 0, foot, false),
            Prop::Bramble => self.put(&BRAMBLE, sway, foot, false),
            Prop::Toadstool => {
                let is_sprung = (self.run.x - x).abs() < 12 && self.run.rise > 185;
                self.put(&TOADSTOOL, if is_sprung { 2 } else { sway }, foot, false);
            }
            Prop::Flag => {
                let is_passed = self.run.flag_x >= number * TILE;
                self.put(&FLAG, 2 * i32::from(is_passed) + self.beat(14) % 2, foot, false);
            }
            Prop::Nothing if scatter(number) % 5 < 2 => {
                self.put(
                    self.scenery.tiles,
                    tile::PLANT + scatter(number) % 5 * 2 + sway,
                    foot,
                    false,
                );
            }
            _ => {}
        }
        if let Some(y) = column.seed.filter(|_| !self.run.has_taken(number as usize)) {
            self.put(&SEED, self.beat(9) + number, (x, y - TILE / 2), false);
        }
    }

    fn monsters(&mut self) {
        for number in self.run.company() {
            let (monster, awake) = (self.course.monsters[number], self.run.monster(number));
            let ticks = awake.squashed_at.unwrap_or(self.run.tick) - awake.due;
            let (x, y) = monster.place(ticks);
            let (sheet, frame) = match monster.kind {
                Kind::Beetle => (&BEETLE, self.beat(8) % 2),
                Kind::Hedgehog => (&HEDGEHOG, self.beat(6) % 2),
                Kind::Wasp => (&WASP, self.beat(4) % 2),
                Kind::Frog => (&FROG, i32::from(y > monster.ground)),
            };
            match awake.squashed_at {
                None => self.put(sheet, frame, (x, y), monster.faces_right(ticks)),
                Some(at) => {
                    self.put(
                        sheet,
                        2,
                        (x, (y - 2 * (self.run.tick - at)).max(monster.ground)),
                        false,
                    );
                    self.puff(&TWINKLE, (x, y + TILE), at);
                }
            }
        }
    }

    /// Plays a short animation once, from a tick.
    fn puff(&mut self, sprite: &Sprite, place: (i32, i32), from: i32) {
        let age = self.run.tick - from;
        if age < PUFF_TICKS {
            let frames = sprite.sheet(self.atlas).frames() as i32;
            self.put(sprite, age * frames / PUFF_TICKS, place, false);
        }
    }

    fn crumb(&mut self) {
        let run = self.run;
        let (x, y) = (run.x, run.y());
        if let Some((x, y, at)) = run.sparkle {
            self.puff(&TWINKLE, (x + TILE / 2, y - TILE / 2), at);
        }
        match run.end {
            Some((Fate::Home, at)) => {
                let age = run.tick - at;
                self.put(&CRUMB, pose::CHEER + self.beat(9) % 2, (x, y + hop(age)), false);
                for heart in 0..3.min(age / 10) {
                    let place = (x + heart * 11 - 4, y + 16 + (age - heart * 10) % 60 / 2);
                    self.put(&HEART, self.beat(12), place, false);
                }
            }
            // Whatever went wrong, a robin was waiting for it.
            Some((fate, at)) => {
                let age = run.tick - at;
                let (coming, going) = ((SWOOP_TICKS - age).max(0), (age - SWOOP_TICKS).max(0));
                let (x, y) = (x - going * 3 / 2, y + age.min(10) + going * going / 20);
                self.put(&CRUMB, pose::OUCH, (x, y), self.beat(7) % 2 == 0);
                self.put(
                    &ROBIN,
                    self.beat(6),
                    (x + 1 + coming * 3, y + 9 + coming * coming / 16),
                    false,
                );
                let sheet = if fate == Fate::Soaked { &SPLASH } else { &TWINKLE };
                self.puff(sheet, (run.x, run.y() + 3), at);
            }
            None => {
                let frame = match (run.is_grounded, run.is_moving) {
                    (false, _) if run.rise > 0 => pose::RISE,
                    (false, _) => pose::DROP,
                    _ if run.tick - run.landed_at < 5 => pose::SQUASH,
                    (_, true) => pose::RUN + self.beat(5) % 4,
                    _ if self.beat(8) % 16 == 15 => pose::BLINK,
                    _ => pose::STAND + self.beat(24) % 2,
                };
                if run.is_grounded {
                    self.puff(&DUST, (x - (run.tick - run.landed_at) / 2, y), run.landed_at);
                }
                self.put(&CRUMB, frame, (x, y), run.faces_left);
            }
        }
    }

    fn weather(&mut self) {
        let (across, down) = self.scenery.wind;
        for mote in 0..MOTES {
            let drift = |salt, speed: i32| {
                scatter(mote * 2 + salt) + self.run.tick * speed / (50 + mote * 3)
            };
            let wrap = |place: i32| place.rem_euclid(SIDE + TILE) - TILE;
            let corner = (wrap(drift(0, across) - self.camera * 3 / 4), wrap(drift(1, down)));
            let frame = tile::MOTE + (self.beat(25) + mote) % 2;
            self.pixels.draw(&self.scenery.tiles.sheet(self.atlas), frame as usize, corner, false);
        }
    }
}

/// The height of an endless happy bounce.
fn hop(ticks: i32) -> i32 {
    ticks % 20 * (20 - ticks % 20) / 14
}

/// A number that looks random and is not negative.
fn scatter(number: i32) -> i32 {
    let mixed = (number as u32).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 20) as i32
}
