//! The search: a selective midgame and an endgame solver, on several threads.

mod children;
mod endgame;
mod last;
mod midgame;
mod near;
mod notes;
mod order;
mod pass;
mod probcut;
mod root;
mod round;
mod split;
mod stability;
mod table;
mod task;
mod think;
#[cfg(target_arch = "x86_64")]
mod wide;
mod work;

use super::eval::{DISC, Network};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;
use crate::model::Stop;
use notes::{ESTIMATES, Notes};
use pass::INFINITE;
pub use pass::{Certainty, Pass};
pub use stability::stable;
use std::sync::Arc;
use table::HashTable;
pub use task::{Scored, SearchResult, Task};
use web_time::Instant;
use work::{Pool, Split};

/// The nodes between looks at the clock and the stop flag.
const POLL_NODES: u64 = 1024;

/// A network, and what searches with it remember from one to the next.
pub struct Searcher<'a> {
    network: &'a Network,
    table: HashTable,
    /// One for each thread that has run, and never empty.
    notes: Vec<Notes>,
}

impl<'a> Searcher<'a> {
    pub fn new(network: &'a Network, table_bytes: usize) -> Self {
        Self { network, table: HashTable::new(table_bytes), notes: vec![Notes::default()] }
    }
}

/// The search was stopped, ran out of its limits, or is no longer needed.
struct Halt;

type Found<T = i32> = Result<T, Halt>;

/// When to halt.
#[derive(Clone, Copy)]
struct Budget<'a> {
    stop: &'a Stop,
    deadline: Option<Instant>,
    /// The deadline waits for these.
    least_nodes: u64,
    nodes: Option<u64>,
}

/// One thread's search.
struct Search<'a, K> {
    kernel: K,
    network: &'a Network,
    table: &'a HashTable,
    notes: &'a mut Notes,
    budget: Budget<'a>,
    /// Where to offer work, when there are other threads.
    pool: Option<&'a Pool>,
    /// The shared node under which this thread is working.
    split: Option<Arc<Split>>,
    certainty: Certainty,
    /// Counts the endgame results taken on trust. A subtree that adds none is exact.
    guesses: u64,
    nodes: u64,
    next_poll: u64,
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    fn visit(&mut self) -> Found<()> {
        self.nodes += 1;
        if self.nodes < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Found<()> {
        let Budget { stop, deadline, least_nodes, nodes } = self.budget;
        if stop.is_raised()
            || nodes.is_some_and(|most| self.nodes >= most)
            || (self.nodes >= least_nodes && deadline.is_some_and(|it| Instant::now() >= it))
            || self.split.as_ref().is_some_and(|split| split.is_moot())
        {
            return Err(Halt);
        }
        self.next_poll = self.nodes + POLL_NODES;
        Ok(())
    }

    #[inline(always)]
    fn evaluate(&mut self, board: Board) -> i32 {
        let key = table::hash(board);
        let slot = &mut self.notes.estimates[key as usize % ESTIMATES];
        if (*slot ^ key) >> 16 != 0 {
            let (kernel, network) = (self.kernel, self.network);
            let score = kernel.enter(
                #[inline(always)]
                move || network.evaluate(kernel, board),
            );
            *slot = key & !0xffff | u64::from(score as u16);
            self.nodes += 1;
        }
        i32::from(*slot as i16)
    }
}
