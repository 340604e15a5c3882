use super::drawing::{Drawing, Ink, Stroke, smooth};
use super::grid::Grid;
use super::rules::Roll;
use super::script::{self, Page};
use super::trial::{Trial, shaken};
use super::{file, slide};
use crate::common::*;

const FIXTURE: &str = include_str!("../fixtures/moon-v1.txt");

fn letter() -> Vec<Page> {
    script::read(include_str!("letter.txt"), include_str!("glyphs.txt"))
}

fn as_drawn(lines: &[Stroke]) -> Vec<Stroke> {
    lines.iter().map(|line| Stroke::chalk(smooth(&line.points))).collect()
}

fn is_won_by_its_own_line(rng: &mut Rng, level: Level) -> bool {
    let (drawing, line) = slide::generate(rng, level);
    let is_on_stage = line.iter().all(|point| (*point - 500.0).abs().max_element() < 500.0);
    is_on_stage && Trial::of(&drawing).wins(&[Stroke::chalk(slide::polish(&line))])
}

/// Half are at level 100, where the climb leaves the least to spare.
#[test]
fn rounds_are_won_by_the_line_that_they_were_made_from() {
    for seed in 0..2_000 {
        let level = Level((seed % 200).min(100) as u8);
        assert!(is_won_by_its_own_line(&mut Rng::new(seed), level), "seed {seed} at {level:?}");
    }
}

#[test]
#[ignore = "slow in a debug build"]
fn every_round_is_won_by_the_line_that_it_was_made_from() {
    sweep(is_won_by_its_own_line);
}

#[test]
fn a_sloppy_line_wins_the_easiest_round_and_often_loses_the_hardest() {
    let wins = |level| {
        let is_won = |&seed: &u32| {
            let rng = &mut Rng::new(seed);
            let (drawing, line) = slide::generate(rng, Level(level));
            let slip = |point| point + vec2(rng.float(-40.0..40.0), rng.float(-40.0..40.0));
            let line: Vec<Vec2> = line.into_iter().step_by(2).map(slip).collect();
            Trial::of(&drawing).wins(&[Stroke::chalk(slide::polish(&line))])
        };
        (0..200).filter(is_won).count() / 2
    };
    let percents = [0, 50, 100].map(wins);
    assert!(percents[0] >= 90 && percents[2] <= 60, "{percents:?}");
}

/// Arrow keys go diagonally and then straight, and stop a little off.
#[test]
fn a_line_drawn_by_keys_mostly_wins_the_hardest_round() {
    let is_won = |&seed: &u32| {
        let rng = &mut Rng::new(seed);
        let (drawing, line) = slide::generate(rng, Level(100));
        let mut stairs = vec![line[0]];
        for point in &line[1..] {
            let (from, to) = (
                stairs[stairs.len() - 1],
                point + vec2(rng.float(-9.0..9.0), rng.float(-9.0..9.0)),
            );
            stairs.extend([from + (to - from).signum() * (to - from).abs().min_element(), to]);
        }
        Trial::of(&drawing).wins(&[Stroke::chalk(slide::polish(&stairs))])
    };
    let percent = (0..100).filter(is_won).count();
    assert!(percent >= 70, "{percent}");
}

#[test]
fn the_lullabys_voices_line_up_and_do_not_clip() {
    assert_eq!(super::music::LULLABY.lengths(), [96, 48, 6, 6]);
    assert!(super::music::LULLABY.render().iter().all(|sample| sample.abs() < 0.7));
}

#[test]
fn every_page_is_won_by_its_answer_even_drawn_shakily_and_none_with_no_line() {
    assert!(letter().len() >= 24);
    for (page, number) in letter().iter().zip(1..) {
        let trial = Trial::of(&page.drawing);
        assert!(!trial.wins(&[]), "page {number} wins itself");
        assert!(trial.wins(&as_drawn(&page.answer)), "page {number}");
        let shaky = |seed| trial.wins(&as_drawn(&shaken(&page.answer, seed)));
        assert!((100..104).all(shaky), "page {number} needs too steady a hand");
        let points = page.drawing.strokes.iter().flat_map(|stroke| &stroke.points);
        assert!(
            points.map(|at| (*at - 500.0).abs().max_element()).all(|out| out < 497.0),
            "{number}"
        );
    }
}

/// The workbench's `lines` command tries 100,000 a page.
#[test]
fn half_of_the_pages_resist_a_sample_of_single_straight_lines() {
    const RESISTING: [usize; 13] = [6, 7, 8, 11, 12, 14, 15, 16, 18, 20, 22, 23, 24];
    let pages = letter();
    assert!(RESISTING.len() * 2 >= pages.len());
    for number in RESISTING {
        let trial = Trial::of(&pages[number - 1].drawing);
        assert!(!trial.straight_lines(300).any(|line| trial.wins(&line)), "page {number}");
    }
}

