//! How deep each move is searched.

use super::path::Look;
use super::{Node, Search};
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::rough::ln;
use crate::games::gomoku::engine::score::to_log_odds;
use crate::games::gomoku::engine::shape::Shape;

/// The width of a choice of moves that is neither wide nor narrow.
pub const USUAL_WIDTH: f32 = 0.8;
/// The log odds that a move which is not the first usually loses.
const USUAL_LOSS: f32 = 0.5;

impl Search<'_> {
    /// How much less deep the `place`th move is searched, if it trails the best by `surprise`.
    pub fn reduction(&self, node: Node, surprise: f32, place: usize) -> f32 {
        let tuning = self.context.tuning;
        let lateness = tuning.by_surprise * surprise + tuning.by_place * ln(place as f32);
        let look = self.path.at(self.ply).look;
        let deficit =
            look.map_or(0.0, |look| to_log_odds(node.alpha - look.guess).clamp(-1.5, 2.5));
        let growth = 1.0 + tuning.by_depth * ln(node.depth.max(1.0));
        let reduction = (lateness * growth + tuning.by_deficit * deficit).max(0.0);
        if node.is_principal() {
            reduction * tuning.principal
        } else if node.expects_cut {
            reduction + tuning.expected_cut
        } else {
            reduction
        }
    }

    /// The least part of `reduction` that any move could get here, and the part that `cell` gets.
    #[inline(always)]
    pub(super) fn shares(&self, cell: Cell, reduction: f32) -> (f32, f32) {
        let tuning = self.context.tuning;
        let quiet = if self.is_in_danger() { reduction * tuning.defence } else { reduction };
        let attack = quiet * tuning.attack;
        let makes = |shape| self.board.directions(cell, self.turn, shape) != 0;
        (attack, if makes(Shape::Four) || makes(Shape::OpenThree) { attack } else { quiet })
    }

    /// Whether a move that is reduced so much is not worth a look.
    pub fn is_skipped(&self, node: Node, reduction: f32) -> bool {
        let tuning = self.context.tuning;
        node.depth - 1.0 - reduction < tuning.skip_per_ply * node.depth - tuning.skip_below
    }

    /// The depth that a node's first move gains, if the choice is by `width` wider than usual.
    #[inline(always)]
    pub(super) fn favour(&self, width: f32) -> f32 {
        -self.context.tuning.by_narrowness * width
    }

    /// The depth that a reduced move gains or loses once the network has seen what it leads to.
    #[inline(always)]
    pub(super) fn second_thought(&self, look: Look) -> f32 {
        let reduction = self.path.at(self.ply).reduction;
        let before = self.path.at(self.ply - 1).look.filter(|_| reduction > 0.0);
        before.map_or(0.0, |before| {
            let gain = to_log_odds(-look.estimate - before.estimate) + USUAL_LOSS;
            (self.context.tuning.by_gain * gain.clamp(-2.0, 2.0)).min(reduction)
        })
    }

    /// The depth that the move just played uses up. Forcing play costs less.
    #[inline(always)]
    pub(super) fn cost(&self, was_threatened: bool) -> f32 {
        let tuning = self.context.tuning;
        if self.board.can_make(self.turn.other(), Shape::Five) {
            tuning.four_cost
        } else if was_threatened {
            tuning.defence_cost
        } else if self.is_in_danger() {
            tuning.three_cost
        } else {
            1.0
        }
    }
}
