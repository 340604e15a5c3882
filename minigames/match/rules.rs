//! Two cards of pictures that have exactly one in common.

use crate::common::*;

/// Each is the id of a sprite. No two have the same outline.
const PICTURES: [&str; 14] = [
    "fish", "anchor", "boot", "bottle", "crown", "lifebuoy", "duck", "bell", "key", "starfish",
    "gem", "boat", "scallop", "bone",
];

pub struct Cards {
    /// The first card's pictures and then as many of the second's.
    pub pictures: Vec<&'static str>,
    /// Where the shared picture is on each card, as indices into `pictures`.
    pub twins: [usize; 2],
}

pub fn generate(rng: &mut Rng, level: Level) -> Cards {
    let each = level.between(4, 7);
    let mut stock = PICTURES;
    rng.shuffle(&mut stock);
    let mut pictures = stock[..2 * each].to_vec();
    let twins = [rng.below(each), each + rng.below(each)];
    pictures[twins[1]] = pictures[twins[0]];
    Cards { pictures, twins }
}

#[test]
fn the_twins_are_the_only_pictures_alike_and_lie_on_different_cards() {
    sweep(|rng, level| {
        let Cards { pictures, twins } = generate(rng, level);
        let count = pictures.len();
        let pairs = (0..count).flat_map(|second| (0..second).map(move |first| [first, second]));
        let alike = pairs.filter(|&[first, second]| pictures[first] == pictures[second]);
        alike.eq([twins]) && twins[0] < count / 2 && twins[1] >= count / 2
    });
}
