//! The code in a `?replay=` link, as `docs/formats.md` describes it.

use crate::code::{self, Unreadable};
use promenade::round::{Minigame, Recording};

const VERSION: u8 = 1;
/// A 12 s round with the pointer moving 1,000 times a second takes about 110,000.
const MOST_CHARACTERS: usize = 1_000_000;
const DAMAGED: &str = "This replay link is cut short or altered. Ask for the whole link again.";

pub fn code(recording: &Recording) -> String {
    code::encode(VERSION, recording)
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

fn decode(code: &str) -> Result<Recording, &'static str> {
    if code.len() > MOST_CHARACTERS {
        return Err("This replay link is over the limit of 1,000,000 characters.");
    }
    match code::decode::<Recording>(VERSION, code) {
        Ok(recording) if recording.ticket.level <= 100 => Ok(recording),
        Err(Unreadable::Newer) => Err("This replay link is from a newer version of the game."),
        _ => Err(DAMAGED),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
    use promenade::Rng;
    use promenade::input::{Button, Event, Logged, Spot};
    use promenade::round::Ticket;

    const FIXTURE: &str = include_str!("../fixtures/replay-v1.txt");

    fn every_event() -> Recording {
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
        assert_eq!(code(&every_event()), FIXTURE.trim());
        assert_eq!(decode(FIXTURE.trim()), Ok(every_event()));
    }

    #[test]
    fn a_link_cut_anywhere_is_refused() {
        let code = code(&every_event());
        assert!((0..code.len()).all(|length| decode(&code[..length]).is_err()));
    }

    #[test]
    fn an_altered_link_never_panics_or_gives_a_level_out_of_range() {
        let mut rng = Rng::new(1);
        for _ in 0..10_000 {
            let mut bytes = BASE64.decode(code(&every_event())).unwrap();
            let index = rng.below(bytes.len());
            bytes[index] = rng.seed() as u8;
            assert!(
                decode(&BASE64.encode(bytes))
                    .ok()
                    .is_none_or(|recording| recording.ticket.level <= 100)
            );
        }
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
