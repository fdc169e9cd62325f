//! The verdicts on a line, as each side is told them.

use super::grade::Grade;
use super::pupil::{Pupil, Stage, Subtlety};
use super::summary::{Judged, Summary, turning_point};
use super::verdict::Verdict;
use crate::model::{Outcome, Side};

/// The discs that a beginner, and an improver, give away on an average move.
const DISCS_A_MOVE: [(Stage, f32); 2] = [(Stage::Beginner, 4.0), (Stage::Improver, 2.4)];
/// Fewer moves than these can hide a player's weakness.
const FAIR_SAMPLE: usize = 8;

/// Moves are given by their index, counted from 0.
#[derive(Clone, Debug)]
pub struct Report<M> {
    /// Of the line, without passes.
    pub moves: Vec<M>,
    pupil: Pupil,
    outcome: Option<Outcome>,
    found: Vec<Option<Verdict<M>>>,
    told: Vec<Option<Verdict<M>>>,
    /// Black's and White's.
    stages: [Option<Stage>; 2],
    /// Once the work is over.
    summaries: Option<[Summary; 2]>,
}

impl<M: Copy + Eq> Report<M> {
    pub(super) fn new(moves: Vec<M>, pupil: Pupil, outcome: Option<Outcome>) -> Self {
        let (found, told) = (vec![None; moves.len()], vec![None; moves.len()]);
        Self { moves, pupil, outcome, found, told, stages: [pupil.stage; 2], summaries: None }
    }

    pub(super) fn add(&mut self, index: usize, verdict: Verdict<M>) {
        self.told[index] = Some(verdict.told(self.stage(verdict.side)));
        self.found[index] = Some(verdict);
    }

    /// A stage that was not known is read from the play. Opponents are seldom far apart.
    pub(super) fn conclude(&mut self) {
        let shown = Side::BOTH.map(|side| stage_shown(&self.own(&self.found, side)));
        for side in Side::BOTH {
            let is_short = self.own(&self.found, side).len() < FAIR_SAMPLE;
            let other = shown[side.other() as usize];
            let most = if is_short { other } else { other.next() };
            self.stages[side as usize].get_or_insert(shown[side as usize].min(most));
        }
        // The other side's mistakes are the pupil's to learn from too.
        if let Some(side) = self.pupil.side {
            self.stages = [self.stages[side as usize]; 2];
        }
        self.retell();
    }

    pub fn set_stage(&mut self, side: Side, stage: Stage) {
        self.stages[side as usize] = Some(stage);
        if self.is_concluded() {
            self.conclude();
        }
    }

    pub(super) fn is_concluded(&self) -> bool {
        self.summaries.is_some()
    }

    fn retell(&mut self) {
        let tell = |it: &Option<Verdict<M>>| it.as_ref().map(|it| it.told(self.stage(it.side)));
        self.told = self.found.iter().map(tell).collect();
        let turning_point = self.whole_turning_point();
        for side in Side::BOTH {
            let (stage, found) = (self.stage(side), self.own(&self.found, side));
            let is_silent = self.own(&self.told, side).iter().all(|it| it.1.grade.is_none());
            let key = match stage {
                // One who lost with no mistake within their reach still wants to know why.
                _ if is_silent && self.has_lost(side) => {
                    Summary::of(&found, Stage::Improver, turning_point).moments.first().copied()
                }
                Stage::Improver => turning_point,
                _ => None,
            };
            if let Some(&(index, verdict)) = found.iter().find(|it| Some(it.0) == key) {
                self.told[index] = Some(verdict.told_anyway(stage));
            }
        }
        let summary =
            |side| Summary::of(&self.own(&self.told, side), self.stage(side), turning_point);
        self.summaries = Some(Side::BOTH.map(summary));
    }

