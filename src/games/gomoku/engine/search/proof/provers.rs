//! When the prover gets a turn in an analysis.

use super::Search;
use super::prover::Prover;
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::score::{PROVED, Value};
use crate::model::Side;

/// A chance of 95%. Below it the coach grades by the estimate, which needs all the nodes.
const LEAST_LEAD: Value = 600;
/// Alpha-beta has the first nodes to itself, since it finds the shortest of the easy wins.
const HEAD_START: u64 = 500;

/// One for each side's win.
pub struct Provers([Prover; 2]);

impl Provers {
    pub fn new() -> Self {
        Self(Side::BOTH.map(Prover::new))
    }

    /// Alpha-beta has spent `nodes` to find that the position is worth `value` to the mover, or that
    /// its `first` move is. Returns the value again, if the side that leads is proved to win.
    pub fn confirm(
        &mut self,
        search: &mut Search,
        first: Option<Cell>,
        value: Value,
        nodes: u64,
    ) -> Option<Value> {
        let is_likely = (LEAST_LEAD..PROVED).contains(&value.abs());
        if !is_likely || search.nodes < HEAD_START || search.aborted {
            return None;
        }
        let attacker = if value > 0 { search.turn } else { search.turn.other() };
        let prover = &mut self.0[attacker as usize];
        let Some(first) = first else { return prover.prove(search, nodes) };
        search.play(first);
        let value = prover.prove(search, nodes);
        search.undo();
        value.map(|value| -value)
    }
}
