//! The Reversi engine: fifteen rungs, an analyst and a solver.

mod chance;
mod classic;
pub mod eval;
mod levels;
mod novice;
pub mod search;

use super::rules::{Move, Position, Square};
use crate::lots::Lots;
use crate::model::{Analysis, Engine, Level, Limits, Line, Query, Rules, Score, Stop, Turn, cores};
use eval::{DISC, Network};
use fastrand::Rng;
pub use levels::MOVE_TIME;
use levels::Style;
use search::{Pass, SearchResult, Searcher, Task};
use std::time::Duration;

const TABLE_BYTES: usize = 16 << 20;
const COMPACT_TABLE_BYTES: usize = 2 << 20;
/// To solve more empties than these, it pays to make the large table.
const COMPACT_SOLVES: u32 = 18;
/// The rungs below Master start each move with an empty table, so that a seed fixes their play.
const SMALL_TABLE_BYTES: usize = 1 << 16;
const TABLE_BYTES_A_NODE: usize = 2;
/// An analysis is exact from this many empties, whatever its limits.
const ALWAYS_SOLVED: u32 = 16;

pub struct ReversiEngine {
    /// What Master may spend on a move. The time binds the rungs that count nodes too.
    pub limits: Limits,
    /// The threads of Master, and of an analysis.
    pub threads: usize,
    /// Made on first use, since the lower levels never need it.
    searcher: Option<Searcher<'static>>,
    /// Whether that has a small table.
    is_compact: bool,
}

impl Default for ReversiEngine {
    fn default() -> Self {
        let threads = cores().min(2);
        let least_nodes = levels::RUNG_14_NODES;
        Self::new(Limits { time: Some(MOVE_TIME), least_nodes, ..Limits::default() }, threads)
    }
}

impl ReversiEngine {
    pub fn new(limits: Limits, threads: usize) -> Self {
        Self { limits, threads, searcher: None, is_compact: false }
    }

    fn searcher(&mut self) -> &mut Searcher<'static> {
        self.searcher.get_or_insert_with(|| Searcher::new(Network::shipped(), TABLE_BYTES))
    }

    /// Like [`Engine::choose`], but gives the score too if the level's search found one.
    pub fn decide(&mut self, position: &Position, turn: &Turn) -> Option<(Move, Option<Score>)> {
        let &Turn { level, time, seed, stop, progress } = turn;
        // A clock that is short waits for nothing.
        let is_hurried = self.limits.time.is_none_or(|usual| time < usual);
        let least_nodes = if is_hurried { 0 } else { self.limits.least_nodes };
        let time = self
            .limits
            .time
            .map(|usual| usual.min(time))
            .or((time < Duration::MAX).then_some(time));
        if position.moves().len() < 2 {
            return position.legal_moves().pop().map(|mv| (mv, None));
        }
        let (board, empties) = (position.board(), position.empties());
        let mut rng = Rng::with_seed(seed);
        let unscored = |square: Square| (Move::Place(square), None);
        let (task, searcher) = match levels::style(level) {
            Style::Grabs(habits) => return habits.choose(board, &mut rng).map(unscored),
            Style::Table(plies) => return classic::choose(board, plies, &mut rng).map(unscored),
            Style::Searches { .. } if level == Level::MASTER => {
                let task = Task {
                    limits: Limits { time, least_nodes, ..self.limits },
                    threads: self.threads,
                    ..Task::default()
                };
                (task, self.searcher())
            }
            Style::Searches { limits, solve_from, whim } => {
                let limits = Limits { time: limits.nodes.and(time), least_nodes, ..limits };
                let bytes = TABLE_BYTES_A_NODE * limits.nodes.unwrap_or(0) as usize;
                (
                    Task { limits, solve_from, whim, ..Task::default() },
                    &mut Searcher::new(Network::shipped(), bytes.max(SMALL_TABLE_BYTES)),
                )
            }
        };
        let task = Task { seed: rng.u64(..), ..levels::varied(task, empties) };
        let verdict = searcher.think(board, &task, stop, &mut |v| progress(v.pass.plies(empties)));
        let (square, score) = verdict.favourite?;
        let is_exact = verdict.pass == Pass::EXACT;
        let square = rng.pick(board.symmetries().collect::<Vec<_>>())?.square(square);
        Some((Move::Place(square), Some(to_score(score, is_exact))))
    }
}

impl Engine<Position> for ReversiEngine {
    fn compact() -> Self {
        let searcher = Some(Searcher::new(Network::shipped(), COMPACT_TABLE_BYTES));
        Self { threads: 1, searcher, is_compact: true, ..Self::default() }
    }

    /// The last few moves are solved at once.
    fn moves_ahead(position: &Position) -> u32 {
        position.empties().saturating_sub(14) / 2 + 2
    }

    fn choose(&mut self, position: &Position, turn: &Turn) -> Option<Move> {
        self.decide(position, turn).map(|(mv, _)| mv)
    }

    fn analyse(
        &mut self,
        position: &Position,
        query: &Query<Move>,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        let mut task = Task {
            limits: query.limits,
            solve_from: ALWAYS_SOLVED,
            threads: self.threads,
            sequels: true,
            ..Task::default()
        };
        if query.limits.nodes.is_some() {
            // Threads would make the count, and so the answer, differ from run to run.
            task.threads = 1;
        }
        let is_long_solve =
            query.limits == Limits::default() && position.empties() > COMPACT_SOLVES;
        if is_long_solve && std::mem::take(&mut self.is_compact) {
            self.searcher = None;
        }
        let must_pass = position.forced_pass().is_some();
        let mut board = position.board();
        if must_pass {
            board = board.passed();
        } else {
            task.lines = query.lines;
            task.also =
                if let Some(Move::Place(square)) = query.also { Some(square) } else { None };
        }
        let convert = |verdict: &SearchResult| to_analysis(verdict, position.empties(), must_pass);
        convert(&self.searcher().think(board, &task, stop, &mut |v| progress(&convert(v))))
    }

    fn set_threads(&mut self, threads: usize) -> usize {
        std::mem::replace(&mut self.threads, threads)
    }
}

fn to_score(score: i32, is_exact: bool) -> Score {
    if is_exact { Score::Exact(score / DISC) } else { Score::Estimate(score) }
}

/// If `after_pass`, the verdict is the opponent's, on the position after the mover's pass.
fn to_analysis(verdict: &SearchResult, empties: u32, after_pass: bool) -> Analysis<Move> {
    let lines = verdict.moves.iter().map(|scored| {
        let score = if after_pass { -scored.score } else { scored.score };
        let first =
            after_pass.then_some(Move::Pass).into_iter().chain([Move::Place(scored.square)]);
        Line {
            moves: first.chain(scored.sequel.iter().copied()).collect(),
            score: to_score(score, verdict.pass == Pass::EXACT),
            chance: chance::chance(score, verdict.pass, empties),
        }
    });
    Analysis { depth: verdict.pass.plies(empties), lines: lines.collect() }
}
