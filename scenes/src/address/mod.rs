//! Reading the page's address, which can skip straight to any scene.

mod query;

use crate::links::{self, challenge::Challenge};
use crate::roster;
use crate::run::{Difficulty, Run, plan::ROUNDS};
use minigames::common::Boss;
use promenade::Screen;
use promenade::round::{Minigame, Recording};
use query::Query;

pub const SCENES: [(&str, Scene); 7] = [
    ("intro", Scene::Intro),
    ("outro", Scene::Outro),
    ("arcade", Scene::Arcade),
    ("life", Scene::Life),
    ("party", Scene::Party),
    ("records", Scene::Records),
    ("settings", Scene::Settings),
];
const MOST_SCORE: u32 = 99_999;
const NAMES: [&str; 12] = [
    "difficulty",
    "round",
    "game",
    "level",
    "scene",
    "score",
    "code",
    "seed",
    "speed",
    "replay",
    "watch",
    "vs",
];

pub struct Address {
    pub goal: Goal,
    pub seed: Option<u32>,
    pub speed: Option<f64>,
    /// What the player should be told of a part that had no effect.
    pub remark: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Scene {
    Intro,
    Outro,
    Arcade,
    Life,
    Party,
    Records,
    Settings,
}

/// Where to begin.
pub enum Goal {
    Title,
    Marathon(Difficulty, usize),
    Game(&'static Minigame, u8),
    Outro(Difficulty, u32),
    /// The gallery, opened at the game with this id.
    Arcade(&'static str),
    /// A boss at full length, and the code that the link has for it.
    Boss(&'static Boss, Option<String>),
    Replay(Recording),
    Watch(Run),
    Challenge(Challenge),
    OneLife,
    Party,
    Records,
    Settings,
}

impl Address {
    pub fn skips_title(&self) -> bool {
        !matches!(self.goal, Goal::Title)
    }

    /// Play that skips a scene or sets its own terms is practice. What a friend sends is not.
    pub fn is_practice(&self) -> bool {
        let is_sent =
            matches!(self.goal, Goal::Watch(_) | Goal::Challenge(_) | Goal::Boss(_, Some(_)));
        let is_plain = matches!(self.goal, Goal::Title | Goal::Records | Goal::Settings);
        !(is_sent || is_plain) || self.seed.is_some() || self.speed.is_some()
    }
}

/// The error is a message for the player.
pub fn read(screen: &Screen) -> Result<Address, String> {
    parse(&Query::new(screen.query()))
}

fn parse(query: &Query) -> Result<Address, String> {
    let difficulty = query.parse("difficulty", "easy, medium or hard", Difficulty::named)?;
    let round = query.number("round", 1..=ROUNDS as u32)?;
    let level = query.number("level", 0..=100)?;
    let score = query.number("score", 0..=MOST_SCORE)?;
    let ids: Vec<&str> = minigames::every().map(|game| game.id).collect();
    let game = query.parse("game", &format!("one of {}", ids.join(", ")), roster::find)?;
    let scenes = format!("one of {}", SCENES.map(|(id, _)| id).join(", "));
    let scene = query.parse("scene", &scenes, |name| {
        SCENES.into_iter().find(|&(id, _)| id == name).map(|(_, scene)| scene)
    })?;

    let goal = if let Some(code) = query.get("replay") {
        Goal::Replay(links::round::open(code, roster::find)?.1)
    } else if let Some(code) = query.get("watch") {
        Goal::Watch(links::watch::open(code)?)
    } else if let Some(code) = query.get("vs") {
        Goal::Challenge(links::challenge::open(code)?)
    } else {
        match (scene, game) {
            (Some(Scene::Arcade), _) => {
                let id = game.map_or("", |game| game.id);
                let code = query.get("code").map(str::to_owned);
                minigames::find_boss(id).map_or(Goal::Arcade(id), |boss| Goal::Boss(boss, code))
            }
            (_, Some(game)) => Goal::Game(game, level.unwrap_or(50) as u8),
            (Some(Scene::Outro), _) => {
                Goal::Outro(difficulty.unwrap_or_default(), score.unwrap_or(0))
            }
            (Some(Scene::Life), _) => Goal::OneLife,
            (Some(Scene::Party), _) => Goal::Party,
            (Some(Scene::Records), _) => Goal::Records,
            (Some(Scene::Settings), _) => Goal::Settings,
            (None, _) if difficulty.is_some() || round.is_some() => {
                Goal::Marathon(difficulty.unwrap_or_default(), round.unwrap_or(1) as usize)
            }
            (Some(Scene::Intro) | None, _) => Goal::Title,
        }
    };
    let speed = query.parse("speed", "a number from 0.25 to 64", |text| {
        hundredths(text)
            .filter(|speed| (25..=6_400).contains(speed))
            .map(|speed| f64::from(speed) / 100.0)
    })?;
    let remark = query.misspelling(&NAMES).or_else(|| stray(query, &goal).map(str::to_owned));
    Ok(Address { goal, seed: query.number("seed", 0..=u32::MAX)?, speed, remark })
}

/// A remark on a value that means nothing without another.
fn stray(query: &Query, goal: &Goal) -> Option<&'static str> {
    let has = |name| query.get(name).is_some();
    if has("level") && !matches!(goal, Goal::Game(..)) {
        Some("The address has a level and no game for it, as in ?game=cats&level=80.")
    } else if has("score") && !matches!(goal, Goal::Outro(..)) {
        Some("The address has a score and no outro for it, as in ?scene=outro&score=1234.")
    } else if has("code") && !matches!(goal, Goal::Boss(..)) {
        Some("The address has a code and no game for it, as in ?scene=arcade&game=moon&code=….")
    } else {
        None
    }
}

/// A decimal number in hundredths. Rust's float parser would add 8 KB to the site for this alone.
fn hundredths(text: &str) -> Option<u32> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{fraction}00");
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| digits.get(..whole.len() + 2)?.parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(query: &str) -> Result<Address, String> {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        parse(&Query::new(pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()))
    }

    #[test]
    fn a_pasted_link_opens_as_the_clean_one_does() {
        for query in
            ["game=cats&level=7", "Game=CATS&level=7).", "utm_source=x&game=cats&level=7&fbclid=1"]
        {
            assert!(
                matches!(open(query).unwrap().goal, Goal::Game(game, 7) if game.id == "cats"),
                "{query}"
            );
        }
    }

    #[test]
    fn a_query_that_was_escaped_whole_or_copied_from_html_opens() {
        let escaped = vec![("game=cats&level=7".to_owned(), String::new())];
        for address in [parse(&Query::new(escaped)), open("game=cats&amp;level=7")] {
            assert!(matches!(address.unwrap().goal, Goal::Game(game, 7) if game.id == "cats"));
        }
    }

    #[test]
    fn a_slip_or_a_stray_value_gets_a_remark_and_a_trackers_name_does_not() {
        let remark = |query| open(query).unwrap().remark;
        assert_eq!(remark("gmae=cats").unwrap(), "The address has “gmae”. Did you mean “game”?");
        assert!(remark("level=80").unwrap().contains("no game"));
        assert_eq!(remark("Game=cats&level=80&utm_source=x&fbclid=1&v=2&ref=a&si=b"), None);
    }

    #[test]
    fn a_wrong_value_is_named_with_the_valid_ones() {
        let complaint = |query| open(query).err().unwrap();
        assert_eq!(
            complaint("round=21"),
            "The address has round=“21”, but round must be a whole number from 1 to 20."
        );
        assert!(complaint("game=dogs").contains("cats"));
        assert!(complaint("difficulty=").contains("easy, medium or hard"));
        for speed in
            ["speed=0", "speed=65", "speed=1.5x", "speed=-1", "speed=é.é", "speed=99999999999"]
        {
            assert!(complaint(speed).contains("0.25 to 64"), "{speed}");
        }
    }

    #[test]
    fn speeds_are_read_as_people_write_them() {
        let speeds = ["0.25", ".5", "2", "1.5", "64.0"]
            .map(|speed| open(&format!("speed={speed}")).unwrap().speed);
        assert_eq!(speeds, [0.25, 0.5, 2.0, 1.5, 64.0].map(Some));
    }

    #[test]
    fn a_plain_address_and_a_friends_link_are_not_practice() {
        let boss = "scene=arcade&game=moon";
        let queries = ["utm_source=x", &format!("{boss}&code=A"), boss, "seed=1"];
        assert_eq!(
            queries.map(|query| open(query).unwrap().is_practice()),
            [false, false, true, true]
        );
    }
}
