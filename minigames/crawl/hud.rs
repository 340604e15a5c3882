//! The hearts, the stats, a line of news, and the buttons.

use super::board::picture;
use super::desk::{Desk, Mode};
use super::world::data::{FLOORS, Item, Kind, Step, item};
use super::world::hearts::{Hearts, MARKS, Mark};
use super::world::{Cue, World};
use crate::common::*;
use promenade::stage::Value;

/// Each mark's symbol, name and meaning. A curse is drawn as the stat that it lowers, struck out.
pub const LEGEND: [[&str; 3]; 10] = [
    ["plain", "Plain", ""],
    ["might", "Might", "harder blows"],
    ["speed", "Speed", "more turns"],
    ["sight", "Sight", "see further"],
    ["dart", "Aim", "harder throws"],
    ["shell", "Shell", "stops one blow"],
    ["cactus", "Thorn", "hits back for 5"],
    ["might", "Weak", "less Might"],
    ["speed", "Slow", "less Speed"],
    ["sight", "Blind", "less Sight"],
];

pub fn heart(parent: Node, mark: Mark) -> Node {
    let [art, name, _] = LEGEND[mark as usize];
    let heart = parent.sprite("plain").attr("role", "img").label(name);
    if mark != Mark::Plain {
        heart.sprite(art);
    }
    heart.toggle("curse", mark as u8 >= Mark::Weak as u8)
}

/// What throwing an item does, in a few words.
pub fn throw_words(thrown: &Item, world: &World) -> String {
    let effect = match thrown.plan.first() {
        None => "",
        Some(Step::Flee) => ", scares",
        Some(Step::Wait) => ", dazes",
        Some(_) => ", baffles",
    };
    let damage = thrown.damage.saturating_add(world.stat(Mark::Aim)).css();
    ["Throw ", &damage, if thrown.blast { ", blast" } else { "" }, effect].concat()
}

pub struct Hud<'s> {
    pad: Node<'s>,
    status: Node<'s>,
    news: Node<'s>,
    /// What the status and the buttons were last drawn from.
    drawn: (Hearts, Vec<u8>, Mode, usize, &'static str),
}

impl<'s> Hud<'s> {
    pub fn new(stage: &'s Stage, world: &World) -> Self {
        let buttons = if world.is_arena { &Button::ALL[..5] } else { &Button::ALL };
        let pad = stage.touchpad(buttons).unset("aria-hidden");
        for name in ["Left", "Right", "Up", "Down"] {
            button(pad, name).label(name);
        }
        let (layer, depth) = (stage.layer(), world.hero.depth);
        layer.text("shout depth", [&(depth + 1).css(), ". ", FLOORS[depth].name].concat());
        let (status, news) = (layer.group("status"), layer.group("news").attr("role", "status"));
        Self { pad, status, news, drawn: (Hearts(Vec::new()), Vec::new(), Mode::Walk, 0, "") }
    }

    pub fn say(&self, words: &[&str]) {
        self.news.write(words.concat());
    }

    pub fn introduce(&self, kind: &Kind) {
        self.say(&[kind.look.name, ". ", kind.about]);
    }

    pub fn tell(&self, cue: Cue) {
        match cue {
            Cue::Met(kind) => self.introduce(kind),
            Cue::Hurt(kind, 1..) => self.say(&[kind.look.name, " hits you."]),
            Cue::Yell(_) => self.say(&["A yell! The goblins are coming."]),
            Cue::Found(index, true) => self.say(&[item(index).look.name, ": it's in your pack."]),
            Cue::Found(index, false) => self.say(&[item(index).look.name, ": your pack is full."]),
            Cue::Used | Cue::Hit(.., true) => self.say(&[]),
            _ => {}
        }
    }

    pub fn draw(&mut self, world: &World, desk: &Desk) {
        let (hearts, pack) = (&world.hero.hearts, &world.hero.pack);
        let verb = match desk.mode {
            Mode::Use(_) => "Use",
            Mode::Throw(_) => "Throw",
            _ if world.is_arena => "Throw",
            _ if world.is_hunted() => "Wait",
            _ if world.explore().is_some() => "Explore",
            _ if world.map.stairs == 0 => "Wait",
            _ => "Stairs",
        };
        let now = (hearts.clone(), pack.clone(), desk.mode, desk.cursor, verb);
        if self.drawn == now {
            return;
        }
        let was_choosing = matches!(self.drawn.2, Mode::Use(_) | Mode::Throw(_));
        self.drawn = now;
        let (mut after, mut focus, mut is_choosing) = (hearts.clone(), 0..0, true);
        match desk.mode {
            Mode::Use(slot) => {
                let used = item(pack[slot]);
                after = hearts.with(used, desk.cursor);
                focus = desk.cursor..desk.cursor + used.hearts.len();
                self.say(&["Which hearts? The last three count double, but go first."]);
            }
            Mode::Throw(slot) => self.say(&[&throw_words(item(pack[slot]), world), ". At which?"]),
            _ => is_choosing = false,
        }
        if was_choosing && !is_choosing {
            self.say(&[]);
        }
        self.pad.toggle("choosing", is_choosing);
        let mut holder = button(self.pad, "A").write(verb);
        if !world.is_arena {
            holder = button(self.pad, "B").write(if is_choosing { "Cancel" } else { "Pack" });
        }
        for &index in pack.iter().filter(|_| !is_choosing) {
            picture(holder, &item(index).look);
        }

        let row = self.status.clear().group("hearts");
        for (index, &mark) in after.0.iter().enumerate() {
            let heart = heart(row, mark).toggle("burning", after.is_burning(index));
            heart.toggle("focus", focus.contains(&index));
        }
        let stats = self.status.group("stats");
        for &stat in &MARKS[1..5] {
            let [art, name, _] = LEGEND[stat as usize];
            let (old, new) = (hearts.stat(stat), after.stat(stat));
            let pill = stats.group("stat");
            pill.sprite(art);
            pill.text("", [name, " ", &old.css()].concat());
            if new != old {
                pill.text("to", new);
            }
        }
    }
}

fn button<'s>(pad: Node<'s>, name: &str) -> Node<'s> {
    pad.part(&["[data-button=", name, "]"].concat()).attr("role", "button")
}
