//! What makes a problem hard for a person, which is not what makes it hard for an engine.

use super::posing::Solution;
use crate::teaching::coach::Analyst;
use crate::teaching::teach::Teach;

/// The points for having to see one move of one's own, two, and so on. Each further move adds less,
/// since whoever reads five moves can mostly read six.
const DEPTH: [i32; 10] = [0, 150, 420, 680, 880, 1_050, 1_200, 1_340, 1_470, 1_590];
const BRANCH: i32 = 70;
const TEMPTATION: i32 = 45;
/// Nobody weighs more wrong moves than these.
const MOST_TEMPTATIONS: usize = 8;
const QUIET: i32 = 350;
const STONE: i32 = 3;

/// A game whose problems can be graded.
pub trait Dissect: Teach {
    /// What kind of problem `solution` makes here, if it is of a kind that is taught.
    fn anatomy(
        &self,
        solution: &Solution<Self::Move>,
        analyst: &mut Analyst<Self>,
    ) -> Option<Anatomy>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anatomy {
    pub theme: &'static str,
    /// The key of the last lesson of the course that it needs.
    pub lesson: &'static str,
    /// The moves of one side that must be seen, the last one included.
    pub depth: usize,
    /// How many of those leave the other side a choice of answers.
    pub branches: usize,
    /// The wrong moves that look good, for each right one.
    pub temptations: usize,
    /// Whether the first move threatens nothing, or goes against the rules of thumb.
    pub is_quiet: bool,
    /// The stones on the board.
    pub clutter: usize,
}

impl Anatomy {
    /// To the nearest ten, on the scale of the ladder.
    pub fn rating(&self) -> i32 {
        let points = DEPTH[self.depth.clamp(1, DEPTH.len()) - 1]
            + BRANCH * self.branches as i32
            + TEMPTATION * self.temptations.min(MOST_TEMPTATIONS).min(2 * self.depth - 1) as i32
            + QUIET * i32::from(self.is_quiet)
            + STONE * self.clutter as i32;
        (points + 5) / 10 * 10
    }
}
