//! What is kept of the games and runs that were played, and the screen that shows it.

mod medals;
mod page;
mod runs;
mod transfer;

pub use medals::{Standing, note_round, of_game};
pub use page::page;
pub use runs::{
    NEW_BEST, catch_up, drop_unfinished, finish, keep_unfinished, kept_run, unfinished,
};
