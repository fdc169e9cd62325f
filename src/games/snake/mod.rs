//! Snake: eat, grow, and keep off the walls and yourself.

pub(crate) mod rules;

pub use rules::{FIELD, Outcome, Pace, Run};
