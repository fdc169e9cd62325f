//! How a game is known to the menus, the home screen and the help pages.

use super::{Context, Screen};
use crate::ui::{Canvas, Pos};
use crate::words::Phrase;

/// All that the rest of the program knows of a game.
pub struct Listing {
    /// The [name](Screen::name) of its screen.
    pub name: &'static str,
    /// On the home screen.
    pub title: Phrase,
    pub menu_label: Phrase,
    /// One line for the status bar, for someone who has never heard of it.
    pub summary: Phrase,
    pub help: Help,
    /// The player chose it: play it, or show a dialog that leads to it.
    pub start: fn(&mut Context),
    /// The game that was kept, for a start of the program.
    pub resume: fn(&mut Context) -> Option<Box<dyn Screen>>,
    /// Reads a file's text on a worker thread. `None` if it does not look like this game's.
    pub read: fn(&str) -> Option<Result<Opener, Phrase>>,
}

/// Puts what was read on the screen.
pub type Opener = Box<dyn FnOnce(&mut Context) + Send>;

/// A game's help pages, in the format that `app::help` describes.
pub struct Help {
    pub english: &'static str,
    pub chinese: &'static str,
    /// Draws a diagram's rows of symbols, hanging from the given middle of its top edge, and
    /// returns its height.
    pub diagram: fn(&mut Canvas, Pos, &[&str]) -> i32,
}
