//! The file that a game came from.

use serde::{Deserialize, Serialize};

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
