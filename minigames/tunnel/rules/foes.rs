//! The enemy: how it flies, and its patterns of fire.

use super::pool::Mote;
use super::{World, ship::Ship, towards};
use promenade::math;

pub const BOSS_HULL: i32 = 30;
/// A boss raises its shield, darts away and changes its pattern each time it loses this much.
pub const BOSS_STAGE: i32 = 6;
pub const SHIELD_TICKS: u32 = 50;
const SPAWN_Z: f32 = 18.0;
/// How long a cruiser keeps ahead before it is overtaken.
const CRUISER_TICKS: u32 = 480;
/// Nothing fires from nearer than this, so every bullet can be seen coming.
const NEAREST_FIRE: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Dart,
    Cruiser,
    Boss,
}

impl Kind {
    /// In turns.
    pub fn half_width(self) -> f32 {
        [0.034, 0.06, 0.085][self as usize]
    }

    pub fn points(self) -> u32 {
        [100, 500, 2_000][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Foe {
    pub kind: Kind,
    pub angle: f32,
    pub z: f32,
    pub hull: i32,
    pub shield: u32,
    /// The seed of its outline.
    pub shape: u32,
    /// The angle that it weaves about.
    pub(super) goal: f32,
    pub(super) pattern: usize,
    /// Whether the present wave has hit it.
    pub(super) is_pierced: bool,
    age: u32,
}

impl Foe {
    /// How fast the ship gains on it, when it is not keeping ahead.
    pub fn closing(&self, ship: &Ship) -> f32 {
        0.03 + 0.14 * ship.speed()
    }
}

/// A volley, and how often it comes. A pair is for a heat of 0 and of 1, and goes on in that ratio.
struct Pattern {
    every: (f32, f32),
    bullets: (f32, f32),
    /// Between neighbours, in turns, by the time that they reach the ship.
    gap: f32,
    /// How far the volley's middle swings from side to side.
    sway: f32,
    /// Whether its middle is the ship, or else straight back.
    is_aimed: bool,
    /// How much slower each bullet is than the one before.
    lag: f32,
}

#[rustfmt::skip]
const PATTERNS: [Pattern; 6] = [
    // A dart's single shot, then a fan, a hose, a lance, a ring and a spiral.
    Pattern { every: (110.0, 50.0), bullets: (1.0, 2.5),   gap: 0.08,  sway: 0.0,  is_aimed: true,  lag: 0.0 },
    Pattern { every: (60.0, 22.0),  bullets: (3.0, 10.0),  gap: 0.07,  sway: 0.0,  is_aimed: true,  lag: 0.0 },
    Pattern { every: (9.0, 3.0),    bullets: (2.0, 2.0),   gap: 0.17,  sway: 0.09, is_aimed: false, lag: 0.0 },
    Pattern { every: (62.0, 26.0),  bullets: (5.0, 12.0),  gap: 0.003, sway: 0.0,  is_aimed: true,  lag: 0.035 },
    Pattern { every: (64.0, 26.0),  bullets: (12.0, 15.0), gap: 0.075, sway: 0.2,  is_aimed: false, lag: 0.0 },
    Pattern { every: (24.0, 9.0),   bullets: (5.0, 8.0),   gap: 0.13,  sway: 0.3,  is_aimed: false, lag: 0.03 },
];

impl World {
    /// Sends a train of foes, and says whether there was room.
    pub(super) fn launch(&mut self, kind: Kind, count: u32) -> bool {
        let goal = self.ship.angle + self.rng.float(0.05..0.22) * self.rng.pick(&[-1.0, 1.0]);
        let pattern = self.rng.below(PATTERNS.len());
        let shape = self.rng.seed();
        (0..count).all(|place| {
            self.foes.add(Foe {
                kind,
                angle: goal,
                z: SPAWN_Z + 1.5 * place as f32,
                hull: [1, 10, BOSS_HULL][kind as usize],
                shield: if kind == Kind::Boss { SHIELD_TICKS } else { 0 },
                shape,
                goal,
                pattern,
                is_pierced: false,
                age: 17 * (count - place),
            })
        })
    }

    pub(super) fn move_foes(&mut self) {
        for index in 0..self.foes.len() {
            let mut foe = self.foes[index];
            let was_ahead = foe.z > 0.0;
            foe.age += 1;
            foe.shield = foe.shield.saturating_sub(1);
            foe.goal -= self.track.overhang(foe.goal, foe.z);
            let weave = math::sin(foe.age as f32 * 0.022) * (0.04 + 0.05 * self.heat);
            foe.angle += (foe.goal + weave - foe.angle) * 0.05;
            foe.z += match foe.kind {
                Kind::Boss if self.end == Some(false) => (2.0 - foe.z) * 0.06,
                Kind::Boss => (5.0 - foe.z) * 0.035,
                Kind::Cruiser if foe.age < CRUISER_TICKS => (6.0 - foe.z) * 0.025,
                _ => -foe.closing(&self.ship),
            };
            self.foes[index] = foe;
            if foe.hull <= 0 || self.end.is_some() {
                continue;
            }
            if (NEAREST_FIRE..9.0).contains(&foe.z) {
                self.fire(&foe);
            }
            let is_in_line = towards(foe.angle, self.ship.angle).abs() < foe.kind.half_width();
            if was_ahead && foe.z <= 0.0 && is_in_line {
                self.hurt();
            }
        }
        self.foes.sweep(&mut |foe| foe.hull > 0 && foe.z > -0.9);
    }

    fn fire(&mut self, foe: &Foe) {
        let number = if foe.kind == Kind::Dart { 0 } else { 1 + foe.pattern % 5 };
        let (pattern, heat) = (&PATTERNS[number], self.heat);
        let heated = |(least, most): (f32, f32)| least * math::pow(most / least, heat);
        if !foe.age.is_multiple_of((heated(pattern.every) as u32).max(2)) {
            return;
        }
        let (count, speed) = (heated(pattern.bullets) as u32, heated((0.038, 0.062)));
        let aim = if pattern.is_aimed { towards(foe.angle, self.ship.angle) } else { 0.0 };
        let middle = aim + pattern.sway * math::sin(foe.age as f32 * 0.03);
        for place in 0..count {
            let speed = speed * (1.0 + pattern.lag * place as f32).recip();
            let arc = middle + pattern.gap * (place as f32 - ((count - 1) as f32) / 2.0);
            let turn = arc * (speed + self.ship.headwind()) / foe.z;
            self.bullets.add(Mote::new(foe.angle, foe.z, turn, -speed, i32::MAX));
        }
    }
}
