//! A position that a player is asked to solve, and the ruling on each try.

use super::lesson::Setting;
use super::problem::{Goal, Problem};
use crate::model::{Line, NodeId, Outcome, Side, Tree, Worker, lines};
use crate::teaching::coach::{Analyst, Effort, Hint, Remark, Stage, Verdict};
use crate::teaching::teach::Teach;
use serde::{Deserialize, Serialize};

/// A move that keeps this chance may still win, though no proof is found. Play then decides.
const STILL_WINNING: f32 = 0.9;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Task<R: Teach> {
    pub goal: Goal,
    /// The player's.
    pub side: Side,
    #[serde(with = "lines")]
    tree: Tree<R>,
    /// Moves that are known to be right here.
    answers: Vec<R::Move>,
    /// The play that is expected from here, without passes.
    line: Vec<R::Move>,
}

#[derive(Serialize, Deserialize)]
pub enum Ruling<M> {
    /// The move is right, and play goes on with this line, which begins with it.
    GoesOn(Vec<M>),
    Solved(Remark<M>),
    Wrong(Box<Verdict<M>>),
}

impl<R: Teach> Task<R> {
    pub fn of(problem: &Problem) -> Option<Self> {
        let Problem { start, moves, goal, answers, line, .. } = problem;
        Self::read(R::from_text(start).ok()?, moves, *goal, answers, line)
    }

    pub fn set(Setting { start, moves, goal, answers, line, .. }: Setting) -> Option<Self> {
        let start = if start.is_empty() { R::default() } else { R::from_text(start).ok()? };
        Self::read(start, moves, goal, answers, line)
    }

    fn read(start: R, moves: &str, goal: Goal, answers: &str, line: &str) -> Option<Self> {
        let (tree, _) = lines::read(start, moves).ok()?;
        let position = tree.position(tree.main_end());
        let (expected, _) = lines::read(position.clone(), line).ok()?;
        let line = expected.moves(expected.main_end());
        let mut answers = Self::moves(answers)?;
        answers.extend(line.first().filter(|first| !answers.contains(first)));
        let is_sound = !answers.is_empty() && answers.iter().all(|&mv| position.after(mv).is_ok());
        let side = position.turn();
        is_sound.then_some(Self { goal, side, tree, answers, line })
    }

    pub fn moves(text: &str) -> Option<Vec<R::Move>> {
        text.split_whitespace().map(|word| word.parse().ok()).collect()
    }

    pub fn tree(&self) -> &Tree<R> {
        &self.tree
    }

    pub fn node(&self) -> NodeId {
        self.tree.main_end()
    }

    pub fn position(&self) -> &R {
        self.tree.position(self.node())
    }

    pub fn answers(&self) -> &[R::Move] {
        &self.answers
    }

    pub fn line(&self) -> &[R::Move] {
        &self.line
    }

    pub fn is_players_turn(&self) -> bool {
        self.position().turn() == self.side && self.position().outcome().is_none()
    }

    pub fn is_won(&self) -> bool {
        self.position().outcome() == Some(Outcome::Win(self.side))
    }

    /// Whether there is more to do after `mv`, even if it is right.
    pub fn plays_on(&self, mv: R::Move) -> bool {
        self.goal == Goal::Win || (self.goal == Goal::Defend && self.position().only_delays(mv))
    }

    /// Takes up the line of a [`Ruling::GoesOn`].
    pub fn follow(&mut self, line: Vec<R::Move>) {
        self.line = line;
    }

    /// Makes the next move of the line. Returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let node = self.node();
        let is_made = self.line.first().is_some_and(|&mv| self.tree.add(node, mv).is_ok());
        self.line.drain(..usize::from(is_made));
        self.answers = self.line.first().copied().into_iter().collect();
        is_made
    }

    /// Where the answers are all known, the search has only to find words.
    fn analyst<'a>(&self, worker: &'a Worker) -> Analyst<'a, R> {
        let effort = if self.goal == Goal::Best { Effort::Judge } else { Effort::Ponder };
        Analyst::new(effort, worker)
    }

    fn whole_line(&self, analyst: &mut Analyst<R>, mv: Option<R::Move>) -> Option<Line<R::Move>> {
        let mut line = match mv {
            Some(mv) => analyst.test(self.position(), mv)?,
            None => analyst.advise(self.position())?,
        };
        analyst.complete(self.position(), &mut line).map(|()| line)
    }

    /// The task has said what is to be found, so no word of a lost game is added.
    fn explain(&self, line: &Line<R::Move>) -> Hint<R::Move> {
        Hint::new(self.position(), line, Stage::Improver)
    }

    /// `None` if the search was stopped.
    pub fn hint(&self, worker: &Worker) -> Option<Hint<R::Move>> {
        let analyst = &mut self.analyst(worker);
        Some(self.explain(&self.whole_line(analyst, self.answers.first().copied())?))
    }

    /// `None` if `mv` is illegal, or the search was stopped.
    pub fn rule_on(&self, mv: R::Move, worker: &Worker) -> Option<Ruling<R::Move>> {
        let (position, plays_on) = (self.position(), self.plays_on(mv));
        let is_last = position.after(mv).ok()?.outcome().is_some();
        if plays_on && self.line.first() == Some(&mv) && (is_last || self.line.len() > 1) {
            return Some(Ruling::GoesOn(self.line.clone()));
        }
        let analyst = &mut self.analyst(worker);
        let mut played = self.whole_line(analyst, Some(mv))?;
        let holds = match self.goal {
            Goal::Win => played.chance >= STILL_WINNING,
            Goal::Defend => !played.is_lost(),
            Goal::Best => false,
        };
        if !holds && !self.answers.contains(&mv) {
            let best = self.whole_line(analyst, self.answers.first().copied())?;
            return Some(Ruling::Wrong(Box::new(Verdict::new(position, played, best))));
        }
        if !plays_on {
            return Some(Ruling::Solved(self.explain(&played).answer));
        }
        // Past the reply, an estimate's line is no sure guide.
        if !played.is_won() || self.goal != Goal::Win {
            played.moves.truncate(2);
        }
        played.moves.retain(|&mv| R::place(mv).is_some());
        Some(Ruling::GoesOn(played.moves))
    }
}
