//! The fewest throws, and how hard they are to find.

use super::rules::{Board, Ending, MAX_THROWS, Slide};
use crate::games::grid::Direction;

/// A shortest way to the goal in ten throws or fewer.
pub fn solve(board: &Board) -> Option<Vec<Direction>> {
    solve_within(board, MAX_THROWS)
}

pub(super) fn solve_within(board: &Board, throws: usize) -> Option<Vec<Direction>> {
    let mut board = board.clone();
    let mut way = (1..=throws).find_map(|throws| search(&mut board, throws))?;
    way.reverse();
    Some(way)
}

/// A win in exactly `throws`, last throw first, given that there is no shorter one.
fn search(board: &mut Board, throws: usize) -> Option<Vec<Direction>> {
    if throws == 1 {
        return winning_throw(board).map(|direction| vec![direction]);
    }
    for direction in Direction::ALL {
        let Some(slide) = safe_slide(board, direction) else { continue };
        board.apply(slide);
        let way = search(board, throws - 1);
        board.revert(slide);
        if let Some(mut way) = way {
            way.push(direction);
            return Some(way);
        }
    }
    None
}

#[inline(always)]
fn safe_slide(board: &Board, direction: Direction) -> Option<Slide> {
    board.slide(direction).filter(|slide| slide.ending == Ending::Block)
}

fn winning_throw(board: &Board) -> Option<Direction> {
    let (across, down) = (board.goal.column - board.stone.column, board.goal.row - board.stone.row);
    if across != 0 && down != 0 {
        return None;
    }
    let direction = Direction::nearest(across.into(), down.into())?;
    (board.slide(direction)?.ending == Ending::Goal).then_some(direction)
}

/// How hard a board is, in bits: a careful player who does not plan wins once in 2^bits tries.
/// That player takes the goal when it is in line, and otherwise picks any throw that keeps the
/// stone on the board. `None` if there is no way to win.
pub fn grade(board: &Board) -> Option<f64> {
    let chance = chance(&mut board.clone(), MAX_THROWS);
    (chance > 0.0).then(|| libm::log2(chance.recip()))
}

fn chance(board: &mut Board, throws: usize) -> f64 {
    if winning_throw(board).is_some() {
        return 1.0;
    }
    if throws == 1 {
        return 0.0;
    }
    let (mut sum, mut choices) = (0.0, 0);
    for direction in Direction::ALL {
        let Some(slide) = safe_slide(board, direction) else { continue };
        board.apply(slide);
        sum += chance(board, throws - 1);
        choices += 1;
        board.revert(slide);
    }
    sum / f64::from(choices.max(1))
}
