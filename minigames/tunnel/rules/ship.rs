//! Steering, speed, and what the ship runs into.

use super::{Cue, World, towards};

/// What the player holds in one tick, as bits. Tapes store these.
pub type Intent = u8;
pub const LEFT: Intent = 1;
pub const RIGHT: Intent = 2;
pub const FAST: Intent = 4;
/// The gun runs by itself, a little more slowly than when it is fired.
pub const AUTO: Intent = 8;
pub const FIRE: Intent = 16;
pub const CHARGE: Intent = 32;

/// Turns a tick.
pub const STEER: f32 = 0.0068;
const GRIP: f32 = 0.3;
/// Radii a tick at each grade.
const CRUISE: [f32; 3] = [0.3, 0.34, 0.38];
/// Half of the width that a bullet can hit: the cockpit, not the wings.
pub const CORE: f32 = 0.011;
/// The share of the ship's speed that is added to every bullet's.
const HEADWIND: f32 = 0.05;
const BOUNCE: f32 = 0.016;

#[derive(Default)]
pub struct Ship {
    pub angle: f32,
    pub turn: f32,
    cruise: f32,
    /// 1 at cruising speed.
    pub throttle: f32,
    /// Added to the throttle, and dying away.
    pub boost: f32,
    /// Ticks for which the charge has been held.
    pub charge: u32,
    pub(super) reload: u32,
    /// Ticks for which nothing can hit it.
    pub safe: u32,
}

impl Ship {
    pub fn new(grade: u8) -> Self {
        Self { cruise: CRUISE[usize::from(grade)], throttle: 1.0, ..Self::default() }
    }

    pub fn pace(&self) -> f32 {
        self.throttle + self.boost
    }

    pub fn speed(&self) -> f32 {
        self.cruise * self.pace()
    }

    pub fn headwind(&self) -> f32 {
        self.speed() * HEADWIND
    }
}

impl World {
    pub(super) fn fly(&mut self, intent: Intent) {
        let held = |bit: Intent| f32::from(u8::from(intent & bit != 0));
        let throttle = match self.end {
            Some(won) => 4.0 * f32::from(u8::from(won)),
            None => (1.0 + held(FAST)) * (1.0 - 0.5 * held(CHARGE)),
        };
        let ship = &mut self.ship;
        ship.throttle += (throttle - ship.throttle) * 0.05;
        ship.boost *= 0.98;
        ship.safe = ship.safe.saturating_sub(1);
        ship.turn += ((held(RIGHT) - held(LEFT)) * STEER - ship.turn) * GRIP;
        ship.angle = towards(0.0, ship.angle + ship.turn);
        self.track.travelled += ship.speed();

        let overhang = self.track.overhang(ship.angle, 0.0);
        if overhang != 0.0 {
            ship.angle -= overhang;
            ship.turn = -BOUNCE.copysign(overhang);
            ship.throttle *= 0.85;
            self.burst(self.ship.angle, 0.4, 8);
            self.cue(Cue::Bounce);
        }
    }

    pub(super) fn move_bullets(&mut self) {
        let (angle, headwind, mut is_hit) = (self.ship.angle, self.ship.headwind(), false);
        self.bullets.sweep(&mut |bullet| {
            let was_ahead = bullet.z > 0.0;
            bullet.z -= headwind;
            let lives = bullet.drift();
            is_hit |= was_ahead && bullet.z <= 0.0 && towards(angle, bullet.angle).abs() < CORE;
            lives && bullet.z > -0.7
        });
        if is_hit {
            self.hurt();
        }
    }
}
