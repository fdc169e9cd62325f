//! One move, judged by what it gave away.

use super::analyst::{Analyst, Effort};
use super::explain::{Case, Merit, Topic};
use super::remark::Remark;
use crate::model::{Line, Score, Side, Worker};
use crate::teaching::teach::Teach;
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

/// What a move must give away to earn a grade.
struct Bar {
    grade: Grade,
    chance: f32,
    /// An estimate must be this many discs worse too, since a few lie within its error.
    with_discs: i32,
    /// These are enough, whoever is winning.
    discs_alone: i32,
}

const BARS: [Bar; 3] = [
    Bar { grade: Grade::Blunder, chance: 0.35, with_discs: 10, discs_alone: 24 },
    Bar { grade: Grade::Mistake, chance: 0.2, with_discs: 6, discs_alone: 14 },
    Bar { grade: Grade::Slip, chance: 0.1, with_discs: 4, discs_alone: 8 },
];
/// A move that seems at a first look to give away this much is searched again.
const SUSPECT: (f32, i32) = (0.06, 5);
/// White starts Gomoku far behind, so this little counts too, if it is this share of what was left.
const LAST_HOPE: (f32, f32) = (0.05, 0.75);
/// A win this short is worth a word, even if the game is still as good as won.
const PLAIN_WIN: u32 = 3;

impl From<Grade> for Phrase {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Slip => phrase!(slip),
            Grade::Mistake => phrase!(mistake),
            Grade::Blunder => phrase!(blunder),
        }
    }
}

/// The idea that explains a graded move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason<M> {
    pub code: Cow<'static, str>,
    pub topic: Topic,
    pub fault: Remark<M>,
    pub remedy: Option<Remark<M>>,
}

/// One move beside the best that there was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict<M> {
    pub side: Side,
    pub played: Line<M>,
    pub best: Line<M>,
    /// The opponent's best answer to the move played, unless that is a pass.
    pub reply: Option<M>,
    /// How many were given away, in a game that is counted.
    pub discs: Option<i32>,
    pub grade: Option<Grade>,
    pub is_oversight: bool,
    /// By the rules of the event, and not by the player's choice.
    pub is_imposed: bool,
    pub reason: Option<Reason<M>>,
    /// Of the best move.
    pub merit: Option<Merit<M>>,
    /// If the best move was found, and was not a plain duty: the chance that it gained on the next.
    pub credit: f32,
}

impl<M: Copy + Eq> Verdict<M> {
    /// Searches `position`. `None` if the search was stopped.
    pub fn reach<R>(position: &R, mv: M, worker: &Worker) -> Option<Self>
    where
        R: Teach<Move = M>,
    {
        let analyst = &mut Analyst::new(Effort::Look, worker);
        let mut verdict = Self::weigh(analyst, position, mv)?;
        if verdict.grade.is_some()
            || verdict.loss() >= SUSPECT.0
            || verdict.discs >= Some(SUSPECT.1)
        {
            analyst.effort = Effort::Judge;
            verdict = Self::weigh(analyst, position, mv)?;
        }
        // A mistake that nothing explains is often the search's own, or a win that it has yet to prove.
        let is_obscure = verdict.grade >= Some(Grade::Mistake)
            && verdict.reason.is_none()
            && !verdict.is_solved();
        analyst.effort = Effort::Ponder;
        if is_obscure || (verdict.grade.is_some() && analyst.refutes(position, &verdict.best)?) {
            verdict = Self::weigh(analyst, position, mv)?;
        }
        analyst.effort = Effort::Look;
        if verdict.is_best() && verdict.merit.is_some() && position.duties().is_empty() {
            let two = analyst.best_two(position).filter(|[first, _]| first.moves[0] == mv);
            verdict.credit = two.map_or(0.0, |[first, second]| first.chance - second.chance);
        }
        Some(verdict).filter(|_| !worker.stop.is_raised())
    }

    fn weigh<R: Teach<Move = M>>(analyst: &mut Analyst<R>, position: &R, mv: M) -> Option<Self> {
        let mut best = analyst.advise(position)?;
        analyst.complete(position, &mut best)?;
        Self::beside(analyst, position, mv, best)
    }

