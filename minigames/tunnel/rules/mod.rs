//! The race, a tick at a time. An angle round the tube is in turns, and `z` is the distance ahead of
//! the ship in radii of the tube.

pub mod foes;
pub mod pool;
pub mod ship;
mod time;
pub mod track;
mod weapons;

use foes::{Foe, Kind};
use pool::{Mote, Pool};
use promenade::{Rng, round::Level};
use ship::{Intent, Ship};
use time::{FIRST_STEP, FULL_TIME};
use track::Track;
pub use weapons::Wave;

pub const SECOND: i32 = 60;
pub const ROUND_TIME: i32 = 30 * SECOND;
const ZONE_LENGTH: f32 = 620.0;
const ZONE_HEAT: f32 = 0.06;
const GRADE_HEAT: f32 = 0.35;
const MOST_HEAT: f32 = 2.0;
const ROUND_RUN_UP: f32 = 60.0;
pub const MOST_BULLETS: usize = 1_024;

/// Something to be heard. A tick's cues are the bits of [`World::cues`].
#[derive(Clone, Copy)]
pub enum Cue {
    Shot,
    Ping,
    Burst,
    Blast,
    Hurt,
    Ready,
    Wave,
    Chain,
    Bounce,
    Bonus,
    Alarm,
    Beep,
}

pub struct World {
    pub ship: Ship,
    pub track: Track,
    pub foes: Pool<Foe>,
    pub bullets: Pool<Mote>,
    pub shots: Pool<Mote>,
    pub sparks: Pool<Mote>,
    pub wave: Option<Wave>,
    pub tick: u32,
    /// Ticks left.
    pub time: i32,
    pub score: u32,
    pub zone: u32,
    /// The distance left to the zone's boss.
    to_boss: f32,
    /// The hit points of the zone's boss, once it has come.
    pub hull: Option<i32>,
    /// Whether it was won, once it is over. Only a round can be won.
    pub end: Option<bool>,
    pub cues: u16,
    /// The seconds won or lost in this tick.
    pub seconds_won: i32,
    /// How fierce the enemy is, from 0.
    heat: f32,
    is_round: bool,
    steps: u32,
    next_step: u32,
    to_spawn: f32,
    rng: Rng,
    /// Chance for the sparks, so that retouching them breaks no replay.
    whim: Rng,
}

impl World {
    pub fn new(seed: u32, grade: u8, zone: u32) -> Self {
        let mut rng = Rng::new(seed);
        let mut world = Self {
            ship: Ship::new(grade),
            track: Track::new(&mut rng),
            foes: Pool::new(32),
            bullets: Pool::new(MOST_BULLETS),
            shots: Pool::new(16),
            sparks: Pool::new(240),
            wave: None,
            tick: 0,
            time: FULL_TIME,
            score: 0,
            zone,
            to_boss: ZONE_LENGTH,
            hull: None,
            end: None,
            cues: 0,
            seconds_won: 0,
            heat: GRADE_HEAT * f32::from(grade),
            is_round: false,
            steps: 0,
            next_step: FIRST_STEP,
            to_spawn: 0.0,
            whim: rng.clone(),
            rng,
        };
        (1..zone).for_each(|_| world.heat_up());
        world
    }

    pub fn round(seed: u32, level: Level) -> Self {
        let mut world = Self::new(seed, 0, 1);
        (world.is_round, world.time, world.to_boss) = (true, ROUND_TIME, ROUND_RUN_UP);
        (world.heat, world.zone) = (level.between(0.0, 0.7), 1 + seed % 5);
        world
    }

    pub fn step(&mut self, intent: Intent) {
        (self.cues, self.seconds_won) = (0, 0);
        self.tick += 1;
        let intent = if self.end.is_some() { 0 } else { intent };
        self.fly(intent);
        self.use_weapons(intent);
        self.move_foes();
        self.move_bullets();
        self.sparks.sweep(&mut Mote::drift);
        if self.end.is_none() {
            self.spawn();
            self.keep_time();
        }
    }

    /// How much of the way to the boss is behind, or once it has come, how much of it is left.
    pub fn progress(&self) -> f32 {
        let length = if self.is_round { ROUND_RUN_UP } else { ZONE_LENGTH };
        self.hull.map_or(1.0 - self.to_boss / length, |hull| hull as f32 / foes::BOSS_HULL as f32)
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.cues & 1 << cue as u16 != 0
    }

    fn cue(&mut self, cue: Cue) {
        self.cues |= 1 << cue as u16;
    }

    fn heat_up(&mut self) {
        self.heat = (self.heat + ZONE_HEAT).min(MOST_HEAT);
    }

    fn spawn(&mut self) {
        self.to_boss -= self.ship.speed();
        self.to_spawn -= self.ship.speed();
        if self.hull.is_some() {
            return;
        }
        if self.to_boss <= 0.0 {
            // It has no room in the pool only if the ship has outrun a whole swarm.
            if self.launch(Kind::Boss, 1) {
                self.hull = Some(foes::BOSS_HULL);
                self.cue(Cue::Alarm);
            }
        } else if self.to_spawn <= 0.0 {
            self.to_spawn = 40.0 / (1.0 + 0.6 * self.heat);
            if self.tick > 1 && self.rng.chance(0.3) {
                self.launch(Kind::Cruiser, 1);
            } else {
                self.launch(Kind::Dart, 4);
            }
        }
    }

    fn burst(&mut self, angle: f32, z: f32, sparks: u32) {
        for _ in 0..sparks {
            let mut spread = |most: f32| self.whim.float(-most..most);
            let (turn, speed, rise) = (spread(0.007), spread(0.14) - 0.08, spread(0.02) + 0.012);
            self.sparks.add(Mote { angle, z, turn, speed, rise, height: 0.1, life: 32 });
        }
    }
}

/// The shortest way round from one angle to another, from -0.5 to 0.5.
pub fn towards(from: f32, to: f32) -> f32 {
    to - from - (to - from + 0.5).floor()
}
