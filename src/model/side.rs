//! The two colours, the two players, and who won.

use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// A colour. Black moves first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Black,
    White,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// As files and the console spell it.
impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

impl From<Side> for Phrase {
    fn from(side: Side) -> Self {
        match side {
            Side::Black => phrase!(black),
            Side::White => phrase!(white),
        }
    }
}

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win(Side),
    Draw,
}

impl From<Outcome> for Phrase {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(side) => phrase!(side_wins, side),
            Outcome::Draw => phrase!(a_draw),
        }
    }
}

/// One who sits at the board. The first begins with Black, but an opening rule may swap them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Who holds `side`. The players are swapped when the first has White.
    pub const fn holding(side: Side, is_swapped: bool) -> Self {
        Self::BOTH[side as usize ^ is_swapped as usize]
    }
}
