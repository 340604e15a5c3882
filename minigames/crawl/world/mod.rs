//! The rules, with no page and no clock. A `World` is one floor and owns all who are on it, so
//! nobody can outlive it.

mod actions;
pub mod arena;
pub mod data;
mod floors;
pub mod hearts;
pub mod map;
pub mod monsters;
mod saved;

use data::Kind;
use hearts::{Hearts, MOST, Mark};
use map::{Map, WIDTH, span};
use monsters::Monster;
use promenade::Rng;

pub const PACK: usize = 5;
const FIRST_HEARTS: usize = 8;
const STAIRS_HEARTS: usize = 2;

/// The time from one turn to the next. It is even, and never 0.
fn turn_time(speed: u8) -> u32 {
    2 * (2_520 / u32::from(speed))
}

/// An open place and the eight around it.
fn around(at: usize) -> impl Iterator<Item = usize> {
    (0..9).map(move |index| at + index / 3 * WIDTH + index % 3 - WIDTH - 1)
}

/// All that goes from one floor to the next.
#[derive(Clone, PartialEq, Debug)]
pub struct Hero {
    pub seed: u32,
    pub depth: usize,
    pub kills: u32,
    pub turns: u32,
    pub hearts: Hearts,
    pub pack: Vec<u8>,
}

impl Hero {
    /// He starts with the first item, a rock.
    pub fn new(seed: u32) -> Self {
        let hearts = Hearts(vec![Mark::Plain; FIRST_HEARTS]);
        Self { seed, depth: 0, kills: 0, turns: 0, hearts, pack: vec![0] }
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Action {
    /// Walks one way, or strikes what stands there.
    Step(usize),
    Wait,
    /// Uses the item in a slot, with the focus on a heart.
    Use(usize, usize),
    /// Throws the item in a slot at the monster in a place.
    Throw(usize, usize),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum End {
    Stairs,
    Won,
    Slain(&'static str),
}

/// Something to show.
#[derive(Clone, Copy)]
pub enum Cue {
    /// A monster by its id, or else the hero, strikes at a place.
    Lunge(Option<usize>, usize),
    /// An item flies from one place to another.
    Flight(u8, usize, usize),
    Blast(usize),
    Yell(usize),
    /// The monster at a place takes damage, and perhaps dies.
    Hit(usize, u8, bool),
    Hurt(&'static Kind, u8),
    Met(&'static Kind),
    /// An item underfoot, and whether the pack had room for it.
    Found(u8, bool),
    Used,
}

#[derive(Clone)]
pub struct World {
    pub hero: Hero,
    pub at: usize,
    pub map: Map,
    /// The living monsters, as a priority queue: the one that is due first is first.
    pub queue: Vec<Monster>,
    pub end: Option<End>,
    pub cues: Vec<Cue>,
    /// What [`resume`](Self::resume) needs.
    pub log: Vec<u32>,
    pub is_arena: bool,
    pub rng: Rng,
    /// The time of the hero's next turn.
    due: u32,
    /// How many ids have been given out.
    pub spawned: usize,
}

impl World {
    fn empty(rng: Rng, hero: Hero) -> Self {
        let (map, log, queue, cues) = (Map::solid(), hero.numbers(), Vec::new(), Vec::new());
        Self {
            hero,
            at: 0,
            map,
            queue,
            end: None,
            cues,
            log,
            is_arena: false,
            rng,
            due: 0,
            spawned: 0,
        }
    }

    /// The next floor. The stairs are a rest, which adds plain hearts.
    pub fn below(&self) -> Self {
        let mut hero = self.hero.clone();
        hero.depth += 1;
        hero.hearts.0.resize(MOST.min(hero.hearts.0.len() + STAIRS_HEARTS), Mark::Plain);
        Self::floor(hero)
    }

    pub fn stat(&self, stat: Mark) -> u8 {
        self.hero.hearts.stat(stat)
    }

    fn turn_time(&self) -> u32 {
        turn_time(self.stat(Mark::Speed))
    }

    pub fn monster_at(&self, at: usize) -> Option<usize> {
        self.queue.iter().position(|monster| monster.at == at)
    }

    pub fn is_free(&self, at: usize) -> bool {
        self.map.tiles[at].open && at != self.at && self.monster_at(at).is_none()
    }

    pub fn seen(&self) -> impl Iterator<Item = &Monster> {
        self.queue.iter().filter(|monster| self.map.tiles[monster.at].lit)
    }

    pub fn is_hunted(&self) -> bool {
        self.seen().any(|monster| !monster.plan.is_empty())
    }

    /// The place of the monster in sight that has `rank` nearer ones, or else 0.
    pub fn target(&self, rank: usize) -> usize {
        let key = |monster: &Monster| span(monster.at, self.at) * map::AREA + monster.at;
        let nearer = |monster| self.seen().filter(|other| key(other) < key(monster)).count();
        self.seen().find(|monster| nearer(monster) == rank).map_or(0, |monster| monster.at)
    }

    /// The way to the nearest unseen tile, or item that there is room for.
    pub fn explore(&self) -> Option<usize> {
        let has_room = self.hero.pack.len() < PACK;
        let tiles = &self.map.tiles;
        self.map.route(self.at, &|at| !tiles[at].known || has_room && tiles[at].item.is_some())
    }

    fn look(&mut self) {
        if !self.is_arena {
            self.map.light(self.at, self.stat(Mark::Sight));
        }
    }

    /// Announces each monster as it comes into sight for the first time.
    fn meet(&mut self) {
        for monster in &mut self.queue {
            if !monster.is_met && !self.is_arena && self.map.tiles[monster.at].lit {
                monster.is_met = true;
                self.cues.push(Cue::Met(monster.kind));
            }
        }
    }
}
