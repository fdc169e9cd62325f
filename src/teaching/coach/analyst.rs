//! The coach's searches. Each is limited by nodes, on one thread and from an empty table, so the
//! answers are the same on every run and every machine.

use super::remark::{PLIES, steps};
use crate::model::{Engine, Limits, Line, Query, Score, Worker};
use crate::teaching::teach::Teach;

/// How many of the engine's favourites are put to the test.
const CANDIDATES: usize = 4;
/// A favourite that keeps this close to the chance that it promised has passed.
const TOLERANCE: f32 = 0.08;

/// With a better chance than this, a move is hardly ever proved to lose by a longer search.
const UNDER_ATTACK: f32 = 0.35;
/// A proof gets this many times the nodes of a hint.
const PROOF: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Enough to tell whether a move needs more.
    Look,
    Judge,
    /// For a hint, and for a mistake that is hard to account for.
    Ponder,
    /// For a problem that is to be shipped.
    Prove,
}

/// Each method gives `None` once the work is stopped, or if the game is over.
pub struct Analyst<'a, R: Teach> {
    engine: R::Engine,
    worker: &'a Worker,
    pub effort: Effort,
}

impl<'a, R: Teach> Analyst<'a, R> {
    pub fn new(effort: Effort, worker: &'a Worker) -> Self {
        Self { engine: R::Engine::compact(), worker, effort }
    }

    fn lines(
        &mut self,
        position: &R,
        lines: usize,
        also: Option<R::Move>,
    ) -> Option<Vec<Line<R::Move>>> {
        let nodes = match self.effort {
            Effort::Look => R::NODES.look,
            Effort::Judge => R::NODES.judge,
            Effort::Ponder => R::NODES.ponder,
            Effort::Prove => PROOF * R::NODES.ponder,
        };
        let limits = self.worker.budget.limits(Limits { nodes: Some(nodes), ..Limits::default() });
        let query = Query { lines, also, limits };
        let analysis = self.engine.analyse(position, &query, &self.worker.stop, &mut |_| {});
        Some(analysis.lines).filter(|_| !self.worker.stop.is_raised())
    }

    pub fn favourite(&mut self, position: &R) -> Option<Line<R::Move>> {
        self.lines(position, 1, None)?.into_iter().next()
    }

    /// What `mv` is worth, by a search that is all spent on finding the answer to it.
    pub fn test(&mut self, position: &R, mv: R::Move) -> Option<Line<R::Move>> {
        let Ok(next) = position.after(mv) else {
            let forfeit = Line { moves: vec![mv], score: Score::LossIn(0), chance: 0.0 };
            return position.forfeit(mv).map(|_| forfeit);
        };
        if next.outcome().is_some() {
            return self.lines(position, 1, Some(mv))?.into_iter().find(|it| it.moves[0] == mv);
        }
        Some(self.favourite(&next)?.answering(mv))
    }

    /// The best move that stands up to [`Self::test`]. In a lost game it is the most stubborn,
    /// and still one that blocks what can be blocked.
    pub fn advise(&mut self, position: &R) -> Option<Line<R::Move>> {
        let mut tested: Vec<Line<R::Move>> = Vec::new();
        while tested.len() < CANDIDATES {
            let favourite = self.favourite(position)?;
            if matches!(favourite.score, Score::WinIn(_) | Score::Exact(_)) {
                return Some(favourite);
            }
            if tested.iter().any(|line| line.moves[0] == favourite.moves[0]) {
                break;
            }
            let line = self.test(position, favourite.moves[0])?;
            let is_refuted = line.is_lost() && !favourite.is_lost();
            let has_passed = !is_refuted && line.chance + TOLERANCE >= favourite.chance;
            tested.push(line);
            if has_passed {
                break;
            }
        }
        if tested.iter().all(Line::is_lost) {
            let blocks = position.duties().into_iter().map(|mv| self.test(position, mv));
            let blocks = blocks.collect::<Option<Vec<_>>>()?;
            if !blocks.is_empty() {
                tested = blocks;
            }
        }
        tested.into_iter().rev().max_by_key(|line| line.score.rank())
    }

    /// Whether `line` promises hope, and its first move is proved to lose by force.
    pub fn refutes(&mut self, position: &R, line: &Line<R::Move>) -> Option<bool> {
        let is_open = matches!(line.score, Score::Estimate(_)) && R::margin(line.score).is_none();
        Some(is_open && line.chance < UNDER_ATTACK && self.test(position, line.moves[0])?.is_lost())
    }

    /// The best first.
    pub fn best_lines(&mut self, position: &R, count: usize) -> Option<Vec<Line<R::Move>>> {
        self.lines(position, count, None)
    }

    /// The best move beside the next best, if there is another.
    pub fn best_two(&mut self, position: &R) -> Option<[Line<R::Move>; 2]> {
        self.lines(position, 2, None)?.try_into().ok()
    }

    /// Goes on with a line where the table had lost track of it: to the end, if it is proved.
    pub fn complete(&mut self, position: &R, line: &mut Line<R::Move>) -> Option<()> {
        let is_proved = |line: &Line<_>| !matches!(line.score, Score::Estimate(_));
        while is_proved(line) || line.moves.len() < PLIES {
            let (last, mv) = steps(position, &line.moves).last()?;
            let end = last.after_recorded(mv).ok()?;
            let mut rest = self.favourite(&end);
            if is_proved(line) && !rest.as_ref().is_none_or(is_proved) {
                let effort = std::mem::replace(&mut self.effort, Effort::Ponder);
                (rest, self.effort) = (self.favourite(&end), effort);
            }
            let Some(rest) = rest.filter(|rest| is_proved(rest) || !is_proved(line)) else { break };
            line.moves.extend(rest.moves);
        }
        (!self.worker.stop.is_raised()).then_some(())
    }
}
