//! Whether a position has a clear answer, and so makes a problem.

use super::problem::{Goal, Problem};
use crate::model::{Line, NodeId, Score, Tree, Worker, lines};
use crate::teaching::coach::{Analyst, Effort, Stage, Subtlety, Verdict};
use crate::teaching::teach::Teach;
use serde::{Deserialize, Serialize};

const MOST_ANSWERS: usize = 5;
/// A move this near the best is as good: in chance, or in a counted game in discs.
const AS_GOOD: (f32, i32) = (0.04, 1);
/// The rest must be this far behind every answer.
const CLEARLY_WORSE: (f32, i32) = (0.2, 6);

/// How sure the search must be.
#[derive(Clone, Copy)]
pub struct Standard {
    pub effort: Effort,
    /// Beside a win, no other move has a better chance than this.
    rest: f32,
    /// Any other answer has at least this chance, or if it is a lesser defence, half of it.
    hope: f32,
    /// The chance that must hang on a choice between margins.
    stake: f32,
}

impl Standard {
    pub const SHIPPED: Self = Self { effort: Effort::Prove, rest: 0.5, hope: 0.35, stake: 0.15 };
    /// A player's own mistake is worth a second try even in a game that was going badly.
    const OWN: Self = Self { effort: Effort::Ponder, rest: 0.8, hope: 0.0, stake: 0.0 };

    pub fn at(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// `None` if there is no clear answer, or the search was stopped.
    pub fn solve<R: Teach>(self, position: &R, worker: &Worker) -> Option<Solution<R::Move>> {
        let mut analyst = Analyst::new(self.effort, worker);
        let lines = analyst.best_lines(position, MOST_ANSWERS + 1)?;
        let best = lines.first()?;
        let count =
            |holds: &dyn Fn(&Line<_>) -> bool| lines.iter().take_while(|it| holds(it)).count();
        let is_counted = R::margin(best.score).is_some();
        let (goal, answers) = if best.is_won() && plies::<R>(best) <= R::LONGEST_WIN {
            (Goal::Win, count(&Line::is_won))
        } else if !is_counted && lines.last()?.is_lost() {
            (Goal::Defend, count(&|it| !it.is_lost()))
        } else {
            (Goal::Best, count(&|it| is_within::<R>(best, it, AS_GOOD)))
        };
        let (last, next) = (lines.get(answers.checked_sub(1)?)?, lines.get(answers)?);
        let is_direct = |it: &&Line<_>| goal != Goal::Defend || !position.only_delays(it.moves[0]);
        let mut line = lines[..answers].iter().find(is_direct)?.clone();
        let mut answers: Vec<_> = lines[..answers].iter().map(|it| it.moves[0]).collect();
        answers.sort_by_key(|&mv| mv != line.moves[0]);
        let is_clear = match goal {
            Goal::Win => next.chance <= self.rest,
            Goal::Defend => !best.is_won() && line.chance.min(2.0 * last.chance) >= self.hope,
            Goal::Best if answers.len() == 1 && best.is_won() && next.is_lost() => true,
            Goal::Best => {
                !is_within::<R>(last, next, (CLEARLY_WORSE.0, CLEARLY_WORSE.1 - 1))
                    && last.chance >= self.hope.max(next.chance + self.stake)
            }
        };
        is_clear.then(|| analyst.complete(position, &mut line))??;
        let end = line.moves.iter().try_fold(position.clone(), |it, &mv| it.after(mv)).ok()?;
        (goal != Goal::Win || end.outcome().is_some()).then_some(Solution { goal, answers, line })
    }
}

fn is_within<R: Teach>(best: &Line<R::Move>, line: &Line<R::Move>, gap: (f32, i32)) -> bool {
    match R::margin(best.score).zip(R::margin(line.score)) {
        Some((due, got)) => due - got <= gap.1,
        None => best.chance - line.chance <= gap.0,
    }
}

/// The length of a line that is proved.
fn plies<R: Teach>(line: &Line<R::Move>) -> usize {
    match line.score {
        Score::WinIn(plies) => plies as usize,
        _ => line.moves.iter().filter_map(|&mv| R::place(mv)).count(),
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Solution<M> {
    pub goal: Goal,
    pub answers: Vec<M>,
    pub line: Line<M>,
}

impl<M: Copy + Eq + ToString> Solution<M> {
    /// The problem that a player's own mistake makes. Below club strength, any move that mends a
    /// plain fault will do, since that is what the pupil is learning.
    pub fn to_mistake<R>(position: &R, mistake: &Verdict<M>, worker: &Worker) -> Option<Self>
    where
        R: Teach<Move = M>,
    {
        let (mut answers, best) = (position.duties(), &mistake.best);
        let is_counted = mistake.discs.is_some();
        let is_plain = mistake.stage < Stage::Club && mistake.subtlety() <= Subtlety::Plain;
        if !is_plain || (best.is_won() && !is_counted) {
            return Standard::OWN.solve(position, worker);
        }
        if is_counted {
            let lines = Analyst::new(Effort::Judge, worker).best_lines(position, usize::MAX)?;
            let tries = lines.into_iter().map(|line| Verdict::new(position, line, best.clone()));
            let mends =
                |it: &Verdict<M>| it.subtlety() > Subtlety::Plain && it.discs < mistake.discs;
            answers = tries.filter(mends).map(|it| it.played.moves[0]).collect();
        }
        answers.retain(|&mv| mv != best.moves[0]);
        answers.insert(0, best.moves[0]);
        Some(Self { goal: Goal::Best, answers, line: best.clone() })
    }

    /// The problem at `node`, which has yet to be given a theme, a lesson and a rating.
    pub fn problem<R: Teach<Move = M>>(&self, tree: &Tree<R>, node: NodeId) -> Problem {
        let spelt = |moves: &[M]| {
            let placed = moves.iter().filter(|&&mv| R::place(mv).is_some());
            placed.map(M::to_string).collect::<Vec<_>>().join(" ")
        };
        let length = if self.goal == Goal::Win { self.line.moves.len() } else { 1 };
        Problem {
            id: tree.position(node).canonical_hash().to_string(),
            theme: String::new(),
            lesson: String::new(),
            rating: 0,
            goal: self.goal,
            start: tree.start().to_text(),
            moves: lines::write(&tree.only_play(node)),
            answers: spelt(&self.answers),
            line: spelt(&self.line.moves[..length]),
        }
    }
}
