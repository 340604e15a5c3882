use crate::math::Vec2;
use std::fmt::Write;

/// Something that can be written as a CSS value, an attribute or text.
///
/// Numbers keep three decimals. They avoid Rust's float formatting, which adds 10 KB to a program.
///
/// ```
/// use promenade::{math::vec2, stage::Value};
///
/// assert_eq!((-0.25).css(), "-0.25");
/// assert_eq!((12.5, "deg").css(), "12.5deg");
/// assert_eq!(vec2(1.0, 2.0004).css(), "1px 2px");
/// ```
pub trait Value {
    /// The value as text.
    fn css(self) -> String;
}

impl Value for f32 {
    fn css(self) -> String {
        let mut text = String::new();
        push_number(&mut text, self);
        text
    }
}

fn push_number(text: &mut String, number: f32) {
    let thousandths = (number.abs() * 1000.0 + 0.5) as u64;
    let sign = if number < 0.0 { "-" } else { "" };
    let _ = write!(text, "{sign}{}.{:03}", thousandths / 1000, thousandths % 1000);
    text.truncate(text.trim_end_matches('0').trim_end_matches('.').len());
}

/// Writes a point over some text, whose room it uses.
pub(super) fn point_over(mut text: String, point: Vec2) -> String {
    text.clear();
    push_number(&mut text, point.x);
    text.push_str("px ");
    push_number(&mut text, point.y);
    text + "px"
}

/// A number and its unit.
impl Value for (f32, &str) {
    fn css(self) -> String {
        self.0.css() + self.1
    }
}

/// Two lengths in stage units.
impl Value for Vec2 {
    fn css(self) -> String {
        point_over(String::new(), self)
    }
}

impl Value for String {
    fn css(self) -> String {
        self
    }
}

macro_rules! displayed {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn css(self) -> String {
                self.to_string()
            }
        }
    )*};
}

displayed!(&str, &String, char, u8, i32, u32, usize);
