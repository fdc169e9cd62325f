//! What a two-player game supplies, beyond its rules, to be played at the table.

use super::BoardView;
use crate::model::Side;
use crate::teaching::Named;
use crate::teaching::school::Teach;
use crate::words::Phrase;
use std::hash::Hash;

/// Implemented by the game's position.
pub trait Duel: BoardView + Teach + Named + Hash {
    const TITLE: Phrase;
    /// What is chosen when a game starts, besides the players.
    const CHOICES: &[Choice] = &[];
    /// What a handicap gives, for the status line.
    const HANDICAP_TIP: Phrase;
    /// What Solve finds, for the status line.
    const SOLVE_TIP: Phrase;
    const HAS_SWAP2: bool = false;

    /// The first position, given an option's index for each of [`Self::CHOICES`].
    fn start(_options: &[usize]) -> Self {
        Self::default()
    }

    /// What [`Self::start`] takes for this rule and board, or for the nearest that it offers.
    fn options(&self) -> Vec<usize> {
        Vec::new()
    }

    /// The first position of a game with this one's rule and board.
    fn restart(&self) -> Self {
        Self::default()
    }

    /// The same with another rule, by its place in the first of [`Self::CHOICES`].
    fn under_rule(&self, _option: usize) -> Self {
        self.restart()
    }

    /// This first position, with `count` extra stones for `side`, and `first` to move.
    fn with_handicap(&self, side: Side, count: usize, first: Side) -> Self;

    /// Lists of moves from this first position that leave the game even.
    fn balanced_openings(&self) -> Vec<&'static str>;

    /// `mv` under one of the ways to turn or mirror this first position, numbered from 0 to 7.
    fn turned(&self, mv: Self::Move, way: u8) -> Self::Move;

    /// Whether its rule lets a player pass by choice.
    fn may_pass(&self) -> bool {
        false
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
