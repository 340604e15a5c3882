use super::world::course::{Course, Hazard, MOST_COLUMNS, Prop, TILE};
use super::world::monster::Kind;
use super::world::paint::{GAG_TICKS, blank, paint};
use super::world::run::{Cue, Fate, Intent, Run};
use super::world::scenery::{OLD_TRAIL, STAGES, round_course, stage_course};
use super::world::solver::solve;
use crate::common::*;

/// 150 ms in which to press.
const FAIR_WINDOW: i32 = 9;
const RIGHT: Intent = Intent { heading: 1, jump_pressed: false, jump_held: false };
const PRESS: Intent = Intent { heading: 0, jump_pressed: true, jump_held: true };

/// `CRUMB_SEEDS` asks for a longer sweep.
fn seeds() -> u32 {
    std::env::var("CRUMB_SEEDS").map_or(404, |seeds| seeds.parse().expect("a number"))
}

/// Plays the solver's answer on a fresh run, and returns the ticks that it took.
fn pass(course: &Course, seed: u32) -> i32 {
    assert!(course.columns.len() <= MOST_COLUMNS);
    let (intents, window) = solve(course).unwrap_or_else(|| panic!("seed {seed} is impassable"));
    assert!(window >= FAIR_WINDOW, "seed {seed} has a jump with a window of {window} ticks");
    let mut run = Run::new(course);
    for intent in intents {
        run.step(course, intent);
    }
    let Some((Fate::Home, ticks)) = run.end else { panic!("seed {seed} ends in {:?}", run.end) };
    ticks
}

fn course_of(hazard: Hazard) -> Course {
    Course::generate(&mut Rng::new(0), Level(0), &[hazard], 60)
}

fn run_until(course: &Course, is_there: impl Fn(&Run) -> bool) -> Run {
    let mut run = Run::new(course);
    while !is_there(&run) {
        run.step(course, RIGHT);
        assert!(run.tick < 1_000);
    }
    run
}

#[test]
fn every_round_is_passable_with_time_to_spare() {
    for seed in 0..seeds() {
        let course = round_course(&mut Rng::new(seed), Level((seed % 101) as u8));
        assert!(pass(&course, seed) < 22 * 60);
    }
}

#[test]
fn every_stage_of_every_trail_is_passable() {
    for trail in 0..seeds() / 5 {
        for stage in 0..STAGES.len() {
            pass(&stage_course(trail, stage), trail);
        }
    }
}

#[test]
fn holding_the_button_jumps_higher_than_tapping_it() {
    let course = course_of(Hazard::Stump);
    let height = |held_ticks| {
        let mut run = Run::new(&course);
        let floor = run.y();
        let heights = (0..40).map(|tick| {
            run.step(
                &course,
                Intent { jump_pressed: tick == 0, jump_held: tick < held_ticks, ..PRESS },
            );
            run.y() - floor
        });
        heights.max()
    };
    assert_eq!([0, 6, 30].map(height), [Some(6), Some(17), Some(25)]);
}

#[test]
fn a_press_just_before_landing_jumps_and_an_earlier_one_does_not() {
    let course = course_of(Hazard::Stump);
    let jumps = |second| {
        let mut run = Run::new(&course);
        let press = |tick| Intent { jump_pressed: tick == 0 || tick == second, ..PRESS };
        (0..60).filter(|&tick| run.step(&course, press(tick)) == Some(Cue::Jump)).count()
    };
    assert_eq!([jumps(32), jumps(25)], [2, 1]);
}

#[test]
fn a_press_just_after_an_edge_jumps_and_a_later_one_does_not() {
    let course = course_of(Hazard::Stream);
    let jumps = |late| {
        let mut run = run_until(&course, |run| !run.is_grounded);
        for _ in 0..late {
            run.step(&course, Intent::default());
        }
        run.step(&course, PRESS) == Some(Cue::Jump)
    };
    assert_eq!([jumps(4), jumps(6)], [true, false]);
}

#[test]
fn a_beetle_can_be_landed_on_and_a_hedgehog_cannot() {
    let can_stomp = |kind| {
        let course = course_of(Hazard::Lair(kind));
        (40..110).any(|takeoff| {
            let mut run = Run::new(&course);
            let leap = |tick| Intent { heading: 1, jump_pressed: tick == takeoff, jump_held: true };
            (0..160).any(|tick| run.step(&course, leap(tick)) == Some(Cue::Stomp))
        })
    };
    assert_eq!([can_stomp(Kind::Beetle), can_stomp(Kind::Hedgehog)], [true, false]);
}

#[test]
fn a_retry_keeps_the_seeds_and_the_clock() {
    let course = course_of(Hazard::Stream);
    let soaked = run_until(&course, |run| run.end.is_some());
    let again = soaked.retry(&course);
    assert_eq!((again.end, again.seeds, again.tick), (None, 3, soaked.tick));
}

#[test]
fn nothing_can_reach_a_crumb_that_waits_at_a_flag() {
    for seed in 0..100 {
        let course = stage_course(seed, seed as usize % STAGES.len());
        for flag in (0..course.columns.len()).filter(|&at| course.columns[at].prop == Prop::Flag) {
            let mut run = Run::new(&course);
            run.flag_x = flag as i32 * TILE;
            run = run.retry(&course);
            for _ in 0..200 {
                run.step(&course, Intent::default());
            }
            assert_eq!(run.end, None);
        }
    }
}

#[test]
fn every_pixel_is_painted_all_the_way_and_after_the_end() {
    for (stage, scenery) in STAGES.iter().enumerate() {
        let course = stage_course(OLD_TRAIL, stage);
        let (mut run, (intents, _)) = (Run::new(&course), solve(&course).expect("a way"));
        for intent in intents.into_iter().chain([RIGHT; GAG_TICKS as usize]) {
            run.step(&course, intent);
            if run.tick % 23 == 1 {
                let mut pixels = blank();
                paint(
                    &mut pixels,
                    super::world::sheets::ATLAS,
                    scenery,
                    &course,
                    &run,
                    stage % 2 == 0,
                );
                assert!(pixels.colours().iter().all(|colour| colour[3] == 255));
            }
        }
    }
}

#[test]
fn a_toadstool_throws_a_runner_through_all_of_its_seeds() {
    let course = Course::generate(&mut Rng::new(0), Level(0), &[Hazard::Toadstool], 30);
    let takes_all = |&takeoff: &i32| {
        let mut run = Run::new(&course);
        for tick in 0..300 {
            run.step(
                &course,
                Intent { heading: 1, jump_pressed: tick == takeoff, jump_held: true },
            );
        }
        run.seeds == course.seeds()
    };
    assert!((0..100).filter(takes_all).count() >= FAIR_WINDOW as usize);
}
