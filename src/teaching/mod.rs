//! Verdicts, lessons, problems, ratings and named openings, for any two-player game.

mod book;
mod coach;
mod openings;
mod requests;
mod school;
mod teach;

pub use book::Book;
pub use coach::*;
pub use openings::Opening;
pub use requests::*;
pub use school::*;
pub use teach::{Teach, opening_at};
