//! What is known of positions, in any symmetry and move order: no screen, and no disk.

mod book;
mod index;
mod openings;

pub use book::Book;
pub use index::{Filter, Index, Listed, Outline, Played, Reached};
pub use openings::{Named, Opening, opening_at};
