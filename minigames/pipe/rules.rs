//! A bed of pipes in which turning one, and only that one, joins the tap to the flower.

use crate::common::*;

/// The sides of a tile, clockwise.
pub const UP: u8 = 0;
const RIGHT: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 3;

/// A pipe's two open sides. Unturned, it runs from the top to the bottom, or bends to the right.
#[derive(Clone, Copy)]
pub struct Pipe {
    pub bent: bool,
    pub turns: u8,
}

impl Pipe {
    fn joining(one: u8, other: u8) -> Self {
        let turns = if (other + 1) % 4 == one { other } else { one };
        Self { bent: one % 2 != other % 2, turns }
    }

    pub fn ends(self) -> [u8; 2] {
        [self.turns % 4, (self.turns + if self.bent { 1 } else { 2 }) % 4]
    }
}

/// The tap pours into the first tile of the top row, and the flower drinks from its last.
#[derive(Clone)]
pub struct Bed {
    pub columns: usize,
    pub pipes: Vec<Pipe>,
}

impl Bed {
    fn beside(&self, tile: usize, side: u8) -> Option<usize> {
        match side {
            UP => tile.checked_sub(self.columns),
            RIGHT => (tile % self.columns + 1 < self.columns).then_some(tile + 1),
            DOWN => Some(tile + self.columns).filter(|&below| below < self.pipes.len()),
            _ => (!tile.is_multiple_of(self.columns)).then(|| tile - 1),
        }
    }

    /// Each tile that the water runs through, and the side by which it leaves.
    pub fn flow(&self) -> impl Iterator<Item = (usize, u8)> {
        let enter = |tile: usize, side: u8| match self.pipes[tile].ends() {
            [inlet, outlet] | [outlet, inlet] if inlet == side => Some((tile, outlet)),
            _ => None,
        };
        std::iter::successors(enter(0, UP), move |&(tile, side)| {
            enter(self.beside(tile, side)?, opposite(side))
        })
    }

    pub fn waters(&self) -> bool {
        self.flow().last() == Some((self.columns - 1, UP))
    }

    /// The quarter turns of a tile that water the flower. A pick turns a pipe as far as it needs,
    /// so that nobody loses by guessing which way it would go.
    pub fn mending_turns(&self, tile: usize) -> Option<u8> {
        let mut bed = self.clone();
        (1..4).find(|_| {
            bed.pipes[tile].turns += 1;
            bed.waters()
        })
    }
}

fn opposite(side: u8) -> u8 {
    (side + 2) % 4
}

/// A bed, and the tile to turn.
pub fn generate(rng: &mut Rng, level: Level) -> (Bed, usize) {
    let (columns, rows) = (level.between(3, 5), level.between(2, 4));
    // As long as a run around three sides of the bed, so that such a route always exists.
    let least = columns + 2 * (rows - 1);
    // Such a pipe takes the water and leads it astray, so the leak is somewhere else.
    let misleads = rng.chance(level.between(0.0, 0.8));
    loop {
        let spare = |_| Pipe { bent: rng.chance(0.65), turns: rng.below(4) as u8 };
        let mut bed = Bed { columns, pipes: (0..columns * rows).map(spare).collect() };
        let route = loop {
            if let Some(route) = lay(rng, &mut bed, least) {
                break route;
            }
        };
        let answer = route[1 + rng.below(route.len() - 1)];
        bed.pipes[answer].turns += rng.pick(&[1, 3]);
        if bed.flow().any(|(tile, _)| tile == answer) == misleads
            && (0..bed.pipes.len())
                .all(|tile| bed.mending_turns(tile).is_some() == (tile == answer))
        {
            return (bed, answer);
        }
    }
}

/// Lays pipes on a random walk from the tap, which may fail to reach the flower in `least` or more.
fn lay(rng: &mut Rng, bed: &mut Bed, least: usize) -> Option<Vec<usize>> {
    let (mut route, mut tile, mut inlet) = (vec![0], 0, UP);
    while tile != bed.columns - 1 {
        let first = rng.below(4);
        let (side, next) = (first..first + 4).find_map(|index| {
            let side = [UP, RIGHT, DOWN, LEFT][index % 4];
            Some((side, bed.beside(tile, side).filter(|next| !route.contains(next))?))
        })?;
        bed.pipes[tile] = Pipe::joining(inlet, side);
        (tile, inlet) = (next, opposite(side));
        route.push(tile);
    }
    bed.pipes[tile] = Pipe::joining(inlet, UP);
    (route.len() >= least).then_some(route)
}

#[test]
fn only_turning_the_answer_joins_the_tap_to_the_flower() {
    // From the flower back to the tap, on coordinates, to share nothing with `flow`.
    let is_joined = |bed: &Bed| {
        let (columns, rows) = (bed.columns as i32, (bed.pipes.len() / bed.columns) as i32);
        let (mut x, mut y, mut inlet) = (columns - 1, 0, UP);
        while (0..columns).contains(&x) && (0..rows).contains(&y) {
            let [a, b] = bed.pipes[(y * columns + x) as usize].ends();
            if inlet != a && inlet != b {
                return false;
            }
            let outlet = a + b - inlet;
            let (right, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][outlet as usize];
            (x, y, inlet) = (x + right, y + down, outlet ^ 2);
        }
        (x, y) == (0, -1)
    };
    sweep(|rng, level| {
        let (mut bed, answer) = generate(rng, level);
        (0..bed.pipes.len()).all(|tile| {
            let turn = |_: &u8| {
                bed.pipes[tile].turns += 1;
                is_joined(&bed)
            };
            ((0..4).filter(turn).count() > 0) == (tile == answer)
        })
    });
}
