//! What a search is asked, and what it answers.

use super::pass::Pass;
use crate::games::reversi::rules::{Move, Square};
use crate::model::Limits;

#[derive(Clone, Copy, Debug)]
pub struct Task {
    /// How many of the best moves get a score.
    pub lines: usize,
    /// A move to score even if it is not among them.
    pub also: Option<Square>,
    pub limits: Limits,
    /// With this many empties or fewer, the position is solved whatever the limits.
    pub solve_from: u32,
    /// They share each pass that is long enough to repay starting them.
    pub threads: usize,
    /// Whether to find the play that follows each move.
    pub sequels: bool,
    /// The size of a random bonus on each move's estimate, in hundredths of a disc. A move
    /// that is worse by this much is chosen e times less often.
    pub whim: i32,
    pub seed: u64,
}

impl Default for Task {
    /// The best move and its exact score.
    fn default() -> Self {
        let limits = Limits::default();
        Self {
            lines: 1,
            also: None,
            limits,
            solve_from: 0,
            threads: 1,
            sequels: false,
            whim: 0,
            seed: 0,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Scored {
    pub square: Square,
    /// In hundredths of a disc.
    pub score: i32,
    pub sequel: Vec<Move>,
}

#[derive(Clone, Debug)]
pub struct SearchResult {
    /// The last pass that was completed.
    pub pass: Pass,
    /// Its scores, best first. Empty if the mover has no move.
    pub moves: Vec<Scored>,
    /// The move to play and its score. A pass that was cut short may have found it.
    pub favourite: Option<(Square, i32)>,
    pub nodes: u64,
}
