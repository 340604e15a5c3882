//! The tube, and the stars that streak past outside it.

use super::{DEPTH, PAPER, Painter, SUN};
use promenade::prelude::*;
use promenade::stage::Shapes;

const ZONE_COLOURS: [&str; 5] = ["#b4e04a", "#5cc2ff", "#3ddba8", "#9a82ff", "#cfe6ff"];
const LANES: usize = 12;
const RING_GAP: f32 = 2.4;
const RINGS: usize = (DEPTH as f32 / RING_GAP) as usize;
const STARS: u32 = 28;

impl Painter<'_> {
    pub(super) fn tube(&mut self) {
        let (world, track) = (self.world, &self.world.track);
        let colour = ZONE_COLOURS[world.zone as usize % ZONE_COLOURS.len()];
        let travelled = track.travelled + world.ship.speed() * self.ahead;
        self.stars(travelled);

        let passed = travelled / RING_GAP;
        let mut beyond = [Vec2::ZERO; LANES + 1];
        for ring in (0..=RINGS).rev() {
            let z = (ring as f32 - 1.0 - passed.fract()) * RING_GAP - 0.9;
            let (middle, half) = track.span(z);
            let mut corners = beyond;
            for (lane, corner) in corners.iter_mut().enumerate() {
                *corner =
                    self.place(middle + half * (2.0 * lane as f32 / LANES as f32 - 1.0), z, 0.0);
            }
            let far = std::mem::replace(&mut beyond, corners);
            if ring == RINGS {
                continue;
            }
            let haze = (1.0 - z / DEPTH as f32).min(1.0);
            // Lit panels wind round the wall. They are faint, since they pass many times a second.
            // The nearest would cover the most pixels, so they fade out.
            for lane in (0..LANES)
                .filter(|lane| z > -2.0 && (lane + ring + passed as usize).is_multiple_of(4))
            {
                self.add(&[corners[lane], corners[lane + 1], far[lane + 1], far[lane]]);
            }
            self.draw(Shapes::Polygons(4), colour, 0.2 * haze * (0.3 * (z + 2.0)).min(1.0));
            for lane in 0..LANES {
                self.add(&[corners[lane], corners[lane + 1], corners[lane], far[lane]]);
            }
            self.lines(if z < 1.5 { 0.8 } else { 0.0 }, colour, haze * haze);
            if half < 0.5 {
                self.add(&[corners[0], far[0], corners[LANES], far[LANES]]);
                self.lines(2.6 * haze * haze, SUN, haze);
            }
        }
    }

    fn stars(&mut self, travelled: f32) {
        let (mut rng, pace) = (Rng::new(1), self.world.ship.pace());
        for _ in 0..STARS {
            let (angle, height) = (rng.float(0.0..1.0), rng.float(-2.5..-0.4));
            let z = 20.0 * (1.0 - (rng.float(0.0..1.0) + travelled / 30.0).fract()) - 1.0;
            let tail = z + 0.1 + 0.45 * pace * pace;
            self.add(&[self.place(angle, z, height), self.place(angle, tail, height)]);
        }
        self.lines(0.0, PAPER, (0.2 + 0.2 * pace).min(0.9));
    }
}
