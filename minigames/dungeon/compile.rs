//! Turns Crawl's TOML into Rust tables when the game is built, so that no parser ships.

#[path = "schema.rs"]
mod schema;

use schema::{Floors, Items, Monsters, Name, Names};
use serde::de::DeserializeOwned;
use std::ops::Range;

/// A mistake reads `file:line: what is wrong`.
type Checked<T> = Result<T, String>;

const MARKS: [&str; 10] =
    ["plain", "might", "speed", "sight", "aim", "shell", "thorn", "weak", "slow", "blind"];
const STEPS: [&str; 8] = ["track", "wander", "flee", "wait", "throw", "smash", "yell", "summon"];
/// A list longer than this might not find room on the smallest floor.
const LONGEST_LIST: usize = 24;

/// A file's name and text.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a str, pub &'a str);

impl Source<'_> {
    fn blame(self, span: Range<usize>, mistake: &str) -> String {
        let line = self.1[..span.start].matches('\n').count() + 1;
        format!("{}:{line}: {mistake}", self.0)
    }

    fn parse<T: DeserializeOwned>(self) -> Checked<T> {
        toml::from_str(self.1)
            .map_err(|error| self.blame(error.span().unwrap_or(0..0), error.message()))
    }

    fn distinct<'n>(self, names: impl Iterator<Item = &'n Name>) -> Checked<Vec<&'n str>> {
        let mut seen = Vec::new();
        for name in names {
            if seen.contains(&name.get_ref().as_str()) || seen.len() > u8::MAX.into() {
                return Err(self.blame(name.span(), "a repeated name, or more than 256"));
            }
            seen.push(name.get_ref());
        }
        Ok(seen)
    }

    fn index(self, name: &Name, known: &[&str]) -> Checked<usize> {
        known.iter().position(|known| known == name.get_ref()).ok_or_else(|| {
            self.blame(name.span(), &format!("`{name}` is not one of: {}", known.join(", ")))
        })
    }

    fn optional(self, name: &Option<Name>, known: &[&str]) -> Checked<String> {
        Ok(format!("{:?}", name.as_ref().map(|name| self.index(name, known)).transpose()?))
    }

    fn variant(self, kind: &str, name: &Name, known: &[&str]) -> Checked<String> {
        let (first, rest) = known[self.index(name, known)?].split_at(1);
        Ok(format!("{kind}::{}{rest}", first.to_uppercase()))
    }

    fn list(self, names: &Names, each: impl Fn(&Name) -> Checked<String>) -> Checked<String> {
        if !(1..=LONGEST_LIST).contains(&names.get_ref().len()) {
            return Err(self.blame(names.span(), &format!("a list holds 1 to {LONGEST_LIST}")));
        }
        let entries = names.get_ref().iter().map(each).collect::<Checked<Vec<_>>>()?;
        Ok(format!("&[{}]", entries.join(", ")))
    }

    fn indices(self, names: &Names, known: &[&str]) -> Checked<String> {
        self.list(names, |name| Ok(self.index(name, known)?.to_string()))
    }

    fn plan(self, steps: &Names, behaviours: &[&str]) -> Checked<String> {
        self.list(steps, |step| {
            let Some(next) = step.get_ref().strip_prefix("become ") else {
                return self.variant("Step", step, &STEPS);
            };
            // It takes no time, so a plan of nothing else could go round for ever.
            if !matches!(&steps.get_ref()[..], [_, .., last] if last.span() == step.span()) {
                return Err(self.blame(step.span(), "`become` goes last, after another step"));
            }
            let next = Name::new(step.span(), next.to_owned());
            Ok(format!("Step::Become({})", self.index(&next, behaviours)?))
        })
    }
}

