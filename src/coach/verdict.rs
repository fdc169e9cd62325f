//! Judging moves by the chance of winning that they gave away.

use super::explain::Explain;
use crate::engine::{Engine, Limits, Line, Query, Score, Stop};
use crate::model::Side;
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

/// The least chance of winning that each grade gives away, worst first.
const GRADES: [(f32, Grade); 3] =
    [(0.35, Grade::Blunder), (0.2, Grade::Mistake), (0.1, Grade::Slip)];

impl From<Grade> for Phrase {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Slip => phrase!(slip),
            Grade::Mistake => phrase!(mistake),
            Grade::Blunder => phrase!(blunder),
        }
    }
}

/// One move beside the best that there was.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict<M> {
    pub side: Side,
    pub played: Line<M>,
    pub best: Line<M>,
    /// A clause that is true of the position, if the move is graded and one was found.
    pub reason: Option<Phrase>,
}

impl<M: Copy + Eq> Verdict<M> {
    /// Searches `position`. `None` if the search was stopped.
    pub fn reach<R: Explain<Move = M>>(
        engine: &mut R::Engine,
        position: &R,
        mv: M,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Self> {
        let query = Query { lines: 1, also: Some(mv), limits };
        let lines = engine.analyse(position, &query, stop, &mut |_| {}).lines;
        let played = lines.iter().find(|line| line.moves[0] == mv).filter(|_| !stop.is_raised())?;
        Some(Self::new(position, played.clone(), lines[0].clone()))
    }

    fn new<R: Explain<Move = M>>(position: &R, played: Line<M>, best: Line<M>) -> Self {
        let mut verdict = Self { side: position.turn(), played, best, reason: None };
        verdict.reason =
            verdict.grade().and_then(|_| position.blame(&verdict.played, &verdict.best));
        verdict
    }

    /// The chance of winning that the move gave away.
    pub fn loss(&self) -> f32 {
        (self.best.chance - self.played.chance).max(0.0)
    }

    pub fn grade(&self) -> Option<Grade> {
        let by_loss = GRADES.iter().find(|grade| self.loss() >= grade.0).map(|grade| grade.1);
        // Overlooking five in a row is worth a word even if the game is still won.
        let missed_the_end =
            self.best.score == Score::WinIn(1) && self.played.score != Score::WinIn(1);
        by_loss.or(missed_the_end.then_some(Grade::Slip))
    }

    pub fn is_best(&self) -> bool {
        self.played.moves[0] == self.best.moves[0] || self.played.score == self.best.score
    }

    /// Black's chance after the move.
    pub fn blacks_chance(&self) -> f32 {
        if self.side == Side::Black { self.played.chance } else { 1.0 - self.played.chance }
    }
}

/// The index of the move that turned the game: the last real mistake that left the side which
/// ended behind worse than even, or failing that, its costliest.
pub fn turning_point<M: Copy + Eq>(verdicts: &[Verdict<M>]) -> Option<usize> {
    let end = verdicts.last()?.blacks_chance();
    let ended_behind = |side| if side == Side::Black { end <= 0.5 } else { end >= 0.5 };
    let mistakes = || {
        let all = verdicts.iter().enumerate();
        all.filter(|(_, verdict)| verdict.grade().is_some() && ended_behind(verdict.side))
    };
    let crossed = |verdict: &Verdict<M>| {
        verdict.grade() >= Some(Grade::Mistake)
            && verdict.best.chance >= 0.4
            && verdict.played.chance < 0.5
    };
    let costliest = || mistakes().max_by(|a, b| a.1.loss().total_cmp(&b.1.loss()));
    mistakes().rfind(|(_, verdict)| crossed(verdict)).or_else(costliest).map(|(index, _)| index)
}
