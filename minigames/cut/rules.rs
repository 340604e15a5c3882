//! A lumpy cake, and the shares that a straight cut makes of it.

use crate::common::*;

pub const PLATE: Vec2 = vec2(500.0, 460.0);
/// No part of the cake is farther than this from the middle of the plate.
const REACH: f32 = 380.0;
const CORNERS: usize = 60;

#[derive(Clone)]
pub struct Cake {
    /// Clockwise.
    pub outline: Vec<Vec2>,
    /// A point from which the whole outline can be seen.
    pub heart: Vec2,
    /// How many percent from fifty still win.
    pub margin: u32,
}

/// A straight line without ends.
#[derive(Clone, Copy)]
pub struct Cut {
    pub through: Vec2,
    /// The unit vector across it.
    pub normal: Vec2,
}

pub fn generate(rng: &mut Rng, level: Level) -> Cake {
    let lumps = [2.0, 3.0, rng.pick(&[4.0, 5.0])].map(|count: f32| {
        (count, rng.float(0.6..1.0) * level.between(0.045, 0.17), rng.float(0.0..360.0))
    });
    // Lopsided, so that the middle of the plate is no guide.
    let heart = math::heading(rng.float(0.0..360.0)) * level.between(0.0, 0.17);
    let corner = |index: usize| {
        let degrees = 360.0 * index as f32 / CORNERS as f32;
        let swell = lumps.map(|(count, size, at)| size * math::heading(count * degrees + at).x);
        heart + math::heading(degrees) * (1.0 + swell[0] + swell[1] + swell[2])
    };
    let corners: Vec<Vec2> = (0..CORNERS).map(corner).collect();
    let size = REACH / corners.iter().fold(0.0, |most, corner| corner.length().max(most));
    let outline = corners.iter().map(|&corner| PLATE + corner * size).collect();
    Cake { outline, heart: PLATE + heart * size, margin: level.between(7, 3) }
}

impl Cut {
    /// Along a drag, with its normal pointing to the right.
    pub fn along(drag: Drag) -> Self {
        let normal = drag.offset().perp().normalize_or(Vec2::X);
        Self { through: drag.from, normal: normal * normal.x.signum() }
    }

    pub fn flipped(self) -> Self {
        Self { normal: -self.normal, ..self }
    }

    /// How far a point is on the side that the normal points to.
    pub fn height(self, point: Vec2) -> f32 {
        (point - self.through).dot(self.normal)
    }

    /// Two points of it, each `reach` from where it passes the middle of the plate.
    pub fn ends(self, reach: f32) -> [Vec2; 2] {
        let middle = PLATE - self.normal * self.height(PLATE);
        [-reach, reach].map(|along| middle + self.normal.perp() * along)
    }

    /// The part of a shape on the side that the normal points to.
    pub fn piece(self, shape: &[Vec2]) -> Vec<Vec2> {
        let mut piece = Vec::new();
        for (index, &from) in shape.iter().enumerate() {
            let to = shape[(index + 1) % shape.len()];
            let (start, end) = (self.height(from), self.height(to));
            if start > 0.0 {
                piece.push(from);
            }
            if (start > 0.0) != (end > 0.0) {
                piece.push(from.lerp(to, start / (start - end)));
            }
        }
        piece
    }
}

impl Cake {
    /// The percentage on the side that the normal points to.
    pub fn share(&self, cut: Cut) -> f32 {
        100.0 * area(&cut.piece(&self.outline)) / area(&self.outline)
    }

    /// Judges the whole percentages that the player is shown.
    pub fn merit(&self, share: f32) -> Option<f32> {
        let error = (share.round() - 50.0).abs();
        (error <= self.margin as f32).then(|| 1.0 - error / (self.margin + 1) as f32)
    }

    /// The cut at this angle that makes true halves.
    pub fn fair_cut(&self, normal: Vec2) -> Cut {
        let (mut cut, mut step) = (Cut { through: self.heart, normal }, 64.0);
        while step >= 1.0 {
            cut.through += normal * step * (self.share(cut) - 50.0).signum();
            step /= 2.0;
        }
        cut
    }
}

fn area(shape: &[Vec2]) -> f32 {
    let wedge = |index: usize| shape[index].perp_dot(shape[(index + 1) % shape.len()]);
    (0..shape.len()).map(wedge).sum::<f32>() / 2.0
}

#[test]
fn at_any_angle_a_cut_ten_units_from_the_fair_one_wins_and_its_pieces_make_the_whole() {
    sweep(|rng, level| {
        let cake = generate(rng, level);
        let mut cut = cake.fair_cut(math::heading(rng.float(0.0..360.0)));
        cut.through += cut.normal * 10.0;
        let (share, rest) = (cake.share(cut), cake.share(cut.flipped()));
        cake.merit(share).is_some() && (share + rest - 100.0).abs() < 0.1
    });
}
