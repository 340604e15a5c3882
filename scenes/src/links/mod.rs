//! The codes in links and files, as `docs/formats.md` describes them.

pub mod brought;
pub mod challenge;
pub mod round;
pub mod watch;

use minigames::common::code::Unreadable;
use minigames::common::paste::Paste;

/// Above the most that storage holds, so that whatever was exported can be imported.
pub const MOST_CHARACTERS: usize = 8_000_000;

/// Reads the code that some text begins with, whatever mail or chat has put into it. The error tells
/// the player what is wrong with it.
pub fn open<T>(
    what: &str,
    text: &str,
    read: &dyn Fn(&str) -> Result<T, Unreadable>,
) -> Result<T, String> {
    if text.len() > MOST_CHARACTERS {
        return Err(format!("This {what} is over the limit of 8,000,000 characters."));
    }
    read(&Paste::new(text).letters()).map_err(|cause| match cause {
        Unreadable::Damaged => format!("This {what} is cut short or altered. Get a whole copy and try again."),
        Unreadable::Newer => {
            format!("This {what} is from a newer version of the game. Go to the title to update, then try again.")
        }
    })
}

/// Refuses a value that no release would have written.
pub fn check<T>(is_sound: bool, value: T) -> Result<T, Unreadable> {
    if is_sound { Ok(value) } else { Err(Unreadable::Damaged) }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::run::{Difficulty, Mode, Run, State};
    use minigames::common::save::Pace;
    use promenade::Rng;
    use promenade::input::{Button, Event, Logged, Spot};
    use promenade::round::Verdict;

    /// Cuts a code at many places and changes its characters, one at a time.
    pub fn refuses_damage(code: &str, is_refused: impl Fn(&str) -> bool) {
        assert!(!is_refused(code));
        let mut rng = Rng::new(1);
        for _ in 0..1_000 {
            let index = rng.below(code.len());
            assert!(is_refused(&code[..index]), "cut at {index}");
            let mut altered = code.to_owned();
            altered.replace_range(index..=index, rng.pick(&["A", "z", "0", "_", "<", "é", ""]));
            assert!(altered == code || is_refused(&altered), "{altered}");
        }
    }

    /// A marathon with any results and inputs.
    pub fn any_run(rng: &mut Rng) -> Run {
        let pace = rng.pick(&[Pace::Full, Pace::Relaxed]);
        let mut run = Run::new(Mode::Marathon(rng.pick(&Difficulty::ALL)), rng.seed(), pace);
        run.player = rng.pick(&["", "Zoë", "Twelve chars"]).to_owned();
        for turn in &mut run.turns {
            let most = turn.game().unwrap().most_points() as usize;
            let verdict = Verdict { won: rng.chance(0.5), points: rng.below(most + 1) as u32 };
            let mut ms = 0;
            let inputs = (0..rng.below(8)).map(|_| {
                ms += rng.below(3_000) as u32;
                let spot = Spot::near((rng.int(-32_768..32_768), rng.int(-200..1_200)));
                let button = rng.pick(&Button::ALL);
                let events = [
                    Event::Pick(7, spot),
                    Event::Press(spot),
                    Event::Move(spot),
                    Event::Release(spot),
                    Event::Cancel,
                    Event::Down(button),
                    Event::Up(button),
                ];
                Logged { ms, event: rng.pick(&events) }
            });
            turn.state = State::Judged(verdict, Some(inputs.collect::<Vec<_>>().into()));
        }
        run
    }

    /// A marathon, or an answer to one.
    pub fn any_side(rng: &mut Rng) -> Run {
        let mut run = any_run(rng);
        if rng.chance(0.5) {
            run.mode = Mode::Challenge(run.mode.difficulty(), any_run(rng).as_rival());
        }
        run
    }

    #[test]
    fn a_code_over_the_limit_is_not_read() {
        let read = open::<()>("link", &"A".repeat(MOST_CHARACTERS + 1), &|_| panic!("it was read"));
        assert!(read.unwrap_err().contains("over the limit"));
    }
}
