//! One move, judged by what it gave away, and as much of that as a pupil is told.

use super::explain::{Case, Merit, Reason};
use super::grade::{Grade, is_worse};
use super::pupil::{Stage, Subtlety};
use crate::model::{Line, Score, Side};
use crate::teaching::teach::Teach;
use serde::{Deserialize, Serialize};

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
    /// Every idea that holds against a graded move. The first is the one that is said.
    pub reasons: Vec<Reason<M>>,
    pub is_oversight: bool,
    /// By the rules of the event, and not by the player's choice.
    pub is_imposed: bool,
    /// Of the best move.
    pub merit: Option<Merit<M>>,
    /// Of the move played.
    pub deed: Option<Merit<M>>,
    /// If the best move was found, and was not a plain duty: the chance that it gained on the next.
    pub credit: f32,
    /// Of the pupil whom it is put to. A club player hears all of it.
    pub stage: Stage,
    /// Whether its grade was dropped, since the reason is over that pupil's head.
    pub is_excused: bool,
}

impl<M: Copy + Eq> Verdict<M> {
    pub fn new<R: Teach<Move = M>>(position: &R, played: Line<M>, mut best: Line<M>) -> Self {
        let mv = played.moves[0];
        let is_oversight = position.is_oversight(mv);
        // Fours that only put off a loss are no better a defence than the block.
        let only_delays = played.is_lost() && position.duties().contains(&best.moves[0]);
        if played.score.rank() >= best.score.rank() && !is_oversight && !only_delays {
            best = played.clone();
        }
        let discs = R::margin(best.score).zip(R::margin(played.score)).map(|(due, got)| due - got);
        let by_cost = Grade::by_cost(&played, &best, discs);
        let mut reasons = Vec::from_iter(position.foul(mv));
        if is_oversight || by_cost.is_some() || is_worse(&played, &best, discs) {
            let case = Case::new(position, &played, &best);
            reasons.extend(R::IDEAS.iter().filter_map(|idea| idea.reason(case.as_ref()?)));
        }
        let grade = by_cost.max(reasons.iter().filter_map(|reason| reason.least).max());
        reasons.retain(|_| grade.is_some());
        let must_pass = position.after(mv).is_ok_and(|it| it.forced_pass().is_some());
        Self {
            side: position.turn(),
            merit: position.merit(&best),
            deed: position.after(mv).ok().and_then(|_| position.merit(&played)),
            reply: played.moves.get(1).copied().filter(|_| !must_pass),
            played,
            best,
            discs,
            grade,
            reasons,
            is_oversight,
            is_imposed: false,
            credit: 0.0,
            stage: Stage::Club,
            is_excused: false,
        }
    }

    /// As it is put to a pupil of that `stage`, who hears nothing that is over their head.
    pub fn told(&self, stage: Stage) -> Self {
        let mut told = self.told_anyway(stage);
        told.reasons.retain(|reason| reason.subtlety <= stage.reach());
        if stage < Stage::Club && told.reasons.is_empty() {
            told.is_excused = told.grade.take().is_some();
        }
        told
    }

    /// The same for a move that must be spoken of. It keeps its grade, and the plainest reasons.
    pub fn told_anyway(&self, stage: Stage) -> Self {
        let reach = stage.reach().max(self.subtlety());
        let mut told = Self { stage, ..self.clone() };
        told.reasons.retain(|reason| reason.subtlety <= reach);
        told
    }

    /// As a try at bettering the move of the verdict `known`. It may be let off a fault that is
    /// over the pupil's head, but only if the fault that they were shown was a plainer one.
    pub fn as_try_at(&self, known: &Self) -> Self {
        let is_progress = known.subtlety() <= known.stage.reach() || known.grade.is_none();
        if is_progress { self.told(known.stage) } else { self.told_anyway(known.stage) }
    }

    pub fn reason(&self) -> Option<&Reason<M>> {
        self.reasons.first()
    }

    /// That of its plainest reason.
    pub fn subtlety(&self) -> Subtlety {
        self.reasons.iter().map(|reason| reason.subtlety).min().unwrap_or(Subtlety::Deep)
    }

    /// Whether a coach who is watching would stop the game. The plainer the fault, the less it
    /// need cost.
    pub fn calls_for_warning(&self) -> bool {
        let least = match (self.stage, self.subtlety()) {
            (Stage::Beginner | Stage::Improver, Subtlety::Glaring | Subtlety::Plain) => Grade::Slip,
            (Stage::Beginner | Stage::Improver, Subtlety::Basic) => Grade::Mistake,
            _ if self.is_oversight => Grade::Mistake,
            _ => Grade::Blunder,
        };
        self.grade >= Some(least)
    }

    /// The chance of winning that the move gave away.
    pub fn loss(&self) -> f32 {
        (self.best.chance - self.played.chance).max(0.0)
    }

    /// The same with the discs added, which still count once a game is decided.
    fn cost(&self) -> f32 {
        self.loss() + self.discs.unwrap_or(0) as f32 / 64.0
    }

    /// As a lesson. For a club player that is what it cost, and for others each time counts too.
    pub(super) fn worth(&self) -> f32 {
        self.cost() + if self.stage < Stage::Club { 1.0 } else { 0.0 }
    }

    pub fn is_solved(&self) -> bool {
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
