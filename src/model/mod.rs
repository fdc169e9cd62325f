//! A game of two players, as a value: no screen, no clock and no disk.

mod clock;
pub mod engine;
mod game;
pub mod job;
mod layout;
mod level;
pub mod lines;
pub mod marks;
mod origin;
mod rules;
pub mod shared;
mod sitting;
mod swap2;
mod terms;
mod tree;

pub use clock::{Clock, in_seconds, seconds};
pub use game::{Cause, Details, Ending, Game, Seat};
pub use layout::{Layout, Likeness, Place, WAYS};
pub use level::{Level, RUNGS};
pub use origin::Origin;
pub use rules::{Outcome, Rules, Side};
pub use sitting::{Filing, Score, Sitting, Stake};
pub use swap2::{SWAP2_STONES, Swap2, better_side};
pub use terms::{Beginning, Terms};
pub use tree::{Act, NodeId, Note, Tree, Visit};
