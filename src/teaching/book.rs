//! Lines to be learned, known by their positions.

use crate::model::marks::judgement;
use crate::model::{CanonicalHash, NodeId, Rules, Side, Tree};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Book {
    positions: HashSet<CanonicalHash>,
    /// The same, facing as they were written.
    written: HashSet<CanonicalHash>,
    /// The signs of the moves not to be learned, by the positions before and after them.
    faults: HashMap<[CanonicalHash; 2], &'static str>,
}

/// The sign of the move at `node`, if it is marked as bad. A dubious move may be a gambit that is
/// meant, so it counts only beside a move that is not doubted.
fn fault<R: Rules>(tree: &Tree<R>, parent: NodeId, node: NodeId) -> Option<&'static str> {
    let sign = |node| judgement(tree.note(node));
    let has_better = || tree.children(parent).iter().any(|&it| !sign(it).starts_with('?'));
    Some(sign(node)).filter(|&sign| matches!(sign, "?" | "??") || sign == "?!" && has_better())
}

impl Book {
    /// Adds the lines of `tree` that pass through `from`, as far as any fault of the `learner`'s.
    /// The other side's faults stay, since their punishment is there to be learned.
    pub fn add<R: Rules>(&mut self, tree: &Tree<R>, from: NodeId, learner: Side) {
        let mut waiting = vec![from];
        while let Some(node) = waiting.pop() {
            let position = tree.position(node);
            self.positions.insert(position.canonical_hash());
            self.written.insert(position.facing_hash());
            for &child in tree.children(node) {
                match fault(tree, node, child).filter(|_| tree.mover(child) == Some(learner)) {
                    Some(sign) => {
                        self.faults
                            .insert([position, tree.position(child)].map(R::canonical_hash), sign);
                    }
                    None => waiting.push(child),
                }
            }
        }
    }

    /// The sign of `mv`, if it is one of the learner's faults.
    pub fn fault<R: Rules>(&self, position: &R, mv: R::Move) -> Option<&'static str> {
        let next = position.after(mv).ok()?.settled();
        self.faults.get(&[position, &next].map(R::canonical_hash)).copied()
    }

    pub fn has_fault_at<R: Rules>(&self, position: &R) -> bool {
        let canonical_hash = position.canonical_hash();
        self.faults.keys().any(|[before, _]| *before == canonical_hash)
    }

    /// The moves that stay in the book, however the board is turned. Of those that mirror each
    /// other it gives one, and the written one if it can.
    pub fn moves<R: Rules>(&self, position: &R) -> Vec<R::Move> {
        let stays = |mv: R::Move| {
            let next = position.after(mv).ok()?.settled();
            let (canonical_hash, facing) = (next.canonical_hash(), next.facing_hash());
            (self.positions.contains(&canonical_hash) && self.fault(position, mv).is_none())
                .then(|| (!self.written.contains(&facing), canonical_hash, mv))
        };
        let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(stays).collect();
        moves.sort_by_key(|&(is_turned, ..)| is_turned);
        let mut seen = HashSet::new();
        moves.into_iter().filter(|it| seen.insert(it.1)).map(|it| it.2).collect()
    }
}
