//! How a game is known to the menus, the home screen and the help pages.

use super::tabletop::Tabletop;
use super::{Context, Screen};
use crate::model::Handler;
use crate::records::Record;
use crate::store::Store;
use crate::store::saves::Entry;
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
    /// All that its screens ask of a worker.
    pub requests: &'static [Handler],
    pub two_player: Option<TwoPlayer>,
}

/// What a two-player game has besides.
pub struct TwoPlayer {
    /// The names of those screens.
    pub study_name: &'static str,
    pub school_name: &'static str,
    /// The study that was kept, or else an empty one.
    pub study: fn(&mut Context) -> Box<dyn Screen>,
    /// It is given the title of the next school.
    pub school: fn(Phrase, &mut Context) -> Box<dyn Screen>,
    pub first_lesson: fn(&mut Context),
    /// Shows the player's habits in My games.
    pub habits: fn(&mut Context),
    /// Puts one of My games on the screen.
    pub open: fn(&Entry, &mut Context) -> Result<(), Phrase>,
    /// The whole of one, as other programs are given it, if any format holds it.
    pub record: fn(&Entry) -> Result<Option<Record>, Phrase>,
    /// Counts the game of this id as lost, if it is rated and unfinished.
    pub forfeit: fn(u64, &mut Store),
    /// Its board in a room, with no game on it yet.
    pub tabletop: fn() -> Box<dyn Tabletop>,
}

/// Puts what was read on the screen.
pub type Opener = Box<dyn FnOnce(&mut Context) + Send>;

/// A game's help pages, in the format that `screens::help` describes.
pub struct Help {
    pub english: &'static str,
    pub chinese: &'static str,
    /// Draws a diagram's rows of symbols, hanging from the given middle of its top edge, and
    /// returns its height.
    pub diagram: fn(&mut Canvas, Pos, &[&str]) -> i32,
}
