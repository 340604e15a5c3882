//! A constellation made by one stroke, so that one stroke can draw it again.

use crate::common::*;

/// How near a line may pass to a star that is not on it. A finger that follows it must miss the star.
const CLEARANCE: f32 = 120.0;
/// How far a star strays from its place on a grid.
const SCATTER: f32 = 55.0;
/// The least width and height of a constellation.
const LEAST_SPREAD: f32 = 480.0;

/// The two stars that a line joins, the lower number first.
pub type Link = (usize, usize);

pub fn link(one: usize, other: usize) -> Link {
    (one.min(other), one.max(other))
}

pub struct Sky {
    pub stars: Vec<Vec2>,
    /// The stars in an order that draws it.
    pub stroke: Vec<usize>,
}

impl Sky {
    /// The lines, in an order that says nothing of the stroke.
    pub fn links(&self) -> Vec<Link> {
        let pairs = (0..self.stars.len()).flat_map(|high| (0..high).map(move |low| (low, high)));
        pairs.filter(|&pair| self.has(pair)).collect()
    }

    fn has(&self, pair: Link) -> bool {
        self.stroke.windows(2).any(|ends| link(ends[0], ends[1]) == pair)
    }

    fn is_clear(&self, (from, to): Link) -> bool {
        let (a, b) = (self.stars[from], self.stars[to]);
        let is_far = |star: Vec2| math::nearest_on_segment(star, a, b).distance(star) >= CLEARANCE;
        self.stars.iter().all(|&star| star == a || star == b || is_far(star))
    }
}

pub fn generate(rng: &mut Rng, level: Level) -> Sky {
    loop {
        if let Some(sky) = attempt(rng, level.between(4, 7), level.between(4, 9)) {
            return sky;
        }
    }
}

fn attempt(rng: &mut Rng, count: usize, lines: usize) -> Option<Sky> {
    let mut stars = layout::grid(9, 3, (500, 425), (345, 280));
    rng.shuffle(&mut stars);
    stars.truncate(count);
    let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
    for star in &mut stars {
        *star += vec2(rng.float(-SCATTER..SCATTER), rng.float(-SCATTER..SCATTER));
        (low, high) = (low.min(*star), high.max(*star));
    }
    let (mut sky, mut at) = (Sky { stars, stroke: vec![0] }, 0);
    for _ in 0..lines {
        let is_open = |&to: &usize| to != at && !sky.has(link(at, to)) && sky.is_clear((at, to));
        at = rng.order(count).into_iter().find(is_open)?;
        sky.stroke.push(at);
    }
    // A stroke that ended where it began could begin anywhere, which is no puzzle.
    let is_puzzle = at != 0 && (0..count).all(|star| sky.stroke.contains(&star));
    (is_puzzle && (high - low).min_element() >= LEAST_SPREAD).then_some(sky)
}

#[test]
fn the_lines_are_connected_and_exactly_two_stars_have_an_odd_number() {
    sweep(|rng, level| {
        let sky = generate(rng, level);
        let links = sky.links();
        let degree = |star| links.iter().filter(|&&(a, b)| a == star || b == star).count();
        let mut reached = 1;
        for &(a, b) in links.iter().cycle().take(links.len() * sky.stars.len()) {
            let ends = (1 << a) | (1 << b);
            reached |= if reached & ends != 0 { ends } else { 0 };
        }
        reached == (1 << sky.stars.len()) - 1
            && links.len() == sky.stroke.len() - 1
            && (0..sky.stars.len()).filter(|&star| degree(star) % 2 == 1).count() == 2
    });
}
