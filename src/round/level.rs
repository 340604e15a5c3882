/// How hard a round is, from 0 to 100.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Level(pub u8);

impl Level {
    /// The value for this level, given those for levels 0 and 100. Whole numbers are rounded.
    ///
    /// ```
    /// use promenade::round::Level;
    ///
    /// assert_eq!(Level(50).between(4, 9), 7);
    /// assert_eq!(Level(25).between(2.0, 1.0), 1.75);
    /// ```
    pub fn between<T: Scalable>(self, easiest: T, hardest: T) -> T {
        T::scale(easiest, hardest, f32::from(self.0) / 100.0)
    }
}

/// A number that [`Level::between`] can scale.
pub trait Scalable {
    /// The value `t` of the way from `from` to `to`.
    fn scale(from: Self, to: Self, t: f32) -> Self;
}

impl Scalable for f32 {
    fn scale(from: Self, to: Self, t: f32) -> Self {
        crate::math::lerp(from, to, t)
    }
}

macro_rules! rounded {
    ($($kind:ty),*) => {$(
        impl Scalable for $kind {
            fn scale(from: Self, to: Self, t: f32) -> Self {
                f32::scale(from as f32, to as f32, t).round() as Self
            }
        }
    )*};
}

rounded!(i32, u32, usize);