    /// Judges `mv` against a best move that is known, so that the two verdicts agree.
    pub fn beside<R>(analyst: &mut Analyst<R>, position: &R, mv: M, best: Line<M>) -> Option<Self>
    where
        R: Teach<Move = M>,
    {
        let mut played =
            if best.moves[0] == mv { best.clone() } else { analyst.test(position, mv)? };
        analyst.complete(position, &mut played)?;
        Some(Self::new(position, played, best))
    }

    /// A stone that nobody chose. It gets a figure, for the graph, and no more.
    pub fn imposed<R>(position: &R, mv: M, worker: &Worker) -> Option<Self>
    where
        R: Teach<Move = M>,
    {
        let line = Analyst::new(Effort::Look, worker).test(position, mv)?;
        let verdict = Self::new(position, line.clone(), line);
        Some(Self { grade: None, is_oversight: false, is_imposed: true, merit: None, ..verdict })
    }

    pub fn new<R: Teach<Move = M>>(position: &R, played: Line<M>, mut best: Line<M>) -> Self {
        let is_oversight = position.is_oversight(played.moves[0]);
        // Fours that only put off a loss are no better a defence than the block.
        let only_delays = played.is_lost() && position.duties().contains(&best.moves[0]);
        if played.score.rank() >= best.score.rank() && !is_oversight && !only_delays {
            best = played.clone();
        }
        let discs = R::margin(best.score).zip(R::margin(played.score)).map(|(due, got)| due - got);
        let must_pass = position.after(played.moves[0]).is_ok_and(|it| it.forced_pass().is_some());
        let mut verdict = Self {
            side: position.turn(),
            merit: position.merit(&best),
            reply: played.moves.get(1).copied().filter(|_| !must_pass),
            played,
            best,
            discs,
            grade: None,
            is_oversight,
            is_imposed: false,
            reason: None,
            credit: 0.0,
        };
        if let Some((topic, text)) = position.foul(verdict.played.moves[0]) {
            let fault = Remark::new(text, &verdict.played.moves).ringing([verdict.played.moves[0]]);
            verdict.reason =
                Some(Reason { code: "foul".into(), topic: topic.clone(), fault, remedy: None });
            verdict.grade = verdict.deserved().max(Some(Grade::Mistake));
            return verdict;
        }
        verdict.grade = verdict.deserved();
        verdict.reason = verdict.grade.and_then(|_| verdict.find_reason(position));
        verdict
    }

    fn deserved(&self) -> Option<Grade> {
        let is_reached = |bar: &&Bar| {
            let is_sure = self.is_solved() || self.discs.is_none_or(|it| it >= bar.with_discs);
            (self.loss() >= bar.chance && is_sure) || self.discs >= Some(bar.discs_alone)
        };
        let by_cost = BARS.iter().find(is_reached).map(|bar| bar.grade);
        let misses_win =
            matches!(self.best.score, Score::WinIn(..=PLAIN_WIN)) && !self.played.is_won();
        let walks_into_loss = matches!(self.played.score, Score::LossIn(_)) && !self.best.is_lost();
        let squanders =
            self.discs.is_none() && self.loss() >= LAST_HOPE.0.max(self.best.chance * LAST_HOPE.1);
        by_cost
            .max(self.is_oversight.then_some(Grade::Mistake))
            .max((misses_win || walks_into_loss || squanders).then_some(Grade::Slip))
    }

    fn find_reason<R: Teach<Move = M>>(&self, position: &R) -> Option<Reason<M>> {
        let case = Case::new(position, &self.played, &self.best)?;
        R::IDEAS.iter().find_map(|idea| {
            let fault = idea.fault(&case)?;
            let remedy = idea.remedy.and_then(|remedy| remedy(&case));
            Some(Reason { code: idea.code.into(), topic: idea.topic.clone(), fault, remedy })
        })
    }

    /// The chance of winning that the move gave away.
    pub fn loss(&self) -> f32 {
        (self.best.chance - self.played.chance).max(0.0)
    }

    fn is_solved(&self) -> bool {
        [&self.played, &self.best].iter().all(|line| !matches!(line.score, Score::Estimate(_)))
    }

    pub fn is_best(&self) -> bool {
        self.played.moves[0] == self.best.moves[0]
    }

    /// Black's chance after the move.
    pub fn blacks_chance(&self) -> f32 {
        if self.side == Side::Black { self.played.chance } else { 1.0 - self.played.chance }
    }
}
