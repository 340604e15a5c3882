//! The ship and its foes: flat outlines that stand on the wall, mirrored about their spine.

use super::{INK, MINT, PAPER, Painter, SUN, TOMATO, spoke};
use crate::tunnel::rules::Wave;
use crate::tunnel::rules::foes::{Foe, Kind};
use promenade::prelude::*;
use promenade::stage::Shapes;

/// Right halves, from the nose to the tail.
const WINGS: [Vec2; 6] = [
    vec2(0.0, 1.0),
    vec2(0.3, 0.15),
    vec2(0.85, -0.1),
    vec2(1.15, -0.7),
    vec2(0.35, -0.45),
    vec2(0.0, -0.55),
];
const COCKPIT: [Vec2; 3] = [vec2(0.0, 0.62), vec2(0.24, -0.1), vec2(0.0, -0.36)];
const EYE: [Vec2; 5] =
    [vec2(0.0, 0.3), vec2(0.25, 0.22), vec2(0.42, 0.0), vec2(0.25, -0.22), vec2(0.0, -0.3)];
const MOST_CORNERS: usize = 11;

/// Where a craft is in the picture, and the vector from there to its nose.
#[derive(Clone, Copy)]
struct Pose(Vec2, Vec2);

impl Painter<'_> {
    fn pose(&self, angle: f32, z: f32, height: f32, size: f32, bank: f32) -> Pose {
        Pose(
            self.place(angle, z, height),
            spoke(angle - self.roll + bank) * (-size * self.ring(z).1),
        )
    }

    fn fill(&mut self, Pose(at, up): Pose, half: &[Vec2], colour: &str) {
        for index in 0..2 * half.len() {
            let (side, corner) = match half.get(index) {
                Some(corner) => (1.0, *corner),
                None => (-1.0, half[2 * half.len() - 1 - index]),
            };
            self.add(&[at + up * corner.y + up.perp() * (side * corner.x)]);
        }
        self.draw(Shapes::Polygons(2 * half.len()), colour, 1.0);
    }

    /// An arc of the wall, `reach` either way from an angle.
    fn arc(&mut self, angle: f32, z: f32, reach: f32) {
        for end in 1..17 {
            self.add(&[self.place(angle + reach * ((end / 2) as f32 / 4.0 - 1.0), z, 0.1)]);
        }
    }

    pub(super) fn foes(&mut self) {
        let world = self.world;
        // The far ones first, by bands, which is cheaper than sorting and looks the same.
        for band in (0..8).rev() {
            for foe in world.foes.iter().filter(|foe| ((foe.z / 2.0) as u32).min(7) == band) {
                self.foe(foe);
            }
        }
    }

    fn foe(&mut self, foe: &Foe) {
        let size = foe.kind.half_width() * if foe.kind == Kind::Boss { 7.0 } else { 7.5 };
        let pose = self.pose(foe.angle, foe.z, size * 0.6, size, 0.0);
        let Pose(at, up) = pose;
        let (mut rng, mut outline) = (Rng::new(foe.shape), [Vec2::ZERO; MOST_CORNERS]);
        let corners = [7, 9, MOST_CORNERS][foe.kind as usize];
        for (index, corner) in outline[..corners].iter_mut().enumerate() {
            let reach = rng.float(if index % 2 == 1 { 0.8..1.3 } else { 0.45..0.75 });
            *corner = spoke(0.5 * index as f32 / (corners - 1) as f32) * vec2(1.15, 0.8) * reach;
        }
        let skin =
            if foe.shield > 0 { "#8f8aa8" } else { [SUN, "#ff9a3d", TOMATO][foe.kind as usize] };
        if foe.kind != Kind::Dart {
            self.fill(Pose(at, up * 1.1), &outline[..corners], PAPER);
        }
        self.fill(pose, &outline[..corners], skin);
        self.fill(Pose(at, up * 0.68), &outline[..corners], INK);
        self.fill(pose, &EYE, PAPER);
        if foe.shield > 0 {
            // Its eye is shut, and a ring shows the shield.
            self.add(&[at - up.perp() * 0.42, at + up.perp() * 0.42]);
            self.lines(1.5, INK, 1.0);
            return self.shield(pose, 1.5);
        }
        let gaze = (self.place(self.roll, 0.0, 0.0) - at).normalize_or_zero();
        self.diamond(at + gaze * (0.1 * up.length()), 0.2 * up.length());
        self.draw(Shapes::Polygons(4), INK, 1.0);
    }

    pub(super) fn ship(&mut self, angle: f32) {
        let (world, ship) = (self.world, &self.world.ship);
        if let Some(wave) = world.wave {
            for (behind, weight, colour) in [(0.9, 1.0, MINT), (0.45, 2.0, MINT), (0.0, 3.5, PAPER)]
            {
                self.arc(wave.angle, wave.z - behind, wave.reach());
                self.lines(weight, colour, 1.0);
            }
        }
        if world.end == Some(false) {
            return;
        }
        // The line of fire, which bends with the tube.
        for dash in 2..22 {
            self.add(&[self.place(angle, dash as f32 * 0.35, 0.1)]);
        }
        self.lines(0.6, MINT, 0.55);
        if ship.charge > 0 {
            let is_ready = ship.charge >= Wave::LEAST_TICKS;
            self.arc(angle, 0.5, Wave::reach_of(ship.charge));
            self.lines(if is_ready { 3.5 } else { 1.0 }, if is_ready { MINT } else { PAPER }, 0.9);
        }
        let pose = self.pose(angle, 0.0, 0.1, 0.13, -9.0 * ship.turn - (angle - self.roll));
        let flame = -0.6 - 0.5 * ship.pace() - 0.05 * (world.tick % 3) as f32;
        self.fill(pose, &[vec2(0.3, -0.4), vec2(0.0, flame)], SUN);
        self.fill(Pose(pose.0, pose.1 * 1.25), &WINGS, INK);
        self.fill(pose, &WINGS, if ship.safe > 0 { "#8f8aa8" } else { PAPER });
        self.fill(pose, &COCKPIT, TOMATO);
        if ship.safe > 0 {
            self.shield(pose, 1.3 + ship.safe as f32 / 120.0);
        }
    }

    fn shield(&mut self, Pose(at, up): Pose, radius: f32) {
        for end in 1..25 {
            self.add(&[at + spoke((end / 2) as f32 / 12.0).rotate(up) * radius]);
        }
        self.lines(1.2, PAPER, 0.8);
    }
}
