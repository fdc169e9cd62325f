//! What was chosen for the last game, to be offered for the next.

use crate::model::{Beginning, Clock, Level, OpeningRule, Side, Terms};
use crate::screens::board::Look;
use crate::store::{Document, ProfileId, Shelf, Versioned};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::marker::PhantomData;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    #[default]
    Usual,
    Balanced,
    #[serde(untagged)]
    Ruled(&'static OpeningRule),
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, bound = "R: Default")]
pub struct Preferences<R> {
    /// With none, the opponent is the one that the school suggests.
    pub level: Option<Level>,
    /// Under an opening rule, Black is the first player.
    pub side: Side,
    pub clock: Option<Clock>,
    pub opening: Opening,
    /// These three count only with the usual opening.
    pub handicap: u8,
    pub helps_opponent: bool,
    pub first: Side,
    /// The key of an option, by the key of its choice.
    pub choices: BTreeMap<String, String>,
    /// The moves of the balanced opening that is still to be played with the other colour, by
    /// its first position.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub owed: BTreeMap<String, String>,
    /// Who plays the other side of a game for two. With none it is a guest.
    pub friend: Option<ProfileId>,
    /// Until then, the goal is stated beside the board.
    pub has_finished_one: bool,
    #[serde(skip)]
    game: PhantomData<R>,
}

impl<R: Look> Versioned for Preferences<R> {}

impl<R: Look> Document for Preferences<R> {
    const NAME: &str = R::NAME;
    const SHELF: Shelf = Shelf::Choices;
}

impl<R: Look> Preferences<R> {
    /// A renju opening lapses when another rule or board is chosen.
    pub fn opening(&self) -> Opening {
        match self.opening {
            Opening::Ruled(rule) if !R::suits(rule, &self.options()) => Opening::Usual,
            opening => opening,
        }
    }

    /// The first position and the terms, if the one who chose them has `side`.
    pub fn game(&self, side: Side) -> (R, Terms) {
        let mut start = R::start(&self.options());
        let beginning = match self.opening() {
            Opening::Balanced => Beginning::Balanced,
            Opening::Ruled(rule) => Beginning::Ruled(rule),
            Opening::Usual if self.handicap > 0 => Beginning::Handicap,
            Opening::Usual if self.first == Side::White => Beginning::WhiteFirst,
            Opening::Usual => Beginning::Usual,
        };
        if self.opening() == Opening::Usual {
            let helped = if self.helps_opponent { side.other() } else { side };
            start = start.with_handicap(helped, self.handicap.into(), self.first);
        }
        (start, Terms { beginning, clock: self.clock })
    }

    /// The index of the chosen option, for each of the game's choices.
    pub fn options(&self) -> Vec<usize> {
        let chosen = R::CHOICES.iter().map(|choice| {
            let key = self.choices.get(choice.key)?;
            choice.options.iter().position(|option| option.key.eq_ignore_ascii_case(key))
        });
        chosen.map(Option::unwrap_or_default).collect()
    }
}
