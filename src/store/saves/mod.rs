//! Games and studies of Gomoku and Reversi in the store. Each is one document, saved in place.

mod boards;
mod entry;
mod my_games;
mod upgrade;

pub use boards::{Board, claim, clear, keep, kept, resume};
pub use entry::{Entry, Saved};
pub use my_games::{hold, my_games, rename};
pub use upgrade::upgrade;
