//! A run as numbers: the hero as he came down the stairs, and what he has done since.
//!
//! A load replays one floor at most. If the rules have changed, that floor starts afresh.

use super::data::{FINGERPRINT, FLOORS, ITEMS};
use super::hearts::{Hearts, MARKS, MOST};
use super::{Action, End, Hero, PACK, World};

/// Raise this when the same actions could give another result. The TOML's changes count by themselves.
const REVISION: u32 = 1;
const RULES: u32 = FINGERPRINT.wrapping_add(REVISION);
/// An action is a verb below this, plus this times its focus or its target.
const VERBS: usize = 16;
const WAIT: usize = 4;
const USE: usize = WAIT + 1;
const THROW: usize = USE + PACK;

impl Hero {
    pub(super) fn numbers(&self) -> Vec<u32> {
        let (hearts, pack) = (&self.hearts.0, &self.pack);
        let mut numbers = vec![RULES, self.seed, self.depth as u32, self.kills, self.turns];
        numbers.push(hearts.len() as u32);
        hearts.iter().for_each(|&mark| numbers.push(mark as u32));
        numbers.push(pack.len() as u32);
        pack.iter().for_each(|&item| numbers.push(item.into()));
        numbers
    }
}

impl Action {
    pub(super) fn number(self) -> u32 {
        (match self {
            Self::Step(way) => way,
            Self::Wait => WAIT,
            Self::Use(slot, focus) => USE + slot + VERBS * focus.min(MOST),
            Self::Throw(slot, at) => THROW + slot + VERBS * at,
        }) as u32
    }

    pub fn numbered(number: u32) -> Self {
        let (verb, detail) = (number as usize % VERBS, number as usize / VERBS);
        match verb {
            ..WAIT => Self::Step(verb),
            WAIT => Self::Wait,
            USE..THROW => Self::Use(verb - USE, detail),
            _ => Self::Throw(verb - THROW, detail),
        }
    }
}

/// A list of up to `most` numbers after its length, and the numbers that follow it.
fn list(numbers: &[u32], most: usize) -> Option<(&[u32], &[u32])> {
    let (&length, rest) = numbers.split_first()?;
    rest.split_at_checked(length as usize).filter(|(list, _)| list.len() <= most)
}

impl World {
    /// How far a [`log`](Self::log) has got: its floor, whether its actions still count, and its length.
    pub fn progress(log: &[u32]) -> (u32, bool, usize) {
        match *log {
            [rules, _, depth, ..] => (depth, rules == RULES, log.len()),
            _ => (0, false, 0),
        }
    }

    /// The world as it will be when the hero is next to act, or has no more to do.
    pub fn settled(&self) -> Self {
        let mut world = self.clone();
        while world.monster_turn() {}
        if world.end == Some(End::Stairs) { world.below() } else { world }
    }

    /// The run that a [`log`](Self::log) holds, unless it is damaged.
    pub fn resume(log: &[u32]) -> Option<Self> {
        let &[rules, seed, depth, kills, turns, ref rest @ ..] = log else { return None };
        let (marks, rest) = list(rest, MOST).filter(|(marks, _)| !marks.is_empty())?;
        let (items, actions) = list(rest, PACK)?;
        let (depth, hearts, pack) = (depth as usize, Hearts(Vec::new()), Vec::new());
        let mut hero = Hero { seed, depth, kills, turns, hearts, pack };
        FLOORS.get(depth).filter(|_| kills | turns < 1 << 24)?;
        for &mark in marks {
            hero.hearts.0.push(*MARKS.get(mark as usize)?);
        }
        for &item in items.iter().filter(|&&item| (item as usize) < ITEMS.len()) {
            hero.pack.push(item as u8);
        }
        let mut world = Self::floor(hero);
        for &action in actions.iter().filter(|_| rules == RULES) {
            world.play(Action::numbered(action));
        }
        Some(world)
    }
}
