//! A marathon's rounds and results without its inputs, short enough for any message: `?vs=CODE`.
//! An answer has the results of both sides.

use crate::run::{Difficulty, Mode, Rival, Run, plan, plan::ROUNDS};
use minigames::common::code::{self, Unreadable};
use minigames::common::save::Pace;
use promenade::Screen;
use promenade::round::{Minigame, Verdict};
use serde::{Deserialize, Serialize};

const VERSION: u8 = 2;

/// What a link holds.
#[derive(PartialEq, Debug)]
pub struct Challenge {
    /// The sender's run. If it is an answer, its mode has the challenger's results.
    pub run: Run,
    pub has_other_rules: bool,
    /// Version 1 cannot say whether it is an answer.
    pub may_be_answer: bool,
}

#[derive(Serialize, Deserialize)]
struct Body {
    difficulty: Difficulty,
    seed: u32,
    games: [[u8; 2]; ROUNDS],
    /// Of the rounds' revisions.
    checksum: [u8; 2],
    sender: Side,
    challenger: Option<Side>,
}

#[derive(Serialize, Deserialize)]
struct Side {
    name: String,
    pace: Pace,
    /// A bit for each round, the first lowest.
    wins: u32,
    points: [u8; ROUNDS],
}

/// Only a whole marathon makes a challenge. A daily would give the day's rounds away.
pub fn can_be_made(run: &Run) -> bool {
    matches!(run.mode, Mode::Marathon(_) | Mode::Challenge(..))
        && run.turns.len() == ROUNDS
        && run.turns.iter().all(|turn| turn.game().is_some())
}

/// The run must be one that [`can_be_made`].
pub fn link(screen: &Screen, run: &Run) -> String {
    format!("{}?vs={}", screen.address_to_share(), code(run))
}

fn code(run: &Run) -> String {
    let body = Body {
        difficulty: run.mode.difficulty(),
        seed: run.seed,
        games: std::array::from_fn(|round| short(&run.turns[round].ticket.game)),
        checksum: checksum(run.turns.iter().map(|turn| turn.ticket.revision)),
        sender: Side::of(&run.as_rival()),
        challenger: run.mode.rival().map(Side::of),
    };
    code::seal(&code::encode(VERSION, &body))
}

/// The error is a message for the player.
pub fn open(sealed: &str) -> Result<Challenge, String> {
    super::open("challenge link", sealed, &|sealed| {
        let code = code::unseal(sealed)?;
        let may_be_answer = code::version(code) == Some(1);
        let body = if may_be_answer { from_v1(code)? } else { code::decode(VERSION, code)? };
        let find = |name: &[u8; 2]| minigames::every().find(|game| short(game.id) == *name);
        let games: Option<Vec<&Minigame>> = body.games.iter().map(find).collect();
        let games = games.ok_or(Unreadable::Newer)?;
        let rounds = Run {
            mode: Mode::Marathon(body.difficulty),
            seed: body.seed,
            pace: Pace::Full,
            player: String::new(),
            turns: plan::turns(&games, body.difficulty, body.seed),
        };
        let mut run = rounds.of_rival(&body.sender.rival());
        if let Some(challenger) = body.challenger {
            run.mode = Mode::Challenge(body.difficulty, challenger.rival());
        }
        let has_other_rules = body.checksum != checksum(games.iter().map(|game| game.revision));
        super::check(run.is_sound(), Challenge { run, has_other_rules, may_be_answer })
    })
}

/// Version 1 has four bytes a round: the game's two, its revision plus [`WON`] for a win, and the points.
fn from_v1(code: &str) -> Result<Body, Unreadable> {
    const WON: u8 = 128;
    let (difficulty, pace, seed, bytes): (_, _, _, Vec<u8>) = code::decode(1, code)?;
    let rounds = super::check(bytes.len() == 4 * ROUNDS, bytes.as_chunks::<4>().0)?;
    let verdict =
        |&[.., revision, points]: &[u8; 4]| Verdict { won: revision >= WON, points: points.into() };
    let verdicts = rounds.iter().map(verdict).collect();
    Ok(Body {
        difficulty,
        seed,
        games: std::array::from_fn(|round| [rounds[round][0], rounds[round][1]]),
        checksum: checksum(rounds.iter().map(|round| (round[2] % WON).into())),
        sender: Side::of(&Rival { name: String::new(), pace, verdicts }),
        challenger: None,
    })
}

