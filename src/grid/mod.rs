//! The cells that Snake, Curling and One Stroke are played on, and their art.

pub(crate) mod art;
mod cells;

pub use cells::{Cell, Direction, Size};
