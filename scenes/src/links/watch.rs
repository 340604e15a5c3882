//! A whole run with its inputs: in a `#watch=` link, and in a file.

use crate::run::{Difficulty, Inputs, Mode, Rival, Run, State, Turn};
use minigames::common::code::{self, Unreadable};
use minigames::common::save::Pace;
use promenade::Screen;
use promenade::round::{Ticket, Verdict};
use serde::Deserialize;

const VERSION: u8 = 2;
/// A day and a night of One Life.
const MOST_ROUNDS: usize = 10_000;

/// The code follows the `#`, which is not sent, so no server's limit on addresses applies.
pub fn link(screen: &Screen, run: &Run) -> String {
    format!("{}#watch={}", screen.address_to_share(), code(run))
}

pub fn code(run: &Run) -> String {
    code::seal(&code::encode(VERSION, run))
}

/// The error is a message for the player.
pub fn open(sealed: &str) -> Result<Run, String> {
    let run = super::open("replay", sealed, &|sealed| {
        decode(sealed).and_then(|run| super::check(!matches!(run.mode, Mode::Party(_)), run))
    })?;
    if run.turns.len() > MOST_ROUNDS {
        return Err("This replay is over the limit of 10,000 rounds.".to_owned());
    }
    Ok(run)
}

/// A run of any version and any length.
pub fn decode(sealed: &str) -> Result<Run, Unreadable> {
    let code = code::unseal(sealed)?;
    let run = match code::version(code) {
        Some(1) => code::decode::<RunV1>(1, code)?.into(),
        _ => code::decode::<Run>(VERSION, code)?,
    };
    super::check(run.is_sound(), run)
}

#[derive(Deserialize)]
struct RunV1 {
    mode: ModeV1,
    seed: u32,
    pace: Pace,
    turns: Vec<TurnV1>,
}

#[derive(Deserialize)]
enum ModeV1 {
    Marathon(Difficulty),
    Challenge(Difficulty, Pace),
    Daily(u32),
    OneLife,
}

#[derive(Deserialize)]
struct TurnV1 {
    ticket: Ticket,
    verdict: Option<Verdict>,
    inputs: Option<Inputs>,
    rival: Option<Verdict>,
}

impl From<RunV1> for Run {
    fn from(RunV1 { mode, seed, pace, turns }: RunV1) -> Self {
        let mode = match mode {
            ModeV1::Marathon(difficulty) => Mode::Marathon(difficulty),
            ModeV1::Challenge(difficulty, pace) => {
                let verdicts = turns.iter().map(|turn| turn.rival.unwrap_or_default()).collect();
                Mode::Challenge(difficulty, Rival { name: String::new(), pace, verdicts })
            }
            ModeV1::Daily(day) => Mode::Daily(day),
            ModeV1::OneLife => Mode::OneLife,
        };
        let turn = |TurnV1 { ticket, verdict, inputs, .. }| Turn {
            ticket,
            state: verdict.map_or(State::Ahead, |verdict| State::Judged(verdict, inputs)),
        };
        Self {
            mode,
            seed,
            pace,
            player: String::new(),
            turns: turns.into_iter().map(turn).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::links::round::tests::every_event;
    use crate::links::tests::{any_run, any_side, refuses_damage};
    use promenade::Rng;

    #[test]
    fn any_run_comes_back_whole() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let run = any_side(&mut rng);
            assert_eq!(open(&code(&run)), Ok(run));
        }
    }

    #[test]
    fn a_damaged_code_is_refused() {
        let mut run = any_run(&mut Rng::new(2));
        run.turns.truncate(3);
        refuses_damage(&code(&run), |text| open(text).is_err());
    }

    #[test]
    fn any_bytes_under_a_good_seal_are_read_or_refused_without_a_panic() {
        let mut rng = Rng::new(3);
        let whole = code(&any_run(&mut rng));
        let mut refused = 0;
        for _ in 0..500 {
            let mut altered = code::unseal(&whole).unwrap().to_owned();
            let index = rng.below(altered.len());
            altered.replace_range(index..=index, rng.pick(&["A", "_", "w", "8"]));
            match open(&code::seal(&altered)) {
                Ok(run) => assert!(run.score() <= 200 * run.turns.len() as u32),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 0);
    }

    /// What both fixtures hold: rounds of today's rules, of other rules, of an unknown game, and one
    /// without inputs.
    fn sample() -> Run {
        let turn = |game: &str, revision, points, inputs: Option<Vec<_>>| Turn {
            ticket: Ticket { game: game.to_owned(), revision, seed: 7, level: 50 },
            state: State::Judged(Verdict { won: true, points }, inputs.map(Inputs::from)),
        };
        let turns = vec![
            turn("cats", 1, 100, Some(Vec::new())),
            turn("cats", 999, 77, Some(every_event().inputs)),
            turn("<b>dogs", 1, 60, Some(Vec::new())),
            turn("memo", 1, 85, None),
        ];
        Run { turns, ..Run::new(Mode::OneLife, 4_000_000_000, Pace::Relaxed) }
    }

    #[test]
    fn a_version_1_replay_opens_whole() {
        assert_eq!(open(include_str!("../../fixtures/watch-v1.txt").trim()), Ok(sample()));
    }

    #[test]
    fn a_version_1_replay_of_a_challenge_keeps_both_scores() {
        let run = open(include_str!("../../fixtures/watch-v1-challenge.txt").trim()).unwrap();
        assert_eq!((run.score(), run.mode.rival().map(Rival::score)), (2338, Some(244)));
        assert!(run.turns.iter().all(|turn| turn.inputs().is_some()));
    }

    #[test]
    fn a_version_2_replay_opens_whole() {
        let mut run = Run { player: "Zoë".to_owned(), ..sample() };
        let verdicts = vec![Verdict { won: false, points: 25 }; 4];
        let rival = Rival { name: "<b>Al".to_owned(), pace: Pace::Full, verdicts };
        run.mode = Mode::Challenge(Difficulty::Hard, rival);
        run.turns[3].state = State::Shown;
        assert_eq!(open(include_str!("../../fixtures/watch-v2.txt").trim()), Ok(run));
    }
}
