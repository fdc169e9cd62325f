//! What a game tells the coach about its moves.

use super::grade::Grade;
use super::pupil::Subtlety;
use super::remark::Remark;
use crate::model::{Line, Rules, Side};
use crate::words::{Phrase, coordinates};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The size of one search, at each effort.
pub struct Nodes {
    pub look: u64,
    pub judge: u64,
    pub ponder: u64,
}

/// How closely a whole game is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scrutiny {
    Usual,
    Deep,
}

/// Ideas that one habit cures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Topic {
    pub name: Phrase,
    pub habit: Phrase,
}

pub struct Idea<R: Rules> {
    /// Its name in `bww-cli review --json`.
    pub code: &'static str,
    pub topic: &'static Topic,
    pub subtlety: Subtlety,
    /// The grade of a move that breaks this rule of thumb, however little that cost.
    least: Option<Grade>,
    /// What is wrong with the move played, if this is. The sentence keeps the better move back,
    /// since it also answers a wrong try.
    fault: Teller<R>,
    /// What must be equal between the two moves before the fault can be trusted to matter.
    proviso: fn(&Case<R>) -> bool,
    /// What the better move does about it, where that move's own merit would miss the point.
    remedy: Option<Teller<R>>,
}

type Teller<R> = fn(&Case<R>) -> Option<Remark<<R as Rules>::Move>>;

impl<R: Rules> Idea<R> {
    pub const fn new(
        code: &'static str,
        subtlety: Subtlety,
        topic: &'static Topic,
        fault: Teller<R>,
    ) -> Self {
        Self { code, topic, subtlety, least: None, fault, proviso: |_| true, remedy: None }
    }

    pub const fn at_least(self, grade: Grade) -> Self {
        Self { least: Some(grade), ..self }
    }

    pub const fn given(self, proviso: fn(&Case<R>) -> bool) -> Self {
        Self { proviso, ..self }
    }

    pub const fn answered_by(self, remedy: Teller<R>) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// `None` unless it holds.
    pub fn reason(&self, case: &Case<R>) -> Option<Reason<R::Move>> {
        Some(Reason {
            fault: (self.fault)(case).filter(|_| (self.proviso)(case))?,
            remedy: self.remedy.and_then(|remedy| remedy(case)),
            code: self.code.into(),
            topic: self.topic.clone(),
            subtlety: self.subtlety,
            least: self.least,
        })
    }
}

/// An idea as it holds against one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason<M> {
    pub code: Cow<'static, str>,
    pub topic: Topic,
    pub subtlety: Subtlety,
    pub least: Option<Grade>,
    pub fault: Remark<M>,
    pub remedy: Option<Remark<M>>,
}

/// What is good about a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merit<M> {
    /// How hard it is to see, if it is worth praise.
    pub feat: Option<Subtlety>,
    /// The idea alone, for a player who wants to find the move.
    pub clue: Phrase,
    pub remark: Remark<M>,
}

/// A move beside a better one.
pub struct Case<'a, R: Rules> {
    pub before: &'a R,
    pub played: &'a Line<R::Move>,
    pub best: &'a Line<R::Move>,
    pub mv: R::Move,
    pub better: R::Move,
    pub after_played: R,
    pub after_best: R,
    pub side: Side,
    pub other: Side,
}

impl<'a, R: Rules> Case<'a, R> {
    /// `None` unless both lines begin with a legal move.
    pub fn new(before: &'a R, played: &'a Line<R::Move>, best: &'a Line<R::Move>) -> Option<Self> {
        let (mv, better, side) = (played.moves[0], best.moves[0], before.turn());
        let (after_played, after_best) = (before.after(mv).ok()?, before.after(better).ok()?);
        let other = side.other();
        Some(Self { before, played, best, mv, better, after_played, after_best, side, other })
    }

    /// The opponent's best answer to the move played.
    pub fn reply(&self) -> Option<R::Move> {
        self.played.moves.get(1).copied()
    }

    /// The move played, for a sentence.
    pub fn name(&self) -> Phrase {
        coordinates(self.mv)
    }
}
