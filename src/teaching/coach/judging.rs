//! The searches that lead to a verdict. Each gives `None` if it was stopped.

use super::analyst::{Analyst, Effort};
use super::grade::Grade;
use super::verdict::Verdict;
use crate::model::Line;
use crate::teaching::teach::Teach;

/// A move that seems at a first look to give away this much is searched again.
const SUSPECT: (f32, i32) = (0.06, 5);

impl<R: Teach> Analyst<'_, R> {
    /// It searches harder wherever there seems to be something to say.
    pub fn judge(&mut self, position: &R, mv: R::Move) -> Option<Verdict<R::Move>> {
        self.effort = Effort::Look;
        let mut verdict = self.weigh(position, mv)?;
        let is_suspect = verdict.loss() >= SUSPECT.0 || verdict.discs >= Some(SUSPECT.1);
        if (verdict.grade.is_some() || is_suspect) && !self.solves(position) {
            self.effort = Effort::Judge;
            verdict = self.weigh(position, mv)?;
        }
        // A mistake that nothing explains is often the search's own, or a win that it has yet to prove.
        let is_obscure = verdict.grade >= Some(Grade::Mistake)
            && verdict.reasons.is_empty()
            && !verdict.is_solved();
        if is_obscure && R::margin(verdict.best.score).is_none() {
            self.effort = Effort::Ponder;
            verdict = self.weigh(position, mv)?;
        }
        if verdict.grade.is_some() {
            let best = self.vetted(position, verdict.best.clone())?;
            if best != verdict.best {
                self.effort = Effort::Ponder;
                verdict = self.judge_beside(position, mv, best)?;
            }
        }
        self.effort = Effort::Look;
        if verdict.is_best() && verdict.merit.is_some() && position.duties().is_empty() {
            let two = self.best_two(position).filter(|[first, _]| first.moves[0] == mv);
            verdict.credit = two.map_or(0.0, |[first, second]| first.chance - second.chance);
        }
        Some(verdict).filter(|_| !self.is_stopped())
    }

    fn weigh(&mut self, position: &R, mv: R::Move) -> Option<Verdict<R::Move>> {
        if self.solves(position) {
            let [best, played] = self.best_beside(position, mv)?;
            return Some(Verdict::new(position, played, best));
        }
        let mut best = self.advise(position)?;
        self.complete(position, &mut best)?;
        self.judge_beside(position, mv, best)
    }

    /// Judges `mv` against a best move that is known, so that the two verdicts agree.
    pub fn judge_beside(
        &mut self,
        position: &R,
        mv: R::Move,
        best: Line<R::Move>,
    ) -> Option<Verdict<R::Move>> {
        let mut played = if best.moves[0] == mv { best.clone() } else { self.test(position, mv)? };
        self.complete(position, &mut played)?;
        Some(Verdict::new(position, played, best))
    }

    /// A stone that nobody chose. It gets a figure, for the graph, and no more.
    pub fn pass_over(&mut self, position: &R, mv: R::Move) -> Option<Verdict<R::Move>> {
        let line = self.test(position, mv)?;
        Some(Verdict {
            grade: None,
            reasons: Vec::new(),
            is_oversight: false,
            is_imposed: true,
            merit: None,
            deed: None,
            ..Verdict::new(position, line.clone(), line)
        })
    }
}
