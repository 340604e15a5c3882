//! Monsters: how they notice the hero, queue plans and take their turns.

use super::data::{BEHAVIOURS, Kind, MONSTERS, Step};
use super::map::{beside, span, steps, within};
use super::{Cue, End, World, turn_time};

/// Within this many steps a monster takes its behaviour's `near` plan.
const NEAR: usize = 2;
const EARSHOT: u8 = 10;
const THORN_DAMAGE: u8 = 5;
/// Summoning stops while a floor has this many monsters.
const CROWD: usize = 5;
static HUNT: [Step; 12] = [Step::Track; 12];

#[derive(Clone, Copy)]
pub struct Monster {
    pub id: usize,
    pub kind: &'static Kind,
    pub at: usize,
    pub health: u8,
    /// What it will do next. With no plan it sleeps.
    pub plan: &'static [Step],
    pub aim: usize,
    pub due: u32,
    pub is_met: bool,
    pub behaviour: u8,
}

impl World {
    pub fn spawn(&mut self, kind: u8, at: usize) {
        let (id, kind) = (self.spawned, &MONSTERS[usize::from(kind)]);
        let Kind { health, behaviour, .. } = *kind;
        self.spawned += 1;
        // The hero's times are even, so he wins every tie.
        let due = self.due + 1;
        let plan = &[];
        self.enqueue(Monster { id, kind, at, health, plan, aim: 0, due, is_met: false, behaviour });
    }

    /// A floor's boss is the first to be placed.
    pub fn is_boss(&self, monster: &Monster) -> bool {
        monster.id == 0 && self.map.stairs == 0
    }

    fn enqueue(&mut self, monster: Monster) {
        let place = self.queue.iter().take_while(|other| other.due <= monster.due).count();
        self.queue.insert(place, monster);
    }

    pub fn is_monsters_turn(&self) -> bool {
        self.end.is_none() && self.queue.first().is_some_and(|first| first.due < self.due)
    }

    /// Lets the first monster in the queue act, unless it is the hero's turn. Whatever the monster
    /// does, it goes back with a later time, so the hero's turn always comes.
    pub fn monster_turn(&mut self) -> bool {
        if !self.is_monsters_turn() {
            return false;
        }
        let mut monster = self.queue.remove(0);
        let mut thorns = 0;
        if let [step, rest @ ..] = monster.plan {
            monster.plan = rest;
            thorns = self.carry_out(&mut monster, *step);
        }
        monster.due += turn_time(monster.kind.speed);
        self.enqueue(self.think(monster, false));
        if thorns > 0 {
            self.wound(monster.at, thorns * THORN_DAMAGE, &[]);
        }
        self.meet();
        true
    }

    /// Gives a monster its next plan, if it has none and is roused or notices the hero.
    pub(super) fn think(&self, mut monster: Monster, mut is_roused: bool) -> Monster {
        let is_lit = self.map.tiles[monster.at].lit;
        if let [Step::Become(next), ..] = *monster.plan {
            (monster.behaviour, monster.plan, is_roused) = (next, &[], true);
        }
        // A boss that went back to sleep in the dark would have to be searched for.
        is_roused |= monster.is_met && self.is_boss(&monster);
        if monster.plan.is_empty()
            && (is_roused || is_lit && within(monster.at, self.at, monster.kind.sight))
        {
            let behaviour = &BEHAVIOURS[usize::from(monster.behaviour)];
            let is_near = steps(monster.at, self.at) <= NEAR;
            monster.plan = if is_near { behaviour.near } else { behaviour.far };
        }
        if !is_lit && monster.plan.first() == Some(&Step::Throw) {
            monster.plan = &HUNT[..3];
        }
        monster.aim = self.at;
        monster
    }

    /// Gives the number of thorns that the monster has run into.
    fn carry_out(&mut self, monster: &mut Monster, step: Step) -> u8 {
        let (at, mut thorns) = (monster.at, 0);
        match step {
            Step::Track if steps(at, self.at) == 1 => {
                self.cues.push(Cue::Lunge(Some(monster.id), self.at));
                return self.strike(monster.kind, self.at);
            }
            Step::Track | Step::Flee => {
                let sign = if step == Step::Track { 1 } else { -1 };
                let cost = |to| sign * span(to, self.at) as i32;
                for to in (0..4).map(|way| beside(at, way)) {
                    if self.is_free(to) && cost(to) < cost(monster.at) {
                        monster.at = to;
                    }
                }
            }
            Step::Wander | Step::Summon => {
                let to = beside(at, self.rng.below(4));
                match monster.kind.summons {
                    _ if !self.is_free(to) => {}
                    _ if step == Step::Wander => monster.at = to,
                    Some(kind) if self.queue.len() < CROWD => self.spawn(kind, to),
                    _ => {}
                }
            }
            Step::Throw => {
                self.cues.push(Cue::Flight(0, at, monster.aim));
                return self.strike(monster.kind, monster.aim);
            }
            Step::Smash => {
                self.cues.push(Cue::Blast(at));
                for to in super::around(at) {
                    thorns += self.strike(monster.kind, to);
                }
            }
            Step::Yell => {
                self.cues.push(Cue::Yell(at));
                for other in &mut self.queue {
                    if other.kind.heeds && within(at, other.at, EARSHOT) && other.plan.is_empty() {
                        other.plan = &HUNT;
                    }
                }
            }
            Step::Wait | Step::Become(_) => {}
        }
        thorns
    }

    /// A monster's blow falls on whoever is there, friend or foe.
    fn strike(&mut self, kind: &'static Kind, at: usize) -> u8 {
        if at != self.at {
            self.wound(at, kind.damage, &[]);
            return 0;
        }
        let (lost, thorns) = self.hero.hearts.suffer(kind.damage, kind.curse);
        self.cues.push(Cue::Hurt(kind, lost));
        if self.hero.hearts.0.is_empty() {
            self.end = Some(End::Slain(kind.look.name));
        }
        self.look();
        thorns
    }

    /// How many turns a monster gets between the hero's next action and the one after.
    pub fn turns_of(&self, monster: &Monster) -> usize {
        let time = (self.due + self.turn_time()).saturating_sub(monster.due);
        time.div_ceil(turn_time(monster.kind.speed)) as usize
    }

    /// Whether what a monster shows that it will do could hit a hero who ends his turn at a place.
    pub fn threatens(&self, monster: &Monster, at: usize) -> bool {
        let turns = self.turns_of(monster);
        turns > 0
            && match monster.plan.first() {
                Some(Step::Track) => steps(monster.at, at) <= turns,
                Some(Step::Throw) => monster.aim == at,
                Some(Step::Smash) => within(monster.at, at, 1),
                _ => false,
            }
    }

    /// Whether a place is threatened by a monster in sight. One that a monster stands on is not.
    pub fn is_risky(&self, at: usize) -> bool {
        at != self.map.stairs
            && self.monster_at(at).is_none()
            && self.seen().any(|monster| self.threatens(monster, at))
    }
}
