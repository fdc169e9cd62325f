//! The openings that have names.

use crate::model::{CanonicalHash, NodeId, Rules, Tree};
use crate::words::Phrase;

pub struct Opening<R: Rules> {
    pub name: Phrase,
    /// From the usual start.
    pub tree: Tree<R>,
    pub(super) canonical_hash: CanonicalHash,
}

impl<R: Rules> Opening<R> {
    /// `moves` are a legal game from `start`, with spaces between them.
    pub fn new(name: Phrase, start: R, moves: &str) -> Self {
        let mut tree = Tree::new(start);
        let mut moves = moves.split(' ').map(|word| word.parse().ok());
        let end = moves.try_fold(NodeId::ROOT, |node, mv| tree.add(node, mv?).ok());
        let canonical_hash =
            tree.position(end.expect("a test replays every opening")).canonical_hash();
        Self { name, tree, canonical_hash }
    }

    pub fn position(&self) -> &R {
        self.tree.position(self.tree.main_end())
    }

    /// Whether `other`'s moves pass through this opening.
    pub fn leads_to(&self, other: &Self) -> bool {
        let node = other.tree.line(other.tree.main_end()).get(self.length()).copied();
        node.is_some_and(|node| other.tree.position(node).canonical_hash() == self.canonical_hash)
    }

    pub fn length(&self) -> usize {
        self.tree.number(self.tree.main_end())
    }
}
