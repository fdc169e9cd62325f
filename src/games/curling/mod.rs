//! Curling: slide a stone to the goal in ten throws, shattering the blocks that stop it.

mod generator;
pub(crate) mod reader;
pub(crate) mod round;
pub(crate) mod rules;
mod solver;
pub(crate) mod throws;

pub use generator::generate;
pub use reader::read;
pub use rules::{Board, Ending, Slide};
pub use solver::{grade, solve};
pub use throws::Throws;
