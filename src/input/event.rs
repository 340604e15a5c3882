//! What devices are turned into. Replays store these types: add variants only at the end.

use crate::math::{Point, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How a scene is played. It decides which events are sent, and what keys and gamepads do.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// let input = stage.listen(Controls::Tap);
/// input.press().await; // A click, a touch, Space, or a pad's bottom button.
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Controls {
    /// Picks, made on release so that a page can scroll. A run of taps that began in an earlier
    /// scene is ignored. Keys move a focus ring.
    Menu,
    /// Picks, made on the press. Keys move a focus ring.
    Pick,
    /// Like `Pick`, and dragging onto a piece picks it too.
    Trace,
    /// A press anywhere, whose moment matters.
    Tap,
    /// A press and a release anywhere.
    Hold,
    /// A drag from anywhere, whose direction and length matter. Keys turn it, set it and let go.
    Aim,
    /// A press whose place matters. Keys move a cursor.
    Point,
    /// A drag whose path matters. Keys move a cursor; a tap of the action key holds the pen down.
    /// A press on a pickable node, such as a tool, picks it instead.
    Draw,
    /// A pointer position, pressed or not. Keys move it, with no cursor shown.
    Steer,
    /// Directions and two buttons, as they go down and up.
    Pad,
}

impl Controls {
    /// Its name in lower case, for a class or an attribute.
    pub fn name(self) -> &'static str {
        ["menu", "pick", "trace", "tap", "hold", "aim", "point", "draw", "steer", "pad"]
            [self as usize]
    }

    /// Whether it is played by picking pieces.
    pub fn picks(self) -> bool {
        matches!(self, Self::Menu | Self::Pick | Self::Trace)
    }

    pub(crate) fn has_cursor(self) -> bool {
        matches!(self, Self::Point | Self::Draw | Self::Steer)
    }
}

/// A direction or a button, by what it does.
///
/// ```
/// use promenade::prelude::*;
///
/// assert_eq!(Button::Left.step(), Some(vec2(-1.0, 0.0)));
/// assert_eq!(Button::A.step(), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Button {
    /// The left arrow, the keys where QWERTY has A and H, or left on a pad.
    Left,
    /// The right arrow, the keys where QWERTY has D and L, or right on a pad.
    Right,
    /// The up arrow, the keys where QWERTY has W and K, or up on a pad.
    Up,
    /// The down arrow, the keys where QWERTY has S and J, or down on a pad.
    Down,
    /// The action: Space, Enter, the key where QWERTY has Z, or a pad's bottom button.
    A,
    /// The second action: the key where QWERTY has X, Backspace, or a pad's right or left button.
    B,
}

impl Button {
    /// Every button.
    pub const ALL: [Self; 6] = [Self::Left, Self::Right, Self::Up, Self::Down, Self::A, Self::B];

    /// The unit step of a direction, or `None` for the other buttons.
    pub fn step(self) -> Option<Vec2> {
        [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y].get(self as usize).copied()
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Buttons(u8);

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0 & (1 << button as u8) != 0
    }

    pub fn with(self, button: Button, on: bool) -> Self {
        Self(self.0 & !(1 << button as u8) | u8::from(on) << button as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }
}

/// A position in whole stage units.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Spot(i16, i16);

impl Spot {
    /// The spot nearest to a point.
    pub fn near(point: impl Point) -> Self {
        let point = point.vec2().round();
        Self(point.x as i16, point.y as i16)
    }

    /// The spot as a vector.
    pub fn point(self) -> Vec2 {
        vec2(self.0.into(), self.1.into())
    }
}

/// One thing that the player did.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Event {
    /// Picked the pickable node with this number, at this place.
    Pick(u16, Spot),
    /// Pressed the pointer.
    Press(Spot),
    /// Moved the pointer: while pressed, or at any time under [`Controls::Steer`].
    Move(Spot),
    /// Let the pointer go.
    Release(Spot),
    /// Lost a press without meaning to: to a pause, a lost focus or a gesture of the system.
    Cancel,
    /// Pushed a button. Directions and `A` are sent only under [`Controls::Pad`].
    Down(Button),
    /// Let a button go.
    Up(Button),
}

/// An event and its time.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Logged {
    /// Milliseconds since listening began.
    pub ms: u32,
    /// What happened.
    pub event: Event,
}

/// A request about the game as a whole, which is not logged. A `<button>` with `data-signal` set to
/// `pause`, `mute` or `skip` gives one too.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::input::Signal;
/// # async fn scene(screen: &Screen) {
/// screen.signal(&[Signal::Pause, Signal::Away]).await;
/// let _paused = screen.pause();
/// screen.signal(&[Signal::Pause]).await;
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Signal {
    /// P, a pad's Start, or Escape unless a [`Menu`](super::Menu) takes that for going back.
    Pause,
    /// M.
    Mute,
    /// N.
    Skip,
    /// The tab was hidden, the window lost focus, or the device was turned on its side.
    Away,
    /// The text of a field was changed.
    Typed,
    /// The browser's Back, while it is [caught](crate::Screen::catch_back). What Escape would do
    /// follows, unless this has by then ended the scene that it was meant for.
    Back,
}
