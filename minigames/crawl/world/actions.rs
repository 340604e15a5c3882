//! What the hero's actions do.

use super::data::{Step, item};
use super::hearts::Mark;
use super::map::beside;
use super::{Action, Cue, End, PACK, World, around};

impl World {
    /// A whole turn, unwatched. Says whether the action was possible.
    pub fn play(&mut self, action: Action) -> bool {
        let acted = self.act(action);
        while self.monster_turn() {}
        self.cues.clear();
        acted
    }

    /// The hero's part of a turn. An impossible action takes no time, and gives `false`.
    pub fn act(&mut self, action: Action) -> bool {
        let (time, items) = (self.turn_time(), self.hero.pack.len());
        match action {
            _ if self.end.is_some() => return false,
            Action::Step(way) if self.map.tiles[beside(self.at, way)].open => {
                self.step(beside(self.at, way));
            }
            Action::Wait => {}
            Action::Use(slot, focus) if slot < items => {
                self.hero.hearts = self.hero.hearts.with(item(self.hero.pack.remove(slot)), focus);
                self.cues.push(Cue::Used);
                self.look();
            }
            Action::Throw(slot, at) if slot < items && self.seen().any(|seen| seen.at == at) => {
                let index = self.hero.pack.remove(slot);
                let (thrown, aim) = (item(index), self.stat(Mark::Aim));
                self.cues.push(Cue::Flight(index, self.at, at));
                if thrown.blast {
                    self.cues.push(Cue::Blast(at));
                }
                for to in around(at).filter(|&to| thrown.blast || to == at) {
                    self.wound(to, thrown.damage.saturating_add(aim), thrown.plan);
                }
            }
            _ => return false,
        }
        self.log.push(action.number());
        self.hero.turns += 1;
        self.due += time;
        self.meet();
        true
    }

    fn step(&mut self, to: usize) {
        if self.monster_at(to).is_some() {
            self.cues.push(Cue::Lunge(None, to));
            return self.wound(to, self.stat(Mark::Might), &[]);
        }
        self.at = to;
        self.look();
        if to == self.map.stairs {
            self.end = Some(End::Stairs);
        } else if let Some(found) = self.map.tiles[to].item {
            let has_room = self.hero.pack.len() < PACK;
            self.cues.push(Cue::Found(found, has_room));
            if has_room {
                self.hero.pack.push(found);
                self.map.tiles[to].item = None;
            }
        }
    }

    /// Hurts the monster at a place, if there is one, and may give it a plan. A sleeper takes double.
    pub(super) fn wound(&mut self, at: usize, damage: u8, plan: &'static [Step]) {
        let Some(index) = self.monster_at(at) else { return };
        let mut monster = self.queue[index];
        let kind = monster.kind;
        let damage = damage.saturating_mul(1 + u8::from(monster.plan.is_empty()));
        monster.health = monster.health.saturating_sub(damage);
        self.cues.push(Cue::Hit(at, damage, monster.health == 0));
        if monster.health == 0 {
            self.queue.remove(index);
            self.hero.kills += 1;
            let tile = &mut self.map.tiles[at];
            tile.item = tile.item.or(kind.drops.filter(|_| !self.is_arena));
            if self.is_boss(&monster) {
                self.end.get_or_insert(End::Won);
            }
            return;
        }
        if let Some(wounded) = kind.wounded.filter(|_| monster.health <= kind.health / 2) {
            monster.behaviour = wounded;
        }
        if !plan.is_empty() || monster.plan.is_empty() {
            monster.plan = plan;
            monster = self.think(monster, true);
        }
        self.queue[index] = monster;
    }
}
