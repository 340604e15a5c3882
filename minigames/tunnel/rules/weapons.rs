//! The gun and the charge shot.

use super::foes::{BOSS_STAGE, Kind, SHIELD_TICKS};
use super::pool::Mote;
use super::ship::{AUTO, CHARGE, FIRE, Intent};
use super::{Cue, World, towards};

const RELOAD_TICKS: u32 = 8;
const AUTO_RELOAD_TICKS: u32 = 11;
const SHOT_SPEED: f32 = 0.4;
const WAVE_SPEED: f32 = 0.2;
const RANGE: f32 = 8.0;
const MOST_CHAIN: u32 = 100;
const BULLET_POINTS: u32 = 10;

/// A charge shot. It passes through all that it hits.
#[derive(Clone, Copy)]
pub struct Wave {
    pub angle: f32,
    pub z: f32,
    /// From 0 to 1.
    power: f32,
    /// What its last hit was multiplied by.
    pub chain: u32,
}

impl Wave {
    pub const LEAST_TICKS: u32 = 24;
    pub const FULL_TICKS: u32 = 90;

    /// Half of the width of the wave that a charge makes.
    pub fn reach_of(charge: u32) -> f32 {
        0.17 * charge as f32 / Self::FULL_TICKS as f32
    }

    pub fn reach(&self) -> f32 {
        Self::reach_of(Self::FULL_TICKS) * self.power
    }

    fn covers(&self, angle: f32, z: f32, half_width: f32) -> bool {
        (z - self.z).abs() < 0.5 && towards(self.angle, angle).abs() < self.reach() + half_width
    }

    fn link(&mut self) -> u32 {
        self.chain = (self.chain + 1).min(MOST_CHAIN);
        self.chain
    }
}

impl World {
    pub(super) fn use_weapons(&mut self, intent: Intent) {
        let ship = &mut self.ship;
        ship.reload = ship.reload.saturating_sub(1);
        if intent & CHARGE != 0 {
            if ship.charge < Wave::FULL_TICKS {
                ship.charge += 1;
                if matches!(ship.charge, Wave::LEAST_TICKS | Wave::FULL_TICKS) {
                    self.cue(Cue::Ready);
                }
            }
        } else if ship.charge >= Wave::LEAST_TICKS {
            let power = std::mem::take(&mut ship.charge) as f32 / Wave::FULL_TICKS as f32;
            // It dies away over 50 ticks, and so returns about the distance that charging cost.
            ship.boost += power;
            self.wave = Some(Wave { angle: ship.angle, z: 0.0, power, chain: 0 });
            self.foes.iter_mut().for_each(|foe| foe.is_pierced = false);
            self.cue(Cue::Wave);
        } else {
            ship.charge = 0;
            if intent & (FIRE | AUTO) != 0 && ship.reload == 0 {
                ship.reload = if intent & FIRE != 0 { RELOAD_TICKS } else { AUTO_RELOAD_TICKS };
                self.shots.add(Mote::new(
                    ship.angle,
                    0.0,
                    0.0,
                    SHOT_SPEED,
                    (RANGE / SHOT_SPEED) as i32,
                ));
                self.cue(Cue::Shot);
            }
        }
        self.move_shots();
        self.move_wave();
    }

    fn move_shots(&mut self) {
        self.shots.sweep(&mut Mote::drift);
        for index in 0..self.foes.len() {
            let (foe, mut hits) = (self.foes[index], 0);
            self.shots.sweep(&mut |shot| {
                let is_hit = (shot.z - foe.z).abs() < SHOT_SPEED
                    && towards(shot.angle, foe.angle).abs() < foe.kind.half_width() + 0.012;
                hits += i32::from(is_hit);
                !is_hit
            });
            if hits > 0 {
                self.damage(index, hits, 1);
            }
        }
    }

    fn move_wave(&mut self) {
        let Some(mut wave) = self.wave else { return };
        wave.z += WAVE_SPEED;
        let (sparks, mut points) = (&mut self.sparks, 0);
        self.bullets.sweep(&mut |bullet| {
            let is_erased = wave.covers(bullet.angle, bullet.z, 0.0);
            if is_erased {
                points += BULLET_POINTS * wave.link();
                sparks.add(Mote { speed: -0.2, rise: 0.03, life: 24, ..*bullet });
            }
            !is_erased
        });
        if points > 0 {
            self.earn(points);
            self.cue(Cue::Chain);
        }
        for index in 0..self.foes.len() {
            let foe = &mut self.foes[index];
            if !foe.is_pierced && wave.covers(foe.angle, foe.z, foe.kind.half_width()) {
                foe.is_pierced = true;
                self.damage(index, (10.0 * wave.power) as i32, wave.link());
                self.cue(Cue::Chain);
            }
        }
        self.wave = (wave.z < RANGE).then_some(wave);
    }

    fn damage(&mut self, index: usize, amount: i32, multiplier: u32) {
        let foe = &mut self.foes[index];
        if foe.shield > 0 || foe.hull <= 0 || self.end.is_some() {
            return;
        }
        let stage = (foe.hull - 1) / BOSS_STAGE;
        foe.hull = (foe.hull - amount).max(0);
        if foe.kind == Kind::Boss {
            self.hull = Some(foe.hull);
            if (foe.hull - 1) / BOSS_STAGE != stage {
                foe.shield = SHIELD_TICKS;
                foe.pattern += 1;
                foe.goal += self.rng.float(0.24..0.38) * self.rng.pick(&[-1.0, 1.0]);
            }
        }
        let foe = *foe;
        if foe.hull > 0 {
            self.burst(foe.angle, foe.z, 4);
            return self.cue(Cue::Ping);
        }
        self.earn(foe.kind.points() * multiplier);
        self.burst(foe.angle, foe.z, [16, 50, 160][foe.kind as usize]);
        self.cue(Cue::Burst);
        if foe.kind == Kind::Boss {
            self.beat_boss();
        }
    }
}
