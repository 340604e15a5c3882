//! What a monster shows that it will do next.

use super::world::{World, data::Step, monsters::Monster};

#[derive(Clone, Copy)]
pub enum Intent {
    Sleep,
    /// It is too slow to have a turn before the hero's next.
    Rest,
    Hunt,
    Roam,
    Flee,
    Yell,
    Call,
    Daze,
    Hit,
    Throw,
    Slam,
}

impl Intent {
    pub fn of(world: &World, monster: &Monster) -> Self {
        match monster.plan.first() {
            None => Self::Sleep,
            _ if world.turns_of(monster) == 0 => Self::Rest,
            Some(Step::Track) if world.threatens(monster, world.at) => Self::Hit,
            Some(Step::Throw) => Self::Throw,
            Some(Step::Smash) => Self::Slam,
            Some(Step::Track) => Self::Hunt,
            Some(Step::Wander) => Self::Roam,
            Some(Step::Flee) => Self::Flee,
            Some(Step::Yell) => Self::Yell,
            Some(Step::Summon) => Self::Call,
            Some(Step::Wait | Step::Become(_)) => Self::Daze,
        }
    }

    pub fn is_attack(self) -> bool {
        matches!(self, Self::Hit | Self::Throw | Self::Slam)
    }

    pub fn words(self, damage: u8) -> String {
        match self {
            Self::Sleep => "zzz".to_owned(),
            Self::Rest => "rests".to_owned(),
            Self::Hunt => "hunts".to_owned(),
            Self::Roam => "roams".to_owned(),
            Self::Flee => "flees".to_owned(),
            Self::Yell => "yells".to_owned(),
            Self::Call => "calls".to_owned(),
            Self::Daze => "dazed".to_owned(),
            Self::Hit => format!("hits {damage}"),
            Self::Throw => format!("throws {damage}"),
            Self::Slam => format!("slams {damage}"),
        }
    }
}
