use promenade::{Rng, round::Level};

/// Checks a property of a game's rules on 10,000 seeds, spread over every level.
pub fn sweep(holds: impl Fn(&mut Rng, Level) -> bool) {
    for seed in 0..10_000 {
        let level = Level((seed % 101) as u8);
        assert!(holds(&mut Rng::new(seed), level), "fails for seed {seed} at {level:?}");
    }
}
