//! A crowd of aliens who all look the same, but for one feature of one of them.

use crate::common::*;

/// The two forms of each feature, from the plainest difference to the finest. Each word is the
/// class that draws it.
const FEATURES: [[&str; 2]; 7] = [
    ["domed", "eared"],
    ["one-eyed", "two-eyed"],
    ["waving", "resting"],
    ["one-aerial", "two-aerials"],
    ["grinning", "gasping"],
    ["spotted", "striped"],
    ["looking-left", "looking-right"],
];
/// Columns and rows, from the smallest crowd to the largest.
const CROWDS: [(usize, usize); 5] = [(3, 2), (4, 3), (4, 4), (5, 4), (6, 4)];

pub type Look = [&'static str; FEATURES.len()];

pub struct Crowd {
    pub looks: Vec<Look>,
    pub columns: usize,
    pub answer: usize,
}

pub fn generate(rng: &mut Rng, level: Level) -> Crowd {
    let (columns, rows) = CROWDS[level.between(0, CROWDS.len() - 1)];
    let usual = FEATURES.map(|forms| rng.pick(&forms));
    let feature = level.between(0, FEATURES.len() - 3) + rng.below(level.between(2, 3));
    let [first, second] = FEATURES[feature];

    let mut looks = vec![usual; columns * rows];
    let answer = rng.below(looks.len());
    looks[answer][feature] = if usual[feature] == first { second } else { first };
    Crowd { looks, columns, answer }
}

#[test]
fn only_the_answer_looks_like_nobody_else() {
    sweep(|rng, level| {
        let Crowd { looks, answer, .. } = generate(rng, level);
        let alike = |index: usize| looks.iter().filter(|&look| *look == looks[index]).count();
        alike(answer) == 1 && alike((answer + 1) % looks.len()) == looks.len() - 1
    });
}
