//! A family of similar keys, of which the lock takes one.

use crate::common::*;

/// The height of each tooth, from the handle to the tip.
pub type Teeth = Vec<i32>;

/// How many heights a tooth can have.
const HEIGHTS: i32 = 4;

pub struct Bunch {
    pub keys: Vec<Teeth>,
    pub answer: usize,
}

pub fn generate(rng: &mut Rng, level: Level) -> Bunch {
    let (recut, least_difference) = (level.between(1.0, 0.35), level.between(3, 1));
    loop {
        // All keys vary one pattern, so the answer is no more typical than the others.
        let pattern: Teeth = (0..level.between(3, 6)).map(|_| rng.int(0..HEIGHTS)).collect();
        let mut vary = |&tooth: &i32| if rng.chance(recut) { rng.int(0..HEIGHTS) } else { tooth };
        let keys: Vec<Teeth> =
            (0..level.between(4, 6)).map(|_| pattern.iter().map(&mut vary).collect()).collect();
        let stands_out = |(index, key): (usize, &Teeth)| {
            key.iter().any(|&tooth| tooth != key[0])
                && keys[..index].iter().all(|other| difference(key, other) >= least_difference)
        };
        if keys.iter().enumerate().all(stands_out) {
            return Bunch { answer: rng.below(keys.len()), keys };
        }
    }
}

fn difference(one: &Teeth, other: &Teeth) -> i32 {
    one.iter().zip(other).map(|(a, b)| (a - b).abs()).sum()
}

#[test]
fn exactly_one_key_fits() {
    sweep(|rng, level| {
        let Bunch { keys, answer } = generate(rng, level);
        keys.iter().filter(|&key| *key == keys[answer]).count() == 1
    });
}
