//! Taking moves back, and what other lines do to a match's result.

use super::{Match, Stake};
use crate::model::game::Seat;
use crate::model::node::NodeId;
use crate::model::rules::Rules;
use crate::model::scoresheet::Scoresheet;

impl<R: Rules> Match<R> {
    /// Undo and redo stop where a person is to move, or at every move if nobody plays.
    pub fn is_stop(&self, node: NodeId) -> bool {
        let game = self.game();
        let is_computers = game.actor(node) != Seat::Person && self.ending_at(node).is_none();
        !(is_computers && game.seats.contains(&Seat::Person))
            && game.tree.number(node) >= game.details.imposed
    }

    /// Makes the line that is followed the main one.
    pub fn make_main(&mut self) {
        self.rearrange(|sheet| sheet.set_main(sheet.tree().line_end(sheet.end())));
        self.note_score(self.tree().main_end());
    }

    /// Removes `node` and all that follows it, and goes to its parent.
    pub fn delete(&mut self, node: NodeId) {
        self.conduct.used_undo |= !self.is_finished();
        self.rearrange(|sheet| sheet.remove(node));
    }

    /// A result belongs to its line. If another line becomes the main one, the game is open
    /// again, and that result stays among its scores.
    fn rearrange(&mut self, change: impl FnOnce(&mut Scoresheet<R>)) {
        let (main_end, was_finished) = (self.tree().main_end(), self.is_finished());
        change(&mut self.sheet);
        if was_finished && self.tree().main_end() != main_end {
            self.sheet.game.result = None;
            self.conduct.stake = Stake::None;
            self.conduct.used_undo = true;
        }
    }
}
