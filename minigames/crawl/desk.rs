//! Turns presses and taps into actions: gliding, travelling, exploring, and aiming an item.

use super::tray;
use super::world::map::{beside, steps};
use super::world::{Action, Cue, World, data::item};
use crate::common::*;

/// The time from one step of a walk to the next.
pub const STEP_MS: u32 = 110;
/// A direction held for this long begins to glide.
const HOLD_MS: u32 = 210;
const IDLE_MS: u32 = 60_000;

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Mode {
    #[default]
    Walk,
    Pack,
    /// Choosing the hearts for the item in a slot.
    Use(usize),
    /// Choosing the monster for it.
    Throw(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Walk {
    Glide(Button),
    Travel(usize),
    Explore,
}

#[derive(Clone, Default)]
pub struct Desk {
    pub mode: Mode,
    /// The focus among the hearts, or the rank of the target.
    pub cursor: usize,
    pub news: Option<&'static str>,
    walk: Option<Walk>,
    next_ms: u32,
}

impl Desk {
    /// The focus starts at the right, and the aim on the nearest monster.
    pub fn begin(&mut self, world: &World, mode: Mode) {
        self.mode = mode;
        self.cursor = if let Mode::Use(_) = mode { self.last_cursor(world) } else { 0 };
    }

    fn last_cursor(&self, world: &World) -> usize {
        match self.mode {
            Mode::Use(slot) => world.hero.hearts.last_focus(item(world.hero.pack[slot])),
            _ => world.seen().count().saturating_sub(1),
        }
    }

    /// The place that a throw would hit, or else 0.
    pub fn target(&self, world: &World) -> usize {
        let is_aiming =
            matches!(self.mode, Mode::Throw(_)) || world.is_arena && !world.hero.pack.is_empty();
        if is_aiming { world.target(self.cursor) } else { 0 }
    }

    /// The time until a walk's next step.
    pub fn patience(&self, input: &Input) -> u32 {
        self.walk.map_or(IDLE_MS, |_| self.next_ms.saturating_sub(input.elapsed()))
    }

    #[cfg(feature = "bots")]
    pub fn is_walking(&self) -> bool {
        self.walk.is_some()
    }

    /// Stops a walk, though a glide carries on over an item.
    pub fn interrupt(&mut self, cue: Cue) {
        if !matches!((cue, self.walk), (Cue::Found(..), Some(Walk::Glide(_)))) {
            self.walk = None;
        }
    }

    pub fn press(&mut self, world: &World, input: &Input, button: Button) -> Option<Action> {
        self.walk = None;
        match (self.mode, button) {
            (_, Button::A | Button::B) if world.is_arena => return Some(world.lob()),
            (Mode::Walk, Button::A) if world.is_hunted() => return Some(Action::Wait),
            (Mode::Walk, Button::A) => {
                let is_done = world.explore().is_none();
                let walk = if is_done { Walk::Travel(world.map.stairs) } else { Walk::Explore };
                return self.set_out(world, input, walk, STEP_MS).or(Some(Action::Wait));
            }
            (Mode::Walk, Button::B) => self.mode = Mode::Pack,
            (Mode::Walk, _) => return self.set_out(world, input, Walk::Glide(button), HOLD_MS),
            (_, Button::A) => return self.confirm(self.target(world)),
            (_, Button::B) => self.mode = Mode::Walk,
            (_, Button::Left | Button::Up) => self.cursor = self.cursor.saturating_sub(1),
            (_, _) => self.cursor = self.last_cursor(world).min(self.cursor + 1),
        }
        None
    }

    pub fn tap(&mut self, world: &World, input: &Input, at: usize) -> Option<Action> {
        self.walk = None;
        let is_monster = world.seen().any(|monster| monster.at == at);
        let is_beside = steps(at, world.at) == 1;
        match self.mode {
            Mode::Throw(_) if is_monster => self.confirm(at),
            Mode::Walk if world.is_arena && is_monster && !is_beside => Some(Action::Throw(0, at)),
            Mode::Walk if at == world.at => Some(Action::Wait),
            Mode::Walk if is_monster && !is_beside => None,
            Mode::Walk => self.set_out(world, input, Walk::Travel(at), STEP_MS),
            _ => None,
        }
    }

    /// A tap on the tray brings the focus to a heart, and one on the focus uses the item.
    pub fn tap_heart(&mut self, world: &World, spot: Vec2) -> Option<Action> {
        let Mode::Use(slot) = self.mode else { return None };
        let used = item(world.hero.pack[slot]);
        let index = tray::heart_under(spot, world.hero.hearts.with(used, self.cursor).0.len())?;
        if (self.cursor..self.cursor + used.hearts.len()).contains(&index) {
            return self.confirm(0);
        }
        self.cursor = index.min(self.last_cursor(world));
        None
    }

    fn confirm(&mut self, target: usize) -> Option<Action> {
        match std::mem::take(&mut self.mode) {
            Mode::Use(slot) => Some(Action::Use(slot, self.cursor)),
            Mode::Throw(slot) => Some(Action::Throw(slot, target)),
            _ => None,
        }
    }

    /// The first step is taken whatever the risk: the player asked for it.
    fn set_out(&mut self, world: &World, input: &Input, walk: Walk, ms: u32) -> Option<Action> {
        let way = way(world, walk)?;
        let is_blow = world.monster_at(beside(world.at, way)).is_some();
        (self.walk, self.next_ms) = ((!is_blow).then_some(walk), input.elapsed() + ms);
        Some(Action::Step(way))
    }

    /// The next step of a walk, if it is time for it. A walk never strikes, or steps into harm.
    pub fn carry_on(&mut self, world: &World, input: &Input) -> Option<Action> {
        if self.patience(input) > 0 {
            return None;
        }
        let walk = self.walk.take()?;
        let Some(way) = way(world, walk) else {
            self.news = (walk == Walk::Explore).then_some("All explored. Now for the stairs!");
            return None;
        };
        let to = beside(world.at, way);
        let goes_on = match walk {
            Walk::Glide(button) => input.is_down(button),
            Walk::Travel(_) => true,
            Walk::Explore => !world.is_hunted(),
        };
        if !goes_on || !world.is_free(to) || world.is_risky(to) {
            return None;
        }
        self.set_out(world, input, walk, STEP_MS)
    }
}

fn way(world: &World, walk: Walk) -> Option<usize> {
    match walk {
        Walk::Glide(button) => Some(button as usize),
        Walk::Travel(goal) => world.map.route(world.at, &|at| at == goal),
        Walk::Explore => world.explore(),
    }
}
