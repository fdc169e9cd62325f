//! The board, which every screen of a duel draws in the same place.

mod diagram;
mod grid;
mod marks;
mod stepping;
mod view;
mod widget;

pub use diagram::diagram;
pub use grid::{Cursor, Grid, Spot};
pub use marks::{draw_marks, mark, move_marks};
pub use stepping::step_along;
pub use view::BoardView;
pub use widget::{Board, FLIP_TIME, TOP_STRIP, colour_of};
