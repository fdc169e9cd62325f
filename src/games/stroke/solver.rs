//! Exact answers for any board: a line or the reason for none, the count, and hints.

use super::circles::Circles;
use super::frontier::Sweep;
use super::rules::{Board, Drawing};
use crate::games::grid::Cell;

/// Why no line joins every circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the free circles are not all connected")]
    Split,
    #[error(
        "coloured like a chessboard it has {more} circles of one colour and {fewer} of the other, \
         and a line must alternate"
    )]
    Colours { more: usize, fewer: usize },
    #[error("{0} circles are dead ends, and a line has only two ends")]
    DeadEnds(usize),
    #[error("every way of linking the circles leaves one out")]
    Exhausted,
}

/// A line through every free circle.
pub fn solve(board: &Board) -> Result<Vec<Cell>, Impossible> {
    line_through(board.free, None)
}

/// How many lines there are. A line and its reverse count as two.
pub fn count(board: &Board) -> u128 {
    match board.circles() {
        1 => 1,
        _ => Sweep::new(board.free, Circles::default()).map_or(0, |sweep| 2 * sweep.count()),
    }
}

/// As much of the player's line as can be kept, and a way to finish from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// How many circles of the line to keep.
    pub keep: usize,
    pub rest: Vec<Cell>,
}

pub fn advise(game: &Drawing) -> Result<Advice, Impossible> {
    let keeping = |keep: usize| {
        let kept = &game.line()[..keep];
        let behind = kept.iter().rev().skip(1).copied().collect();
        let line = line_through(game.board().free - behind, kept.last().copied())?;
        Ok(Advice { keep, rest: line[keep.min(1)..].to_vec() })
    };
    let mut too_long = game.line().len();
    let mut best = match keeping(too_long) {
        Err(_) if too_long > 0 => keeping(0)?,
        answer => return answer,
    };
    // A line that can be finished can be so from any earlier circle too, so halving works.
    while too_long - best.keep > 1 {
        let middle = best.keep.midpoint(too_long);
        match keeping(middle) {
            Ok(advice) => best = advice,
            Err(_) => too_long = middle,
        }
    }
    Ok(best)
}

/// The reasons that a player could see for themselves.
pub(super) fn plain_obstacle(free: Circles) -> Option<Impossible> {
    let (dark, light) = ((free & Circles::DARK).len(), (free - Circles::DARK).len());
    let dead_ends = free.dead_ends().len();
    if !free.is_connected() {
        Some(Impossible::Split)
    } else if dark.abs_diff(light) > 1 {
        Some(Impossible::Colours { more: dark.max(light), fewer: dark.min(light) })
    } else {
        (dead_ends > 2).then_some(Impossible::DeadEnds(dead_ends))
    }
}

fn line_through(free: Circles, start: Option<Cell>) -> Result<Vec<Cell>, Impossible> {
    if free.len() == 1 {
        return Ok(free.cells().collect());
    }
    if let Some(reason) = plain_obstacle(free) {
        return Err(reason);
    }
    let sweep = Sweep::new(free, start.into_iter().collect());
    let mut links = sweep.and_then(|sweep| sweep.find()).ok_or(Impossible::Exhausted)?;
    let is_end = |cell: &Cell| links.iter().filter(|link| link.contains(cell)).count() == 1;
    let first = start.or_else(|| free.cells().find(is_end));
    let line = std::iter::successors(first, |&cell| {
        let [a, b] = links.swap_remove(links.iter().position(|link| link.contains(&cell))?);
        Some(if a == cell { b } else { a })
    });
    Ok(line.collect())
}
