//! The game clock: sleeps, ticks and timeouts in whole milliseconds. None of it needs a DOM.

mod clock;
mod pace;
mod place;
mod sleep;
mod task;
mod ticks;
mod timeout;

pub use clock::Clock;
pub use pace::Pause;
pub use sleep::Sleep;
pub use ticks::{TICK_SECONDS, Ticks};

pub(crate) use pace::Wait;
pub(crate) use task::Task;
