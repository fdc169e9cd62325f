//! What was agreed before a game, besides its rule and its players.

use super::clock::Clock;
use super::opening_rule::OpeningRule;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub beginning: Beginning,
    /// Each player's, at the start.
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Beginning {
    #[default]
    Usual,
    WhiteFirst,
    /// One side has extra stones, and the game is not rated.
    Handicap,
    /// From a position that was reached elsewhere, so the game is not rated.
    Continued,
    /// From one of the balanced openings.
    Balanced,
    /// From the same opening again, with the colours exchanged.
    Return,
    #[serde(untagged)]
    Ruled(&'static OpeningRule),
}

impl Beginning {
    /// Whether the players change places for the next game. A handicap stays with its player, and
    /// the two games of a balanced opening exchange the colours themselves.
    pub fn changes_places(self) -> bool {
        !matches!(self, Self::Handicap | Self::Balanced | Self::Return)
    }
}
