//! The steps that try a position's moves.

use super::depth::USUAL_WIDTH;
use super::node::Best;
use super::{Node, Search, Trial};
use crate::games::gomoku::engine::cell::{Cell, CellSet};
use crate::games::gomoku::engine::fours;
use crate::games::gomoku::engine::score::{Value, is_proved};
use crate::games::gomoku::engine::table::Entry;

/// The least depth at which the table's move is tested for being the only one.
const SINGULAR_DEPTH: f32 = 9.0;

/// The promise taken from a move that is far from every stone.
pub const UNLIKELY: f32 = 5.0;

impl Search<'_> {
    /// Tries the table's move, and then the others.
    pub(super) fn expand(&mut self, mut node: Node, known: Option<Entry>) -> Best {
        let mut best = known.map_or(Best::NONE, |entry| self.try_remembered(entry, node));
        if best.cell.is_none() && node.depth > 3.0 {
            node.depth -= self.context.tuning.unknown;
        }
        if best.value < node.beta {
            best = self.try_others(node, best.cell, best);
        }
        if let Some(cell) = best.cell.filter(|_| best.value >= node.beta) {
            self.order.note_cut(cell, self.turn, self.ply, node.depth);
        }
        best
    }

    /// Tries the table's move, and goes deeper if it is the only good one.
    fn try_remembered(&mut self, entry: Entry, mut node: Node) -> Best {
        let is_legal =
            |&cell: &Cell| self.board.free().contains(cell) && self.board.allows(cell, self.turn);
        let Some(cell) = entry.best.filter(is_legal) else { return Best::NONE };
        if self.is_singular(cell, entry, node) {
            node.depth += self.context.tuning.singular;
        }
        Best { value: self.try_move(cell, node, None), cell: Some(cell) }
    }

    /// Whether a shallow search finds every move but `cell` clearly worse.
    fn is_singular(&mut self, cell: Cell, entry: Entry, node: Node) -> bool {
        let is_trusted = entry.at_least && entry.depth >= node.depth - 3.0;
        if node.depth < SINGULAR_DEPTH || !is_trusted || is_proved(entry.value) {
            return false;
        }
        let beta = entry.value - self.context.tuning.singular_margin as Value;
        let test = Node { alpha: beta - 1, beta, depth: node.depth / 2.0, ..node };
        self.try_others(test, Some(cell), Best::NONE).value < beta
    }

    /// Tries the moves other than `tried`, until one reaches beta or the rest are too unlikely.
    fn try_others(&mut self, node: Node, tried: Option<Cell>, best: Best) -> Best {
        let best = match fours::threat(&mut self.board, self.turn, &mut self.nodes) {
            Some(threat) => self.try_defences(node, threat, tried, best),
            None => self.try_near_then_far(node, tried, best),
        };
        let is_stuck = best.is_lost() && best.cell.is_none() && !self.board.can_move(self.turn);
        if is_stuck { Best { value: 0, ..best } } else { best }
    }

    /// Every other move loses to the threat, and so needs no search.
    fn try_defences(
        &mut self,
        node: Node,
        threat: fours::Threat,
        tried: Option<Cell>,
        mut best: Best,
    ) -> Best {
        best.value = best.value.max(-self.win_in(threat.plies + 1));
        if best.value >= node.beta {
            return best;
        }
        self.try_all(node, threat.defences, tried, best, 0.0)
    }

    /// The far moves matter only to complete the proof of a loss.
    fn try_near_then_far(&mut self, node: Node, tried: Option<Cell>, best: Best) -> Best {
        let near = self.board.candidates();
        let best = self.try_all(node, near, tried, best, 0.0);
        if !best.is_lost() || best.value >= node.beta {
            return best;
        }
        self.try_all(node, *self.board.free() - near, tried, best, UNLIKELY)
    }

    /// Tries `cells` by their promise, less `doubt`, each more reduced than the last.
    fn try_all(
        &mut self,
        mut node: Node,
        cells: CellSet,
        tried: Option<Cell>,
        mut best: Best,
        doubt: f32,
    ) -> Best {
        let list = self.order.open(&mut self.evaluator, cells, self.turn, self.ply);
        let (mut place, mut top) = (usize::from(best.cell.is_some()), None);
        let width = self.order.width(list) - USUAL_WIDTH;
        let doubt = doubt + self.context.tuning.by_width * width;
        let mut rivals = Vec::new();
        while let Some((cell, promise)) = self.order.take(list) {
            if !self.board.allows(cell, self.turn) {
                continue;
            }
            let surprise = *top.get_or_insert(promise) - promise + doubt;
            if tried == Some(cell) {
                continue;
            }
            place += 1;
            node.alpha = node.alpha.max(best.value);
            let value = if best.cell.is_none() {
                self.try_move(cell, Node { depth: node.depth + self.favour(width), ..node }, None)
            } else {
                let usual = self.reduction(node, surprise, place);
                let (least, reduction) = self.shares(cell, usual);
                if !best.is_lost() && self.is_skipped(node, least) {
                    break;
                } else if !best.is_lost() && self.is_skipped(node, reduction) {
                    continue;
                } else if !best.is_lost() && self.is_shared(node) {
                    rivals.push((cell, Trial::Rival { reduction }));
                    continue;
                }
                self.try_move(cell, node, Some(reduction))
            };
            if value > best.value || best.cell.is_none() {
                best = Best { value: value.max(best.value), cell: Some(cell) };
            }
            if value >= node.beta || self.aborted {
                break;
            }
            if node.expects_cut {
                self.order.note_failure(cell, self.turn, node.depth);
            }
        }
        self.order.close(list);
        if !rivals.is_empty() {
            for (cell, value) in self.share(node, rivals) {
                if value > best.value {
                    best = Best { value, cell: Some(cell) };
                }
            }
        }
        best
    }

    /// The value of playing `cell`. All moves but a node's first have a `reduction`, and must
    /// beat alpha at that lesser depth before they get the full one.
    pub fn try_move(&mut self, cell: Cell, node: Node, reduction: Option<f32>) -> Value {
        let was_threatened = self.is_in_danger();
        self.play(cell);
        let depth = node.depth - self.cost(was_threatened);
        let mut value = node.alpha + 1;
        if let Some(reduction) = reduction {
            let probe = Node { beta: node.alpha + 1, ..node };
            self.path.at_mut(self.ply).reduction = reduction;
            value = -self.value(Node { expects_cut: true, ..probe.reply(depth - reduction) });
            self.path.at_mut(self.ply).reduction = 0.0;
            if value > node.alpha && reduction > 0.0 && depth > 0.0 {
                value = -self.value(probe.reply(depth));
            }
        }
        if reduction.is_none() || value > node.alpha && value < node.beta {
            value = -self.value(node.reply(depth));
        }
        self.undo();
        value
    }
}
