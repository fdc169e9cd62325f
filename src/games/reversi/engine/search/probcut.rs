//! Multi-ProbCut: a shallow search that is far outside the window stands in for a deep one.

use super::table::Entry;
use super::{Certainty, DISC, Found, Pass, Search};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;

/// The standard errors by which a bound from the table must clear the window, above and below.
const SURE_LEAD: f32 = 1.43;
const SURE_DEFICIT: f32 = 1.93;

/// How many standard errors outside the window a shallow result must be. In self-play it pays to
/// trust a lead far sooner than a deficit.
fn boldness(pass: Pass, is_ahead: bool) -> f32 {
    match pass {
        Pass::Depth(plies) => (if is_ahead { 1.06 } else { 2.36 }) - 0.03 * plies.min(12) as f32,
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

/// A score that very likely settles a search of `depth`, from what a shallower one left in the table.
#[inline(always)]
pub(super) fn forecast(entry: Entry, board: Board, depth: u32, alpha: i32) -> Option<i32> {
    let shallow = Some(u32::from(entry.rank)).filter(|&shallow| shallow < depth)?;
    let error = error(board.empties(), shallow, depth + 1);
    let (lead, deficit) = (i32::from(entry.lower) - alpha, alpha - i32::from(entry.upper));
    if lead as f32 > SURE_LEAD * error {
        Some(alpha + 1 + lead / 2)
    } else {
        (deficit as f32 > SURE_DEFICIT * error).then_some(alpha - deficit / 2)
    }
}

impl<K: Kernel> Search<'_, K> {
    /// A score that very likely settles whether `pass` would find more than `alpha`.
    #[inline(always)]
    pub(super) fn probcut(&mut self, board: Board, pass: Pass, alpha: i32) -> Found<Option<i32>> {
        let empties = board.empties();
        let (deep, shallow) = match pass {
            Pass::Depth(plies) if plies < 4 => (plies, 0),
            Pass::Depth(plies) => (plies, (5 * plies + 1) / 16 * 2 - plies % 2),
            Pass::End(_) => (empties, empties.saturating_sub(10) / 4 * 2),
        };
        let lead = self.evaluate(board) - alpha;
        let boldness = boldness(pass, lead > 0);
        // A bound that keeps some of the lead can answer other windows too.
        let verdict = Some(alpha + i32::from(lead > 0) + lead / 4);
        // The evaluation alone must be clearer still, where a search could check it.
        let caution = match pass {
            _ if shallow == 0 => 0.0,
            Pass::Depth(_) => 1.55,
            Pass::End(_) => 1.0,
        };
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
