//! Events, buttons, menus and dialogs. Nothing here knows a game.

mod button;
mod column_list;
mod diagram;
mod dialog;
mod event;
pub mod layout;
mod list;
mod listing;
mod menu;
mod message_box;
mod screen;
mod settings;
mod text_box;
mod text_field;
mod text_reader;

pub use button::{Button, Buttons, Reaction};
pub use column_list::{Column, ColumnList, Pick};
pub use diagram::Diagram;
pub use dialog::{Dialog, draw_window};
pub use event::{Event, Key, Mouse};
pub use list::List;
pub use listing::{Help, Listing, Opener};
pub use menu::{Menu, MenuBar, Row};
pub use message_box::MessageBox;
pub use screen::{Context, FRAME, Request, Screen};
pub use settings::Settings;
pub use text_box::TextBox;
pub use text_field::TextField;
pub use text_reader::TextReader;
