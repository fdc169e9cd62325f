//! The coach's searches. Each is limited by nodes, on one thread and from an empty table, so the
//! answers are the same on every run and every machine.

use super::explain::Scrutiny;
use super::remark::{PLIES, steps};
use crate::model::{Engine, Limits, Line, Query, Score, Worker};
use crate::teaching::teach::Teach;

/// How many of the engine's favourites are put to the test.
const CANDIDATES: usize = 4;
/// A favourite that keeps this close to the chance that it promised has passed.
const TOLERANCE: f32 = 0.08;

/// Advice gets each of these searches in turn, for as long as its chance is below the figure.
const VETTING: [(Effort, f32); 2] = [(Effort::Ponder, 0.6), (Effort::Refute, 0.06)];
/// A refutation gets this many times the nodes of a hint, which takes about a second.
const REFUTATION: u64 = 5;
/// A proof gets this many times the nodes of a hint.
const PROOF: u64 = 2;
/// A move that is fewer discs than these behind the best is nearly as good.
const NEARLY: i32 = 4;
/// Looking deeper multiplies the nodes of every search by this.
const DEEPER: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Enough to tell whether a move needs more.
    Look,
    Judge,
    /// For a hint, and for a mistake that is hard to account for.
    Ponder,
    /// For a problem that is to be shipped.
    Prove,
    /// For advice to a side that is nearly lost.
    Refute,
}

/// Each method gives `None` once the work is stopped, or if the game is over.
pub struct Analyst<'a, R: Teach> {
    engine: R::Engine,
    worker: &'a Worker,
    pub effort: Effort,
    pub scrutiny: Scrutiny,
}

impl<'a, R: Teach> Analyst<'a, R> {
    pub fn new(effort: Effort, worker: &'a Worker) -> Self {
        Self { engine: R::Engine::compact(), worker, effort, scrutiny: Scrutiny::Usual }
    }

    pub fn is_stopped(&self) -> bool {
        self.worker.stop.is_raised()
    }

    /// Whether `position` is near enough to the end to be searched to it, at any effort.
    pub fn solves(&self, position: &R) -> bool {
        position.is_solvable(self.scrutiny)
    }

    fn lines(
        &mut self,
        position: &R,
        is_solved: bool,
        lines: usize,
        also: Option<R::Move>,
    ) -> Option<Vec<Line<R::Move>>> {
        let nodes = match self.effort {
            Effort::Look => R::NODES.look,
            Effort::Judge => R::NODES.judge,
            Effort::Ponder => R::NODES.ponder,
            Effort::Prove => PROOF * R::NODES.ponder,
            Effort::Refute => REFUTATION * R::NODES.ponder,
        };
        let nodes = if self.scrutiny == Scrutiny::Deep { DEEPER * nodes } else { nodes };
        let limits = Limits { nodes: (!is_solved).then_some(nodes), ..Limits::default() };
        let query = Query { lines, also, limits: self.worker.budget.limits(limits) };
        let analysis = self.engine.analyse(position, &query, &self.worker.stop, &mut |_| {});
        Some(analysis.lines).filter(|_| !self.is_stopped())
    }

    pub fn favourite(&mut self, position: &R) -> Option<Line<R::Move>> {
        self.best_lines(position, 1)?.into_iter().next()
    }

