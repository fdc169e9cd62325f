//! What the solver is asked where a problem's own lines do not say.

use crate::model::{Line, Request, Score, Worker};
use crate::teaching::coach::{Analyst, Effort, Hint, Remark, Stage, Verdict, sentences};
use crate::teaching::teach::Teach;
use crate::words::{coordinates, phrase};
use serde::{Deserialize, Serialize};

/// A move that keeps this chance gets a longer search, before it is said to miss a win.
const PROMISING: f32 = 0.8;

/// What a move must reach.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Bar<M> {
    /// It keeps the result of the solver's own move, and the coach would not mark it down.
    Best,
    /// The same, beside this move.
    Near(M),
    /// It is proved to be as good as this move.
    Proof(M),
}

#[derive(Serialize, Deserialize)]
pub enum Call<M> {
    /// It is right, and the pupil moves again after these replies.
    GoesOn(Vec<M>),
    Right(Remark<M>),
    Wrong(Remark<M>),
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Umpire<R: Teach> {
    pub position: R,
    pub mv: R::Move,
    pub bar: Bar<R::Move>,
}

impl<R: Teach> Request for Umpire<R> {
    /// `None` if the search was stopped.
    type Answer = Option<Call<R::Move>>;

    fn run(self, worker: &Worker, _: &dyn Fn(Self::Answer)) -> Self::Answer {
        let [played, best] = self.lines(worker)?;
        let Self { position, mv, bar } = self;
        let verdict = Verdict::new(&position, played.clone(), best.clone());
        let misses_win = best.is_won() && !played.is_won();
        let holds = match (bar, played.score) {
            (Bar::Proof(_), Score::Estimate(_) | Score::LossIn(_)) => false,
            (Bar::Proof(_), score) => score.rank() >= best.score.rank(),
            _ => verdict.grade.is_none() && !misses_win && played.is_lost() <= best.is_lost(),
        };
        if !holds {
            let name = coordinates(mv);
            return Some(Call::Wrong(match verdict.grade {
                Some(_) => sentences::fault(&verdict),
                None if misses_win => Remark::new(phrase!(no_win_found, mv = name), &[mv]),
                None => Remark::new(phrase!(not_the_answer, mv = name), &[mv]),
            }));
        }
        let plays_on = match played.score {
            Score::WinIn(plies) => plies as usize <= R::LONGEST_WIN,
            _ => position.only_delays(mv),
        };
        Some(match played.moves.get(1).filter(|_| plays_on) {
            Some(&reply) => Call::GoesOn(vec![reply]),
            None if verdict.is_best() => Call::Right(explain(&position, &played)),
            None => Call::Right(sentences::mark(&verdict)),
        })
    }
}

impl<R: Teach> Umpire<R> {
    /// That of the move, and that of the one that it is held against.
    fn lines(&self, worker: &Worker) -> Option<[Line<R::Move>; 2]> {
        let &Self { ref position, mv, bar } = self;
        let mut analyst = Analyst::new(Effort::Ponder, worker);
        let best = match bar {
            Bar::Best => solve(position, worker)?,
            Bar::Near(rival) | Bar::Proof(rival) => analyst.test(position, rival)?,
        };
        if best.moves[0] == mv {
            return Some([best.clone(), best]);
        }
        let mut played = analyst.test(position, mv)?;
        if best.is_won() && !played.is_won() && played.chance >= PROMISING {
            analyst.effort = Effort::Refute;
            played = analyst.test(position, mv)?;
        }
        analyst.effort = Effort::Judge;
        analyst.complete(position, &mut played)?;
        Some([played, best])
    }
}

/// The solver's answer to a position, which [`Bar::Best`] accepts.
#[derive(Serialize, Deserialize)]
pub struct Answering<R>(pub R);

impl<R: Teach> Request for Answering<R> {
    type Answer = Option<Remark<R::Move>>;

    fn run(self, worker: &Worker, _: &dyn Fn(Self::Answer)) -> Self::Answer {
        let best = solve(&self.0, worker)?;
        let remark = explain(&self.0, &best);
        Some(if best.is_won() { Remark { line: best.moves, ..remark } } else { remark })
    }
}

fn solve<R: Teach>(position: &R, worker: &Worker) -> Option<Line<R::Move>> {
    let mut analyst = Analyst::new(Effort::Prove, worker);
    let mut best = analyst.advise(position)?;
    analyst.effort = Effort::Judge;
    analyst.complete(position, &mut best).map(|()| best)
}

fn explain<R: Teach>(position: &R, line: &Line<R::Move>) -> Remark<R::Move> {
    Hint::new(position, line, Stage::Improver).answer
}
