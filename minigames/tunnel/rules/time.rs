//! How time is won and lost.

use super::{Cue, SECOND, World, ZONE_LENGTH};

/// The time at the start, and the most that can be held.
pub const FULL_TIME: i32 = 120 * SECOND;
const HIT_SECONDS: i32 = 15;
const ROUND_HIT_SECONDS: i32 = 3;
/// For the boss of an even zone, and of an odd one.
const BOSS_SECONDS: [i32; 2] = [45, 30];
const STEP_SECONDS: i32 = 15;
/// The score of the first step. Each step is longer than the last by a third of this.
pub const FIRST_STEP: u32 = 15_000;
const SAFE_TICKS: u32 = 110;

impl World {
    pub(super) fn keep_time(&mut self) {
        let pace = self.ship.pace();
        self.earn((2.0 * pace * pace) as u32);
        if self.score >= self.next_step && !self.is_round {
            self.steps += 1;
            self.next_step = self.next_step.saturating_add(FIRST_STEP / 3 * (3 + self.steps));
            self.add_seconds(STEP_SECONDS);
        }
        self.time = (self.time - 1).max(0);
        if self.time == 0 {
            self.end = Some(false);
            self.wreck();
        } else if self.time <= 8 * SECOND && self.time % SECOND == 0 {
            self.cue(Cue::Beep);
        }
    }

    pub(super) fn earn(&mut self, points: u32) {
        if self.end.is_none() {
            self.score = self.score.saturating_add(points);
        }
    }

    fn add_seconds(&mut self, seconds: i32) {
        self.time = (self.time + seconds * SECOND).min(FULL_TIME);
        self.seconds_won += seconds;
        if seconds > 0 {
            self.cue(Cue::Bonus);
        }
    }

    pub(super) fn hurt(&mut self) {
        if self.ship.safe == 0 && self.end.is_none() {
            self.add_seconds(-if self.is_round { ROUND_HIT_SECONDS } else { HIT_SECONDS });
            self.wreck();
        }
    }

    fn wreck(&mut self) {
        (self.ship.safe, self.ship.charge, self.ship.throttle) = (SAFE_TICKS, 0, 0.2);
        self.bullets.clear();
        self.burst(self.ship.angle, 0.3, 60);
        self.cue(Cue::Hurt);
    }

    pub(super) fn beat_boss(&mut self) {
        self.bullets.clear();
        self.ship.boost = 2.0;
        self.cue(Cue::Blast);
        if self.is_round {
            self.end.get_or_insert(true);
        } else if self.end.is_none() {
            self.add_seconds(BOSS_SECONDS[self.zone as usize % 2]);
            (self.zone, self.to_boss, self.hull) = (self.zone + 1, ZONE_LENGTH, None);
            self.heat_up();
        }
    }
}
