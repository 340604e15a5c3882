use super::rules::{Horn, generate, throw};
use super::toss::Toss;
use crate::common::*;
use promenade::input::FULL_PULL;

const THROWS: u32 = 10_000;
/// The line along the middle of the dough, and the length of the horn, as they are drawn.
const DOUGH: Vec2 = vec2(66.0, 32.0);
const HORN_LENGTH: f32 = 136.0;

/// Any throw up and to the right, at any moment and level.
fn any_throw(seed: u32) -> (Horn, f32, Toss) {
    let mut rng = Rng::new(seed);
    let horn = generate(&mut rng, Level((seed % 101) as u8));
    let pull = math::heading(rng.float(95.0..175.0)) * rng.float(super::LEAST_PULL..FULL_PULL);
    let tick = rng.float(0.0..500.0);
    (horn, tick, Toss::new(&horn, throw(pull), tick))
}

/// Whether any frame shows some of the horn inside the ring of dough.
fn is_seen_over_the_horn(horn: &Horn, tick: f32, toss: &Toss) -> bool {
    let mut frames = (0..=(toss.ticks * 4.0) as u32).map(|quarter| quarter as f32 / 4.0);
    frames.any(|ticks| {
        let tip = horn.tip(tick + ticks) - toss.place(ticks);
        let nearest = tip + Vec2::Y * (-tip.y).clamp(0.0, HORN_LENGTH);
        (nearest / (DOUGH * horn.doughnut_scale)).length() < 1.0
    })
}

#[test]
fn the_art_has_the_measures_that_the_rules_go_by() {
    let art = include_str!("art.svg");
    assert!(art.contains(r#"<ellipse rx="66" ry="32" stroke-width="50"/>"#));
    assert!(art.contains("M-24 136L0 0l24 136z"));
}

#[test]
fn every_throw_that_is_seen_over_the_horn_wins_and_few_throws_do() {
    let (mut seen_over, mut won, mut bounced, mut lucky) = (0, 0, 0, 0);
    for seed in 0..THROWS {
        let (horn, tick, toss) = any_throw(seed);
        let is_over = is_seen_over_the_horn(&horn, tick, &toss);
        assert!(!is_over || toss.off.is_some(), "seed {seed} passes over the horn and misses");
        let has_bounced = toss.bounces(toss.ticks) > 0;
        seen_over += u32::from(is_over);
        won += u32::from(toss.off.is_some());
        bounced += u32::from(has_bounced && toss.off.is_none());
        lucky += u32::from(has_bounced && toss.off.is_some());
    }
    println!("{seen_over} over the horn, {won} won ({lucky} by a bounce), {bounced} bounced off");
    assert!(seen_over > THROWS / 20 && bounced > THROWS / 20, "too few throws came near");
    assert!(won < THROWS / 6 && lucky < won / 10, "luck wins too often");
}

#[test]
fn a_throw_ends_soon_and_a_winner_ends_with_the_tip_well_inside_the_doughnut() {
    for seed in 0..THROWS {
        let (horn, tick, toss) = any_throw(seed);
        let tip = horn.tip(tick + toss.ticks) - toss.place(toss.ticks);
        let is_on = (tip / horn.doughnut_scale).length() < DOUGH.x;
        assert!(toss.off.is_none() || is_on, "seed {seed} wins beside the horn");
        assert!(toss.ticks < 180.0 && toss.bounces(toss.ticks) < 8, "seed {seed} rattles about");
    }
}

#[test]
fn at_any_moment_some_throw_drops_cleanly_on_the_horn() {
    sweep(|rng, level| {
        let (horn, tick) = (generate(rng, level), rng.float(0.0..500.0));
        (95..150).any(|degrees| {
            let toss = Toss::new(&horn, throw(math::heading(degrees as f32) * 380.0), tick);
            toss.off.is_some_and(|off| off < 0.5) && toss.bounces(toss.ticks) == 0
        })
    });
}
