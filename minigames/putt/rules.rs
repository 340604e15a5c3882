//! A course that is laid out around one good shot, and how a ball rolls on it.

use crate::common::*;
use promenade::input::FULL_PULL;

/// The middle of the ball stays between these, along both axes.
const WALLS: (f32, f32) = (100.0, 900.0);
const BALL_RADIUS: f32 = 24.0;
/// Speeds are in units a tick.
const FULL_SPEED: f32 = 28.0;
const FRICTION: f32 = 0.28;
/// Any faster, and the ball skips over the cup.
const DROP_SPEED: f32 = 20.0;
const LOG_RADIUS: f32 = 22.0;
const BUMPER_RADIUS: f32 = 48.0;
const MILL_ARM: f32 = 90.0;
const MILL_DEGREES_PER_TICK: f32 = 1.7;
/// The room left on each side of the good shot.
const LANE: f32 = 85.0;
const BANK_FROM: Level = Level(30);
const MILL_FROM: Level = Level(70);

/// Everything within `radius` of a segment: a log, or a bumper if the ends are the same.
#[derive(Clone, Copy)]
pub struct Block {
    pub ends: [Vec2; 2],
    pub radius: f32,
}

#[derive(Clone)]
pub struct Course {
    pub tee: Vec2,
    pub cup: Vec2,
    pub cup_radius: f32,
    pub blocks: Vec<Block>,
    pub mill: Option<Vec2>,
}

pub struct Roll {
    /// Where the ball is at each tick, and whether it has just bounced.
    pub steps: Vec<(Vec2, bool)>,
    /// If it drops: how true its line was, 0 to 1.
    pub merit: Option<f32>,
}

/// A course, and the corners of a good shot from the tee to the cup.
pub fn generate(rng: &mut Rng, level: Level) -> (Course, [Vec2; 3]) {
    let banks = level >= BANK_FROM;
    let (side, wall) = rng.pick(&[(-1.0, WALLS.0), (1.0, WALLS.1)]);
    let from_wall = if banks { 310.0..430.0 } else { 150.0..650.0 };
    let tee = vec2(wall - side * rng.float(from_wall.clone()), rng.float(760.0..800.0));
    let cup = vec2(wall - side * rng.float(from_wall), rng.float(220.0..270.0));
    let middle = tee.midpoint(cup);
    let share = (wall - tee.x) / (2.0 * wall - tee.x - cup.x);
    let turn = if banks { vec2(wall, math::lerp(tee.y, cup.y, share)) } else { middle };

    let mut blocks = Vec::new();
    if banks {
        let far = vec2(-side * rng.float(170.0..280.0), rng.float(-70.0..70.0));
        let ends = [middle + Vec2::X * side * 60.0, middle + far];
        blocks.push(Block { ends, radius: LOG_RADIUS });
    }
    // The tips of its sails sweep the first leg of the shot.
    let outward = (turn - tee).normalize().perp() * side;
    let mill = (level >= MILL_FROM).then(|| tee.lerp(turn, 0.5) + outward * (MILL_ARM + 25.0));
    let wanted = blocks.len() + level.between(2, 4);
    for _ in 0..40 {
        let spot = vec2(rng.float(170.0..830.0), rng.float(170.0..830.0));
        let is_clear = |[a, b]: [Vec2; 2], room: f32| {
            math::nearest_on_segment(spot, a, b).distance(spot) > room + BUMPER_RADIUS
        };
        if blocks.len() < wanted
            && is_clear([tee, turn], LANE + BALL_RADIUS)
            && is_clear([turn, cup], LANE + BALL_RADIUS)
            && blocks.iter().all(|block| is_clear(block.ends, block.radius + 60.0))
            && mill.is_none_or(|hub| is_clear([hub; 2], MILL_ARM + 40.0))
        {
            blocks.push(Block { ends: [spot; 2], radius: BUMPER_RADIUS });
        }
    }
    (Course { tee, cup, cup_radius: level.between(72.0, 58.0), blocks, mill }, [tee, turn, cup])
}