/// A game is named by its id and not by its place in the list, which changes as games are added.
fn short(text: &str) -> [u8; 2] {
    (code::checksum(text) as u16).to_le_bytes()
}

fn checksum(revisions: impl Iterator<Item = u16>) -> [u8; 2] {
    short(&revisions.fold(String::new(), |text, revision| format!("{text}{revision},")))
}

impl Side {
    fn of(rival: &Rival) -> Self {
        Self {
            name: rival.name.clone(),
            pace: rival.pace,
            wins: rival
                .verdicts
                .iter()
                .rfold(0, |wins, verdict| wins << 1 | u32::from(verdict.won)),
            points: std::array::from_fn(|round| rival.verdicts[round].points as u8),
        }
    }

    fn rival(self) -> Rival {
        let verdict = |(points, round): (u8, u32)| Verdict {
            won: self.wins >> round & 1 == 1,
            points: points.into(),
        };
        let verdicts = self.points.into_iter().zip(0..).map(verdict).collect();
        Rival { name: self.name, pace: self.pace, verdicts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::links::tests::{any_run, any_side, refuses_damage};
    use crate::run::State;
    use promenade::Rng;

    #[test]
    fn a_challenge_comes_back_but_for_its_inputs_in_125_characters_and_an_answer_in_175() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let mut run = any_side(&mut rng);
            run.turns.iter_mut().for_each(|turn| turn.state = State::Reported(turn.result()));
            let code = code(&run);
            assert!(code.len() <= if run.mode.rival().is_some() { 175 } else { 125 });
            assert_eq!(
                open(&code),
                Ok(Challenge { run, has_other_rules: false, may_be_answer: false })
            );
        }
    }

    #[test]
    fn no_two_games_have_one_name() {
        let names: std::collections::BTreeSet<_> =
            minigames::every().map(|game| short(game.id)).collect();
        assert_eq!(names.len(), minigames::every().count(), "give the new game another id");
    }

    #[test]
    fn a_damaged_code_is_refused_other_rules_are_noticed_and_an_unknown_game_means_a_newer_version()
    {
        let mut run = any_run(&mut Rng::new(2));
        refuses_damage(&code(&run), |text| open(text).is_err());
        run.turns[3].ticket.revision += 1;
        assert!(open(&code(&run)).unwrap().has_other_rules);
        run.turns[3].ticket.game = "dogs".into();
        assert!(open(&code(&run)).unwrap_err().contains("newer version"));
    }

    /// A line a round: its game, seed and level, whether it was won, and its points.
    fn expect_the_fixtures_rounds(run: &Run) {
        let lines = run.turns.iter().map(|turn| {
            let (ticket, Verdict { won, points }) = (&turn.ticket, turn.result());
            format!("{} {} {} {won} {points}\n", ticket.game, ticket.seed, ticket.level)
        });
        assert_eq!(lines.collect::<String>(), include_str!("../../fixtures/challenge-rounds.txt"));
        assert_eq!(
            (run.mode.difficulty(), run.seed, run.pace),
            (Difficulty::Easy, 4_216_695_592, Pace::Relaxed)
        );
    }

    #[test]
    fn a_version_1_link_means_the_same_rounds() {
        let link = open(include_str!("../../fixtures/challenge-v1.txt").trim()).unwrap();
        expect_the_fixtures_rounds(&link.run);
        assert!(link.may_be_answer && link.has_other_rules && link.run.mode.rival().is_none());
    }

    #[test]
    fn a_version_2_answer_has_both_sides() {
        let verdicts =
            (0..20).map(|round| Verdict { won: round % 3 > 0, points: round * 5 }).collect();
        let challenger = Rival { name: "<b>Al".to_owned(), pace: Pace::Full, verdicts };
        let run = open(include_str!("../../fixtures/challenge-v2.txt").trim()).unwrap().run;
        expect_the_fixtures_rounds(&run);
        assert_eq!((run.player.as_str(), run.mode.rival()), ("Zoë", Some(&challenger)));
    }
}
