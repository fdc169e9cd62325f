//! A search that only proves wins, where alpha-beta has to weigh positions as well.
//!
//! Each proof goes into the hash table, where alpha-beta finds it.

mod costs;
mod graph;
mod imitation;
mod prover;
mod provers;
#[cfg(test)]
mod tests;

use super::Search;
use crate::games::gomoku::engine::cell::{Cell, CellSet};
use crate::games::gomoku::engine::fours;
use crate::games::gomoku::engine::score::{LARGEST_ESTIMATE, WIN};
use crate::games::gomoku::engine::shape::Shape;
use crate::games::gomoku::engine::table::Entry;
pub use provers::Provers;

/// What has been proved for the side to move. The plies run to the five.
#[derive(Clone, Copy)]
enum Proof {
    Wins(i32),
    Loses(i32),
}

impl Proof {
    /// The `entry` was read at this `ply`.
    fn of(entry: Entry, ply: i32) -> Option<Self> {
        let plies = WIN - ply - entry.value.abs();
        entry
            .is_win()
            .then_some(Self::Wins(plies))
            .or(entry.is_loss().then_some(Self::Loses(plies)))
    }
}

impl Search<'_> {
    /// The proof in the table for the position with this `key`, and its best move.
    fn proof(&self, key: u64) -> Option<(Proof, Option<Cell>)> {
        let entry = self.context.table.get(key, 0)?;
        Some((Proof::of(entry, 0)?, entry.best))
    }

    /// The move with which a proved win begins. The table has no entry where it is a forced block.
    pub fn proved_move(&self) -> Option<Cell> {
        let block = self.board.cells(self.turn.other(), Shape::Five).next();
        block.or_else(|| self.recall().filter(Entry::is_win)?.best)
    }

    /// A longer proof counts as a deeper search, so the table keeps it longer.
    fn note_proof(&self, proof: Proof, best: Option<Cell>) {
        let (sign, plies) = match proof {
            Proof::Wins(plies) => (1, plies),
            Proof::Loses(plies) => (-1, plies),
        };
        self.remember(Entry {
            value: sign * self.win_in(plies),
            at_least: sign > 0,
            at_most: sign < 0,
            estimate: sign * LARGEST_ESTIMATE,
            depth: plies as f32,
            best,
        });
    }

    fn makes_four(&self, cell: Cell) -> bool {
        self.board.directions(cell, self.turn, Shape::Four) != 0
    }

    /// If the mover is threatened: the moves that may hold, and the plies in which any other loses.
    fn defences(&mut self) -> Option<(CellSet, i32)> {
        let threat = fours::threat(&mut self.board, self.turn, &mut self.nodes)?;
        Some((threat.defences, threat.plies + 1))
    }
}
