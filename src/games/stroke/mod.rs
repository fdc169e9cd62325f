//! One Stroke: join every free circle of a grid with one line.

pub(crate) mod circles;
mod frontier;
mod generator;
mod grading;
pub(crate) mod reader;
pub(crate) mod round;
pub(crate) mod rules;
mod solver;

pub use generator::generate;
pub use grading::grade;
pub use reader::read;
pub use rules::{Board, Drawing};
pub use solver::{Advice, Impossible, advise, count, solve};
