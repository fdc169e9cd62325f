//! What the store keeps, and the table shows: a match or a study.

use super::clock::Clock;
use super::game::Seat;
use super::matches::Match;
use super::node::NodeId;
use super::rules::Rules;
use super::scoresheet::Scoresheet;
use super::side::Side;
use super::study::Study;
use std::ops::{Deref, DerefMut};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenGame<R: Rules> {
    Match(Match<R>),
    Study(Study<R>),
}

impl<R: Rules> OpenGame<R> {
    pub fn as_match(&self) -> Option<&Match<R>> {
        if let Self::Match(game) = self { Some(game) } else { None }
    }

    pub fn as_study(&self) -> Option<&Study<R>> {
        if let Self::Study(study) = self { Some(study) } else { None }
    }

    /// Whether no move may be made. One may always be tried after the last of a record.
    pub fn is_over(&self) -> bool {
        self.as_match().map_or(self.position().outcome().is_some(), Match::is_over)
    }

    pub fn is_persons_turn(&self) -> bool {
        let is_given = self.as_match().is_some_and(Match::is_in_given_opening);
        !self.is_over() && !is_given && self.game().actor(self.shown()) == Seat::Person
    }

    /// In the position shown. A study's clocks stand as they were recorded.
    pub fn clock(&self, side: Side) -> Option<Clock> {
        self.as_match().map_or_else(|| self.game().clock(self.shown(), side), |it| it.clock(side))
    }

    fn is_stop(&self, node: NodeId) -> bool {
        self.as_match().is_none_or(|game| game.is_stop(node))
    }

    /// Where undo goes.
    pub fn previous_turn(&self) -> Option<NodeId> {
        self.tree().ancestry(self.shown()).skip(1).find(|&node| self.is_stop(node))
    }

    /// Where redo goes.
    pub fn next_turn(&self) -> Option<NodeId> {
        self.ahead().find(|&node| node == self.end() || self.is_stop(node))
    }

    pub fn make_main(&mut self) {
        match self {
            Self::Match(game) => game.make_main(),
            Self::Study(study) => study.make_main(),
        }
    }

    pub fn delete(&mut self, node: NodeId) {
        match self {
            Self::Match(game) => game.delete(node),
            Self::Study(study) => study.delete(node),
        }
    }

    pub fn take_advice(&mut self) {
        if let Self::Match(game) = self {
            game.take_advice();
        }
    }
}

impl<R: Rules> Deref for OpenGame<R> {
    type Target = Scoresheet<R>;

    fn deref(&self) -> &Scoresheet<R> {
        match self {
            Self::Match(game) => game,
            Self::Study(study) => study,
        }
    }
}

impl<R: Rules> DerefMut for OpenGame<R> {
    fn deref_mut(&mut self) -> &mut Scoresheet<R> {
        match self {
            Self::Match(game) => game,
            Self::Study(study) => study,
        }
    }
}
