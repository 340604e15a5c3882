//! Finds an answer for a page by annealing: a few straight lines that win, even drawn shakily.

use crate::drawing::{Drawing, Stroke, length};
use crate::grid::Grid;
use crate::rules::{Roll, STAR_REACH};
use crate::trial::{Trial, shaken};
use promenade::prelude::*;

/// The ruler's grid, so that keys can draw an answer exactly.
const SNAP: f32 = 20.0;
const STEPS: u32 = 900;
const LONGEST_TICKS: u32 = 600;

/// Lines for `letter.txt`.
pub fn answer(drawing: &Drawing) -> String {
    let (trial, rng) = (Trial::of(drawing), &mut Rng::new(1));
    let counts = [(1, 15), (2, 40), (3, 40), (4, 40)].into_iter();
    let mut counts = counts.flat_map(|(count, tries)| std::iter::repeat_n(count, tries));
    let Some(mut lines) = counts.find_map(|count| anneal(&trial, count, rng)) else {
        return "none found\n".to_owned();
    };
    for index in (0..lines.len()).rev() {
        let fewer = [&lines[..index], &lines[index + 1..]].concat();
        if (0..200).all(|seed| trial.wins(&shaken(&fewer, seed))) {
            lines = fewer;
        }
    }
    let text = |[a, b]: [Vec2; 2]| format!("answer {},{} {},{}\n", a.x, a.y, b.x, b.y);
    lines.iter().flat_map(Stroke::segments).map(text).collect()
}

fn snap(point: Vec2) -> Vec2 {
    ((point / SNAP).round() * SNAP).clamp(Vec2::splat(SNAP), Vec2::splat(980.0))
}

fn nudge(rng: &mut Rng, most: f32) -> Vec2 {
    vec2(rng.float(-most..most), rng.float(-most..most))
}

fn anneal(trial: &Trial, count: usize, rng: &mut Rng) -> Option<Vec<Stroke>> {
    let fresh = |rng: &mut Rng, index| {
        let near = if index == 0 { trial.drawing.moon } else { rng.pick(&trial.drawing.stars) };
        let (middle, half) = (near + nudge(rng, 160.0), nudge(rng, 220.0));
        Stroke::chalk(vec![snap(middle - half), snap(middle + half)])
    };
    let mut lines: Vec<Stroke> = (0..count).map(|index| fresh(rng, index)).collect();
    let mut cost = f32::MAX;
    for _ in 0..STEPS {
        let (mut next, index) = (lines.clone(), rng.below(count));
        if rng.chance(0.2) {
            next[index] = fresh(rng, index);
        } else {
            let (end, most) = (&mut next[index].points[rng.below(2)], rng.pick(&[30.0, 120.0]));
            *end = snap(*end + nudge(rng, most));
        }
        let is_clear = |line: &Stroke| {
            length(&line.points) > 80.0 && !line.passes_near(trial.drawing.moon, 50.0)
        };
        let mut next_cost = if next.iter().all(is_clear) { miss(trial, &next) } else { continue };
        if next_cost == 0.0 {
            let fails =
                |count| (0..count).filter(|&seed| !trial.wins(&shaken(&next, seed))).count();
            match fails(8) {
                0 if fails(200) == 0 => return Some(next),
                failures => next_cost = failures as f32 - 9.0,
            }
        }
        if next_cost < cost + rng.float(0.0..0.04) * cost.abs() {
            (lines, cost) = (next, next_cost);
        }
    }
    None
}

/// How far the moon stays from catching each star, added up.
fn miss(trial: &Trial, lines: &[Stroke]) -> f32 {
    let (grid, mut roll) = (Grid::of(lines), Roll::new(trial.drawing));
    let mut gaps = vec![f32::MAX; roll.stars.len()];
    for _ in 0..LONGEST_TICKS {
        let end = roll.step(&[&trial.terrain, &grid]);
        for (gap, star) in gaps.iter_mut().zip(&trial.drawing.stars) {
            *gap = gap.min((star.distance(roll.at) - STAR_REACH).max(0.0));
        }
        if end.is_some() {
            break;
        }
    }
    gaps.iter().sum()
}
