//! The order in which moves are tried: the network's promise, and what has cut of late.

use super::cell::{Cell, CellSet};
use super::evaluator::Evaluator;
use super::network::ONE;
use super::rough;
use super::tuning::Tuning;
use crate::model::Side;

/// A key holds a move's index in its list under its promise, so the largest key names it.
const INDEX_BITS: u32 = 9;
const TAKEN: i32 = i32::MIN;

/// Where a node's moves start.
#[derive(Clone, Copy)]
pub struct List(usize);

/// What has cut of late.
#[derive(Clone, Copy)]
pub struct Experience {
    /// The move that last cut at each ply.
    killers: [Option<Cell>; Cell::COUNT],
    /// The promise that each side's move at each cell has earned in this search.
    history: [[i16; Cell::COUNT]; 2],
}

/// The untried moves of every node on the current path.
pub struct Order {
    cells: Vec<Cell>,
    keys: Vec<i32>,
    pub experience: Box<Experience>,
    killer_promise: i32,
    history_promise: f32,
}

impl Order {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            cells: Vec::new(),
            keys: Vec::new(),
            experience: Box::new(Experience { killers: [None; _], history: [[0; _]; 2] }),
            killer_promise: (tuning.killer * ONE) as i32,
            history_promise: tuning.history * ONE,
        }
    }

    pub fn open(
        &mut self,
        evaluator: &mut Evaluator,
        cells: CellSet,
        turn: Side,
        ply: i32,
    ) -> List {
        let start = self.keys.len();
        let (killer, bonus) = (self.experience.killers[ply as usize], self.killer_promise);
        let history = &self.experience.history[turn as usize];
        let rated = evaluator.rate(cells, turn);
        self.cells.extend(rated.clone().map(|(cell, _)| cell));
        self.keys.extend(rated.enumerate().map(|(index, (cell, promise))| {
            let earned =
                i32::from(history[cell.index()]) + if killer == Some(cell) { bonus } else { 0 };
            (promise + earned) << INDEX_BITS | index as i32
        }));
        List(start)
    }

    /// The most promising move left in the list that was opened last, and its promise.
    #[inline]
    pub fn take(&mut self, List(start): List) -> Option<(Cell, f32)> {
        let keys = &self.keys[start..];
        let key = super::vector::usual(
            #[inline(always)]
            |_| keys.iter().fold(TAKEN, |most, &key| most.max(key)),
        );
        if key == TAKEN {
            return None;
        }
        let index = start + (key & ((1 << INDEX_BITS) - 1)) as usize;
        self.keys[index] = TAKEN;
        Some((self.cells[index], (key >> INDEX_BITS) as f32 / ONE))
    }

    /// How wide the choice is in the list that was just opened: the logarithm of all its moves'
    /// odds, in units of the best one's.
    pub fn width(&self, List(start): List) -> f32 {
        // Whole numbers, since their sum is the same in any order and so can be vectorised.
        const BEST: f32 = 1024.0;
        const HOPELESS: i32 = -10 * ONE as i32;
        let promises = self.keys[start..].iter().map(|key| key >> INDEX_BITS);
        let total: i32 = super::vector::usual(
            #[inline(always)]
            |_| {
                let top = promises.clone().fold(TAKEN, i32::max);
                let odds = |promise: i32| rough::exp((promise - top).max(HOPELESS), ONE);
                promises.map(|promise| (BEST * odds(promise)) as i32).sum()
            },
        );
        rough::ln((total as f32 / BEST).max(1.0))
    }

    pub fn close(&mut self, List(start): List) {
        self.keys.truncate(start);
        self.cells.truncate(start);
    }

    pub fn note_cut(&mut self, cell: Cell, turn: Side, ply: i32, depth: f32) {
        self.experience.killers[ply as usize] = Some(cell);
        self.draw_towards(self.history_promise, cell, turn, depth);
    }

    pub fn note_failure(&mut self, cell: Cell, turn: Side, depth: f32) {
        self.draw_towards(-self.history_promise, cell, turn, depth);
    }

    /// The deeper the search was, the further the history moves.
    fn draw_towards(&mut self, promise: f32, cell: Cell, turn: Side, depth: f32) {
        let history = &mut self.experience.history[turn as usize][cell.index()];
        *history += ((promise - f32::from(*history)) * (depth * 0.02).min(0.3)) as i16;
    }
}
