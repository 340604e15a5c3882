//! Browser games as async functions.
//!
//! A scene is an async function that returns its result. An animation is a CSS transition that you
//! await, and the next click is a future.
//!
//! ```no_run
//! use promenade::prelude::*;
//!
//! async fn catch(screen: &Screen) -> bool {
//!     let stage = screen.square("catch");
//!     let ball = stage.text("ball", "Catch me").at((500, -100)).pickable("ball");
//!     ball.move_to((500, 500), 400).await;
//!
//!     let input = stage.listen(Controls::Pick);
//!     let caught = stage.clock().timeout(2_000, input.click(ball)).await.is_some();
//!
//!     join(ball.scale(3.0, 300), ball.fade_out(300)).await;
//!     caught
//! }
//!
//! promenade::launch(async |screen| while catch(screen).await {});
//! ```
//!
//! | With promises | Here |
//! |---|---|
//! | `a.then(b)` | `a.await; b.await` |
//! | `Promise.all` | `join`, `join_all`, `try_join_all` |
//! | `Promise.race` | [`race`], [`Input::pick`](input::Input::pick), [`Clock::timeout`](time::Clock::timeout) |
//! | `delay` | [`Stage::sleep`], [`Transition::after`](stage::Transition::after) |
//! | `progress` | a channel: [`Loader`](assets::Loader), [`Progress`](round::Progress) |
//! | `catch` | `Result` and `?` |
//!
//! **Dropping cancels.** A [`Stage`] takes its nodes and sounds with it, a sleep its timer, an
//! [`Input`](input::Input) its hold on the devices, and a load its request. So a scene that loses
//! a race leaves nothing behind, and restarting a game is calling it again.
//!
//! The package's `docs/library.md` sets up a whole project, and `examples/` has four small ones.

#![warn(missing_docs)]

pub mod assets;
pub mod audio;
mod dom;
mod flow;
pub mod input;
pub mod math;
mod random;
pub mod round;
pub mod screen;
pub mod stage;
#[cfg(feature = "bots")]
pub mod testing;
pub mod time;

pub use flow::{alongside, race, together};
pub use random::Rng;
pub use screen::{Screen, launch};
pub use stage::Stage;

/// Everything that a scene or a minigame usually needs.
pub mod prelude {
    pub use crate::audio::{Sound, Tone};
    pub use crate::input::{Button, Controls, Drag, Event, Input, Menu};
    pub use crate::math::{Vec2, vec2};
    pub use crate::round::{Level, Minigame, Outcome, Played, Round};
    pub use crate::stage::{Ease, Node, Parent, Path, Transition};
    #[cfg(feature = "bots")]
    pub use crate::testing::{Hand, Seen};
    pub use crate::{Rng, Screen, Stage, alongside, math, minigame, race, together};
    pub use futures::future::{Either, join, join_all, join3, pending};
}
