//! The board of a two-player game, and what stands beside it on several screens.

mod analysis;
pub mod captions;
pub mod card;
pub mod comment;
pub mod demo;
mod diagram;
mod grid;
mod look;
mod marks;
pub mod move_list;
mod pane;
pub mod replaying;
pub mod rule_choice;
mod widget;

pub use analysis::LiveAnalysis;
pub use card::CARD_TEXT;
pub use diagram::diagram;
pub use grid::{Grid, Spot};
pub use look::Look;
pub use marks::mark;
pub use pane::{BoardPane, Scene, step_along};
pub use widget::{Board, Mark, TOP_STRIP, colour_of};
