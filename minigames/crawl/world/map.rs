//! The grid: its tiles, what the hero sees of them, and ways across. A place is a tile's index.

use adam_fov_rs::{IVec2, compute_fov};

pub const WIDTH: usize = 37;
pub const HEIGHT: usize = 22;
pub const AREA: usize = WIDTH * HEIGHT;
/// Left, right, up and down, as the buttons are ordered.
const WAYS: [isize; 4] = [-1, 1, -(WIDTH as isize), WIDTH as isize];

/// The place beside an open one. The border is all wall, so there always is one.
pub fn beside(at: usize, way: usize) -> usize {
    at.wrapping_add_signed(WAYS[way])
}

fn gaps(a: usize, b: usize) -> (usize, usize) {
    ((a % WIDTH).abs_diff(b % WIDTH), (a / WIDTH).abs_diff(b / WIDTH))
}

/// The steps between two places, were nothing in the way.
pub fn steps(a: usize, b: usize) -> usize {
    let (across, down) = gaps(a, b);
    across + down
}

/// The square of the distance between two places.
pub fn span(a: usize, b: usize) -> usize {
    let (across, down) = gaps(a, b);
    across * across + down * down
}

/// Whether two places are within a radius and a half, which makes a rounder disc.
pub fn within(a: usize, b: usize, radius: u8) -> bool {
    span(a, b) <= usize::from(radius) * (usize::from(radius) + 1)
}

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Tile {
    pub open: bool,
    pub lit: bool,
    pub known: bool,
    pub item: Option<u8>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Map {
    pub tiles: Vec<Tile>,
    /// 0, which is wall, on the last floor.
    pub stairs: usize,
}

impl Map {
    pub fn solid() -> Self {
        Self { tiles: vec![Tile::default(); AREA], stairs: 0 }
    }

    /// Opens the rectangle between two corners.
    pub fn dig(&mut self, a: usize, b: usize) {
        let (across, down) = gaps(a, b);
        let corner = (a % WIDTH).min(b % WIDTH) + a.min(b) / WIDTH * WIDTH;
        for index in 0..(across + 1) * (down + 1) {
            self.tiles[corner + index % (across + 1) + index / (across + 1) * WIDTH].open = true;
        }
    }

    /// Lights what can be seen from a place. This is the only field of view in the game.
    pub fn light(&mut self, from: usize, sight: u8) {
        let place = |point: IVec2| (point.y * WIDTH as i32 + point.x) as usize;
        let mut lit = [false; AREA];
        compute_fov(
            [(from % WIDTH) as i32, (from / WIDTH) as i32],
            usize::from(sight) + 1,
            [WIDTH as u32, HEIGHT as u32],
            |point| !self.tiles.get(place(point)).is_some_and(|tile| tile.open),
            |point| {
                if let Some(lit) = lit.get_mut(place(point)) {
                    *lit = within(from, place(point), sight);
                }
            },
        );
        // A plain loop, since the property tests run this unoptimised.
        let (tiles, mut at) = (&mut self.tiles[..], 0);
        while at < AREA {
            tiles[at].lit = lit[at];
            tiles[at].known |= lit[at];
            at += 1;
        }
    }

    /// The first way to go, over known ground, to the nearest place that is wanted. Only the hero
    /// has this. It never leads over the stairs.
    pub fn route(&self, from: usize, wanted: &dyn Fn(usize) -> bool) -> Option<usize> {
        const UNREACHED: u8 = 4;
        let (mut first, mut queue, mut read) = ([UNREACHED; AREA], vec![from], 0);
        while let Some(&at) = queue.get(read) {
            read += 1;
            for way in 0..4 {
                let next = beside(at, way);
                let tile = self.tiles[next];
                if next == from || first[next] != UNREACHED || (tile.known && !tile.open) {
                    continue;
                }
                first[next] = if at == from { way as u8 } else { first[at] };
                if wanted(next) {
                    return Some(first[next].into());
                } else if tile.known && next != self.stairs {
                    queue.push(next);
                }
            }
        }
        None
    }
}
