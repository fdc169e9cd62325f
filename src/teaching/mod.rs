//! Verdicts, lessons, problems, ratings and named openings, for any two-player game.

mod book;
pub mod coach;
mod openings;
pub mod requests;
pub mod school;
mod teach;

pub use book::Book;
pub use openings::Opening;
pub use teach::{Teach, opening_at};
