//! What Curling and One Stroke share: levels, progress, and the screen they are played on.

mod attempt;
mod boards_in_play;
mod progress;
mod rank;
mod reading;
mod saved;
mod screen;
mod view;

pub(crate) use attempt::{Attempt, Puzzle, Source};
pub use rank::{Difficulty, LEVELS, Rank};
pub use reading::ReadError;
pub(crate) use reading::{filled_lines, is_gap, quoted};
pub(crate) use screen::PuzzleScreen;
pub(crate) use view::{Scores, View};
