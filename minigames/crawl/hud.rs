//! The hearts, the stats, a line of news, and the buttons.

use super::board::picture;
use super::desk::{Desk, Mode};
use super::tray;
use super::world::data::{FLOORS, Item, Kind, Step, item};
use super::world::hearts::{Hearts, MARKS, Mark};
use super::world::{Cue, World};
use crate::common::*;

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
    let damage = thrown.damage.saturating_add(world.stat(Mark::Aim));
    let effect = thrown.plan.first().map(|step| match step {
        Step::Flee => "scares",
        Step::Wait => "dazes",
        _ => "baffles",
    });
    match (thrown.blast, effect) {
        (false, None) => format!("Throw {damage}"),
        (true, None) => format!("Throw {damage}, blast"),
        (false, Some(effect)) => format!("Throw {damage}, {effect}"),
        (true, Some(effect)) => format!("Throw {damage}, blast, {effect}"),
    }
}

/// What the first button does.
#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Use,
    Throw,
    Wait,
    Explore,
    Stairs,
}

impl Verb {
    fn of(world: &World, mode: Mode) -> Self {
        match mode {
            Mode::Use(_) => Self::Use,
            Mode::Throw(_) => Self::Throw,
            _ if world.is_arena => Self::Throw,
            _ if world.is_hunted() => Self::Wait,
            _ if world.explore().is_some() => Self::Explore,
            _ if world.map.stairs == 0 => Self::Wait,
            _ => Self::Stairs,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Use => "Use",
            Self::Throw => "Throw",
            Self::Wait => "Wait",
            Self::Explore => "Explore",
            Self::Stairs => "Stairs",
        }
    }
}

pub struct Hud<'s> {
    pad: Node<'s>,
    status: Node<'s>,
    news: Node<'s>,
    /// Holds the tray of hearts, while there is one.
    trays: Node<'s>,
    /// What the status and the buttons were last drawn from.
    drawn: (Hearts, Vec<u8>, Mode, usize, Option<Verb>),
}

impl<'s> Hud<'s> {
    pub fn new(stage: &'s Stage, world: &World) -> Self {
        let buttons = if world.is_arena { &Button::ALL[..5] } else { &Button::ALL };
        let pad = stage.touchpad(buttons).unset("aria-hidden");
        for name in ["Left", "Right", "Up", "Down"] {
            button(pad, name).label(name);
        }
        let (layer, depth) = (stage.layer(), world.hero.depth);
        layer.text("shout depth", format!("{}. {}", depth + 1, FLOORS[depth].name));
        let (status, news) = (layer.group("status"), layer.group("news").attr("role", "status"));
        let drawn = (Hearts(Vec::new()), Vec::new(), Mode::Walk, 0, None);
        Self { pad, status, news, trays: stage.group("trays"), drawn }
    }

    pub fn say(&self, words: &str) {
        self.news.write(words);
    }

    pub fn introduce(&self, kind: &Kind) {
        self.say(&format!("{}. {}", kind.look.name, kind.about));
    }

    pub fn tell(&self, cue: Cue) {
        match cue {
            Cue::Met(kind) => self.introduce(kind),
            Cue::Hurt(kind, 1..) => self.say(&format!("{} hits you.", kind.look.name)),
            Cue::Yell(_) => self.say("A yell! The goblins are coming."),
            Cue::Found(index, true) => {
                self.say(&format!("{}: it's in your pack.", item(index).look.name))
            }
            Cue::Found(index, false) => {
                self.say(&format!("{}: your pack is full.", item(index).look.name))
            }
            Cue::Used | Cue::Hit(.., true) => self.say(""),
            _ => {}
        }
    }

    pub fn draw(&mut self, world: &World, desk: &Desk) {
        let (hearts, pack) = (&world.hero.hearts, &world.hero.pack);
        let verb = Verb::of(world, desk.mode);
        let now = (hearts.clone(), pack.clone(), desk.mode, desk.cursor, Some(verb));
        if self.drawn == now {
            return;
        }
        let was_choosing = matches!(self.drawn.2, Mode::Use(_) | Mode::Throw(_));
        self.drawn = now;
        let (mut after, mut focus, mut is_choosing) = (hearts.clone(), 0..0, true);
        self.trays.clear();
        match desk.mode {
            Mode::Use(slot) => {
                let used = item(pack[slot]);
                after = hearts.with(used, desk.cursor);
                focus = desk.cursor..desk.cursor + used.hearts.len();
                tray::draw(self.trays, &after, focus.clone());
                self.say("Which hearts? The last three count double, but go first.");
            }
            Mode::Throw(slot) => {
                self.say(&format!("{}. At which?", throw_words(item(pack[slot]), world)))
            }
            _ => is_choosing = false,
        }
        if was_choosing && !is_choosing {
            self.say("");
        }
        self.pad.toggle("choosing", is_choosing);
        let mut holder = button(self.pad, "A").write(verb.words());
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
            pill.text("", format!("{name} {old}"));
            if new != old {
                pill.toggle("falls", new < old).text("to", new);
            }
        }
    }
}

fn button<'s>(pad: Node<'s>, name: &str) -> Node<'s> {
    pad.part(&format!("[data-button={name}]")).attr("role", "button")
}
