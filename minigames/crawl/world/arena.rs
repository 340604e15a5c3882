//! The marathon's room: one heart, one rock, and a way to the stairs that is not the straight one.

use super::data::ARENA;
use super::hearts::{Hearts, Mark};
use super::map::{WIDTH, beside, steps};
use super::{Action, End, Hero, World};
use promenade::{Rng, round::Level};

const SIDE: usize = 7;
pub const CENTRE: usize = (1 + SIDE / 2) * (WIDTH + 1);
const PILLARS: usize = 6;
/// The turns that an answer may take beyond a walk through an empty room.
const DETOUR: usize = 3;

impl World {
    pub fn arena(rng: &mut Rng, level: Level) -> Self {
        loop {
            let world = Self::any_arena(rng.seed(), level);
            if world.stops_a_dash() && world.escape().is_some() {
                return world;
            }
        }
    }

    fn any_arena(seed: u32, level: Level) -> Self {
        let hero = Hero { hearts: Hearts(vec![Mark::Plain]), ..Hero::new(seed) };
        let mut world = Self::empty(Rng::new(seed), hero);
        world.is_arena = true;
        world.map.dig(WIDTH + 1, SIDE * (WIDTH + 1));
        for at in 0..(SIDE + 2) * WIDTH {
            let tile = &mut world.map.tiles[at];
            tile.lit = at % WIDTH < SIDE + 2;
            tile.known = tile.lit;
        }
        let column = world.rng.below(SIDE);
        (world.at, world.map.stairs) = (SIDE * WIDTH + 1 + column, WIDTH + SIDE - column);
        for _ in 0..PILLARS {
            let at = world.vacancy(1);
            world.map.tiles[at].open = false;
        }
        for _ in 0..level.between(2, 5) {
            let kind = ARENA[world.rng.below(level.between(2, ARENA.len()).min(ARENA.len()))];
            let at = world.vacancy(2);
            world.spawn(kind, at);
        }
        for index in 0..world.queue.len() {
            world.queue[index] = world.think(world.queue[index], true);
        }
        world
    }

    /// Whether heading straight for the stairs is the end of the hero.
    fn stops_a_dash(&self) -> bool {
        let mut world = self.clone();
        while let Some(way) = world.map.route(world.at, &|at| at == self.map.stairs) {
            if !world.play(Action::Step(way)) {
                break;
            }
        }
        matches!(world.end, Some(End::Slain(_)))
    }

    /// The actions that reach the stairs without a step onto a marked tile, last first.
    pub fn escape(&self) -> Option<Vec<Action>> {
        self.escape_in(steps(self.at, self.map.stairs) + DETOUR)
    }

    fn escape_in(&self, turns: usize) -> Option<Vec<Action>> {
        if self.end.is_some() || steps(self.at, self.map.stairs) > turns {
            return (self.end == Some(End::Stairs)).then(Vec::new);
        }
        for way in 0..5 {
            let action = if way < 4 { Action::Step(way) } else { self.lob() };
            if way < 4 && self.is_risky(beside(self.at, way)) {
                continue;
            }
            let mut next = self.clone();
            if next.play(action)
                && let Some(mut actions) = next.escape_in(turns - 1)
            {
                actions.push(action);
                return Some(actions);
            }
        }
        None
    }

    /// Throwing the first item at the nearest monster.
    pub fn lob(&self) -> Action {
        Action::Throw(0, self.target(0))
    }
}
