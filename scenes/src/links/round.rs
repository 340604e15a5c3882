//! The code in a `?replay=` link: one round, as the crash screen offers it.

use minigames::common::code;
use promenade::round::{Minigame, Recording};

/// Version 1 is the same without a seal.
const VERSION: u8 = 2;

pub fn code(recording: &Recording) -> String {
    code::seal(&code::encode(VERSION, recording))
}

/// The recording in a code, and the game that can play it. The error is a message for the player.
pub fn open(
    code: &str,
    find_game: fn(&str) -> Option<&'static Minigame>,
) -> Result<(&'static Minigame, Recording), String> {
    let recording = decode(code)?;
    let id: String = recording.ticket.game.chars().take(40).collect();
    match find_game(&id) {
        Some(game) if game.revision == recording.ticket.revision => Ok((game, recording)),
        Some(_) => Err(format!("The rules of “{id}” have changed since this round was played.")),
        None => Err(format!("This replay is of a game, “{id}”, that is not here.")),
    }
}

fn decode(text: &str) -> Result<Recording, String> {
    super::open("replay link", text, &|text| {
        let read = match code::unseal(text) {
            Ok(code) => code::decode::<Recording>(VERSION, code),
            Err(damaged) => code::decode(1, text).map_err(|_| damaged),
        };
        read.and_then(|read| super::check(read.ticket.level <= 100, read))
    })
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use promenade::input::{Button, Event, Logged, Spot};
    use promenade::round::Ticket;

    const FIXTURE: &str = include_str!("../../fixtures/replay-v1.txt");

    pub fn every_event() -> Recording {
        let spot = Spot::near((-20, 640));
        let events = [
            Event::Pick(2, spot),
            Event::Press(spot),
            Event::Move(spot),
            Event::Release(spot),
            Event::Cancel,
            Event::Down(Button::Left),
            Event::Up(Button::B),
        ];
        let inputs =
            events.into_iter().zip(1..).map(|(event, n)| Logged { ms: n * 300, event }).collect();
        Recording {
            ticket: Ticket { game: "cats".into(), revision: 1, seed: 4_000_000_000, level: 75 },
            inputs,
        }
    }

    #[test]
    fn a_version_1_link_opens_whole() {
        assert_eq!(decode(FIXTURE.trim()), Ok(every_event()));
    }

    #[test]
    fn a_version_2_link_opens_whole() {
        assert_eq!(decode(include_str!("../../fixtures/replay-v2.txt").trim()), Ok(every_event()));
    }

    #[test]
    fn a_damaged_link_is_refused() {
        crate::links::tests::refuses_damage(&code(&every_event()), |text| decode(text).is_err());
    }

    #[test]
    fn other_rules_and_unknown_games_are_named() {
        let mut recording = every_event();
        recording.ticket.revision = 999;
        assert!(
            open(&code(&recording), minigames::find)
                .err()
                .unwrap()
                .contains("rules of “cats” have changed")
        );
        recording.ticket.game = "dogs".into();
        assert!(open(&code(&recording), minigames::find).err().unwrap().contains("“dogs”"));
    }
}
