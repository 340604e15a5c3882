//! The world in perspective, as batches of shapes. It knows no canvas, and allocates nothing.

mod craft;
mod tube;

use super::rules::{MOST_BULLETS, World, pool::Mote};
use promenade::prelude::*;
use promenade::stage::Shapes;
use std::f32::consts::TAU;

/// Takes a batch, its colour and its opacity.
pub type Sink<'a> = &'a dyn Fn(Shapes, &[Vec2], &str, f32);

/// The ship and its flame stay above this share of a picture's height.
pub const SHIP_REACH: f32 = 0.88;

const INK: &str = "#0d0b1e";
const PAPER: &str = "#fff6e5";
const SUN: &str = "#ffc933";
const TOMATO: &str = "#ff6a4d";
const MINT: &str = "#3ddba8";
/// Only bullets have this colour, and no tube has a warm one.
const BULLET: &str = "#ff5fa8";
/// How far ahead anything is drawn, in radii.
const DEPTH: usize = 36;
/// How far the eye is from the tube's axis, towards the ship.
const EYE: f32 = 0.28;
/// Bullets beyond this are a few pixels wide, and are drawn as boxes.
const NEAR_Z: f32 = 3.0;
/// The same on the small canvas of a slow machine.
const COARSE_NEAR_Z: f32 = 1.2;
/// A line thinner than this is nearly a hairline.
const COARSE_LINE: f32 = 1.6;
/// With more bullets than this, only the nearest are diamonds, which cost ten times as much.
const CROWD: usize = 250;

/// Room for the largest batch.
pub fn scratch() -> Vec<Vec2> {
    Vec::with_capacity(4 * MOST_BULLETS)
}

/// Paints a picture of `size` pixels, `ahead` of the last tick by a share of one.
pub fn paint(world: &World, size: Vec2, ahead: f32, points: &mut Vec<Vec2>, sink: Sink) {
    let (ship, unit) = (&world.ship, size.x.min(size.y * 0.86));
    // The eye closes in as the lens widens, so speed stretches the tube while the ship keeps its size.
    let back = 5.4 / (1.0 + 0.36 * ship.pace());
    let heading = ship.angle + ship.turn * ahead;
    let (origin, down) = (world.track.axis(0.0), spoke(-heading + 2.5 * ship.turn));
    let slope = world.track.axis(1.0) - origin;
    let mut bends = [Vec2::ZERO; DEPTH + 2];
    for (z, bend) in bends.iter_mut().enumerate() {
        let off = world.track.axis(z as f32) - origin - slope * z as f32;
        *bend = off.y * down - off.x * down.perp() - vec2(0.0, EYE);
    }
    let mut painter = Painter {
        world,
        ahead,
        centre: size * vec2(0.5, 0.45),
        focal: 0.58 * unit * back,
        back,
        // The camera trails the ship a little, so that a turn is seen as well as felt.
        roll: heading - 2.5 * ship.turn,
        line: unit / 240.0,
        bends,
        points,
        sink,
    };
    painter.tube();
    painter.foes();
    painter.trails(&world.sparks, 2.5, SUN, 0.8);
    painter.trails(&world.shots, 1.6, MINT, 2.0);
    painter.ship(heading);
    painter.bullets();
}

/// From the axis to the wall. An angle of 0 is down the screen.
fn spoke(angle: f32) -> Vec2 {
    vec2(math::sin(angle * TAU), math::cos(angle * TAU))
}

struct Painter<'a> {
    world: &'a World,
    ahead: f32,
    centre: Vec2,
    focal: f32,
    back: f32,
    roll: f32,
    /// The width of an ordinary line.
    line: f32,
    /// Where the axis is at each whole `z`, as the eye sees it.
    bends: [Vec2; DEPTH + 2],
    points: &'a mut Vec<Vec2>,
    sink: Sink<'a>,
}

impl Painter<'_> {
    /// Where the axis is in the picture, and the pixels in a radius there.
    fn ring(&self, z: f32) -> (Vec2, f32) {
        let along = z.max(0.0).min(DEPTH as f32);
        let bend = self.bends[along as usize].lerp(self.bends[along as usize + 1], along.fract());
        let scale = self.focal / (z + self.back).max(0.2 * self.back);
        (self.centre + bend * scale, scale)
    }

    fn place(&self, angle: f32, z: f32, height: f32) -> Vec2 {
        let (axis, scale) = self.ring(z);
        axis + spoke(angle - self.roll) * ((1.0 - height) * scale)
    }

    fn add(&mut self, points: &[Vec2]) {
        self.points.extend_from_slice(points);
    }

    fn draw(&mut self, shapes: Shapes, colour: &str, opacity: f32) {
        (self.sink)(shapes, self.points, colour, opacity);
        self.points.clear();
    }

    fn lines(&mut self, weight: f32, colour: &str, opacity: f32) {
        // A line that is nearly a hairline is drawn as one, which costs far less.
        let width = self.line * weight;
        self.draw(Shapes::Lines(if width < COARSE_LINE { 1.0 } else { width }), colour, opacity);
    }

    fn diamond(&mut self, at: Vec2, radius: f32) {
        let (across, down) = (vec2(radius, 0.0), vec2(0.0, radius));
        self.add(&[at - down, at + across, at + down, at - across]);
    }

    /// Draws each mote as a streak over its last few ticks.
    fn trails(&mut self, motes: &[Mote], ticks: f32, colour: &str, weight: f32) {
        for mote in motes.iter().filter(|mote| mote.z > -1.0) {
            for time in [self.ahead, self.ahead - ticks.min(mote.life as f32 / 4.0)] {
                let (angle, z) = (mote.angle + mote.turn * time, mote.z + mote.speed * time);
                self.add(&[self.place(
                    angle,
                    z.max(mote.z.min(0.0)),
                    mote.height + mote.rise * time,
                )]);
            }
        }
        self.lines(weight, colour, 1.0);
    }

    /// Over everything else. A near one has a dark rim and a bright heart.
    fn bullets(&mut self) {
        let world = self.world;
        let near_z = match (world.bullets.len() > CROWD, self.line < COARSE_LINE) {
            (true, _) => 0.4,
            (_, true) => COARSE_NEAR_Z,
            _ => NEAR_Z,
        };
        for (is_near, radius, colour) in
            [(false, 0.028, BULLET), (true, 0.07, INK), (true, 0.052, BULLET), (true, 0.022, PAPER)]
        {
            for bullet in world.bullets.iter().filter(|bullet| (bullet.z < near_z) == is_near) {
                let z = bullet.z + (bullet.speed - world.ship.headwind()) * self.ahead;
                let at = self.place(bullet.angle + bullet.turn * self.ahead, z, bullet.height);
                let radius = (radius * self.ring(z).1).max(self.line * 1.3);
                if is_near {
                    self.diamond(at, radius);
                } else {
                    // Whole pixels need no blending.
                    self.add(&[(at - radius).floor(), Vec2::splat((2.0 * radius).ceil())]);
                }
            }
            self.draw(if is_near { Shapes::Polygons(4) } else { Shapes::Boxes }, colour, 1.0);
        }
    }
}
