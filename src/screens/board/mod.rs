//! The board, which every screen of a duel draws in the same place.

pub mod captions;
pub mod card;
pub mod comment;
mod definition;
pub mod demo;
mod diagram;
mod grid;
mod marks;
pub mod move_list;
pub mod replaying;
pub mod rule_choice;
mod stepping;
mod view;
mod widget;

pub use card::CARD_TEXT;
pub use definition::{Choice, ChoiceOption, Duel};
pub use diagram::diagram;
pub use grid::{Cursor, Grid, Spot};
pub use marks::{draw_marks, mark, move_marks};
pub use stepping::step_along;
pub use view::BoardView;
pub use widget::{Board, FLIP_TIME, TOP_STRIP, colour_of};
