//! Verdicts, lessons, problems, ratings and named openings, for any two-player game.

mod book;
pub mod coach;
mod openings;
pub mod school;

pub use book::Book;
pub use openings::{Named, Opening, opening_at};
