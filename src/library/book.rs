//! Lines to be learned, known by their positions.

use crate::model::{Layout, Likeness, NodeId, Tree};
use std::collections::HashSet;

#[derive(Default)]
pub struct Book {
    positions: HashSet<Likeness>,
    /// The same, facing as they were written.
    written: HashSet<Likeness>,
}

impl Book {
    /// Adds every line of `tree` that passes through `from`.
    pub fn add<R: Layout>(&mut self, tree: &Tree<R>, from: NodeId) {
        for position in tree.nodes(from).map(|node| tree.position(node)) {
            self.positions.insert(position.likeness());
            self.written.insert(position.likeness_in(1));
        }
    }

    /// The moves that stay in the book, however the board is turned. Of those that mirror each
    /// other it gives one, and the written one if it can.
    pub fn moves<R: Layout>(&self, position: &R) -> Vec<R::Move> {
        let stays = |mv: R::Move| {
            let next = position.after(mv).ok()?.settled();
            let (likeness, facing) = (next.likeness(), next.likeness_in(1));
            self.positions
                .contains(&likeness)
                .then(|| (!self.written.contains(&facing), likeness, mv))
        };
        let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(stays).collect();
        moves.sort_by_key(|&(is_turned, ..)| is_turned);
        let mut seen = HashSet::new();
        moves.into_iter().filter(|it| seen.insert(it.1)).map(|it| it.2).collect()
    }
}
