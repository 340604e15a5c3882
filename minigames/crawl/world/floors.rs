//! Digs a floor: a room in each cell of a grid, joined to the one on its left or above, or both.

use super::data::FLOORS;
use super::map::{AREA, WIDTH, within};
use super::{Hero, World};
use promenade::Rng;

const COLUMNS: usize = 4;
const CELL: (usize, usize) = (9, 7);
const LUCKY_ITEMS: usize = 3;
/// Nothing starts this near to the hero.
const PEACE: u8 = 5;

impl World {
    /// The floor that a hero has reached, which follows from his seed and depth alone.
    pub fn floor(hero: Hero) -> Self {
        let floor = &FLOORS[hero.depth];
        let mut world = Self::empty(Rng::stream(hero.seed, hero.depth as u32), hero);
        let (map, rng) = (&mut world.map, &mut world.rng);
        let mut centres = Vec::new();
        for room in 0..floor.rows * COLUMNS {
            let (column, row) = (room % COLUMNS, room / COLUMNS);
            let least = if floor.boss.is_some() { 2 } else { 0 };
            let width = 4 + least + rng.below(CELL.0 - 4 - least);
            let height = 3 + least + rng.below(CELL.1 - 3 - least);
            let corner = (1 + row * CELL.1 + rng.below(CELL.1 - height)) * WIDTH
                + (1 + column * CELL.0 + rng.below(CELL.0 - width));
            let far = corner + (height - 1) * WIDTH + width - 1;
            map.dig(corner, far);
            if width > 5 && height > 4 {
                map.tiles[corner + WIDTH + 1].open = false;
                map.tiles[far - WIDTH - 1].open = false;
            }
            let centre = corner + height / 2 * WIDTH + width / 2;
            centres.push(centre);
            let choice = rng.below(3);
            let left = column > 0 && (row == 0 || choice != 0);
            let up = row > 0 && (column == 0 || choice != 1);
            for (is_joined, back) in [(left, 1), (up, COLUMNS)] {
                if is_joined {
                    let other = centres[room - back];
                    let bend = centre / WIDTH * WIDTH + other % WIDTH;
                    map.dig(centre, bend);
                    map.dig(bend, other);
                }
            }
        }
        let start = rng.below(floor.rows) * COLUMNS + rng.below(2) * (COLUMNS - 1);
        let end = centres[centres.len() - 1 - start];
        world.at = centres[start];
        match floor.boss {
            Some(boss) => world.spawn(boss, end),
            None => world.map.stairs = end,
        }
        for &kind in floor.monsters {
            let at = world.vacancy(PEACE);
            world.spawn(kind, at);
        }
        for index in 0..floor.items.len() + LUCKY_ITEMS {
            let (lucky, at) = (floor.luck[world.rng.below(floor.luck.len())], world.vacancy(1));
            world.map.tiles[at].item = Some(*floor.items.get(index).unwrap_or(&lucky));
        }
        world.look();
        world
    }

    /// An empty place beyond some radius of the hero.
    pub(super) fn vacancy(&mut self, radius: u8) -> usize {
        loop {
            let at = self.rng.below(AREA);
            let is_bare = self.map.tiles[at].item.is_none() && at != self.map.stairs;
            if is_bare && self.is_free(at) && !within(at, self.at, radius) {
                return at;
            }
        }
    }
}
