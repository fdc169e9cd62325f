//! What a format that holds one line leaves out.

use super::{Record, with_game};
use crate::model::{NodeId, marks};
use crate::words::{Phrase, phrase};

/// Marks count as comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    Variations,
    Comments,
    Both,
}

impl Omission {
    /// What `record` has besides the moves of one line.
    pub fn of(record: &Record) -> Option<Self> {
        let (has_forks, has_comments) = with_game!(record, game => {
            let tree = &game.tree;
            let has_marks = || tree.nodes(NodeId::ROOT).any(|it| marks::has_any(tree.note(it)));
            (tree.has_forks(), tree.has_comments() || has_marks())
        });
        match (has_forks, has_comments) {
            (true, true) => Some(Self::Both),
            (true, false) => Some(Self::Variations),
            (false, true) => Some(Self::Comments),
            (false, false) => None,
        }
    }

    /// What is left out of two games together.
    pub fn and(self, other: Self) -> Self {
        if self == other { self } else { Self::Both }
    }
}

impl From<Omission> for Phrase {
    fn from(omission: Omission) -> Self {
        match omission {
            Omission::Variations => phrase!(omitted_variations),
            Omission::Comments => phrase!(omitted_comments),
            Omission::Both => phrase!(omitted_both),
        }
    }
}