pub fn mill_degrees(tick: u32) -> f32 {
    tick as f32 * MILL_DEGREES_PER_TICK
}

/// How hard a pull hits, 0 to 1. The length of the roll is in proportion to it.
pub fn power(pull: Vec2) -> f32 {
    (pull.length() / FULL_PULL).min(1.0)
}

impl Course {
    fn is_over_cup(&self, ball: Vec2) -> bool {
        ball.distance(self.cup) < self.cup_radius
    }

    /// The step at which a shot reaches the cup, if it is too fast to drop and comes out beyond.
    pub fn jump(&self, roll: &Roll) -> Option<usize> {
        let first = roll.steps.iter().position(|&(spot, _)| self.is_over_cup(spot))?;
        roll.steps[first..].iter().any(|&(spot, _)| !self.is_over_cup(spot)).then_some(first)
    }

    /// The shot that is let go at a tick, or with no tick, as if there were no mill.
    pub fn roll(&self, pull: Vec2, start: Option<u32>) -> Roll {
        let (mut ball, mut way) = (self.tee, -pull.normalize_or_zero());
        let mut speed = FULL_SPEED * power(pull).sqrt();
        let mut steps = Vec::new();
        while speed > 0.0 {
            let before = way;
            ball += way * speed;
            speed -= FRICTION;
            let sails = self.mill.zip(start).map(|(hub, start)| {
                let arm = math::heading(mill_degrees(start + steps.len() as u32)) * MILL_ARM;
                Block { ends: [hub - arm, hub + arm], radius: LOG_RADIUS }
            });
            for block in self.blocks.iter().chain(&sails) {
                block.deflect(&mut ball, &mut way);
            }
            for axis in 0..2 {
                let beyond = ball[axis] - ball[axis].max(WALLS.0).min(WALLS.1);
                if beyond != 0.0 {
                    ball[axis] -= 2.0 * beyond;
                    way[axis] = -way[axis].abs() * beyond.signum();
                }
            }
            steps.push((ball, way != before));
            if self.is_over_cup(ball) && speed < DROP_SPEED {
                let wide = way.perp_dot(self.cup - ball).abs();
                return Roll { steps, merit: Some(1.0 - wide / self.cup_radius) };
            }
        }
        Roll { steps, merit: None }
    }
}

impl Block {
    fn deflect(&self, ball: &mut Vec2, way: &mut Vec2) {
        let nearest = math::nearest_on_segment(*ball, self.ends[0], self.ends[1]);
        let reach = self.radius + BALL_RADIUS;
        if ball.distance_squared(nearest) < reach * reach {
            let normal = (*ball - nearest).normalize_or(-*way);
            *ball = nearest + normal * reach;
            *way -= normal * 2.0 * way.dot(normal).min(0.0);
        }
    }
}

#[test]
fn a_ball_sent_along_the_good_shot_drops_even_two_degrees_off() {
    sweep(|rng, level| {
        let (course, [tee, turn, _]) = generate(rng, level);
        let length = if level >= BANK_FROM { 380.0 } else { 290.0 };
        let pull = math::heading(math::degrees(tee - turn) + rng.pick(&[-2.0, 2.0])) * length;
        (0..8).any(|wait| course.roll(pull, Some(wait * 15)).merit.is_some())
    });
}

#[test]
fn a_shot_that_reaches_the_cup_drops_or_jumps_it_and_never_rests_on_it() {
    let jumps = std::cell::Cell::new(0);
    sweep(|rng, level| {
        let (course, [tee, turn, _]) = generate(rng, level);
        let roll = course.roll((tee - turn).normalize() * rng.float(0.0..FULL_PULL), Some(0));
        let crosses = roll.steps.iter().any(|&(spot, _)| course.is_over_cup(spot));
        jumps.set(jumps.get() + u32::from(course.jump(&roll).is_some()));
        crosses == (roll.merit.is_some() || course.jump(&roll).is_some())
    });
    assert!(jumps.get() > 100, "only {} shots jump", jumps.get());
}
