//! Cables that trade places, band by band, on their way from the switches to the lamps.

use crate::common::*;

/// A cable that moved further in one band would run too flat to follow.
const MOST_LANES_CROSSED: usize = 2;

pub struct Tangle {
    /// For each switch, the lane of its cable at each step up. The last is its lamp.
    pub cables: Vec<Vec<usize>>,
    /// The lane in which the big 1 hangs.
    pub one: usize,
    pub answer: usize,
}

pub fn generate(rng: &mut Rng, level: Level) -> Tangle {
    let (count, bands) = (level.between(4, 7), level.between(2, 4));
    let mut cables: Vec<Vec<usize>> = (0..count).map(|lane| vec![lane]).collect();
    for band in 0..bands {
        let shuffle = shuffle_lanes(rng, count);
        for cable in &mut cables {
            cable.push(shuffle[cable[band]]);
        }
    }
    let answer = rng.below(count);
    Tangle { one: cables[answer][bands], cables, answer }
}

fn shuffle_lanes(rng: &mut Rng, count: usize) -> Vec<usize> {
    loop {
        let mut lanes: Vec<usize> = (0..count).collect();
        for _ in 0..count {
            let lane = rng.below(count - 1);
            lanes.swap(lane, lane + 1);
        }
        let moves = || lanes.iter().enumerate().map(|(from, &to)| from.abs_diff(to));
        if moves().all(|by| by <= MOST_LANES_CROSSED) && moves().filter(|&by| by == 0).count() < 2 {
            return lanes;
        }
    }
}

#[test]
fn one_switch_lights_the_one_and_no_cables_share_a_lane() {
    sweep(|rng, level| {
        let Tangle { cables, one, answer } = generate(rng, level);
        cables.iter().enumerate().all(|(index, cable)| {
            let keeps_apart = |other: &Vec<usize>| other.iter().zip(cable).all(|(a, b)| a != b);
            (cable.last() == Some(&one)) == (index == answer)
                && cables[..index].iter().all(keeps_apart)
        })
    });
}
