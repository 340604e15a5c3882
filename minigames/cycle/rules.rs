//! A rider who tips away from the wheel, and cats that land on the pole.

use crate::common::*;

pub const TICKS: u32 = 360;
pub const MOST_CATS: usize = 4;
/// A cat is seen coming for this long.
pub const DROP_TICKS: u32 = 40;
/// The rider falls with his head this far to one side of the wheel.
pub const TOO_FAR: f32 = 290.0;
pub const MIDDLE: f32 = 500.0;
/// The rider is held up while the player takes hold of the wheel.
const GRACE_TICKS: u32 = 40;
const FIRST_LEAN: f32 = 35.0;
/// The last cat lands this long before the end, and this much harder.
const LAST_TICKS: u32 = 65;
const FAT: f32 = 1.4;
/// Beyond this far from the middle, a cat always tips the rider back towards it.
const ROAM: f32 = 90.0;
const FOLLOW: f32 = 0.3;
const DRAG: f32 = 0.92;

#[derive(Clone, Copy)]
pub struct Ride {
    pub wheel: f32,
    pub head: f32,
    pub speed: f32,
    pub cats: usize,
    pub landed: usize,
    /// The end of the pole that each cat makes for, −1 or 1.
    pub sides: [f32; MOST_CATS],
    /// The ticks until the next cat lands.
    pub wait: u32,
    tip: f32,
    kick: f32,
}

pub fn generate(rng: &mut Rng, level: Level) -> Ride {
    let mut sides = [1.0; MOST_CATS];
    for side in &mut sides {
        *side = if rng.chance(0.5) { 1.0 } else { -1.0 };
    }
    let cats = level.between(2, MOST_CATS);
    let (tip, kick) = (level.between(0.0015, 0.003), level.between(5.0, 8.0));
    Ride { wheel: MIDDLE, head: MIDDLE, speed: 0.0, cats, landed: 0, sides, wait: 0, tip, kick }
}

impl Ride {
    pub fn lean(&self) -> f32 {
        self.head - self.wheel
    }

    /// How heavy the next cat is.
    pub fn weight(&self) -> f32 {
        if self.landed + 1 == self.cats { FAT } else { 1.0 }
    }

    /// Moves on by a tick, and says whether a cat landed.
    pub fn step(&mut self, tick: u32, pointer: f32) -> bool {
        self.wheel = math::lerp(self.wheel, pointer.clamp(40.0, 960.0), FOLLOW);
        let inward = if self.head > MIDDLE { -1.0 } else { 1.0 };
        if tick < GRACE_TICKS {
            let inward = if self.wheel > MIDDLE + ROAM { -1.0 } else { 1.0 };
            self.head = self.wheel + inward * FIRST_LEAN * tick as f32 / GRACE_TICKS as f32;
        }
        self.speed = self.speed * DRAG + self.lean() * self.tip;
        self.head += self.speed;

        let due = (TICKS - LAST_TICKS) * (self.landed as u32 + 2) / (self.cats as u32 + 1);
        self.wait = if self.landed < self.cats { due - tick } else { TICKS };
        if self.wait == DROP_TICKS && (self.head - MIDDLE).abs() > ROAM {
            self.sides[self.landed] = inward;
        }
        if self.wait == 0 {
            self.speed += self.sides[self.landed] * self.kick * self.weight();
            self.landed += 1;
        }
        self.wait == 0
    }

    /// Where a rider of some skill puts the wheel: under where the head is going, and a little
    /// further out, to come back to the middle.
    #[cfg(any(test, feature = "bots"))]
    pub fn steadying(&self) -> f32 {
        let going = self.head + self.speed * 12.0;
        going + (going - self.wheel) * 0.25 + ((going - MIDDLE) * 0.15).clamp(-30.0, 30.0)
    }
}

#[test]
fn a_correction_four_times_a_second_keeps_the_rider_up_and_standing_still_does_not() {
    let stays_up = |mut ride: Ride, steers: bool| {
        let (mut pointer, mut planned) = (MIDDLE, MIDDLE);
        (1..=TICKS).all(|tick| {
            match tick % 15 {
                0 if steers => planned = ride.steadying(),
                9 => pointer = planned,
                _ => {}
            }
            ride.step(tick, pointer);
            ride.lean().abs() < TOO_FAR
        })
    };
    sweep(|rng, level| {
        let ride = generate(rng, level);
        stays_up(ride, true) && !stays_up(ride, false)
    });
}
