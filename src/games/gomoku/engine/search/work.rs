//! What a thread needs in order to help at another's node.

use super::node::Node;
use super::path::Step;
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::order::Experience;
use crate::games::gomoku::engine::score::Value;
use crate::games::pool;

pub type Pool = pool::Pool<Work>;
pub type Split = pool::Split<Work>;

/// What is asked of a move.
#[derive(Clone, Copy)]
pub enum Trial {
    /// Whether it beats the node's earlier moves.
    Rival { reduction: f32 },
    /// Its own value, which was `last` a depth ago.
    Line { last: Value },
}

pub struct Work {
    /// The way from the root to the node.
    pub steps: Vec<Step>,
    /// The owner's, since a thread that joins has learned from other positions.
    pub experience: Box<Experience>,
    pub node: Node,
    pub trials: std::vec::IntoIter<(Cell, Trial)>,
    pub values: Vec<(Cell, Value)>,
}

impl Iterator for Work {
    type Item = (Node, Cell, Trial);

    fn next(&mut self) -> Option<Self::Item> {
        self.trials.next().map(|(cell, trial)| (self.node, cell, trial))
    }
}
