//! Events, buttons, menus and dialogs. Nothing here knows a game.

mod button;
mod column_list;
mod diagram;
mod dialog;
mod event;
mod finger;
mod gfx;
pub mod layout;
mod list;
mod menu;
mod sound;
mod text_box;
mod text_field;

pub(crate) use button::label;
pub use button::{Button, Buttons, Label, Reaction};
pub use column_list::{Column, ColumnList, Pick};
pub use diagram::Diagram;
pub use dialog::{Dialog, draw_window};
pub use event::{Event, Key, Mouse, NOWHERE};
pub use finger::{Finger, Touch};
pub use gfx::*;
pub use list::List;
pub use menu::{Menu, MenuBar, Row};
pub use sound::*;
pub use text_box::TextBox;
pub use text_field::TextField;
