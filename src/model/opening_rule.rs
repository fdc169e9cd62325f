//! An opening rule is a table of steps, which say who does what before free play begins.

use super::place::Place;
use super::side::{Player, Side};
use crate::words::{Phrase, phrase};
use Duty::{Lay, Swap, SwapOr};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Debug, PartialEq, Eq)]
pub struct OpeningRule {
    /// It is stored as this.
    pub key: &'static str,
    pub name: Phrase,
    pub tip: Phrase,
    pub steps: &'static [Step],
}

pub type Step = (Actor, Duty);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Player(Player),
    /// Whoever has this colour by then.
    Holder(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Lays a stone of the colour that is to move.
    Lay(Zone),
    /// Takes either colour.
    Swap,
    /// Takes either colour, or goes on with these steps in the place of all that remain.
    SwapOr(&'static [Step]),
    /// Names the number of offers, from 1 up to this.
    Declare(u8),
    /// Offers this many moves, or else as many as were declared. No two may be symmetrical.
    Offer(Option<u8>),
    /// Plays one of the offers.
    Pick,
}

/// Where a stone may go, by the larger of its column's and its row's distance from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    Anywhere,
    Within(u8),
    Beyond(u8),
}

impl Zone {
    /// On a board of so many `lines`.
    pub fn contains(self, Place(column, row): Place, lines: u8) -> bool {
        let distance = column.abs_diff(lines / 2).max(row.abs_diff(lines / 2));
        match self {
            Self::Anywhere => true,
            Self::Within(reach) => distance <= reach,
            Self::Beyond(reach) => distance > reach,
        }
    }
}

const FIRST: Actor = Actor::Player(Player::First);
const SECOND: Actor = Actor::Player(Player::Second);
const STONE: Duty = Lay(Zone::Anywhere);

/// Whoever lays stones does not choose a colour, and so must leave the game even.
pub static SWAP2: OpeningRule = OpeningRule {
    key: "swap2",
    name: phrase!(swap2),
    tip: phrase!(swap2_tip),
    steps: &[
        (FIRST, STONE),
        (FIRST, STONE),
        (FIRST, STONE),
        (SECOND, SwapOr(&[(SECOND, STONE), (SECOND, STONE), (FIRST, Swap)])),
    ],
};

/// The rules that a stored game may name.
static ALL: [&OpeningRule; 1] = [&SWAP2];

impl Serialize for OpeningRule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key)
    }
}

impl<'de> Deserialize<'de> for &'static OpeningRule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        ALL.into_iter().find(|rule| rule.key == key).ok_or_else(|| de::Error::custom(key))
    }
}
