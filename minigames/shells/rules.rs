//! A shuffle of buckets, one of which hides Uno.

use crate::common::*;

/// Two places whose buckets change over. The bucket from the first passes in front.
pub type Swap = [usize; 2];

pub struct Shuffle {
    pub buckets: usize,
    /// The place where Uno hides.
    pub start: usize,
    /// The swaps of one step happen together.
    pub steps: Vec<Vec<Swap>>,
    /// The place where he ends up.
    pub answer: usize,
}

/// How often a step is made to move Uno, so that he cannot be left standing.
const CHASE: f32 = 0.6;

pub fn generate(rng: &mut Rng, level: Level) -> Shuffle {
    let buckets = level.between(3, 5);
    let start = rng.below(buckets);
    let mut uno = start;
    let mut steps = Vec::new();
    while steps.len() < level.between(3, 8) {
        let doubled = buckets >= 4 && rng.chance(level.between(0.0, 0.6));
        let must_move = steps.is_empty() || rng.chance(CHASE);
        let step = loop {
            let order = rng.order(buckets);
            let moved = &order[..if doubled { 4 } else { 2 }];
            let step: Vec<Swap> = moved.chunks(2).map(|pair| [pair[0], pair[1]]).collect();
            if (moved.contains(&uno) || !must_move) && !collide(&step) {
                break step;
            }
        };
        if let Some(&[first, second]) = step.iter().find(|swap| swap.contains(&uno)) {
            uno = first + second - uno;
        }
        steps.push(step);
    }
    Shuffle { buckets, start, steps, answer: uno }
}

/// Swaps whose spans overlap would run two buckets through each other, and no eye could follow.
fn collide(step: &[Swap]) -> bool {
    matches!(*step, [[a, b], [c, d]] if a.min(b) < c.max(d) && c.min(d) < a.max(b))
}

#[test]
fn the_swaps_carry_uno_to_the_answer_and_move_no_bucket_twice_at_once() {
    sweep(|rng, level| {
        let shuffle = generate(rng, level);
        let mut hides: Vec<bool> = (0..shuffle.buckets).map(|at| at == shuffle.start).collect();
        for &[first, second] in shuffle.steps.iter().flatten() {
            hides.swap(first, second);
        }
        let is_clean = |step: &Vec<Swap>| {
            (0..shuffle.buckets).all(|at| step.concat().iter().filter(|&&to| to == at).count() < 2)
        };
        hides[shuffle.answer] && shuffle.steps.iter().all(is_clean)
    });
}
