//! The cards that are read and picked from: the title, the pack and the ending.

use super::board::picture;
use super::desk::Mode;
use super::hud::{LEGEND, heart, throw_words};
use super::world::hearts::{MARKS, Mark};
use super::world::{End, Hero, World, data::item};
use crate::common::*;
use promenade::stage::Value;

const FLOOR_POINTS: u32 = 500;
const KILL_POINTS: u32 = 15;
const WIN_POINTS: u32 = 2_200;
const HEART_POINTS: u32 = 50;

pub struct Card<'s> {
    veil: Node<'s>,
    panel: Node<'s>,
    buttons: Vec<Node<'s>>,
}

impl<'s> Card<'s> {
    fn new(stage: &'s Stage, class: &str) -> Self {
        let veil = stage.layer().group("veil").class(class);
        Self { veil, panel: veil.group("sheet"), buttons: Vec::new() }
    }

    fn offer(mut self, names: &[&str]) -> Self {
        let row = self.panel.group("ways");
        for &name in names {
            self.buttons.push(row.button("button small", name).attr("data-action", name));
        }
        self
    }

    /// Resolves with the number of the button picked, and takes the card away. B picks the last.
    pub async fn choose(self) -> usize {
        let input = self.veil.stage().listen(Controls::Menu);
        let mut events = input.events();
        let back = events
            .find(|event| (event == Event::Down(Button::B)).then_some(self.buttons.len() - 1));
        let choice = race(input.pick(&self.buttons), back).await.into_inner();
        self.veil.remove();
        choice
    }

    /// Offers Continue if there is a run, then New run and Done.
    pub fn title(stage: &'s Stage, memory: &dyn Memory, has_run: bool) -> Self {
        let card = Self::new(stage, "cover");
        card.panel.markup(
            r##"<svg viewBox="0 0 1000 1000"><use href="#poster"/></svg><h2 class="shout">Crawl</h2>
            <p>Five floors down, Zero eats hearts. Yours carry your powers: the last three count double, but blows take them first.</p>"##,
        );
        card.legend(&MARKS[1..7]);
        card.records(memory);
        card.offer(&["Continue", "New run", "Done"][usize::from(!has_run)..])
    }

    fn legend(&self, marks: &[Mark]) {
        let legend = self.panel.group("legend");
        for &mark in marks {
            let ([_, name, meaning], entry) = (LEGEND[mark as usize], legend.group(""));
            heart(entry, mark);
            entry.text("", [name, ": ", meaning].concat());
        }
    }

    fn records(&self, memory: &dyn Memory) {
        let row = self.panel.group("records");
        for [name, key] in [["Best ", "best"], ["Deepest floor ", "depth"], ["Wins ", "wins"]] {
            row.text("", [name, &memory.most(key).css()].concat());
        }
    }

    /// Keeps a finished run's records, and shows them.
    pub fn ending(stage: &'s Stage, memory: &dyn Memory, world: &World) -> Self {
        let Hero { depth, kills, turns, ref hearts, .. } = world.hero;
        let mut score = depth as u32 * FLOOR_POINTS + kills * KILL_POINTS;
        let card = Self::new(stage, "cover");
        let (art, words) = if let Some(End::Slain(killer)) = world.end {
            ("tomb", [killer, " took your last heart"])
        } else {
            score += WIN_POINTS + HEART_POINTS * hearts.0.len() as u32;
            memory.raise("wins", memory.most("wins") + 1);
            ("hero", ["Zero is no more. ", "One remains!"])
        };
        memory.raise("depth", depth as u32 + 1);
        card.panel.sprite(art);
        card.panel.text("shout fate", words.concat());
        let label = if memory.score(score) { "New best! " } else { "Score " };
        card.panel.text("shout total", [label, &score.css()].concat());
        let tale =
            ["Floor ", &(depth + 1).css(), ", ", &kills.css(), " slain, ", &turns.css(), " turns"];
        card.panel.text("", tale.concat());
        card.records(memory);
        card.offer(&["New run", "Done"])
    }

    /// Two buttons for each item, and one to close. [`pack_choice`] reads the answer.
    pub fn pack(stage: &'s Stage, world: &World) -> Self {
        let mut card = Self::new(stage, "pack");
        for held in world.hero.pack.iter().map(|&index| item(index)) {
            let row = card.panel.group("held").attr("role", "group").label(held.look.name);
            picture(row, &held.look);
            row.text("", held.look.name);
            let wear = row.button("button small", if held.adds { "Add" } else { "Paint" });
            for &mark in held.hearts {
                heart(wear, mark);
            }
            let throw = row.button("button small", throw_words(held, world));
            if world.target(0) == 0 {
                throw.retire();
            }
            card.buttons.push(wear);
            card.buttons.push(throw);
        }
        card.legend(&MARKS[1..]);
        card.offer(&["Close"])
    }
}

pub fn pack_choice(world: &World, button: usize) -> Mode {
    match (button / 2, button % 2) {
        (slot, _) if slot >= world.hero.pack.len() => Mode::Walk,
        (slot, 0) => Mode::Use(slot),
        (slot, _) => Mode::Throw(slot),
    }
}
