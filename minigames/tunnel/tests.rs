use super::paint::{paint, scratch};
use super::pilot::{LOOK_TICKS, steer};
use super::rules::pool::Mote;
use super::rules::ship::{AUTO, CHARGE, FAST, FIRE, Intent, RIGHT};
use super::rules::{Cue, SECOND, World};
use super::tape::Tape;
use crate::common::*;

const TEN_MINUTES: u32 = 36_000;
const FIXTURE: &str = include_str!("../fixtures/tunnel-v1.txt");
/// What the stored run scored as it was flown. A browser test holds the page to it too.
const FIXTURE_SCORE: &str = include_str!("../fixtures/tunnel-v1-score.txt");

fn hold(world: &mut World, intent: Intent, ticks: u32) {
    (0..ticks).for_each(|_| world.step(intent));
}

fn bullet(angle: f32, z: f32) -> Mote {
    Mote::new(angle, z, 0.0, -0.01, i32::MAX)
}

/// Has the pilot fly for up to ten minutes, with a charge shot every six seconds.
fn flown(seed: u32, grade: u8, throttle: Intent) -> (Tape, World) {
    let mut tape = Tape::new(seed, grade, 1);
    let (mut world, mut intent) = (tape.world(), 0);
    while world.end.is_none() && world.tick < TEN_MINUTES {
        if world.tick % LOOK_TICKS == 0 {
            intent = steer(&world) | throttle | if world.tick % 360 < 80 { CHARGE } else { FIRE };
        }
        tape.record(intent);
        world.step(intent);
    }
    (tape, world)
}

#[test]
fn a_ten_minute_run_replays_to_its_score_and_allocates_nothing() {
    let tape = Tape::read(FIXTURE.trim()).unwrap();
    let (mut world, mut points, mut copy) = (tape.world(), scratch(), Tape::new(0, 0, 1));
    let allocations = allocation_counter::measure(|| {
        for intent in tape.intents() {
            world.step(intent);
            copy.record(intent);
            if world.tick % 20 == 0 {
                paint(&world, vec2(960.0, 540.0), 0.5, &mut points, &|_, points, _, _| {
                    assert!(points.iter().all(|point| point.is_finite()));
                });
            }
        }
    });
    assert_eq!((world.tick, world.end), (TEN_MINUTES, None));
    assert_eq!(world.score.to_string(), FIXTURE_SCORE.trim());
    assert_eq!(allocations.count_total, 0);
    assert!(copy.intents().eq(tape.intents()));
}

#[test]
fn a_full_pool_of_near_bullets_is_stepped_and_painted_without_allocating() {
    let (mut world, mut points) = (World::new(1, 0, 1), scratch());
    let allocations = allocation_counter::measure(|| {
        while world.bullets.add(bullet(0.5, 2.0)) {}
        world.step(FIRE);
        paint(&world, vec2(960.0, 540.0), 0.0, &mut points, &|_, _, _, _| {});
    });
    assert_eq!((allocations.count_total, world.bullets.len()), (0, 1_024));
}

#[test]
fn each_zone_ends_in_a_boss_that_gives_30_or_45_seconds() {
    let tape = Tape::read(FIXTURE.trim()).unwrap();
    let (mut world, mut prizes) = (tape.world(), Vec::new());
    for intent in tape.intents().take(6_000) {
        world.step(intent);
        if world.has(Cue::Blast) {
            prizes.push((world.zone, world.seconds_won));
        }
    }
    assert_eq!(prizes[..2], [(2, 30), (3, 45)]);
}

#[test]
fn a_damaged_tape_is_refused() {
    let no_such_grade = Tape::new(1, 3, 1).text();
    for text in ["", "AQ", "AQEA", "!", &FIXTURE[..100], &no_such_grade] {
        assert!(Tape::read(text).is_none(), "{text}");
    }
}

#[test]
fn a_hit_costs_time_clears_the_bullets_and_gives_safety() {
    for (mut world, cost) in [(World::new(1, 0, 1), 15), (World::round(1, Level(0)), 3)] {
        let before = world.time;
        for _ in 0..2 {
            world.bullets.add(bullet(0.0, 0.01));
            world.bullets.add(bullet(0.3, 3.0));
            world.step(0);
        }
        assert_eq!((before - world.time, world.bullets.len()), (cost * SECOND + 2, 2));
    }
}

#[test]
fn forward_doubles_the_speed_and_scores_and_a_charge_halves_it() {
    let [slow, plain, fast] = [CHARGE, 0, FAST].map(|intent| {
        let mut world = World::new(1, 0, 1);
        hold(&mut world, intent, 90);
        world
    });
    assert!((slow.ship.pace() - 0.5).abs() < 0.02 && (fast.ship.pace() - 2.0).abs() < 0.02);
    assert!(fast.score > 2 * plain.score);
}

#[test]
fn a_charge_shot_erases_bullets_for_a_multiplier_of_up_to_100() {
    let mut world = World::new(1, 0, 1);
    hold(&mut world, CHARGE, 23);
    world.step(0);
    assert!(world.wave.is_none());
    hold(&mut world, CHARGE, 90);
    for _ in 0..120 {
        world.bullets.add(bullet(0.1, 1.0));
    }
    hold(&mut world, 0, 5);
    assert_eq!((world.wave.unwrap().chain, world.bullets.len()), (100, 0));
    assert!(world.score > 10 * (5_050 + 2_000) && world.ship.pace() > 1.4);
    assert_eq!(world.time, 120 * SECOND - 1, "the score's steps give time, up to the cap");
}

#[test]
fn the_ship_bounces_off_the_edges_and_never_leaves_the_track() {
    let (mut world, mut bounces) = (World::new(2, 0, 1), 0);
    for _ in 0..2_400 {
        world.step(RIGHT | AUTO);
        bounces += u32::from(world.has(Cue::Bounce));
        assert!(world.track.overhang(world.ship.angle, 0.0).abs() < 1e-4);
    }
    assert!(bounces > 5);
}

#[test]
#[ignore = "prints the table in docs/tunnel.md"]
fn balance() {
    for (grade, throttle) in [(0, 0), (0, FAST), (1, FAST), (2, FAST)] {
        let mut runs: Vec<_> = (0..9)
            .map(|seed| flown(seed, grade, throttle).1)
            .map(|world| (world.tick / 60, world.zone, world.score))
            .collect();
        runs.sort();
        println!("grade {grade}, throttle {throttle}: seconds, zone, score {runs:?}");
    }
}

#[test]
#[ignore = "rewrites the fixture, for a new version of the rules"]
fn record_fixture() {
    let mut runs = (0..200).map(|seed| flown(seed, 0, FAST));
    let (tape, world) = runs.find(|(_, world)| world.end.is_none()).unwrap();
    std::fs::write("fixtures/tunnel-v1.txt", tape.text() + "\n").unwrap();
    std::fs::write("fixtures/tunnel-v1-score.txt", format!("{}\n", world.score)).unwrap();
}
