//! What is asked of the two engines, and how one is put to work beside the window.

mod interface;
mod shared;

pub use crate::job::Stop;
pub use interface::{Analysis, Engine, HasEngine, Limits, Line, Query, Score, level_at};
pub use shared::{SharedEngine, Thought, Turn};
