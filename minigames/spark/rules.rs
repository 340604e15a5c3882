//! Fireworks that fly in loops and now and then bunch up, and the chain that one spark sets off.

use crate::common::*;

/// A burst grows to its reach, and lights whatever it touches until it dies.
pub const GROW_TICKS: u32 = 9;
pub const BURN_TICKS: u32 = 34;
/// In a bunch, each firework is this far from another, as a share of a burst's reach.
const LINK: f32 = 0.72;
const LEAST_GAP: f32 = 74.0;
const CORNERS: [Vec2; 2] = [vec2(90.0, 130.0), vec2(910.0, 790.0)];
/// A chain takes time to spread, so it is best lit this long before the bunch is tightest.
const HEAD_START_TICKS: u32 = 15;

/// An ellipse, flown once in the sky's period.
#[derive(Clone, Copy)]
pub struct Flight {
    centre: Vec2,
    long: Vec2,
    wide: Vec2,
}

#[derive(Clone)]
pub struct Sky {
    pub flights: Vec<Flight>,
    pub period_ticks: u32,
    pub reach: f32,
    pub goal: usize,
}

#[derive(Clone, Copy)]
pub struct Burst {
    pub tick: u32,
    pub place: Vec2,
    /// `None` for the player's spark.
    pub firework: Option<usize>,
}

/// A sky, and a place where a spark wins when the fireworks bunch up.
pub fn generate(rng: &mut Rng, level: Level) -> (Sky, Vec2) {
    let (count, goal) = (level.between(16, 11), level.between(7, 9));
    let (reach, period_ticks) = (level.between(145.0, 118.0), level.between(300, 210));
    loop {
        let bunch = bunch(rng, level.between(12, 10), reach * LINK);
        let starts = spread(rng, count);
        let flight = |index: usize| {
            let (start, elsewhere) = (starts[index], anywhere(rng));
            let turn = bunch.get(index).copied().unwrap_or(elsewhere);
            let wide = (start - turn).perp().normalize_or(Vec2::X) * rng.float(25.0..50.0);
            let wide = wide * rng.pick(&[-1.0, 1.0]);
            Flight { centre: start.midpoint(turn), long: (start - turn) / 2.0, wide }
        };
        let sky = Sky { flights: (0..count).map(flight).collect(), period_ticks, reach, goal };
        if sky.chain(bunch[0], period_ticks / 2 - HEAD_START_TICKS).len() - 1 > goal {
            return (sky, bunch[0]);
        }
    }
}

fn anywhere(rng: &mut Rng) -> Vec2 {
    let [least, most] = CORNERS;
    vec2(rng.float(least.x..most.x), rng.float(least.y..most.y))
}

/// Places far apart, so that a spark is worth waiting for.
fn spread(rng: &mut Rng, count: usize) -> Vec<Vec2> {
    let (mut spots, mut gap) = (Vec::<Vec2>::new(), 240.0);
    while spots.len() < count {
        let spot = anywhere(rng);
        if spots.iter().all(|other| other.distance(spot) > gap) {
            spots.push(spot);
        }
        gap -= 1.0;
    }
    spots
}

fn bunch(rng: &mut Rng, count: usize, link: f32) -> Vec<Vec2> {
    let mut spots = vec![vec2(rng.float(250.0..750.0), rng.float(280.0..640.0))];
    while spots.len() < count {
        let spot = rng.pick(&spots) + math::heading(rng.float(0.0..360.0)) * link;
        let is_inside = spot.cmpgt(CORNERS[0]).all() && spot.cmplt(CORNERS[1]).all();
        if is_inside && spots.iter().all(|other| other.distance(spot) > LEAST_GAP) {
            spots.push(spot);
        }
    }
    spots
}

impl Flight {
    /// Where it is when the sky's [`phase`](Sky::phase) is this.
    pub fn place(&self, phase: Vec2) -> Vec2 {
        self.centre + self.long * phase.x + self.wide * phase.y
    }
}

impl Sky {
    /// How far round their loops the fireworks are, as a point on the unit circle.
    pub fn phase(&self, tick: u32) -> Vec2 {
        math::heading(360.0 * tick as f32 / self.period_ticks as f32)
    }

    /// The spark and every burst that follows from it, in order.
    pub fn chain(&self, place: Vec2, mut tick: u32) -> Vec<Burst> {
        let mut bursts = vec![Burst { tick, place, firework: None }];
        let mut unlit: Vec<usize> = (0..self.flights.len()).collect();
        let mut dead = 0;
        while dead < bursts.len() {
            tick += 1;
            let phase = self.phase(tick);
            unlit.retain(|&index| {
                let place = self.flights[index].place(phase);
                let is_lit = bursts[dead..].iter().any(|burst| {
                    let grown = (tick - burst.tick).min(GROW_TICKS) as f32 / GROW_TICKS as f32;
                    burst.place.distance(place) < self.reach * grown
                });
                if is_lit {
                    bursts.push(Burst { tick, place, firework: Some(index) });
                }
                !is_lit
            });
            dead += bursts[dead..].iter().filter(|burst| tick - burst.tick >= BURN_TICKS).count();
        }
        bursts
    }

    pub fn merit(&self, caught: usize) -> Option<f32> {
        let extra = caught.checked_sub(self.goal)?;
        Some(extra as f32 / (self.flights.len() - self.goal) as f32)
    }
}

#[test]
fn a_spark_on_some_firework_wins_at_the_second_bunching_too() {
    sweep(|rng, level| {
        let (sky, _) = generate(rng, level);
        let tick = sky.period_ticks * 3 / 2 - 10;
        let mut places = sky.flights.iter().map(|flight| flight.place(sky.phase(tick)));
        places.any(|place| sky.merit(sky.chain(place, tick).len() - 1).is_some())
    });
}