    /// What `mv` is worth, by a search that is all spent on finding the answer to it.
    pub fn test(&mut self, position: &R, mv: R::Move) -> Option<Line<R::Move>> {
        let Ok(next) = position.after(mv) else {
            let forfeit = Line { moves: vec![mv], score: Score::LossIn(0), chance: 0.0 };
            return position.forfeit(mv).map(|_| forfeit);
        };
        // To solve the answer to one move, and not the others, would set a fact beside a guess.
        let is_solved = self.solves(position);
        if next.outcome().is_some() {
            let lines = self.lines(position, is_solved, 1, Some(mv))?;
            return lines.into_iter().find(|it| it.moves[0] == mv);
        }
        Some(self.lines(&next, is_solved, 1, None)?.into_iter().next()?.answering(mv))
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

    /// `best`, unless far longer searches prove that it loses. Then the best that is left.
    pub fn vetted(&mut self, position: &R, mut best: Line<R::Move>) -> Option<Line<R::Move>> {
        for _ in 0..CANDIDATES {
            if !self.refutes(position, &best)? {
                break;
            }
            self.effort = Effort::Ponder;
            best = self.advise(position)?;
            self.complete(position, &mut best)?;
        }
        Some(best)
    }

    /// The worse a move looks, the longer it is searched.
    fn refutes(&mut self, position: &R, line: &Line<R::Move>) -> Option<bool> {
        let mut line = line.clone();
        for (effort, chance) in VETTING {
            let is_open =
                matches!(line.score, Score::Estimate(_)) && R::margin(line.score).is_none();
            if !is_open || line.chance >= chance {
                return Some(false);
            }
            self.effort = effort;
            line = self.test(position, line.moves[0])?;
            if line.is_lost() {
                return Some(true);
            }
        }
        Some(false)
    }

    /// A move by the rules of thumb in the place of `best`, if that is nearly as good. A learner
    /// should not be shown the exception before the rule.
    pub fn plainest(&mut self, position: &R, best: Line<R::Move>) -> Option<Line<R::Move>> {
        let sensible = position.sensible_moves();
        if sensible.contains(&best.moves[0]) || matches!(best.score, Score::WinIn(_)) {
            return Some(best);
        }
        let will_do = |line: &Line<R::Move>| match R::margin(best.score).zip(R::margin(line.score))
        {
            Some((due, got)) => due - got < NEARLY && line.is_won() >= best.is_won(),
            None => !line.is_lost() && line.chance >= best.chance / 2.0,
        };
        self.effort = Effort::Judge;
        let lines = sensible.into_iter().map(|mv| self.test(position, mv));
        let plain = lines.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(|it| it.score.rank());
        Some(plain.filter(will_do).unwrap_or(best))
    }

    /// The best first.
    pub fn best_lines(&mut self, position: &R, count: usize) -> Option<Vec<Line<R::Move>>> {
        self.lines(position, self.solves(position), count, None)
    }

    /// The best move and `mv`, by one search.
    pub fn best_beside(&mut self, position: &R, mv: R::Move) -> Option<[Line<R::Move>; 2]> {
        let lines = self.lines(position, self.solves(position), 1, Some(mv))?;
        Some([lines.first()?.clone(), lines.into_iter().find(|it| it.moves[0] == mv)?])
    }

    /// The best move beside the next best, if there is another.
    pub fn best_two(&mut self, position: &R) -> Option<[Line<R::Move>; 2]> {
        self.lines(position, false, 2, None)?.try_into().ok()
    }

    /// Goes on with a line where the table had lost track of it: to the end, if it is proved.
    pub fn complete(&mut self, position: &R, line: &mut Line<R::Move>) -> Option<()> {
        let is_proved = |line: &Line<_>| !matches!(line.score, Score::Estimate(_));
        while is_proved(line) || line.moves.len() < PLIES {
            let (last, mv) = steps(position, &line.moves).last()?;
            let end = last.after_recorded(mv).ok()?;
            let is_solved = self.solves(position);
            let mut rest = self.lines(&end, is_solved, 1, None)?.into_iter().next();
            if is_proved(line) && !rest.as_ref().is_none_or(is_proved) {
                let effort = std::mem::replace(&mut self.effort, Effort::Ponder);
                (rest, self.effort) = (self.favourite(&end), effort);
            }
            let Some(rest) = rest.filter(|rest| is_proved(rest) || !is_proved(line)) else { break };
            line.moves.extend(rest.moves);
        }
        (!self.is_stopped()).then_some(())
    }
}
