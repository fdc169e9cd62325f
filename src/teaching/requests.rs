//! All that may be asked of a game's engine and its coach.

use super::coach::{
    Analyst, Effort, Hint, JudgeChoice, Review, Stage, Verdict, is_even, opening_hint,
};
use super::school::{Ruling, Solution, Task};
use super::sets::{Answering, Umpire};
use super::teach::Teach;
use crate::model::{
    Analysis, Ask, Budget, Clock, Due, Engine, Forcing, Handler, Level, Limits, Line, Play, Query,
    Request, Turn, Worker,
};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use web_time::Instant;

pub const fn handlers<R: Teach>() -> &'static [Handler] {
    const {
        &[
            Handler::of::<Choose<R>>(),
            Handler::of::<Analyse<R>>(),
            Handler::of::<Review<R>>(),
            Handler::of::<Judge<R>>(),
            Handler::of::<JudgeChoice<R>>(),
            Handler::of::<Advise<R>>(),
            Handler::of::<IsEven<R>>(),
            Handler::of::<Pose<R>>(),
            Handler::of::<RuleOn<R>>(),
            Handler::of::<Umpire<R>>(),
            Handler::of::<Answering<R>>(),
        ]
    }
}

/// What the computer plays.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Choose<R: Teach> {
    pub position: R,
    pub ask: Ask<R::Move>,
    pub level: Level,
    pub clock: Option<Clock>,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Thought<M> {
    Depth(u32),
    /// With the time that it took.
    Done(Option<Play<M>>, Duration),
}

impl<R: Teach> Request for Choose<R> {
    type Answer = Thought<R::Move>;

    fn run(self, worker: &Worker, report: &dyn Fn(Self::Answer)) -> Self::Answer {
        let Self { position, ask, level, clock, seed } = self;
        let is_timed = worker.budget == Budget::Full;
        let (start, progress) = (Instant::now(), &|depth| report(Thought::Depth(depth)));
        let turn =
            Turn { progress, ..Turn::new(worker.budget.level(level, ask.due), seed, &worker.stop) };
        let play = worker.with_engine(|engine: &mut R::Engine| {
            let share = |clock: Clock| clock.share(R::Engine::moves_ahead(&position));
            let time = clock
                .filter(|_| is_timed)
                .map_or(Duration::MAX, share)
                .saturating_sub(start.elapsed());
            match ask.due {
                Due::Move => engine.choose(&position, &turn.within(time)).map(Play::Move),
                _ => engine.open(&position, &ask, &turn.within(time)),
            }
        });
        Thought::Done(play, if is_timed { start.elapsed() } else { Duration::ZERO })
    }
}

/// What the engine is to find out about a position.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Question<M> {
    /// So many of the best moves, and one more whatever its rank.
    Lines(usize, Option<M>),
    EachMove,
    Win(Forcing),
}

/// It deepens for this `time`, or with none until the result is proved.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Analyse<R: Teach> {
    pub position: R,
    pub question: Question<R::Move>,
    pub time: Option<Duration>,
    /// With none it takes as many as the engine plays with.
    pub cores: Option<usize>,
}

impl<R: Teach> Analyse<R> {
    pub fn lines(position: R, count: usize, time: Option<Duration>) -> Self {
        Self { position, question: Question::Lines(count, None), time, cores: None }
    }
}

impl<R: Teach> Request for Analyse<R> {
    type Answer = Analysis<R::Move>;

    fn run(self, worker: &Worker, report: &dyn Fn(Self::Answer)) -> Self::Answer {
        let Self { position, question, time, cores } = self;
        let (limits, stop) =
            (worker.budget.limits(Limits { time, ..Limits::default() }), &worker.stop);
        let cores = cores.filter(|_| worker.budget == Budget::Full);
        let progress = &mut |it: &Self::Answer| report(it.clone());
        worker.with_engine(|engine: &mut R::Engine| {
            // The same engine plays the rungs, which must not depend on the machine.
            let usual = cores.map(|cores| engine.set_threads(cores));
            let analysis = match question {
                Question::Lines(lines, also) => {
                    engine.analyse(&position, &Query { lines, also, limits }, stop, progress)
                }
                Question::EachMove => engine.weigh_each(&position, limits, stop, progress),
                Question::Win(forcing) => engine.force(&position, forcing, limits, stop, progress),
            };
            usual.into_iter().for_each(|usual| _ = engine.set_threads(usual));
            analysis
        })
    }
}

/// The verdict on a move. It is held against `best` if that is known, so that two cannot disagree.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Judge<R: Teach> {
    pub position: R,
    pub mv: R::Move,
    pub best: Option<Line<R::Move>>,
}

impl<R: Teach> Request for Judge<R> {
    type Answer = Option<Verdict<R::Move>>;

    fn run(self, worker: &Worker, _: &dyn Fn(Self::Answer)) -> Self::Answer {
        let Self { position, mv, best } = self;
        let mut analyst = Analyst::new(Effort::Judge, worker);
        match best {
            Some(best) => analyst.judge_beside(&position, mv, best),
            None => analyst.judge(&position, mv),
        }
    }
}

/// A hint.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Advise<R: Teach> {
    Game(R, Ask<R::Move>, Stage),
    Task(Task<R>),
}

impl<R: Teach> Request for Advise<R> {
    type Answer = Option<Hint<R::Move>>;

    fn run(self, worker: &Worker, _: &dyn Fn(Self::Answer)) -> Self::Answer {
        match self {
            Self::Game(position, Ask { due: Due::Move, .. }, stage) => {
                Hint::seek(&position, stage, worker)
            }
            Self::Game(position, ask, _) => opening_hint(&position, &ask, worker),
            Self::Task(task) => task.hint(worker),
        }
    }
}

/// Whether a draw is fair here.
#[derive(Serialize, Deserialize)]
pub struct IsEven<R>(pub R);

impl<R: Teach> Request for IsEven<R> {
    type Answer = Option<bool>;

    fn run(self, worker: &Worker, _: &dyn Fn(Self::Answer)) -> Self::Answer {
        is_even(&self.0, worker)
    }
}

/// The clear answer that would make a problem of the position before a player's mistake.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Pose<R: Teach>(pub R, pub Verdict<R::Move>);

impl<R: Teach> Request for Pose<R> {
    type Answer = Option<Solution<R::Move>>;

    fn run(self, worker: &Worker, _: &dyn Fn(Self::Answer)) -> Self::Answer {
        Solution::to_mistake(&self.0, &self.1, worker)
    }
}

/// The ruling on a try at a lesson's step or a problem.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct RuleOn<R: Teach>(pub Task<R>, pub R::Move);

impl<R: Teach> Request for RuleOn<R> {
    type Answer = Option<Ruling<R::Move>>;

    fn run(self, worker: &Worker, _: &dyn Fn(Self::Answer)) -> Self::Answer {
        self.0.rule_on(self.1, worker)
    }
}