    fn own<'a>(&self, verdicts: &'a [Option<Verdict<M>>], side: Side) -> Vec<Judged<'a, M>> {
        let judged = verdicts.iter().enumerate().filter_map(|it| Some((it.0, it.1.as_ref()?)));
        judged.filter(|it| it.1.side == side && !it.1.is_imposed).collect()
    }

    /// Or in a game that was not played out, whether it is behind.
    fn has_lost(&self, side: Side) -> bool {
        let chance = self.judged().last().map_or(0.5, |it| it.1.blacks_chance());
        match self.outcome {
            Some(outcome) => outcome != Outcome::Win(side),
            None if side == Side::Black => chance <= 0.5,
            None => chance >= 0.5,
        }
    }

    /// Until it is known, a beginner's, so that what has been shown is never taken back.
    pub fn stage(&self, side: Side) -> Stage {
        self.stages[side as usize].unwrap_or_default()
    }

    /// The sides that get advice. The one that lost comes first.
    pub fn pupils(&self) -> Vec<Side> {
        let mut sides = Side::BOTH.to_vec();
        sides.retain(|&side| self.pupil.side.is_none_or(|own| own == side));
        sides.sort_by_key(|&side| !self.has_lost(side));
        sides
    }

    pub fn get(&self, index: usize) -> Option<&Verdict<M>> {
        self.told.get(index)?.as_ref()
    }

    /// The same, with nothing kept back.
    pub fn whole(&self, index: usize) -> Option<&Verdict<M>> {
        self.found.get(index)?.as_ref()
    }

    pub fn judged(&self) -> impl Iterator<Item = Judged<'_, M>> {
        (0..self.moves.len()).filter_map(|index| Some((index, self.get(index)?)))
    }

    /// The graded moves, in order.
    pub fn mistakes(&self) -> Vec<usize> {
        self.judged().filter(|(_, verdict)| verdict.grade.is_some()).map(|it| it.0).collect()
    }

    /// All that `side` gave away, in a game that is counted.
    pub fn discs_lost(&self, side: Side) -> Option<i32> {
        self.own(&self.found, side).iter().map(|it| it.1.discs).sum()
    }

    pub fn summary(&self, side: Side) -> Option<&Summary> {
        Some(&self.summaries.as_ref()?[side as usize])
    }

    /// The move that lost the game, once the work is over, unless it is over the pupil's head.
    pub fn turning_point(&self) -> Option<usize> {
        let is_told = |&index: &usize| self.get(index).is_some_and(|it| it.grade.is_some());
        self.summaries.as_ref().and(self.whole_turning_point()).filter(is_told)
    }

    pub fn whole_turning_point(&self) -> Option<usize> {
        let losers = Side::BOTH.into_iter().filter(|&side| self.has_lost(side));
        losers.filter_map(|side| turning_point(&self.own(&self.found, side))).max()
    }

    pub fn is_praised(&self, index: usize) -> bool {
        self.pupils()
            .iter()
            .any(|&side| self.summary(side).is_some_and(|it| it.good_move == Some(index)))
    }
}

/// By the discs that a side's moves gave away, or where none are counted, by its plainest fault.
fn stage_shown<M: Copy + Eq>(moves: &[Judged<M>]) -> Stage {
    if let Some(discs) = moves.iter().map(|it| it.1.discs).sum::<Option<i32>>() {
        let mean = discs as f32 / moves.len().max(1) as f32;
        let is_glaring = |it: &Judged<M>| {
            it.1.subtlety() == Subtlety::Glaring && it.1.grade == Some(Grade::Blunder)
        };
        let most = if moves.iter().any(is_glaring) { Stage::Improver } else { Stage::Club };
        return DISCS_A_MOVE.iter().find(|it| mean >= it.1).map_or(most, |it| it.0);
    }
    let mut faults = moves
        .iter()
        .filter(|it| it.1.is_oversight || !it.1.best.is_lost())
        .flat_map(|it| &it.1.reasons);
    if faults.clone().any(|reason| reason.least.is_some()) {
        Stage::Beginner
    } else if faults.any(|reason| reason.subtlety <= Subtlety::Basic) {
        Stage::Improver
    } else {
        Stage::Club
    }
}
