//! What is stored with every game besides the game itself.

use super::marks::TITLE;
use super::node::Note;
use super::side::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveInfo {
    /// The game keeps it for life.
    pub id: u64,
    /// It is empty until the player gives one.
    pub title: String,
    /// When it was begun or opened.
    pub date: String,
    pub origin: Option<Origin>,
    /// The player's colour, in a game against a friend at another screen.
    pub own: Option<Side>,
    /// Whether the player has put anything into it, which makes it a document.
    pub has_work: bool,
    /// It came in a link, so the board keeps the player's own game while this one is shown.
    pub is_guest: bool,
}

impl SaveInfo {
    /// Gives the title to the note of a game's start, as SGF's game name.
    pub fn name(&self, note: &mut Note) {
        note.properties.retain(|(name, _)| name != TITLE);
        note.properties.push((TITLE.into(), self.title.clone()));
    }
}

/// Where a game was opened from, or last saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub path: String,
    /// The game's place in the file at the time, counted from 0.
    pub index: u32,
    /// A digest of the game's text, which finds it again when the file has changed around it.
    pub fingerprint: String,
    /// The encoding that the player chose for the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}
