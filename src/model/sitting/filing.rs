//! What is stored with a game besides the game itself.

use crate::model::game::Seat;
use crate::model::level::Level;
use crate::model::origin::Origin;
use crate::model::rules::Outcome;
use crate::model::tree::Note;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filing {
    /// The game keeps it for life.
    pub id: u64,
    /// It is empty until the player gives one.
    pub title: String,
    /// When it was begun or opened.
    pub date: String,
    /// Whether it was opened or set up, and not played here.
    pub is_record: bool,
    /// Whether it has been on the study board, which is then where it opens.
    pub is_study: bool,
    /// Whether its record names no rule, and the player has not chosen one.
    pub is_rule_assumed: bool,
    pub origin: Option<Origin>,
    pub used_hints: bool,
    pub used_undo: bool,
    pub stake: Stake,
    /// A result against the computer stays here when the game is taken up again.
    pub scores: Vec<Score>,
    /// Whether the player has put anything into it, which makes it a document.
    pub has_work: bool,
}

/// How far a game has come in the player's rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stake {
    #[default]
    None,
    /// It is under way, and a loss will count whatever the player does.
    Open,
    /// Its result has been rated.
    Settled,
}

/// A win or a loss against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub level: Level,
    /// In moves. It tells one ending of a game from another.
    pub length: usize,
    pub won: bool,
    pub helped: bool,
}

impl Score {
    pub fn of(sides: [Seat; 2], outcome: Outcome, length: usize, helped: bool) -> Option<Self> {
        let (level, person) = Seat::challenge(sides)?;
        let Outcome::Win(winner) = outcome else { return None };
        Some(Self { level, length, won: winner == person, helped })
    }
}

impl Filing {
    /// Gives the title to the note of a game's start, as SGF's game name.
    pub fn name(&self, note: &mut Note) {
        note.properties.retain(|(name, _)| name != "GN");
        note.properties.push(("GN".into(), self.title.clone()));
    }

    pub fn is_helped(&self) -> bool {
        self.used_hints || self.used_undo
    }
}
