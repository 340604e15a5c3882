//! Vectors and functions that give the same bits on every platform, as replays need.

pub use glam::{Vec2, vec2};
pub use libm::{atan2f as atan2, cosf as cos, expf as exp, powf as pow, sinf as sin};

/// The value `t` of the way from `from` to `to`.
///
/// ```
/// assert_eq!(promenade::math::lerp(10.0, 20.0, 0.25), 12.5);
/// ```
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// The unit vector at an angle in degrees, clockwise from the right as CSS rotations are.
///
/// ```
/// use promenade::math::{degrees, heading, vec2};
///
/// assert!(heading(90.0).distance(vec2(0.0, 1.0)) < 0.001);
/// assert!((degrees(heading(30.0)) - 30.0).abs() < 0.01);
/// ```
pub fn heading(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

/// The angle of a vector in degrees: the inverse of [`heading`].
pub fn degrees(vector: Vec2) -> f32 {
    vector.to_angle().to_degrees()
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
///
/// ```
/// use promenade::math::{nearest_on_segment, vec2};
///
/// let (a, b) = (vec2(0.0, 0.0), vec2(8.0, 0.0));
/// assert_eq!(nearest_on_segment(vec2(2.0, 5.0), a, b), vec2(2.0, 0.0));
/// assert_eq!(nearest_on_segment(vec2(20.0, 5.0), a, b), b);
/// ```
pub fn nearest_on_segment(point: Vec2, a: Vec2, b: Vec2) -> Vec2 {
    let along = b - a;
    let length_squared = along.length_squared();
    if length_squared == 0.0 {
        return a;
    }
    a + along * ((point - a).dot(along) / length_squared).clamp(0.0, 1.0)
}

/// A position in stage units: a [`Vec2`], or a pair of numbers such as `(500, 250)`.
pub trait Point: Copy {
    /// The position as a vector.
    fn vec2(self) -> Vec2;
}

impl Point for Vec2 {
    fn vec2(self) -> Vec2 {
        self
    }
}

impl Point for (f32, f32) {
    fn vec2(self) -> Vec2 {
        vec2(self.0, self.1)
    }
}

impl Point for (i32, i32) {
    fn vec2(self) -> Vec2 {
        vec2(self.0 as f32, self.1 as f32)
    }
}
