//! A count of moves or of discs means little beside a corner. These keep such things equal.

use super::terms::{Case, trusted};
use crate::games::reversi::rules::{Move, Position};
use crate::model::{Line, Score};

pub fn is_as_safe(case: &Case) -> bool {
    let safe = case.before.safe_moves();
    case.squares().is_some_and(|(played, best)| safe.contains(best) || !safe.contains(played))
}

/// The better move is as safe, and does as well in corners.
pub fn is_level(case: &Case) -> bool {
    let lead = |line: &Line<Move>| {
        let taken = |side| case.before.corners_taken(side, trusted(line)).len() as i32;
        taken(case.side) - taken(case.other)
    };
    is_as_safe(case) && lead(case.best) >= lead(case.played)
}

/// The better move is as safe, and leaves no longer a wall.
pub fn is_as_thin(case: &Case) -> bool {
    let wall = |position: &Position| position.frontier(case.side).len();
    is_as_safe(case) && wall(&case.after_best) <= wall(&case.after_played)
}

pub fn is_as_quiet(case: &Case) -> bool {
    is_level(case) && is_as_thin(case)
}

pub fn is_level_or_solved(case: &Case) -> bool {
    is_level(case) || [case.played, case.best].iter().all(|it| matches!(it.score, Score::Exact(_)))
}
