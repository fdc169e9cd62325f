//! New boards: blocks are moved about at random until the board is hard enough.

use super::circles::{Circles, MAX_SIDE};
use super::grading::{estimate, grade};
use super::rules::Board;
use super::solver::{plain_obstacle, solve};
use crate::games::grid::{Cell, Size};
use crate::games::puzzle::Rank;
use crate::lots::Lots;
use fastrand::Rng;

/// How near to its target a grade must come, in bits.
const TOLERANCE: f64 = 0.1;
/// A rough grade is enough to tell whether a change helps.
const ROUGH_BEAM_WIDTH: usize = 100;
const CHANGES: usize = 100;

/// A board that the solver has solved, as large and as hard as `rank` asks.
pub fn generate(rank: Rank, rng: &mut Rng) -> Board {
    let side = rank.among(4, MAX_SIDE);
    let size = Size::new(side, side);
    let bits = rank.between(0.0, 9.0);
    let miss = |grade: Option<f64>| grade.map_or(f64::MAX, |grade| (grade - bits).abs());
    // Each fresh start settles for a little less, so the search ends whatever the luck.
    let mut tolerance = TOLERANCE;
    loop {
        let mut board = scatter(size, rng);
        let mut best = f64::MAX;
        for _ in 0..CHANGES {
            let changed = change(board, rng);
            let mut missed = miss(estimate(changed.free, ROUGH_BEAM_WIDTH));
            if missed <= 3.0 * tolerance {
                missed = miss(grade(&changed));
            }
            if missed <= tolerance && solve(&changed).is_ok() {
                return changed;
            }
            if missed <= best {
                (board, best) = (changed, missed);
            }
        }
        tolerance += TOLERANCE / 2.0;
    }
}

/// With two dead ends, both ends of the line would be given away.
fn looks_good(free: Circles) -> bool {
    plain_obstacle(free).is_none() && free.dead_ends().len() <= 1
}

fn scatter(size: Size, rng: &mut Rng) -> Board {
    let mut cells: Vec<Cell> = size.cells().collect();
    loop {
        rng.mix(&mut cells);
        let blocks = size.area() / 8 + rng.below(3);
        let free = cells[blocks..].iter().copied().collect();
        if looks_good(free) {
            return Board { size, free };
        }
    }
}

/// Moves one block. It may land where it was, so a good place always exists.
fn change(board: Board, rng: &mut Rng) -> Board {
    let blocks: Vec<Cell> = board.size.cells().filter(|&cell| !board.is_free(cell)).collect();
    let lifted = board.free | Circles::of(blocks[rng.below(blocks.len())]);
    loop {
        let free = lifted - Circles::of(board.size.random_cell(rng));
        if free != lifted && looks_good(free) {
            return Board { free, ..board };
        }
    }
}
