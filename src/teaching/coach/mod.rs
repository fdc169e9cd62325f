//! Judging moves and saying why: no screen, and no disk.

mod analyst;
mod explain;
mod fairness;
mod findings;
mod hint;
mod remark;
pub mod sentences;
mod summary;
mod verdict;

pub use analyst::{Analyst, Effort};
pub use explain::{Case, Idea, Merit, Nodes, Topic};
pub use fairness::{is_even, opening_hint};
pub use findings::{Findings, Review};
pub use hint::Hint;
pub use remark::{Remark, steps};
pub use summary::Summary;
pub use verdict::{Grade, Reason, Verdict};
