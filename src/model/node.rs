//! What a node of a tree is known by, what leads to it, and what is said there.

use super::side::Side;
use serde::{Deserialize, Serialize};

/// A position in a tree. It means the same for as long as the tree lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);

    pub(super) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a player does that gets a node. All but a move and a pass leave the board as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play<M> {
    Move(M),
    /// By choice, as renju allows.
    Pass,
    Take(Side),
    /// Takes no colour, and goes on with the opening rule's other steps.
    Branch,
    Declare(u8),
    Offer(M),
}

impl<M> Play<M> {
    pub fn mv(self) -> Option<M> {
        if let Self::Move(mv) = self { Some(mv) } else { None }
    }

    pub fn is_choice(self) -> bool {
        !matches!(self, Self::Move(_) | Self::Pass)
    }

    pub fn map(self, change: impl FnOnce(M) -> M) -> Self {
        match self {
            Self::Move(mv) => Self::Move(change(mv)),
            Self::Offer(mv) => Self::Offer(change(mv)),
            other => other,
        }
    }
}

/// What is said at a node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Names and values as SGF has them: marks, and what another program put there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<(String, String)>,
}

impl Note {
    /// Adds a paragraph to the comment.
    pub fn say(&mut self, more: &str) {
        if !self.comment.is_empty() && !more.is_empty() {
            self.comment.push_str("\n\n");
        }
        self.comment.push_str(more);
    }
}
