//! The turn loop, which the round and the full game share.

use super::board::Board;
use super::desk::{Desk, Mode};
use super::hud::Hud;
use super::world::{Cue, World};
use crate::common::*;

/// How long a blow or a throw is watched before the next monster acts.
const WATCH_MS: u32 = 190;

/// Is shown the world after each action of the hero's, and says whether play goes on.
pub type Keep<'a> = &'a mut dyn FnMut(&World) -> bool;

pub struct Table<'s> {
    pub world: World,
    pub board: Board<'s>,
    pub desk: Desk,
    pub hud: Hud<'s>,
}

impl<'s> Table<'s> {
    pub fn new(stage: &'s Stage, world: World, hue: u32) -> Self {
        let (board, hud) = (Board::new(stage, &world, hue), Hud::new(stage, &world));
        let mut table = Self { world, board, desk: Desk::default(), hud };
        table.show();
        table
    }

    /// Resolves when the floor is over, the pack is asked for, or `keep` says so. The hero's turn awaits
    /// input and a monster's awaits its animation, which a press or the next step of a walk cuts short.
    pub async fn play(&mut self, input: &Input, keep: Keep<'_>) {
        let (mut events, mut heard) = (input.events(), None);
        while let Some(ms) = self.advance(input, &mut heard, keep) {
            #[cfg(feature = "bots")]
            super::bot::show(self);
            let press = events
                .find(|event| matches!(event, Event::Down(_) | Event::Press(_)).then_some(event));
            heard = match race(input.clock().timeout(ms, press), self.board.lens.outgrown()).await {
                Either::Left(pressed) => pressed.map(|(event, _)| event),
                Either::Right(()) => None,
            };
        }
    }

    /// Plays on until there is something to wait for, and says for how long.
    fn advance(&mut self, input: &Input, heard: &mut Option<Event>, keep: Keep<'_>) -> Option<u32> {
        loop {
            while self.world.cues.is_empty() && self.world.monster_turn() {}
            let is_eventful = self.show();
            if self.world.end.is_some() || self.desk.mode == Mode::Pack {
                return None;
            } else if self.world.is_monsters_turn() {
                if is_eventful && heard.is_none() {
                    return Some(WATCH_MS.min(self.desk.patience(input)));
                }
                continue;
            }
            let was_idle = heard.is_none();
            let action = match heard.take() {
                Some(Event::Press(spot)) if matches!(self.desk.mode, Mode::Use(_)) => {
                    self.desk.tap_heart(&self.world, spot.point())
                }
                Some(Event::Press(spot)) => {
                    let at = self.board.place_under(&self.world, spot.point());
                    if let Some(monster) = self.world.seen().find(|monster| monster.at == at) {
                        self.hud.introduce(monster.kind);
                    }
                    self.desk.tap(&self.world, input, at)
                }
                Some(Event::Down(button)) => self.desk.press(&self.world, input, button),
                _ => self.desk.carry_on(&self.world, input),
            };
            if let Some(news) = self.desk.news.take() {
                self.hud.say(news);
            }
            if action.is_some_and(|action| self.world.act(action)) {
                if !keep(&self.world) {
                    return None;
                }
            } else if was_idle {
                return Some(self.desk.patience(input));
            }
        }
    }

    /// Brings the picture up to date, and says whether anything happened beyond walking.
    fn show(&mut self) -> bool {
        let cues = std::mem::take(&mut self.world.cues);
        self.board.draw(&self.world, self.desk.target(&self.world));
        for &cue in &cues {
            self.board.enact(cue, self.world.at);
            self.hud.tell(cue);
            if matches!(cue, Cue::Met(_) | Cue::Hurt(..) | Cue::Found(_, true)) {
                self.desk.interrupt(cue);
            }
        }
        self.hud.draw(&self.world, &self.desk);
        !cues.is_empty()
    }
}
