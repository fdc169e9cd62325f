//! How deep each move is searched.

use super::{Node, Search};
use crate::games::gomoku::engine::shape::Shape;

impl Search<'_> {
    /// How much less deep the `place`th move is searched, if it trails the best by `surprise`.
    pub fn reduction(&self, node: Node, surprise: f32, place: usize) -> f32 {
        let tuning = self.context.tuning;
        let lateness = tuning.by_surprise * surprise + tuning.by_place * log(place as f32);
        let reduction = lateness * (1.0 + tuning.by_depth * log(node.depth.max(1.0)));
        if node.is_principal() {
            reduction * tuning.principal
        } else if node.expects_cut {
            reduction + tuning.expected_cut
        } else {
            reduction
        }
    }

    /// Whether a move that is reduced so much is not worth a look.
    pub fn is_skipped(&self, node: Node, reduction: f32) -> bool {
        node.depth - 1.0 - reduction < -self.context.tuning.skip_below
    }

    /// The depth that the move just played uses up. Forcing play costs less.
    #[inline(always)]
    pub(super) fn cost(&self, was_threatened: bool) -> f32 {
        let tuning = self.context.tuning;
        if self.board.can_make(self.turn.other(), Shape::Five) {
            tuning.four_cost
        } else if was_threatened {
            tuning.defence_cost
        } else {
            1.0
        }
    }
}

/// Roughly the natural logarithm, from the bits of `x`: quick, and the same on every machine.
#[inline(always)]
fn log(x: f32) -> f32 {
    (x.to_bits() as i32 - 1f32.to_bits() as i32) as f32 * (std::f32::consts::LN_2 / 8_388_608.0)
}
