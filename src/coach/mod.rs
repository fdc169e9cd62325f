//! Judging moves and saying why: no screen, and no disk.

mod explain;
mod findings;
pub mod sentences;
mod verdict;

pub use explain::Explain;
pub use findings::Findings;
pub use verdict::{Grade, Verdict};
