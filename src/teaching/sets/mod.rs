//! A teacher's sets of problems, and a pupil's work on them: no screen.

mod attempt;
mod key;
mod question;
mod set;
mod umpire;

pub use attempt::Attempt;
pub use question::{Answer, Question};
pub use set::{End, Go, Results, Set, Sets, Written};
pub use umpire::{Answering, Bar, Call, Umpire};
