//! A rating on the scale of our own ladder, and the results that it comes from.

use crate::model::{Outcome, Side};
use serde::{Deserialize, Serialize};

/// How a game or a problem went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Success {
    Won,
    Drawn,
    Lost,
}

impl Success {
    pub fn of(outcome: Outcome, person: Side) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == person => Self::Won,
            Outcome::Win(_) => Self::Lost,
            Outcome::Draw => Self::Drawn,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    points: i32,
    is_provisional: bool,
}

impl Rating {
    pub(super) fn new(points: f64, is_provisional: bool) -> Self {
        Self { points: points.round() as i32, is_provisional }
    }

    pub fn points(self) -> i32 {
        self.points
    }

    /// Whether the results so far leave the player's strength in doubt.
    pub fn is_provisional(self) -> bool {
        self.is_provisional
    }
}
