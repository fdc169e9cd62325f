//! The candidate moves of one pass. Each thread takes the next that is free.

use super::{DISC, INFINITE, Pass, Task};
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
use crate::model::Symmetry;
use crate::mutex::locked;
use std::cmp::Reverse;
use std::slice::IterMut;
use std::sync::Mutex;

/// Of moves that mirror each other, only the first is a candidate.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    pub child: Board,
    pub score: i32,
    /// The last pass that found `score` itself, and not just a ceiling for it.
    pub scored_by: Option<Pass>,
    pub whim: i32,
}

impl Candidate {
    /// What is added to its score when moves are compared. Endgames are played straight.
    fn bonus(&self, pass: Pass) -> i32 {
        if matches!(pass, Pass::Depth(_)) { self.whim } else { 0 }
    }

    /// The best candidate of a pass has the least key.
    pub fn key(&self, pass: Pass) -> impl Ord + use<> {
        (self.scored_by != Some(pass), Reverse(self.score + self.bonus(pass)))
    }
}

pub struct Round<'a> {
    task: &'a Task,
    symmetries: &'a [Symmetry],
    pub pass: Pass,
    tally: Mutex<Tally<'a>>,
}

struct Tally<'a> {
    waiting: IterMut<'a, Candidate>,
    running: usize,
    finished: usize,
    /// The scores so far with their bonuses, best first.
    appeals: Vec<i32>,
}

impl<'a> Round<'a> {
    pub fn new(
        task: &'a Task,
        symmetries: &'a [Symmetry],
        pass: Pass,
        candidates: &'a mut [Candidate],
    ) -> Self {
        let tally =
            Tally { waiting: candidates.iter_mut(), running: 0, finished: 0, appeals: Vec::new() };
        Self { task, symmetries, pass, tally: Mutex::new(tally) }
    }

    pub fn is_over(&self) -> bool {
        let tally = locked(&self.tally);
        tally.running + tally.waiting.len() == 0
    }

    /// The candidates that have been scored. Until there is another, none comes free.
    pub fn finished(&self) -> usize {
        locked(&self.tally).finished
    }

    /// A candidate, and the score that it must beat to matter. Those after the lines that were
    /// asked for go one at a time, since each may raise that score for the next.
    pub fn take(&self) -> Option<(&'a mut Candidate, i32)> {
        let (mut tally, lines) = (locked(&self.tally), self.task.lines.max(1));
        if tally.finished + tally.running >= lines && tally.running > 0 {
            return None;
        }
        let candidate = tally.waiting.next()?;
        tally.running += 1;
        let is_wanted =
            self.symmetries.iter().any(|s| Some(s.square(candidate.square)) == self.task.also);
        let to_beat = tally.appeals.get(lines - 1).filter(|_| !is_wanted);
        let floor = to_beat.map_or(-INFINITE, |rival| rival - candidate.bonus(self.pass));
        Some((candidate, floor.clamp(-INFINITE, 64 * DISC)))
    }

    pub fn note(&self, candidate: &mut Candidate, score: i32, floor: i32) {
        let mut tally = locked(&self.tally);
        if score > floor {
            (candidate.score, candidate.scored_by) = (score, Some(self.pass));
            let appeal = score + candidate.bonus(self.pass);
            let place = tally.appeals.partition_point(|&other| other >= appeal);
            tally.appeals.insert(place, appeal);
        } else {
            candidate.score = candidate.score.min(score);
        }
        tally.running -= 1;
        tally.finished += 1;
    }
}
