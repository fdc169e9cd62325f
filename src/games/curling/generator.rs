//! New boards: things are moved about at random until the solver finds the board hard enough.

use super::rules::{Board, MAX_THROWS};
use super::solver::{grade, solve};
use crate::games::grid::{Cell, Size};
use crate::games::puzzle::Rank;
use crate::lots::Lots;
use fastrand::Rng;

const BLOCK_SHARE: f64 = 0.22;
/// How near to its target a grade must come, in bits.
const TOLERANCE: f64 = 0.08;
const CHANGES: usize = 2000;

/// A board that can be won, and whose fewest throws are the number that `rank` asks for.
pub fn generate(rank: Rank, rng: &mut Rng) -> Board {
    let side = rank.among(5, 13);
    let size = Size::new(side, side);
    let throws = rank.among(2, MAX_THROWS as i8) as usize;
    let bits = rank.between(0.0, 12.0);
    // A throw too many or too few outweighs any miss in the grade.
    let miss = |board: &Board| match solve(board) {
        Some(way) if way.len() == throws => grade(board).map_or(f64::MAX, |g| (g - bits).abs()),
        Some(way) => 100.0 * way.len().abs_diff(throws) as f64,
        None => f64::MAX,
    };
    // Each fresh start settles for a little less, so the search ends whatever the luck.
    let mut tolerance = TOLERANCE;
    loop {
        let mut board = scatter(size, rng);
        let mut best = miss(&board);
        for _ in 0..CHANGES {
            let changed = change(&board, rng);
            let missed = miss(&changed);
            if missed <= best {
                (board, best) = (changed, missed);
            }
            if best <= tolerance {
                return board;
            }
        }
        tolerance += TOLERANCE / 4.0;
    }
}

fn scatter(size: Size, rng: &mut Rng) -> Board {
    let mut cells: Vec<Cell> = size.cells().collect();
    rng.mix(&mut cells);
    let mut board = Board::empty(size, cells[0], cells[1]);
    let blocks = (size.area() as f64 * BLOCK_SHARE) as usize;
    cells[2..][..blocks].iter().for_each(|&cell| board.toggle_block(cell));
    board
}

/// Moves the stone, the goal or a block to an empty cell.
fn change(board: &Board, rng: &mut Rng) -> Board {
    let (blocks, mut empty): (Vec<Cell>, Vec<Cell>) =
        board.size.cells().partition(|&cell| board.has_block(cell));
    empty.retain(|&cell| cell != board.stone && cell != board.goal);
    let to = empty[rng.below(empty.len())];
    let mut changed = board.clone();
    match rng.u8(..8) {
        0 => changed.stone = to,
        1 => changed.goal = to,
        _ => {
            changed.toggle_block(blocks[rng.below(blocks.len())]);
            changed.toggle_block(to);
        }
    }
    changed
}
