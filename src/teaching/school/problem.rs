//! A problem as it is shipped and stored.

use crate::words::Phrase;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// A proved win, which is played to the end.
    Win,
    /// Every other move loses by force.
    Defend,
    /// One move, clearly better than the rest.
    Best,
}

/// Lists of moves are spelt with spaces between.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// From its position alone, so it outlasts a change to the set.
    pub id: String,
    /// A player's own mistake has none of these three.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub theme: String,
    /// The key of the last lesson of the course that it needs.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub lesson: String,
    #[serde(default)]
    pub rating: i32,
    pub goal: Goal,
    pub start: String,
    pub moves: String,
    pub answers: String,
    /// The first answer, and for a win the best play of both sides to the end.
    pub line: String,
}

impl Problem {
    /// One of the sets that the build has deflated: a JSON object a line.
    pub fn unpack(packed: &[u8]) -> Vec<Self> {
        let text = crate::packed::text(packed);
        let read = |line| serde_json::from_str(line).expect("a test reads each set");
        text.lines().map(read).collect()
    }
}

#[derive(Debug, PartialEq)]
pub struct Theme {
    pub key: &'static str,
    pub name: Phrase,
}

impl Theme {
    pub const fn new(key: &'static str, name: Phrase) -> Self {
        Self { key, name }
    }
}
