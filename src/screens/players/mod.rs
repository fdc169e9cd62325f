//! The people who share this computer: choosing one, and their names and pictures.

mod editor;
mod list;
mod names;
mod picture;
pub mod transfer;

pub use list::Players;
pub use names::{called, name};
pub use picture::{PICTURE, draw_picture};
