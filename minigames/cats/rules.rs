//! A story of cats' trips that leaves exactly one house with one cat.

use crate::common::*;

/// A cat's run. `None` is off the stage.
#[derive(Clone, Copy)]
pub struct Trip {
    pub from: Option<usize>,
    pub to: Option<usize>,
}

pub struct Story {
    pub trips: Vec<Trip>,
    /// The cats in each house at the end.
    pub counts: Vec<usize>,
    pub answer: usize,
}

/// More would not fit in a house when its roof lifts.
const MOST_IN_A_HOUSE: usize = 3;

pub fn generate(rng: &mut Rng, level: Level) -> Story {
    loop {
        let mut counts = vec![0; level.between(3, 5)];
        let trips: Vec<Trip> =
            (0..level.between(3, 10)).map(|_| next_trip(rng, level, &mut counts)).collect();
        let singles: Vec<usize> = (0..counts.len()).filter(|&house| counts[house] == 1).collect();
        // With every other house empty there would be nothing to count.
        if let [answer] = singles[..]
            && counts.iter().any(|&count| count > 1)
        {
            return Story { trips, counts, answer };
        }
    }
}

fn next_trip(rng: &mut Rng, level: Level, counts: &mut [usize]) -> Trip {
    let order = rng.order(counts.len());
    let leaves = rng.chance(level.between(0.0, 0.5));
    let from = order.iter().copied().find(|&house| leaves && counts[house] > 0);
    let has_room = |&house: &usize| Some(house) != from && counts[house] < MOST_IN_A_HOUSE;
    let wanders_off = from.is_some() && rng.chance(0.3);
    let to = order.iter().copied().rfind(has_room).filter(|_| !wanders_off);
    from.into_iter().for_each(|house| counts[house] -= 1);
    to.into_iter().for_each(|house| counts[house] += 1);
    Trip { from, to }
}

#[test]
fn the_trips_leave_one_cat_in_the_answer_and_in_no_other_house() {
    sweep(|rng, level| {
        let story = generate(rng, level);
        let cats_in = |house| {
            let arrived = story.trips.iter().filter(|trip| trip.to == Some(house)).count();
            arrived - story.trips.iter().filter(|trip| trip.from == Some(house)).count()
        };
        (0..story.counts.len()).all(|house| (cats_in(house) == 1) == (house == story.answer))
    });
}
