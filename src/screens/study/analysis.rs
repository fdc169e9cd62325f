//! The engine that follows along, and the solver.

use crate::model::{Line, Score, Side};
use crate::screens::Context;
use crate::screens::board::{LiveAnalysis, Look};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::time::Duration;

pub const LINES: usize = 4;
/// The seconds after which it goes idle, as the player may raise them.
const LIMITS: [u32; 4] = [3, 15, 60, 600];

#[derive(Default)]
pub struct Analysis<R: Look> {
    pub live: LiveAnalysis<R>,
    limit: usize,
    /// When the solver was set going, and when it ended.
    solving: Option<(Duration, Option<Duration>)>,
}

impl<R: Look> Analysis<R> {
    pub fn forget(&mut self) {
        (self.live, self.solving) = (LiveAnalysis::default(), None);
    }

    pub fn follow(&mut self, position: &R, context: &Context) {
        let time = Duration::from_secs(self.seconds().into());
        (self.live, self.solving) =
            (LiveAnalysis::start(position, LINES, Some(time), context), None);
    }

    /// Searches until the result is proved, or the player stops it.
    pub fn solve(&mut self, position: &R, context: &Context) {
        self.live = LiveAnalysis::start(position, 1, None, context);
        self.solving = Some((context.now, None));
    }

    /// What was found so far stays.
    pub fn stop(&mut self, now: Duration) {
        self.live.stop();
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
        if !self.live.poll(context) {
            self.forget();
        } else if !self.live.is_busy() {
            self.stop(context.now);
        }
    }

    pub fn is_solving(&self) -> bool {
        self.live.is_busy() && self.solving.is_some()
    }

    /// How the solver is getting on, or what it has found for `side` to move.
    pub fn solver_status(&self, side: Side, now: Duration) -> Option<Phrase> {
        let (start, end) = self.solving?;
        let (seconds, depth) =
            ((end.unwrap_or(now) - start).as_secs() as u32, self.live.depth().unwrap_or(0));
        let best = self.live.lines().first().map(|line| (coordinates(line.moves[0]), line.score));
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
pub fn score_text<R: Look>(line: &Line<R::Move>) -> Phrase {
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
pub fn spelled<R: Look>(moves: &[R::Move]) -> Vec<String> {
    moves.iter().filter(|&&mv| R::place(mv).is_some()).map(ToString::to_string).collect()
}
