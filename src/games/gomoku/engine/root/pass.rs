//! Finding the best of the root's moves at one depth.

use super::{Root, RootMove};
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::score::{PROVED, Value, WIN, is_proved};
use crate::games::gomoku::engine::search::{Node, Trial, aspire};
use std::ops::Range;

impl Root<'_> {
    /// Has the threads find the values of the best lines side by side, which keeps them busier
    /// than sharing one line after another.
    pub(super) fn score_ahead(&mut self, depth: u32) {
        let (lines, node) = (self.lines(), Node::open(depth as f32));
        self.moves.iter_mut().for_each(|mv| mv.is_current = false);
        if lines > 1 && self.search.is_shared(node) {
            let moves = &mut self.moves[..lines];
            let open = moves.iter().filter(|mv| !is_proved(mv.value));
            let trials = open.map(|mv| (mv.cell, Trial::Line { last: mv.value })).collect();
            for (cell, value) in self.search.share(node, trials) {
                let index = place(moves, cell);
                moves[index] = RootMove { value, is_current: true, ..moves[index] };
            }
            moves.sort_by_key(|mv| -mv.value);
        }
    }

    /// Brings the best of the moves in `range` to its front, with its value.
    pub(super) fn settle(&mut self, range: Range<usize>, depth: u32) {
        aspire(self.moves[range.start].value, depth as f32, |node| {
            let value = self.pass(range.clone(), node);
            (!self.search.aborted).then_some(value)
        });
    }

    /// One search of the moves in `range`. Each that beats alpha goes to the front.
    fn pass(&mut self, range: Range<usize>, mut node: Node) -> Value {
        let (moves, search) = (&mut self.moves[range], &mut self.search);
        let (mut best, mut rivals) = (-WIN, Vec::new());
        for index in 0..moves.len() {
            let RootMove { cell, value: last, surprise, bonus, is_current } = moves[index];
            let is_known = is_current || last == WIN - 1;
            let reduction = (index > 0).then(|| search.reduction(node, surprise, index + 1));
            if let Some(reduction) = reduction.filter(|_| best > -PROVED) {
                if search.is_skipped(node, reduction) || last <= -PROVED {
                    continue;
                } else if search.is_shared(node) && self.goal.noise == 0 && !is_known {
                    rivals.push((cell, Trial::Rival { reduction }));
                    continue;
                }
            }
            let shift = |value: Value, by: Value| if is_proved(value) { value } else { value + by };
            let value = if is_known {
                last
            } else {
                let (alpha, beta) = (shift(node.alpha, -bonus), shift(node.beta, -bonus));
                shift(search.try_move(cell, Node { alpha, beta, ..node }, reduction), bonus)
            };
            if search.aborted {
                return best;
            }
            best = best.max(value);
            note(&mut moves[..=index], value, &mut node);
            if value >= node.beta {
                return best;
            }
        }
        for (cell, value) in search.share(node, rivals) {
            let index = place(moves, cell);
            best = best.max(value);
            note(&mut moves[..=index], value, &mut node);
        }
        best
    }
}

fn place(moves: &[RootMove], cell: Cell) -> usize {
    moves.iter().position(|mv| mv.cell == cell).expect("only these moves were offered")
}

/// The last of `moves` has been found to be worth `value`.
fn note(moves: &mut [RootMove], value: Value, node: &mut Node) {
    let index = moves.len() - 1;
    let mv = &mut moves[index];
    if value <= -PROVED || index == 0 && mv.value < PROVED {
        mv.value = value;
    }
    if value > node.alpha {
        (mv.value, mv.surprise, node.alpha) = (value, mv.surprise.min(1.0), value);
        moves.rotate_right(1);
    }
}
