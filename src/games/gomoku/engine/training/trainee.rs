//! The player of training games.

use crate::games::gomoku::engine::evaluator::Evaluator;
use crate::games::gomoku::engine::network::{Network, ONE};
use crate::games::gomoku::engine::root::{Goal, Root};
use crate::games::gomoku::engine::score::Value;
use crate::games::gomoku::engine::search::{Context, Errors};
use crate::games::gomoku::engine::table::HashTable;
use crate::games::gomoku::engine::tuning::Tuning;
use crate::games::gomoku::engine::{TABLE_BYTES, score};
use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Limits, Rules, Score, Stop};
use web_time::Instant;

/// A player with its own weights and search settings.
pub struct Trainee<'a> {
    network: &'a Network,
    tuning: Tuning,
    table: HashTable,
    nodes: u64,
}

impl<'a> Trainee<'a> {
    pub fn new(network: &'a Network, tuning: Tuning, nodes: u64) -> Self {
        let bytes = (nodes as usize).saturating_mul(48).min(TABLE_BYTES);
        Self { network, tuning, table: HashTable::new(bytes), nodes }
    }

    /// The best move in a game that goes on, and its chance of winning.
    pub fn think(&mut self, position: &Position, seed: u64) -> (Point, f32) {
        let (best, value) = self.think_fully(position, seed);
        (best, score::chance(value))
    }

    /// The plies of the mover's win, if alpha-beta proves one.
    pub fn win(&mut self, position: &Position) -> Option<u32> {
        match score::to_score(self.think_fully(position, 0).1) {
            Score::WinIn(plies) => Some(plies),
            _ => None,
        }
    }

    fn think_fully(&mut self, position: &Position, seed: u64) -> (Point, Value) {
        let limits = Limits { nodes: Some(self.nodes), ..Limits::default() };
        self.search(position, Goal { limits, seed, ..Goal::default() })
    }

    /// The network's own chance of winning, and the promise of each of `moves`.
    pub fn glance(&self, position: &Position, moves: &[Point]) -> (f32, Vec<f32>) {
        let (mut evaluator, mut promises) = (Evaluator::new(self.network, position), Vec::new());
        for &point in moves {
            let cells = [point.into()].into_iter().collect();
            promises.extend(evaluator.rate(cells, position.turn()).map(|(_, it)| it as f32 / ONE));
        }
        (score::chance(evaluator.score(position.turn())), promises)
    }

    /// A move that looks plausible, and is often not the best.
    pub fn stray(&mut self, position: &Position, seed: u64) -> Point {
        let limits = Limits { depth: Some(2), ..Limits::default() };
        self.search(position, Goal { limits, seed, noise: 600, ..Goal::default() }).0
    }

    fn search(&mut self, position: &Position, goal: Goal) -> (Point, Value) {
        self.table.grow_older();
        let (network, stop) = (self.network, &Stop::default());
        let (tuning, table, errors) = (&self.tuning, &self.table, &Errors::new());
        let context = Context { network, tuning, table, errors, stop, pool: None };
        let mut root = Root::new(context, position, Goal { lines: 1, ..goal });
        root.deepen(Instant::now(), |_, _, _| {});
        (root.best().point(), root.value())
    }
}
