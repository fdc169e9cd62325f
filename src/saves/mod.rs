//! Games of Gomoku and Reversi in the store: the one in progress, and My games.

mod entry;
mod format_1;
mod in_progress;
pub mod lines;
mod my_games;

pub use entry::{Entry, Storable};
pub use in_progress::{file_orphans, keep, kept, replace, study};
pub use my_games::{delete, file, my_games};
