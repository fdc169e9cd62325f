//! What a two-player game supplies, beyond its rules, to be played at the table.

use super::board::BoardView;
use crate::coach::Explain;
use crate::saves::Storable;
use crate::words::Phrase;

/// Implemented by the game's position.
pub trait Duel: BoardView + Explain + Storable + Default {
    const TITLE: Phrase;
    /// What is chosen when a game starts, besides the players.
    const CHOICES: &[Choice] = &[];

    /// The first position, given an option's index for each of [`Self::CHOICES`].
    fn start(_options: &[usize]) -> Self {
        Self::default()
    }

    /// The first position of a game with this one's rule and board.
    fn restart(&self) -> Self {
        Self::default()
    }

    /// A few words under the title, such as the rule.
    fn variant(&self) -> Phrase {
        Phrase::EMPTY
    }

    /// How the game was decided on this board, as a sentence.
    fn ending(&self) -> Phrase;
}

/// A row of the dialog that starts a game. The first option is the default.
pub struct Choice {
    /// Under which the choice is remembered.
    pub key: &'static str,
    pub label: Phrase,
    pub options: &'static [ChoiceOption],
}

/// One of a choice's options.
pub struct ChoiceOption {
    pub key: &'static str,
    pub label: Phrase,
    pub tip: Phrase,
}
