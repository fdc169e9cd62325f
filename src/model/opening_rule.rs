//! An opening rule is a table of steps, which say who does what before free play begins.

use super::place::Place;
use super::side::{Player, Side};
use crate::words::{Phrase, phrase};
use Duty::{Declare, Lay, Offer, Pick, Swap, SwapOr};
use Zone::{Beyond, Within};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Debug, PartialEq, Eq)]
pub struct OpeningRule {
    /// It is stored as this.
    pub key: &'static str,
    pub name: Phrase,
    pub tip: Phrase,
    /// The key of the option that it must be played with, by the key of its choice.
    pub needs: &'static [(&'static str, &'static str)],
    pub steps: &'static [Step],
}

impl OpeningRule {
    /// Whether the players may end up with each other's colours.
    pub fn has_swap(&self) -> bool {
        self.steps.iter().any(|step| step.1.is_swap())
    }

    /// Whether its branch leads to offers, and not to more stones.
    pub fn branches_to_offers(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.1, SwapOr([(_, Offer(_)), ..])))
    }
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

impl Duty {
    pub fn is_swap(self) -> bool {
        matches!(self, Swap | SwapOr(_))
    }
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
const BLACK: Actor = Actor::Holder(Side::Black);
const WHITE: Actor = Actor::Holder(Side::White);
const RENJU: &[(&str, &str)] = &[("rule", "renju"), ("board", "15x15")];
const STONE: Duty = Lay(Zone::Anywhere);

/// Whoever lays stones does not choose a colour, and so must leave the game even.
pub static SWAP2: OpeningRule = OpeningRule {
    key: "swap2",
    name: phrase!(swap2),
    tip: phrase!(swap2_tip),
    needs: &[],
    steps: &[
        (FIRST, STONE),
        (FIRST, STONE),
        (FIRST, STONE),
        (SECOND, SwapOr(&[(SECOND, STONE), (SECOND, STONE), (FIRST, Swap)])),
    ],
};

/// Swap2 without the two more stones.
pub static SWAP: OpeningRule = OpeningRule {
    key: "swap",
    name: phrase!(rule_swap),
    tip: phrase!(rule_swap_tip),
    needs: &[],
    steps: &[(FIRST, STONE), (FIRST, STONE), (FIRST, STONE), (SECOND, Swap)],
};

/// Black's second stone must lie outside the central 5x5.
pub static PRO: OpeningRule = OpeningRule {
    key: "pro",
    name: phrase!(rule_pro),
    tip: phrase!(rule_pro_tip),
    needs: &[],
    steps: &[(BLACK, Lay(Within(0))), (WHITE, STONE), (BLACK, Lay(Beyond(2)))],
};

/// The same with the central 7x7.
pub static LONG_PRO: OpeningRule = OpeningRule {
    key: "long-pro",
    name: phrase!(rule_long_pro),
    tip: phrase!(rule_long_pro_tip),
    needs: &[],
    steps: &[(BLACK, Lay(Within(0))), (WHITE, STONE), (BLACK, Lay(Beyond(3)))],
};

/// The first three stones make one of the 26 named openings.
pub static RIF: OpeningRule = OpeningRule {
    key: "rif",
    name: phrase!(rule_rif),
    tip: phrase!(rule_rif_tip),
    needs: RENJU,
    steps: &[
        (FIRST, Lay(Within(0))),
        (FIRST, Lay(Within(1))),
        (FIRST, Lay(Within(2))),
        (WHITE, Swap),
        (WHITE, STONE),
        (BLACK, Offer(Some(2))),
        (WHITE, Pick),
    ],
};

/// The rule sets no ceiling to the number, so this one is ours.
pub static YAMAGUCHI: OpeningRule = OpeningRule {
    key: "yamaguchi",
    name: phrase!(rule_yamaguchi),
    tip: phrase!(rule_yamaguchi_tip),
    needs: RENJU,
    steps: &[
        (FIRST, Lay(Within(0))),
        (FIRST, Lay(Within(1))),
        (FIRST, Lay(Within(2))),
        (FIRST, Declare(12)),
        (WHITE, Swap),
        (WHITE, STONE),
        (BLACK, Offer(None)),
        (WHITE, Pick),
    ],
};

/// The number is named after the fourth stone, and a second swap answers it.
pub static SOOSORV: OpeningRule = OpeningRule {
    key: "soosorv-8",
    name: phrase!(rule_soosorv_8),
    tip: phrase!(rule_soosorv_8_tip),
    needs: RENJU,
    steps: &[
        (FIRST, Lay(Within(0))),
        (FIRST, Lay(Within(1))),
        (FIRST, Lay(Within(2))),
        (WHITE, Swap),
        (WHITE, STONE),
        (WHITE, Declare(8)),
        (BLACK, Swap),
        (BLACK, Offer(None)),
        (WHITE, Pick),
    ],
};

/// A swap answers every stone, unless Black offers ten fifth stones.
pub static TARAGUCHI: OpeningRule = OpeningRule {
    key: "taraguchi-10",
    name: phrase!(rule_taraguchi_10),
    tip: phrase!(rule_taraguchi_10_tip),
    needs: RENJU,
    steps: &[
        (BLACK, Lay(Within(0))),
        (WHITE, Swap),
        (WHITE, Lay(Within(1))),
        (BLACK, Swap),
        (BLACK, Lay(Within(2))),
        (WHITE, Swap),
        (WHITE, Lay(Within(3))),
        (BLACK, SwapOr(&[(BLACK, Offer(Some(10))), (WHITE, Pick)])),
        (BLACK, Lay(Within(4))),
        (WHITE, Swap),
    ],
};

/// All that there are. A stored game may name any of them.
pub static OPENING_RULES: [&OpeningRule; 8] =
    [&SWAP2, &SWAP, &PRO, &LONG_PRO, &RIF, &YAMAGUCHI, &SOOSORV, &TARAGUCHI];

impl Serialize for OpeningRule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key)
    }
}

impl<'de> Deserialize<'de> for &'static OpeningRule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        OPENING_RULES.into_iter().find(|rule| rule.key == key).ok_or_else(|| de::Error::custom(key))
    }
}
