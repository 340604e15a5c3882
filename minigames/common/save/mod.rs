//! What the save is made of: typed parts, each under a key of its own and with its own rule for
//! merging. `docs/formats.md` lists them.

mod book;
mod merge;
mod moment;
mod names;
mod part;
mod slots;
mod storage;
mod store;
#[cfg(test)]
mod tests;

pub use book::{Book, Books, Pace, Record, Scores};
pub use merge::Merge;
pub use moment::Moment;
pub use names::Names;
pub use part::{Items, Part, Section};
pub use slots::{Trouble, Upgrade};
pub use storage::{InMemory, Storage};
pub use store::Store;

/// Raise it when any part changes its shape, and add a step to the chain in `scenes/src/save`.
pub const VERSION: u8 = 2;
