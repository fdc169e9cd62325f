//! What Curling and One Stroke share: levels, their ranks, and an attempt at one.

mod attempt;
mod rank;
mod reading;
mod requests;

pub(crate) use attempt::{Attempt, Puzzle, Source, level};
pub use rank::{Difficulty, LEVELS, Rank};
pub use reading::ReadError;
pub(crate) use reading::{filled_lines, is_gap, quoted};
pub(crate) use requests::{Advise, Generate};
