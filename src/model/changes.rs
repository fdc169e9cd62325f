//! How a packed tree differs from its bulk, which is all that a save must write again.
//!
//! A node is referred to by its place: the bulk's come first, and then those that were added.

use super::bulk::Bulk;
use super::node::{NodeId, Note};
use super::rules::Rules;
use super::tree::Tree;
use super::{lines, word};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Changes {
    /// Each play after its parent's place, as in `12:h8`.
    #[serde(skip_serializing_if = "String::is_empty")]
    added: String,
    /// Where the main line stops although variations go on.
    stop: Option<usize>,
    /// The children of each node that has lost one, or has them in another order.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    children: BTreeMap<String, Vec<usize>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<String, Note>,
}

impl Changes {
    /// `None` unless the tree is packed.
    pub fn of<R: Rules>(tree: &Tree<R>) -> Option<Self> {
        let bulk = tree.bulk()?;
        let mut changes = Self { stop: tree.early_end.map(NodeId::index), ..Self::default() };
        let added = (bulk.count()..bulk.count() + tree.nodes.len()).map(NodeId::at);
        let mut grown = BTreeMap::<_, Vec<_>>::new();
        for node in added.clone() {
            let Some((parent, play)) = tree.parent(node).zip(tree.play(node)) else { continue };
            let space = if changes.added.is_empty() { "" } else { " " };
            _ = write!(changes.added, "{space}{}:", parent.index());
            word::write(play, &mut changes.added);
            grown.entry(parent).or_default().push(node);
        }
        for node in tree.changed.keys().copied().chain(added) {
            let (packed, note) = match node.index() < bulk.count() {
                true => (bulk.children(node), bulk.note(node)),
                false => (&[][..], &Note::default()),
            };
            let (children, key) = (tree.children(node), || node.index().to_string());
            if packed.iter().chain(grown.get(&node).into_iter().flatten()).ne(children) {
                changes.children.insert(key(), children.iter().map(|it| it.index()).collect());
            }
            if tree.note(node) != note {
                changes.notes.insert(key(), tree.note(node).clone());
            }
        }
        Some(changes)
    }

    /// The tree that these make of the bulk with this `text` and `digest`.
    pub fn apply<R: Rules>(&self, start: R, text: &str, digest: u64) -> Result<Tree<R>, Phrase> {
        let mut tree = Tree::of_bulk(Bulk::read(start, text, digest).ok_or(phrase!(bad_library))?);
        let find = |tree: &Tree<R>, place: Option<usize>| {
            place.and_then(|place| tree.at_place(place)).ok_or(phrase!(stray_change))
        };
        for added in self.added.split_whitespace() {
            let (place, word) = added.split_once(':').unwrap_or_default();
            let parent = find(&tree, place.parse().ok())?;
            lines::add(&mut tree, parent, word)?;
        }
        for (place, places) in &self.children {
            let node = find(&tree, place.parse().ok())?;
            let mut own: HashSet<_> = tree.children(node).iter().copied().collect();
            let child = |&place| tree.at_place(place).filter(|it| own.remove(it));
            let children = places.iter().map(child).collect::<Option<_>>();
            tree.node_mut(node).children = children.ok_or(phrase!(stray_change))?;
        }
        for (place, note) in &self.notes {
            let node = find(&tree, place.parse().ok())?;
            *tree.note_mut(node) = note.clone();
        }
        tree.early_end = self.stop.map(|place| find(&tree, Some(place))).transpose()?;
        Ok(tree)
    }
}

impl<R: Rules> Tree<R> {
    /// In a packed tree.
    pub fn place_of(&self, node: NodeId) -> usize {
        node.index()
    }

    pub fn at_place(&self, place: usize) -> Option<NodeId> {
        (place < self.packed_count() + self.nodes.len()).then(|| NodeId::at(place))
    }
}
