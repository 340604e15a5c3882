//! The transitions that most scenes need, by name.

use super::{Ease, Node, Transition};
use crate::math::Point;

impl<'s> Node<'s> {
    /// Moves its centre to a point.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn move_to(self, point: impl Point, ms: u32) -> Transition<'s> {
        self.animate("translate", self.head_for(point.vec2()), ms)
    }

    /// Moves it by an offset from its [`position`](Self::position).
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn move_by(self, offset: impl Point, ms: u32) -> Transition<'s> {
        self.move_to(self.position() + offset.vec2(), ms)
    }

    /// Brings it to where it was put from an offset away, with overshoot.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn arrive(self, offset: impl Point, ms: u32) -> Transition<'s> {
        let home = self.position();
        self.at(home + offset.vec2()).move_to(home, ms).ease(Ease::Back)
    }

    /// Grows or shrinks it to a factor of its natural size.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn scale(self, factor: f32, ms: u32) -> Transition<'s> {
        self.animate("scale", factor, ms)
    }

    /// Turns it to an angle, clockwise.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn rotate(self, degrees: f32, ms: u32) -> Transition<'s> {
        self.animate("rotate", (degrees, "deg"), ms)
    }

    /// Takes it from invisible to solid.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn fade_in(self, ms: u32) -> Transition<'s> {
        self.style("opacity", "0").animate("opacity", "1", ms)
    }

    /// Takes it to invisible.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn fade_out(self, ms: u32) -> Transition<'s> {
        self.animate("opacity", "0", ms)
    }

    /// Grows it from nothing to its natural size, with overshoot.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn pop_in(self, ms: u32) -> Transition<'s> {
        self.scaled(0.0).scale(1.0, ms).ease(Ease::Back)
    }

    /// Swells it a little, then shrinks it to nothing.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn pop_out(self, ms: u32) -> Transition<'s> {
        self.scale(0.0, ms).ease(Ease::Windup)
    }
}
