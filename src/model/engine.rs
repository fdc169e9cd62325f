//! What the window asks of an engine, and what it gets back.

use super::job::{Budget, Stop};
use super::opening::{Ask, Due};
use super::side::Side;
use super::{Level, Play, Rules};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::Duration;

/// A computer player and analyst. It is made with `default` on the thread that thinks.
pub trait Engine<R: Rules>: Default + Send + 'static {
    /// With one thread and a small table, so that it costs little to make for a single question.
    fn compact() -> Self;

    /// How many more moves of the mover's its time should be shared among.
    fn moves_ahead(position: &R) -> u32;

    /// The move that the turn's level plays, or `None` once the game is over.
    fn choose(&mut self, position: &R, turn: &Turn) -> Option<R::Move>;

    /// What that level does when an opening rule asks for something.
    fn open(&mut self, _position: &R, _ask: &Ask<R::Move>, _turn: &Turn) -> Option<Play<R::Move>> {
        None
    }

    /// Scores moves at full strength. `progress` hears each depth that is completed. Unless
    /// the game is over or `stop` is raised, every line asked for is there, whatever the limits.
    fn analyse(
        &mut self,
        position: &R,
        query: &Query<R::Move>,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis<R::Move>),
    ) -> Analysis<R::Move>;

    /// As [`Self::analyse`] of every move, for a game that has too many to rank one by one.
    fn weigh_each(
        &mut self,
        position: &R,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis<R::Move>),
    ) -> Analysis<R::Move> {
        self.analyse(position, &Query { lines: usize::MAX, also: None, limits }, stop, progress)
    }

    /// Looks for a win by threats alone, which is then its one line. With no line, and neither a
    /// limit reached nor `stop` raised, there is no such win.
    fn force(
        &mut self,
        _position: &R,
        _forcing: Forcing,
        _limits: Limits,
        _stop: &Stop,
        _progress: &mut dyn FnMut(&Analysis<R::Move>),
    ) -> Analysis<R::Move> {
        Analysis { depth: 0, lines: Vec::new() }
    }

    /// Searches on so many threads from now on, and returns how many it had.
    fn set_threads(&mut self, threads: usize) -> usize;
}

/// The machine's cores. A browser's worker has one.
pub fn cores() -> usize {
    // To ask the system may read files, which is too much for each frame.
    static CORES: LazyLock<usize> =
        LazyLock::new(|| available_parallelism().map_or(1, usize::from));
    *CORES
}

/// The threats to which an attacker is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Forcing {
    /// Fours alone (VCF)
    Fours,
    /// Fours and open threes (VCT)
    Threes,
}

/// How the computer is to decide.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub level: Level,
    /// The most that it may take.
    pub time: Duration,
    /// It fixes every random choice.
    pub seed: u64,
    pub stop: &'a Stop,
    /// It hears each depth that is completed.
    pub progress: &'a dyn Fn(u32),
}

impl<'a> Turn<'a> {
    pub fn new(level: Level, seed: u64, stop: &'a Stop) -> Self {
        Self { level, time: Duration::MAX, seed, stop, progress: &|_| {} }
    }

    pub fn within(self, time: Duration) -> Self {
        Self { time: self.time.min(time), ..self }
    }
}

/// The colour to take, if White is to move with this `chance`.
pub fn better_side(chance: f32) -> Side {
    if chance >= 0.5 { Side::White } else { Side::Black }
}

impl Budget {
    /// A quick budget plays a rung as it is, unless that takes long. Openings take the longest.
    pub fn level(self, level: Level, due: Due) -> Level {
        let most_rungs = if due == Due::Move { 12 } else { 9 };
        if self == Self::Quick { level.min(Level::LADDER[most_rungs - 1]) } else { level }
    }

    pub fn limits(self, limits: Limits) -> Limits {
        if self == Self::Quick { Limits::untimed(Some(2), Some(300)) } else { limits }
    }
}

/// A search ends at the first of these that it reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub time: Option<Duration>,
    /// Unlike time, a node limit gives the same answer on every run.
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// The time does not run out before so many nodes have been searched.
    pub least_nodes: u64,
}

impl Limits {
    pub const fn untimed(depth: Option<u32>, nodes: Option<u64>) -> Self {
        Self { time: None, nodes, depth, least_nodes: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query<M> {
    /// How many of the best moves get a score of their own.
    pub lines: usize,
    /// A move to score as well, at the same depth, even if it is not among the best.
    pub also: Option<M>,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis<M> {
    pub depth: u32,
    /// Best first.
    pub lines: Vec<Line<M>>,
}

/// A move, the play expected to follow it, and its worth to the side that makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line<M> {
    /// Never empty, and legal in order.
    pub moves: Vec<M>,
    pub score: Score,
    /// The expected result, from 0 (lost) through 0.5 (drawn) to 1 (won).
    pub chance: f32,
}

impl<M: Copy> Line<M> {
    /// The line of the opponent's `mv`, to which this one is the best answer.
    pub fn answering(self, mv: M) -> Self {
        let score = match self.score {
            Score::Estimate(value) => Score::Estimate(-value),
            Score::Exact(margin) => Score::Exact(-margin),
            Score::WinIn(plies) => Score::LossIn(plies + 1),
            Score::LossIn(plies) => Score::WinIn(plies + 1),
        };
        Self { moves: [&[mv], &self.moves[..]].concat(), score, chance: 1.0 - self.chance }
    }

    /// Whether it is proved to win.
    pub fn is_won(&self) -> bool {
        matches!(self.score, Score::WinIn(_) | Score::Exact(1..))
    }

    /// Whether it is proved to lose.
    pub fn is_lost(&self) -> bool {
        matches!(self.score, Score::LossIn(_) | Score::Exact(..0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    /// Reversi: hundredths of a disc of final margin. Gomoku: the evaluation's own units.
    Estimate(i32),
    /// The final margin in discs with perfect play.
    Exact(i32),
    /// A win proved against every defence, in at most this many plies counting this move.
    WinIn(u32),
    /// A loss proved against every defence, in at most this many plies counting this move.
    LossIn(u32),
}

impl Score {
    /// Higher is better for the side that moves.
    pub fn rank(self) -> i32 {
        match self {
            Self::Estimate(value) => value,
            Self::Exact(margin) => 100 * margin,
            Self::WinIn(plies) => i32::MAX - plies as i32,
            Self::LossIn(plies) => i32::MIN + plies as i32,
        }
    }
}
