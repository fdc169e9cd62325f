//! The openings that have names.

use crate::model::{Layout, Likeness, NodeId, Tree};
use crate::words::Phrase;

pub struct Opening<R: Layout> {
    pub name: Phrase,
    /// From the usual start.
    pub tree: Tree<R>,
    likeness: Likeness,
}

/// Implemented by the position of a game whose openings have names.
pub trait Named: Layout {
    fn openings() -> &'static [Opening<Self>];
}

impl<R: Layout> Opening<R> {
    /// `moves` are a legal game from `start`, with spaces between them.
    pub fn new(name: Phrase, start: R, moves: &str) -> Self {
        let mut tree = Tree::new(start);
        let mut moves = moves.split(' ').map(|word| word.parse().ok());
        let end = moves.try_fold(NodeId::ROOT, |node, mv| tree.add(node, mv?).ok());
        let likeness = tree.position(end.expect("a test replays every opening")).likeness();
        Self { name, tree, likeness }
    }

    pub fn position(&self) -> &R {
        self.tree.position(self.tree.main_end())
    }

    /// Whether `other`'s moves pass through this opening.
    pub fn leads_to(&self, other: &Self) -> bool {
        let node = other.tree.line(other.tree.main_end()).get(self.length()).copied();
        node.is_some_and(|node| other.tree.position(node).likeness() == self.likeness)
    }

    pub fn length(&self) -> usize {
        self.tree.number(self.tree.main_end())
    }
}

/// The last named opening that was reached on the way to `node`.
pub fn opening_at<R: Named>(tree: &Tree<R>, node: NodeId) -> Option<&'static Opening<R>> {
    let longest = R::openings().iter().map(Opening::length).max()?;
    tree.ancestry(node).filter(|&node| tree.number(node) <= longest).find_map(|node| {
        let likeness = tree.position(node).likeness();
        R::openings().iter().find(|opening| opening.likeness == likeness)
    })
}
