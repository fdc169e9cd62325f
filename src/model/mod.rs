//! A game of two players, as a value: no screen, no clock and no disk.

mod game;
mod level;
mod rules;
mod sitting;
mod tree;

pub use game::{Cause, Details, Ending, Game, Seat};
pub use level::Level;
pub use rules::{Outcome, Rules, Side};
pub use sitting::{Filing, Sitting};
pub use tree::{NodeId, Note, Tree, Visit};
