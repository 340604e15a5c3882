//! A whole run with its inputs: in a `#watch=` link, in a file, and in the save.

use crate::code;
use crate::run::{Mode, Run};
use promenade::Screen;
use promenade::input::{Event, Spot};

const VERSION: u8 = 1;
const MOST_ROUNDS: usize = 1_000;
/// The year 9999.
const LAST_DAY: u32 = 2_932_896;

/// The code follows the `#`, which is not sent, so no server's limit on addresses applies.
pub fn link(screen: &Screen, run: &Run) -> String {
    format!("{}#watch={}", screen.address(), code(run))
}

pub fn code(run: &Run) -> String {
    let mut run = run.clone();
    step(&mut run, true);
    code::seal(&code::encode(VERSION, &run))
}

/// The error is a message for the player.
pub fn open(sealed: &str) -> Result<Run, String> {
    super::open("replay", sealed, &|| {
        let mut run: Run = code::decode(VERSION, code::unseal(sealed)?)?;
        step(&mut run, false);
        let is_sound = run.turns.len() <= MOST_ROUNDS
            && !matches!(run.mode, Mode::Daily(day) if day > LAST_DAY)
            && run.turns.iter().all(|turn| {
                let points = turn.result().points.max(turn.rival.unwrap_or_default().points);
                turn.ticket.level <= 100 && turn.ticket.game.len() <= 40 && points <= 200
            });
        super::check(is_sound, run)
    })
}

/// Turns times and places into steps from the one before, which are mostly a byte each, or back.
fn step(run: &mut Run, into_steps: bool) {
    for inputs in run.turns.iter_mut().filter_map(|turn| turn.inputs.as_mut()) {
        let mut last = [0_i32; 3];
        let mut turn = |part: usize, given: i32| {
            let other = if into_steps {
                given.wrapping_sub(last[part])
            } else {
                given.wrapping_add(last[part])
            };
            last[part] = if into_steps { given } else { other };
            other
        };
        for logged in inputs {
            logged.ms = turn(0, logged.ms as i32) as u32;
            if let Event::Pick(_, spot)
            | Event::Press(spot)
            | Event::Move(spot)
            | Event::Release(spot) = &mut logged.event
            {
                let point = spot.point();
                let [x, y] = [turn(1, point.x as i32), turn(2, point.y as i32)];
                *spot = Spot::near((i32::from(x as i16), i32::from(y as i16)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::links::tests::{any_run, refuses_damage};
    use promenade::Rng;

    #[test]
    fn any_run_comes_back_whole() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let run = any_run(&mut rng);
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

    #[test]
    fn a_version_1_replay_opens_whole() {
        let fixture = include_str!("../../fixtures/watch-v1.txt").trim();
        let run = open(fixture).unwrap();
        assert_eq!(format!("{run:?}"), include_str!("../../fixtures/watch-v1.expected.txt").trim());
    }
}
