use super::Value;
use crate::math::Point;

/// The outline of an SVG shape that is worked out at run time, for [`Parent::path`](super::Parent::path).
///
/// ```
/// use promenade::stage::{Path, Value};
///
/// assert_eq!(Path::through([(0, 0), (10, 0), (5, 8)]).close().css(), "M0 0L10 0L5 8Z");
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Path(String);

impl Path {
    /// Straight lines through the points.
    pub fn through(points: impl IntoIterator<Item = impl Point>) -> Self {
        points.into_iter().fold(Self::default(), Self::line_to)
    }

    /// Lifts the pen and puts it down at a point.
    pub fn move_to(self, point: impl Point) -> Self {
        self.push('M', point)
    }

    /// A straight line to a point. On an empty path it only puts the pen down.
    pub fn line_to(self, point: impl Point) -> Self {
        let command = if self.0.is_empty() { 'M' } else { 'L' };
        self.push(command, point)
    }

    /// A curve to a point that bends toward one control point.
    pub fn bend_to(self, control: impl Point, point: impl Point) -> Self {
        self.push('Q', control).push(' ', point)
    }

    /// A curve to a point with two control points.
    pub fn curve_to(self, first: impl Point, second: impl Point, point: impl Point) -> Self {
        self.push('C', first).push(' ', second).push(' ', point)
    }

    /// A straight line back to where the pen was put down.
    pub fn close(mut self) -> Self {
        self.0.push('Z');
        self
    }

    fn push(mut self, command: char, point: impl Point) -> Self {
        let point = point.vec2();
        self.0 += &format!("{command}{} {}", point.x.css(), point.y.css());
        self
    }
}

impl Value for Path {
    fn css(self) -> String {
        self.0
    }
}
