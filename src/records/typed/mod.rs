//! Moves as people type them, with or without PGN's tags.

mod board;
mod lexer;
mod line;
mod link;
mod lists;
pub mod named;
mod numbering;
mod parts;
mod playok;
mod reader;
mod split;
mod tags;
mod token;
mod word;
mod write;

pub use line::heading;
pub use lists::MoveLists;
pub use parts::{has_annotations, moves_within};
pub use reader::draft;
pub use split::split;
pub use tags::has_tag_before;
pub use write::{write, write_labelled, write_moves};
