//! What was chosen for the last game, to be offered for the next.

use super::Duel;
use crate::model::{Level, Side};
use crate::store::{Document, Versioned};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::marker::PhantomData;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, bound = "R: Default")]
pub struct Preferences<R> {
    pub level: Level,
    pub side: Side,
    /// The key of an option, by the key of its choice.
    pub choices: BTreeMap<String, String>,
    #[serde(skip)]
    game: PhantomData<R>,
}

impl<R: Duel> Versioned for Preferences<R> {}

impl<R: Duel> Document for Preferences<R> {
    const NAME: &str = R::NAME;
    const IS_CONFIG: bool = true;
}

impl<R: Duel> Preferences<R> {
    /// The index of the chosen option, for each of the game's choices.
    pub fn options(&self) -> Vec<usize> {
        let chosen = R::CHOICES.iter().map(|choice| {
            let key = self.choices.get(choice.key)?;
            choice.options.iter().position(|option| option.key.eq_ignore_ascii_case(key))
        });
        chosen.map(Option::unwrap_or_default).collect()
    }
}
