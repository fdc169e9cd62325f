//! Multi-ProbCut: a shallow search that is far outside the window stands in for a deep one.

use super::{Certainty, DISC, Found, Pass, Search};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;

/// How many standard errors outside the window a shallow result must be.
fn boldness(pass: Pass) -> f32 {
    match pass {
        Pass::Depth(_) => 1.35,
        Pass::End(Certainty::Rough) => 0.8,
        Pass::End(Certainty::Fair) => 1.5,
        Pass::End(Certainty::Firm | Certainty::Exact) => 2.4,
    }
}

/// The standard error of a `shallow` search as a forecast of a `deep` one, fitted to what
/// `reversi-train --calibrate` measures. Late positions are sharper, and late plies change less.
#[inline(always)]
fn error(empties: u32, shallow: u32, deep: u32) -> f32 {
    let sharpness = (600.0 - 9.5 * empties as f32).max(130.0);
    let drift = |plies: u32| 3.3 * plies as f32 / (plies as f32 + 9.0);
    sharpness * (drift(deep.max(2)) - drift(shallow)).sqrt()
}

impl<K: Kernel> Search<'_, K> {
    /// A score that very likely settles whether `pass` would find more than `alpha`.
    #[inline(always)]
    pub(super) fn probcut(&mut self, board: Board, pass: Pass, alpha: i32) -> Found<Option<i32>> {
        let empties = board.empties();
        let (deep, shallow) = match pass {
            Pass::Depth(plies) if plies < 4 => (plies, 0),
            Pass::Depth(plies) => (plies, plies / 4 * 2 - plies % 2),
            Pass::End(_) => (empties, empties.saturating_sub(10) / 4 * 2),
        };
        let boldness = boldness(pass);
        let lead = self.evaluate(board) - alpha;
        let verdict = Some(if lead > 0 { alpha + 1 } else { alpha });
        // The evaluation alone must be clearer still, where a search could check it.
        let caution = if shallow == 0 { 0.0 } else { 1.0 };
        if lead.abs() as f32 > (boldness + caution) * error(empties, 0, deep) {
            return Ok(verdict);
        }
        let margin = (boldness * error(empties, shallow, deep)) as i32;
        let bound = if lead > 0 { alpha + margin } else { alpha - margin };
        if shallow == 0 || bound.abs() >= 64 * DISC {
            return Ok(None);
        }
        let is_above = self.search(board, shallow, bound, bound + 1)? > bound;
        Ok(verdict.filter(|_| is_above == (lead > 0)))
    }
}
