//! A marathon's rounds and results without its inputs, short enough for any message: `?vs=CODE`.

use crate::code::{self, Unreadable};
use crate::run::{Difficulty, Mode, Run, plan};
use promenade::Screen;
use promenade::round::Verdict;

const VERSION: u8 = 1;
const WON: u8 = 128;

/// The difficulty, whether the pace was relaxed, the seed, and four bytes a round: two that name the
/// game, its revision with [`WON`] added for a win, and the points.
type Body = (Difficulty, bool, u32, Vec<u8>);

/// Only a whole marathon makes a challenge. A daily would give the day's rounds away.
pub fn can_be_made(run: &Run) -> bool {
    matches!(run.mode, Mode::Marathon(_) | Mode::Challenge(..))
        && run.turns.len() == plan::ROUNDS
        && run.turns.iter().all(|turn| turn.game().is_some())
}

pub fn link(screen: &Screen, run: &Run) -> String {
    format!("{}?vs={}", screen.address(), code(run))
}

/// A game is named by its id and not by its place in the list, which changes as games are added.
fn name(id: &str) -> [u8; 2] {
    (code::checksum(id) as u16).to_le_bytes()
}

pub fn code(run: &Run) -> String {
    let mut rounds = Vec::new();
    for turn in &run.turns {
        let ([low, high], Verdict { won, points }) = (name(&turn.ticket.game), turn.result());
        let revision = turn.ticket.revision as u8 % WON + WON * u8::from(won);
        rounds.extend_from_slice(&[low, high, revision, points as u8]);
    }
    let body: Body = (run.mode.difficulty(), run.relaxed, run.seed, rounds);
    code::seal(&code::encode(VERSION, &body))
}

/// The sender's run. The error is a message for the player.
pub fn open(sealed: &str) -> Result<Run, String> {
    super::open("challenge link", sealed, &|| {
        let (difficulty, relaxed, seed, rounds): Body =
            code::decode(VERSION, code::unseal(sealed)?)?;
        let rounds = super::check(rounds.len() == 4 * plan::ROUNDS, rounds.as_chunks::<4>().0)?;
        let mut games = Vec::new();
        for &[low, high, ..] in rounds {
            games.push(
                minigames::every()
                    .find(|game| name(game.id) == [low, high])
                    .ok_or(Unreadable::Newer)?,
            );
        }
        let mut turns = plan::turns(&games, difficulty, seed);
        for (turn, &[_, _, revision, points]) in turns.iter_mut().zip(rounds) {
            turn.ticket.revision = (revision % WON).into();
            turn.verdict = Some(Verdict {
                won: revision >= WON,
                points: super::check(points <= 200, points)?.into(),
            });
        }
        Ok(Run { mode: Mode::Marathon(difficulty), seed, relaxed, turns })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::links::tests::{any_run, refuses_damage};
    use promenade::Rng;

    #[test]
    fn any_marathon_comes_back_but_for_its_inputs_in_125_characters() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let mut run = any_run(&mut rng);
            run.turns.iter_mut().for_each(|turn| turn.inputs = None);
            assert!(code(&run).len() <= 125);
            assert_eq!(open(&code(&run)), Ok(run));
        }
    }

    #[test]
    fn no_two_games_have_one_name() {
        let names: std::collections::BTreeSet<_> =
            minigames::every().map(|game| name(game.id)).collect();
        assert_eq!(names.len(), minigames::every().count(), "give the new game another id");
    }

    #[test]
    fn a_damaged_code_is_refused_and_an_unknown_game_means_a_newer_version() {
        let mut run = any_run(&mut Rng::new(2));
        refuses_damage(&code(&run), |text| open(text).is_err());
        run.turns[3].ticket.game = "dogs".into();
        assert!(open(&code(&run)).unwrap_err().contains("newer version"));
    }

    #[test]
    fn a_version_1_link_means_the_same_rounds() {
        let run = open(include_str!("../../fixtures/challenge-v1.txt").trim()).unwrap();
        assert_eq!(
            format!("{run:?}"),
            include_str!("../../fixtures/challenge-v1.expected.txt").trim()
        );
    }
}
