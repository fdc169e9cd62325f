//! What the training tool needs of the engine.

mod example;
mod trainee;

pub use super::cell::{GRID, GRID_ROW};
pub use super::features::{PATTERNS, ROLES, TABLES, pattern_windows};
pub use super::network::{
    BLOCK, BOARD_SHIFT, CEILING, HIDDEN, Head, INPUTS, LEAK_SHIFT, Layer, MIXED, Network,
    PointWeights, REGION_SHIFT, REGIONAL, REGIONS_SHIFT, SEEN, WIDTH, Weights, swapped,
};
pub use super::tuning::Tuning;
pub use super::vector::widest;
pub use example::{Choices, Example, Site, choices};
pub use trainee::Trainee;
