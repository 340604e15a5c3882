//! Blows, throws and yells, as they are seen and heard.

use super::board::{Board, picture, point};
use super::music;
use super::world::{Cue, data::item};
use crate::common::*;
use promenade::stage::Value;

const FLIGHT_MS: u32 = 190;
const SPARK_MS: u32 = 650;

impl Board<'_> {
    pub fn enact(&mut self, cue: Cue, hero_at: usize) {
        let now = self.stage.clock().now();
        if std::mem::replace(&mut self.sparks_end, now + u64::from(SPARK_MS)) < now {
            self.sparks.clear();
        }
        let sound = match cue {
            Cue::Lunge(who, at) => {
                let figure = who.and_then(|id| self.figures[id]).map_or(self.hero, |shown| shown.0);
                figure.style("--way", (point(at) - figure.position()) / 2.0).replay("lunge");
                return;
            }
            Cue::Flight(index, from, to) => {
                let missile = picture(self.sparks, &item(index).look).at(point(from));
                missile.move_to(point(to), FLIGHT_MS).ease(Ease::Linear).detach();
                missile.fade_out(100).after(FLIGHT_MS).detach();
                sounds::WHOOSH
            }
            Cue::Blast(at) => {
                self.spark("blast", "", at);
                self.stage.shake();
                music::BOOM
            }
            Cue::Yell(at) => {
                self.spark("shout yell", "WAAGH!", at);
                music::YELL
            }
            Cue::Hit(at, damage, is_slain) => {
                self.spark(if is_slain { "poof" } else { "poof slight" }, "", at);
                self.spark("shout", &damage.css(), at);
                if is_slain { music::SLAY } else { sounds::THUD }
            }
            Cue::Hurt(_, 0) => {
                self.spark("shout", "Clang!", hero_at);
                sounds::BOING
            }
            Cue::Hurt(_, lost) => {
                self.spark("shout ouch", &(-i32::from(lost)).css(), hero_at);
                self.stage.shake();
                sounds::BUZZ
            }
            Cue::Met(_) => sounds::TAP,
            Cue::Found(..) => sounds::POP,
            Cue::Used => {
                self.spark("poof glow", "", hero_at);
                sounds::DING
            }
        };
        self.stage.sound(sound);
    }

    fn spark(&self, classes: &str, words: &str, at: usize) {
        self.sparks.text(classes, words).at(point(at)).fade_out(200).after(SPARK_MS - 200).detach();
    }

    /// The hero spins down the stairs, or his ghost floats off while the monsters dance.
    pub fn finish(&self, won: bool) {
        self.stage.react(won, music::DESCENT, music::DIRGE);
    }
}