#[test]
fn the_moon_never_leaves_a_closed_shape_however_it_is_thrown_or_squeezed() {
    let mut rng = Rng::new(0);
    for _ in 0..300 {
        let (width, depth) = (rng.float(10.0..300.0), rng.float(100.0..450.0));
        let turn = math::heading(rng.float(0.0..360.0));
        let corners = [vec2(-width, -90.0), vec2(width, -90.0), vec2(0.0, depth)];
        let [a, b, c] = corners.map(|corner| turn.rotate(corner) + 500.0);
        let ink = rng.pick(&[Ink::Chalk, Ink::Spring]);
        let grid = Grid::of(&[Stroke { ink, ..Stroke::chalk(vec![a, b, c, a]) }]);
        let mut roll = Roll::new(&Drawing { moon: Vec2::splat(500.0), ..Drawing::default() });
        roll.velocity = math::heading(rng.float(0.0..360.0)) * 500.0;
        for _ in 0..300 {
            roll.step(&[&grid]);
            let is_inside = |[from, to]: [Vec2; 2]| (to - from).perp_dot(roll.at - from) > 0.0;
            assert!([[a, b], [b, c], [c, a]].into_iter().all(is_inside));
        }
    }
}

#[test]
fn the_grid_gives_every_segment_in_range_and_none_that_is_far() {
    let mut rng = Rng::new(0);
    let mut anywhere = || vec2(rng.float(0.0..1000.0), rng.float(0.0..1000.0));
    for _ in 0..200 {
        let line = [Stroke::chalk(vec![anywhere(), anywhere()])];
        let grid = Grid::of(&line);
        for at in (0..100).map(|_| anywhere()) {
            let is_given = grid.near(at).count() == 1;
            assert!(is_given || !line[0].passes_near(at, super::grid::RANGE));
            assert!(!is_given || line[0].passes_near(at, 115.0));
        }
    }
}

fn postcard() -> Drawing {
    let stroke = |ink: Ink| {
        let y = 400.0 + 100.0 * f32::from(ink as u8);
        let points = vec![vec2(0.0, y), vec2(300.0, y + 60.0), vec2(1000.0, y + 90.0)];
        Stroke { ink, points, waits_ms: vec![300, 16, 40] }
    };
    let (moon, stars) = (vec2(100.0, 200.0), vec![vec2(600.0, 420.0)]);
    Drawing { strokes: Ink::ALL.map(stroke).to_vec(), moon, stars, ..Drawing::default() }
}

#[test]
fn a_version_1_level_opens_exactly_however_it_is_wrapped() {
    let code = FIXTURE.trim();
    assert_eq!(file::encode(&postcard()), code);
    let (start, end) = code.split_at(20);
    for text in [
        FIXTURE.to_owned(),
        format!("\u{feff} {start}\r\n\t{end}\r\n"),
        format!("https://example.org/?scene=arcade&game=moon&code={code}&utm_source=mail"),
        format!("> <https://example.org/?scene=arcade&game=moon#code={start}\n> {end}>."),
    ] {
        assert_eq!(file::decode(&text), Ok(postcard()));
    }
}

#[test]
fn a_level_that_is_cut_short_or_altered_anywhere_is_refused() {
    let code = FIXTURE.trim();
    for index in 0..code.len() {
        assert!(file::decode(&code[..index]).is_err());
        let other = if &code[index..=index] == "A" { "B" } else { "A" };
        assert!(file::decode(&[&code[..index], other, &code[index + 1..]].concat()).is_err());
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let cause = |text: &str| file::decode(text).unwrap_err();
    let with = |change: &dyn Fn(&mut Drawing)| {
        let mut drawing = postcard();
        change(&mut drawing);
        cause(&file::encode(&drawing))
    };
    assert!(cause(" \n").contains("empty"));
    assert!(cause("<b>hello</b>").contains("no Moon level"));
    assert!(cause(&code::encode(2, &0u8)).contains("newer"));
    assert!(cause(&"A".repeat(1_000_001)).contains("1 MB"));
    assert!(with(&|drawing| drawing.moon.x = 1001.0).contains("off the page"));
    assert!(with(&|drawing| drawing.stars = vec![Vec2::ONE; 26]).contains("25 stars"));
    let lengthen = |drawing: &mut Drawing| {
        drawing.strokes[0].points = vec![Vec2::ONE; file::MOST_POINTS];
        drawing.strokes[0].waits_ms = vec![0; file::MOST_POINTS];
    };
    assert!(with(&lengthen).contains("60,000 points"));
}
