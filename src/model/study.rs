//! A record or a set position. Any move may be tried anywhere, and no result is at stake.

use super::node::{NodeId, Play};
use super::opening::Refusal;
use super::rules::Rules;
use super::scoresheet::Scoresheet;
use derive_more::{Deref, DerefMut};

#[derive(Clone, Debug, PartialEq, Eq, Deref, DerefMut)]
pub struct Study<R: Rules> {
    #[deref]
    #[deref_mut]
    pub sheet: Scoresheet<R>,
    /// Whether it has been on the study board, which is then where it opens.
    pub is_on_study_board: bool,
    /// Whether its record names no rule, and the player has not chosen one.
    pub is_rule_assumed: bool,
}

impl<R: Rules> Study<R> {
    pub fn new(sheet: Scoresheet<R>) -> Self {
        Self { sheet, is_on_study_board: false, is_rule_assumed: false }
    }

    /// A new move is a variation, even after the recorded result.
    pub fn play(&mut self, play: Play<R::Move>) -> Result<(), Refusal> {
        self.check(play).map(|()| self.sheet.add(play))
    }

    /// Makes the line that is followed the main one.
    pub fn make_main(&mut self) {
        self.sheet.set_main(self.tree().line_end(self.end()));
    }

    /// Removes `node` and all that follows it, and goes to its parent.
    pub fn delete(&mut self, node: NodeId) {
        self.sheet.remove(node);
    }
}
