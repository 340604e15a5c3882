use std::ops::Range;

/// Seeded random numbers: the same on every platform and in every release.
///
/// ```
/// let mut rng = promenade::Rng::new(1);
/// let roll = rng.int(1..7);
/// assert!((1..7).contains(&roll));
/// assert_eq!(roll, promenade::Rng::new(1).int(1..7));
/// ```
#[derive(Clone)]
pub struct Rng(oorandom::Rand32);

impl Rng {
    /// The stream of numbers that belongs to a seed.
    pub fn new(seed: u32) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated streams that belong to a seed.
    pub fn stream(seed: u32, stream: u32) -> Self {
        Self(oorandom::Rand32::new_inc(seed.into(), stream.into()))
    }

    /// Any `u32`, such as a seed for something else.
    pub fn seed(&mut self) -> u32 {
        self.0.rand_u32()
    }

    /// An index below `count`, which must not be 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..count as u32) as usize
    }

    /// A whole number in a range that is not empty.
    pub fn int(&mut self, range: Range<i32>) -> i32 {
        range.start + self.below(range.len()) as i32
    }

    /// A number in a range.
    pub fn float(&mut self, range: Range<f32>) -> f32 {
        crate::math::lerp(range.start, range.end, self.0.rand_float())
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.rand_float() < probability
    }

    /// One item of a slice that is not empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `count` in a random order.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }
}
