//! The engine that follows along, and the solver.

use super::choices::Choices;
use crate::model::{Forcing, Line, Score, Side};
use crate::screens::Context;
use crate::screens::board::{LiveAnalysis, Look};
use crate::teaching::{Analyse, Question};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::time::Duration;

/// The seconds after which it goes idle, as the player may raise them.
const LIMITS: [u32; 4] = [3, 15, 60, 600];

pub struct Analysis<R: Look> {
    pub choices: Choices,
    pub wants_defences: bool,
    live: LiveAnalysis<R>,
    /// Where every move has a score, it solves the others once the best is solved.
    rest: LiveAnalysis<R>,
    /// The best first. Until a move is solved it keeps the score that it had.
    lines: Vec<Line<R::Move>>,
    limit: usize,
    solving: Option<Solving>,
}

#[derive(Clone, Copy)]
struct Solving {
    start: Duration,
    end: Option<Duration>,
    /// Whether it came to its end by itself.
    is_complete: bool,
}

impl<R: Look> Analysis<R> {
    pub fn new(choices: Choices) -> Self {
        let (wants_defences, live, rest, lines, limit, solving) = Default::default();
        Self { choices, wants_defences, live, rest, lines, limit, solving }
    }

    pub fn forget(&mut self) {
        (self.live, self.rest, self.lines, self.solving) = Default::default();
    }

    fn ask(
        &self,
        position: &R,
        question: Question<R::Move>,
        time: Option<Duration>,
        context: &Context,
    ) -> LiveAnalysis<R> {
        let cores = Some(self.choices.cores());
        LiveAnalysis::ask(&Analyse { position: position.clone(), question, time, cores }, context)
    }

    /// The move that is `played` next gets a score, whatever its rank.
    pub fn follow(&mut self, position: &R, played: Option<R::Move>, context: &Context) {
        self.forget();
        let question = match R::HAS_THREATS && !self.wants_defences {
            true => Question::Lines(self.choices.lines(), played),
            false => Question::EachMove,
        };
        let time = Duration::from_secs(self.seconds().into());
        self.live = self.ask(position, question, Some(time), context);
    }

    pub fn forcing(&self) -> Option<Forcing> {
        self.choices.forcing().filter(|_| R::HAS_THREATS)
    }

    /// Searches until the result is proved, or the player stops it.
    pub fn solve(&mut self, position: &R, context: &Context) {
        let question = self.forcing().map_or(Question::Lines(1, None), Question::Win);
        (self.live, self.rest) = (self.ask(position, question, None, context), Default::default());
        self.lines.retain(|_| !R::HAS_THREATS);
        self.solving = Some(Solving { start: context.now, end: None, is_complete: false });
    }

    /// What was found so far stays.
    pub fn stop(&mut self, now: Duration) {
        self.live.stop();
        self.rest.stop();
        self.solving.iter_mut().for_each(|it| _ = it.end.get_or_insert(now));
    }

    pub fn seconds(&self) -> u32 {
        LIMITS[self.limit]
    }

    /// After the longest comes the shortest.
    pub fn lengthen(&mut self) {
        self.limit = (self.limit + 1) % LIMITS.len();
    }

    pub fn poll(&mut self, position: &R, context: &mut Context) {
        if !self.is_busy() {
            return;
        } else if !(self.live.poll(context) && self.rest.poll(context)) {
            return self.forget();
        }
        let is_exact = |line: &Line<_>| matches!(line.score, Score::Exact(_));
        let solved = Some(self.rest.lines()).filter(|it| it.first().is_some_and(is_exact));
        let mut lines = solved.unwrap_or(self.live.lines()).to_vec();
        if self.solving.is_some() && !R::HAS_THREATS {
            self.lines.retain(|old| lines.iter().all(|new| new.moves[0] != old.moves[0]));
            lines.append(&mut self.lines);
        }
        self.lines = lines;
        if let Some(solving) = self.solving.as_mut().filter(|it| it.end.is_none())
            && !self.live.is_busy()
        {
            (solving.end, solving.is_complete) = (Some(context.now), true);
            if !R::HAS_THREATS {
                self.rest = self.ask(position, Question::EachMove, None, context);
            }
        }
    }

    pub fn lines(&self) -> &[Line<R::Move>] {
        &self.lines
    }

    pub fn depth(&self) -> Option<u32> {
        self.live.depth()
    }

    pub fn is_busy(&self) -> bool {
        self.live.is_busy() || self.rest.is_busy()
    }

    pub fn is_solving(&self) -> bool {
        self.is_busy() && self.solving.is_some()
    }

    /// Whether a solver's one line is all that it has.
    pub fn is_one_line(&self) -> bool {
        R::HAS_THREATS && self.solving.is_some()
    }

    /// Whether its lines are every point's.
    pub fn has_defences(&self) -> bool {
        self.wants_defences && self.solving.is_none()
    }

    pub fn defences_status(&self, side: Side) -> Option<Phrase> {
        let best = self.lines.first().filter(|_| self.has_defences())?;
        let lost = self.lines.iter().filter(|line| line.is_lost()).count();
        Some(match best.score {
            Score::LossIn(plies) => phrase!(no_defence, side, count = plies / 2),
            _ => phrase!(defences_status, side, held = self.lines.len() - lost, lost),
        })
    }

    /// How the solver is getting on, or what it has found for `side` to move.
    pub fn solver_status(&self, side: Side, now: Duration) -> Option<Phrase> {
        let Solving { start, end, is_complete } = self.solving?;
        let (seconds, depth) =
            ((end.unwrap_or(now) - start).as_secs() as u32, self.live.depth().unwrap_or(0));
        let best = self.live.lines().first().map(|line| (coordinates(line.moves[0]), line.score));
        Some(match (best, self.forcing()) {
            (Some((mv, Score::WinIn(plies))), _) => {
                phrase!(solved_win, side, mv, count = plies.div_ceil(2))
            }
            (Some((_, Score::LossIn(plies))), _) => phrase!(solved_loss, side, count = plies / 2),
            (Some((mv, Score::Exact(0))), _) => phrase!(solved_draw, mv),
            (Some((mv, Score::Exact(margin))), _) => {
                let side = if margin > 0 { side } else { side.other() };
                phrase!(solved_margin, side, count = margin.abs(), mv)
            }
            (None, Some(Forcing::Fours)) if is_complete => phrase!(no_win_by_fours, side),
            (None, Some(Forcing::Threes)) if is_complete => phrase!(no_win_by_threes, side),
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
