//! What a game tells the coach about its moves.

use super::remark::Remark;
use crate::model::{Line, Rules, Side};
use crate::words::{Phrase, coordinates};
use serde::{Deserialize, Serialize};

/// The size of one search, at each effort.
pub struct Nodes {
    pub look: u64,
    pub judge: u64,
    pub ponder: u64,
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
    /// What is wrong with the move played, if this is. The sentence keeps the better move back,
    /// since it also answers a wrong try.
    fault: Teller<R>,
    /// What must be equal between the two moves before the fault can be trusted to matter.
    proviso: fn(&Case<R>) -> bool,
    /// What the better move does about it, where that move's own merit would miss the point.
    pub remedy: Option<Teller<R>>,
}

type Teller<R> = fn(&Case<R>) -> Option<Remark<<R as Rules>::Move>>;

impl<R: Rules> Idea<R> {
    pub const fn new(code: &'static str, topic: &'static Topic, fault: Teller<R>) -> Self {
        Self { code, topic, fault, proviso: |_| true, remedy: None }
    }

    pub const fn given(self, proviso: fn(&Case<R>) -> bool) -> Self {
        Self { proviso, ..self }
    }

    pub fn fault(&self, case: &Case<R>) -> Option<Remark<R::Move>> {
        (self.fault)(case).filter(|_| (self.proviso)(case))
    }

    pub const fn answered_by(self, remedy: Teller<R>) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

/// What is good about a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merit<M> {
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
