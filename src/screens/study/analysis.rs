//! The engine that follows along, and the solver.

use crate::model::Side;
use crate::model::engine::{self, Limits, Line, Query, Score};
use crate::model::job::{Job, News, Pace};
use crate::model::shared::SharedEngine;
use crate::screens::Context;
use crate::screens::board::Duel;
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::time::Duration;

pub const LINES: usize = 4;
/// The seconds after which it goes idle, as the player may raise them.
const LIMITS: [u32; 4] = [3, 15, 60, 600];

pub struct Analysis<R: Duel> {
    engine: SharedEngine<R>,
    job: Option<Job<engine::Analysis<R::Move>>>,
    found: Option<engine::Analysis<R::Move>>,
    limit: usize,
    /// When the solver was set going, and when it ended.
    solving: Option<(Duration, Option<Duration>)>,
}

impl<R: Duel> Default for Analysis<R> {
    fn default() -> Self {
        Self { engine: SharedEngine::default(), job: None, found: None, limit: 0, solving: None }
    }
}

impl<R: Duel> Analysis<R> {
    pub fn forget(&mut self) {
        (self.job, self.found, self.solving) = (None, None, None);
    }

    pub fn follow(&mut self, position: &R, context: &Context) {
        let limits = Limits::at(context.pace, Duration::from_secs(self.seconds().into()));
        self.start(position, Query { lines: LINES, also: None, limits }, context);
    }

    /// Searches until the result is proved, or the player stops it.
    pub fn solve(&mut self, position: &R, context: &Context) {
        let limits = match context.pace {
            Pace::Real => Limits::default(),
            Pace::Instant => Limits::at(context.pace, Duration::ZERO),
        };
        self.start(position, Query { lines: 1, also: None, limits }, context);
        self.solving = Some((context.now, None));
    }

    fn start(&mut self, position: &R, query: Query<R::Move>, context: &Context) {
        self.forget();
        self.job = position
            .outcome()
            .is_none()
            .then(|| self.engine.analyse(position, query, context.pace));
    }

    /// What was found so far stays.
    pub fn stop(&mut self, now: Duration) {
        self.job = None;
        self.solving.iter_mut().for_each(|(_, end)| _ = end.get_or_insert(now));
    }

    pub fn seconds(&self) -> u32 {
        LIMITS[self.limit]
    }

    /// After the longest comes the shortest.
    pub fn lengthen(&mut self) {
        self.limit = (self.limit + 1) % LIMITS.len();
    }

    pub fn poll(&mut self, context: &mut Context) {
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                News::Progress(found) => self.found = Some(found),
                News::Done(found) => {
                    self.found = Some(found);
                    self.stop(context.now);
                }
                News::Failed => {
                    self.forget();
                    context.say(phrase!(advice_failed));
                }
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_solving(&self) -> bool {
        self.is_busy() && self.solving.is_some()
    }

    pub fn lines(&self) -> &[Line<R::Move>] {
        self.found.as_ref().map_or(&[], |found| &found.lines)
    }

    pub fn depth(&self) -> Option<u32> {
        self.found.as_ref().map(|found| found.depth)
    }

    /// How the solver is getting on, or what it has found for `side` to move.
    pub fn solver_status(&self, side: Side, now: Duration) -> Option<Phrase> {
        let (start, end) = self.solving?;
        let (seconds, depth) =
            ((end.unwrap_or(now) - start).as_secs() as u32, self.depth().unwrap_or(0));
        let best = self.lines().first().map(|line| (coordinates(line.moves[0]), line.score));
        Some(match best {
            Some((mv, Score::WinIn(plies))) => {
                phrase!(solved_win, side, mv, count = plies.div_ceil(2))
            }
            Some((_, Score::LossIn(plies))) => phrase!(solved_loss, side, count = plies / 2),
            Some((mv, Score::Exact(0))) => phrase!(solved_draw, mv),
            Some((mv, Score::Exact(margin))) => {
                let side = if margin > 0 { side } else { side.other() };
                phrase!(solved_margin, side, count = margin.abs(), mv)
            }
            _ if end.is_none() => phrase!(solving_status, depth, seconds),
            _ => phrase!(not_solved, depth, seconds),
        })
    }
}

/// A line's worth to its mover, in at most six letters.
pub fn score_text<R: Duel>(line: &Line<R::Move>) -> Phrase {
    match line.score {
        Score::WinIn(plies) => phrase!(win_in, count = plies.div_ceil(2)),
        Score::LossIn(plies) => phrase!(loss_in, count = plies / 2),
        Score::Exact(margin) => verbatim(format_args!("={margin:+}")),
        Score::Estimate(value) if R::margin(line.score).is_some() => {
            // Whole tenths have no negative zero.
            let tenths = (value as f32 / 10.0).round() as i32;
            verbatim(format_args!("{:+.1}", tenths as f32 / 10.0))
        }
        Score::Estimate(_) => {
            verbatim(format_args!("{:.0}%", (100.0 * line.chance).clamp(1.0, 99.0)))
        }
    }
}

/// The moves of a line, without passes.
pub fn spelled<R: Duel>(moves: &[R::Move]) -> Vec<String> {
    moves.iter().filter(|&&mv| R::place(mv).is_some()).map(ToString::to_string).collect()
}