/// The tables as Rust source, from the monsters', items' and floors' files and the art that they name.
pub fn compile([beasts, things, levels]: [Source; 3], svg: &str) -> Checked<String> {
    let Monsters { behaviour, monster } = beasts.parse()?;
    let Items { item } = things.parse()?;
    let Floors { arena, floor } = levels.parse()?;
    let behaviours = beasts.distinct(behaviour.iter().map(|entry| &entry.name))?;
    let monsters = beasts.distinct(monster.iter().map(|entry| &entry.name))?;
    let items = things.distinct(item.iter().map(|entry| &entry.name))?;
    let symbols: Vec<&str> =
        svg.split("<symbol id=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    let look = |file: Source, name: &Name, art: &Name, colour: &str| -> Checked<String> {
        let (name, art) = (name.get_ref(), symbols[file.index(art, &symbols)?]);
        Ok(format!("look: Look {{ name: {name:?}, art: {art:?}, colour: {colour:?} }}"))
    };

    let mut rust = "pub static BEHAVIOURS: &[Behaviour] = &[\n".to_owned();
    for entry in &behaviour {
        let far = beasts.plan(&entry.far, &behaviours)?;
        let near = beasts.plan(entry.near.as_ref().unwrap_or(&entry.far), &behaviours)?;
        rust += &format!("Behaviour {{ far: {far}, near: {near} }},\n");
    }
    rust += "];\npub static MONSTERS: &[Kind] = &[\n";
    for entry in &monster {
        let schema::Monster { about, health, damage, speed, sight, heeds, .. } = entry;
        let curse = entry.curse.as_ref().map(|mark| beasts.variant("Mark", mark, &MARKS));
        rust += &format!(
            "Kind {{ {}, about: {about:?}, health: {health}, damage: {damage}, speed: {speed}, \
            sight: {sight}, heeds: {heeds}, behaviour: {}, wounded: {}, curse: {}, drops: {}, \
            summons: {} }},\n",
            look(beasts, &entry.name, &entry.art, &entry.colour)?,
            beasts.index(&entry.behaviour, &behaviours)?,
            beasts.optional(&entry.wounded, &behaviours)?,
            curse.transpose()?.unwrap_or("Mark::Plain".to_owned()),
            beasts.optional(&entry.drops, &items)?,
            beasts.optional(&entry.summons, &monsters)?,
        );
    }
    rust += "];\npub static ITEMS: &[Item] = &[\n";
    for entry in &item {
        let schema::Item { adds, damage, blast, .. } = entry;
        let plan = entry.plan.as_ref().map(|plan| things.plan(plan, &behaviours));
        rust += &format!(
            "Item {{ {}, adds: {adds}, damage: {damage}, blast: {blast}, hearts: {}, plan: {} }},\n",
            look(things, &entry.name, &entry.art, &entry.colour)?,
            things.list(&entry.hearts, |mark| things.variant("Mark", mark, &MARKS))?,
            plan.transpose()?.unwrap_or("&[]".to_owned()),
        );
    }
    rust += "];\npub static FLOORS: &[Floor] = &[\n";
    for (number, entry) in floor.iter().enumerate() {
        let (name, hue, rows) = (entry.name.get_ref(), entry.hue, entry.rows.get_ref());
        if !(1..=3).contains(rows) {
            return Err(levels.blame(entry.rows.span(), "a floor has 1 to 3 rows of rooms"));
        }
        if entry.boss.is_some() != (number + 1 == floor.len()) {
            return Err(levels.blame(entry.name.span(), "the last floor, and no other, has a boss"));
        }
        rust += &format!(
            "Floor {{ name: {name:?}, hue: {hue}, rows: {rows}, monsters: {}, items: {}, luck: {}, \
            boss: {} }},\n",
            levels.indices(&entry.monsters, &monsters)?,
            levels.indices(&entry.items, &items)?,
            levels.indices(&entry.luck, &items)?,
            levels.optional(&entry.boss, &monsters)?,
        );
    }
    rust += &format!("];\npub static ARENA: &[u8] = {};\n", levels.indices(&arena, &monsters)?);
    let hash = rust.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte));
    Ok(rust + &format!("pub const FINGERPRINT: u32 = {hash};\n"))
}
