//! Judging moves and saying why: no screen, and no disk.

mod analyst;
mod choices;
mod explain;
mod fairness;
mod findings;
mod grade;
mod habit;
mod hint;
mod judging;
mod notes;
mod pupil;
mod recurring;
mod remark;
mod report;
pub mod sentences;
mod summary;
mod term;
mod verdict;

pub use analyst::{Analyst, Effort};
pub use choices::JudgeChoice;
pub use explain::{Case, Idea, Merit, Nodes, Reason, Scrutiny, Topic};
pub use fairness::{is_even, opening_hint};
pub use findings::{Findings, Review};
pub use grade::Grade;
pub use habit::Habit;
pub use hint::Hint;
pub use pupil::{Pupil, Stage, Subtlety};
pub use recurring::{Habits, Recurring, Trend};
pub use remark::{Remark, steps};
pub use report::Report;
pub use summary::Summary;
pub use term::Term;
pub use verdict::Verdict;
