//! The selective alpha-beta search.
//!
//! It prunes freely among estimates, but never on the way to a proof: a node is lost only when
//! every legal move has been refuted, or leaves a win by fours standing.

mod aspiration;
mod depth;
mod errors;
mod moves;
mod node;
mod path;
mod position;
mod proof;
mod split;
mod work;

use super::board::Board;
use super::cell::Cell;
use super::evaluator::Evaluator;
use super::network::Network;
use super::order::Order;
use super::score::{Value, WIN};
use super::shape::Shape;
use super::table::HashTable;
use super::tuning::Tuning;
use crate::games::gomoku::rules::Position;
use crate::model::{Rules, Side, Stop};
pub use aspiration::aspire;
pub use errors::Errors;
pub use moves::UNLIKELY;
pub use node::Node;
use path::{Path, Step};
pub use proof::Provers;
use std::sync::Arc;
use web_time::Instant;
use work::Split;
pub use work::{Pool, Trial};

/// The nodes between two looks at the clock.
const POLL: u64 = 128;
/// The same among threads, where one may be waiting for another to give up a needless move.
const SHARED_POLL: u64 = 8;

/// What a search reads, and shares with its other threads.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub network: &'a Network,
    pub tuning: &'a Tuning,
    pub table: &'a HashTable,
    pub errors: &'a Errors,
    pub stop: &'a Stop,
    /// Where to offer work, when other threads wait for it.
    pub pool: Option<&'a Pool>,
}

pub struct Search<'a> {
    pub context: Context<'a>,
    pub board: Board,
    pub evaluator: Evaluator<'a>,
    pub turn: Side,
    pub nodes: u64,
    pub node_limit: u64,
    pub deadline: Option<Instant>,
    /// The deadline waits for these.
    pub least_nodes: u64,
    /// Once this is set, values mean nothing.
    pub aborted: bool,
    next_poll: u64,
    ply: i32,
    order: Order,
    path: Path,
    /// The shared node under which this thread is working.
    split: Option<Arc<Split>>,
}

impl<'a> Search<'a> {
    pub fn new(context: Context<'a>, position: &Position) -> Self {
        Self {
            context,
            board: Board::new(position),
            evaluator: Evaluator::new(context.network, position),
            turn: position.turn(),
            nodes: 0,
            node_limit: u64::MAX,
            deadline: None,
            least_nodes: 0,
            aborted: false,
            next_poll: 0,
            ply: 0,
            order: Order::new(context.tuning),
            path: Path::new(),
            split: None,
        }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.context.table.prefetch(self.board.key_after(cell, self.turn));
        self.board.place(cell, self.turn);
        self.evaluator.place(&self.board, cell, self.turn);
        self.turn = self.turn.other();
        self.ply += 1;
        *self.path.at_mut(self.ply) = Step { cell, ..Step::default() };
    }

    #[inline]
    pub fn undo(&mut self) {
        self.board.lift();
        self.evaluator.lift();
        self.turn = self.turn.other();
        self.ply -= 1;
    }

    /// Whether the mover faces an open three.
    #[inline(always)]
    fn is_in_danger(&self) -> bool {
        self.board.can_make(self.turn.other(), Shape::Double)
    }

    /// The value of a five that is made with the `plies`th move from here.
    fn win_in(&self, plies: i32) -> Value {
        WIN - self.ply - plies
    }

    /// Counts a node, and says whether the search may go on.
    #[inline(always)]
    fn visit(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        !self.aborted
    }

    fn poll(&mut self) {
        self.next_poll = self.nodes + if self.context.pool.is_some() { SHARED_POLL } else { POLL };
        self.aborted |= self.nodes >= self.node_limit
            || self.context.stop.is_raised()
            || self.split.as_ref().is_some_and(|split| split.is_moot())
            || (self.nodes >= self.least_nodes
                && self.deadline.is_some_and(|it| Instant::now() >= it));
    }
}
