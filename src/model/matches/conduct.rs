//! What a match has to remember for the player's rating and their tally.

use crate::model::game::Seat;
use crate::model::level::Level;
use crate::model::side::Outcome;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conduct {
    pub used_hints: bool,
    pub used_undo: bool,
    pub stake: Stake,
    /// A result against the computer stays here when the game is taken up again.
    pub scores: Vec<Finish>,
}

impl Conduct {
    pub fn is_helped(&self) -> bool {
        self.used_hints || self.used_undo
    }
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
pub struct Finish {
    pub level: Level,
    /// In moves. It tells one ending of a game from another.
    pub length: usize,
    pub won: bool,
    pub helped: bool,
}

impl Finish {
    pub fn of(sides: [Seat; 2], outcome: Outcome, length: usize, helped: bool) -> Option<Self> {
        let (level, person) = Seat::challenge(sides)?;
        let Outcome::Win(winner) = outcome else { return None };
        Some(Self { level, length, won: winner == person, helped })
    }
}
