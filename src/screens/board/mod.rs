//! The board of a two-player game, and what stands beside it on several screens.

mod analysis;
mod captions;
mod card;
mod comment;
mod defences;
mod demo;
pub mod desk;
mod diagram;
mod grid;
pub mod guide;
mod look;
mod marks;
mod move_list;
mod notes;
mod opening;
mod pane;
mod prose;
pub mod replaying;
pub mod rule_choice;
pub mod seat;
pub mod sounds;
mod stored;
pub mod table_parts;
mod widget;

pub use analysis::LiveAnalysis;
pub use captions::{
    cannot_play, draw_heading, draw_opening, draw_pairing, draw_pass, draw_strip, player_name,
};
pub use card::{BANNER_TEXT, Card, text_area};
pub use comment::CommentBanner;
pub use demo::{Demo, FirstMove};
pub use diagram::diagram;
pub use grid::{Grid, Spot};
pub use look::Look;
pub use marks::{letters, mark, marked};
pub use move_list::{GUIDE_TOP, MoveList, PASS, ask_to_delete, line_buttons};
pub use notes::Notes;
pub use pane::{Annotations, BoardPane, Scene, step_along};
pub use prose::{Glossary, Prose};
pub use stored::Stored;
pub use widget::{Board, Mark, TOP_STRIP, colour_of};
