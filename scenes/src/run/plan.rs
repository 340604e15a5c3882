//! Which games a marathon plays, and in what order.

use super::{Difficulty, Turn};
use minigames::common::Boss;
use promenade::Rng;
use promenade::round::Minigame;

pub const ROUNDS: usize = 20;
const BOSS_ROUNDS: [usize; 4] = [5, 10, 15, 20];

/// Draws from a bag, so no game comes again until all have come, and none comes twice running.
/// The bosses take every fifth round.
pub fn marathon(
    games: &'static [Minigame],
    bosses: &'static [Boss],
    difficulty: Difficulty,
    seed: u32,
) -> Vec<Turn> {
    let mut rng = Rng::new(seed);
    let mut drawn: Vec<&Minigame> = Vec::new();
    while drawn.len() < ROUNDS {
        let mut bag = mixed_bag(games, &mut rng);
        if drawn.last().is_some_and(|last| last.id == bag[0].id) {
            bag.rotate_left(1);
        }
        drawn.extend(bag);
    }
    for (round, boss) in BOSS_ROUNDS.into_iter().zip(rng.order(bosses.len())) {
        drawn.insert(round - 1, &bosses[boss].round);
    }
    turns(&drawn[..ROUNDS], difficulty, seed)
}

/// Gives games their seeds and levels. Challenge links depend on this, so it never changes.
pub fn turns(games: &[&Minigame], difficulty: Difficulty, seed: u32) -> Vec<Turn> {
    let mut seeds = Rng::stream(seed, 2);
    games
        .iter()
        .enumerate()
        .map(|(round, game)| Turn::new(game, seeds.seed(), difficulty.level(round)))
        .collect()
}

/// Every game once, shuffled, with those played by picking spread evenly among the others.
fn mixed_bag(games: &'static [Minigame], rng: &mut Rng) -> Vec<&'static Minigame> {
    let shuffled = rng.order(games.len()).into_iter().map(|index| &games[index]);
    let (mut picking, mut others): (Vec<_>, Vec<_>) =
        shuffled.partition(|game| game.controls.picks());
    let (share, phase) = (others.len(), rng.below(games.len()));
    let draw = |turn| {
        if (phase + turn * share) % games.len() < share { others.pop() } else { picking.pop() }
    };
    (0..games.len())
        .map(draw)
        .map(|game| game.expect("each kind is drawn as often as it has games"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use minigames::{ALL, BOSSES};

    fn plans(games: &'static [Minigame]) -> impl Iterator<Item = Vec<Turn>> {
        (0..1_000).map(move |seed| marathon(games, BOSSES, Difficulty::Easy, seed))
    }

    #[test]
    fn a_marathon_repeats_no_game() {
        for plan in plans(ALL) {
            let ids: std::collections::BTreeSet<_> =
                plan.iter().map(|entry| &entry.ticket.game).collect();
            assert_eq!(ids.len(), ROUNDS);
        }
    }

    #[test]
    fn every_boss_comes_once_and_in_a_fifth_round() {
        for plan in plans(ALL) {
            let rounds: Vec<usize> =
                (1..=ROUNDS).filter(|round| plan[round - 1].game().unwrap().boss).collect();
            assert_eq!(rounds, [5, 10, 15, 20]);
        }
    }

    #[test]
    fn a_small_bag_never_gives_one_game_twice_running() {
        for plan in plans(&ALL[..3]) {
            assert!(plan.windows(2).all(|pair| pair[0].ticket.game != pair[1].ticket.game));
        }
    }

    #[test]
    fn no_kind_of_input_comes_four_times_running() {
        for plan in plans(ALL) {
            let same = |run: &[Turn]| {
                run.iter().all(|entry| {
                    entry.game().unwrap().controls.picks()
                        == run[0].game().unwrap().controls.picks()
                })
            };
            assert!(!plan.windows(4).any(same));
        }
    }
}
