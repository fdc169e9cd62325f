//! Ever deeper passes over one position, until a limit is reached.

use super::root::Root;
use super::task::{Scored, SearchResult, Task};
use super::work::Pool;
use super::{Budget, Certainty, Found, Notes, Pass, Search, Searcher};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Kernel, with_kernel};
use crate::model::{Limits, Stop};
use std::thread::{self, Builder};
use web_time::Instant;

/// With fewer empties than this, a pass is over before a thread would have started.
const THREADS_FROM: u32 = 17;
/// The same for the depth of a pass that does not reach the end.
const THREADS_FROM_DEPTH: u32 = 9;

/// The passes that lead up to `limit` plies. Those before an exact one fill the table for it.
fn passes(empties: u32, limit: u32, is_limited: bool) -> Vec<Pass> {
    if limit < empties {
        return (1..=limit.max(1)).map(Pass::Depth).collect();
    }
    // A search that may be cut short takes smaller steps, so as to lose less.
    let (solving_reach, firm_from) = if is_limited { (7, 23) } else { (11, 27) };
    let lead_in = empties.saturating_sub(solving_reach).max(1);
    let mut passes: Vec<_> = (1..=lead_in).map(Pass::Depth).collect();
    let steps = [(Certainty::Rough, 15), (Certainty::Fair, 19), (Certainty::Firm, firm_from)];
    for (certainty, from) in steps {
        passes.extend((empties >= from).then_some(Pass::End(certainty)));
    }
    passes.push(Pass::EXACT);
    passes
}

impl Searcher<'_> {
    /// Scores the moves on `board`. `progress` hears of each pass that is completed.
    pub fn think(
        &mut self,
        board: Board,
        task: &Task,
        stop: &Stop,
        progress: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        with_kernel!(kernel => self.think_with(kernel, board, task, stop, progress))
    }

    /// The same, with a given kernel.
    pub fn think_with<K: Kernel>(
        &mut self,
        kernel: K,
        board: Board,
        task: &Task,
        stop: &Stop,
        progress: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        self.table.grow_older();
        let mut verdict =
            SearchResult { pass: Pass::Depth(0), moves: Vec::new(), favourite: None, nodes: 0 };
        let mut root = Root::new(board, task);
        if root.is_empty() {
            return verdict;
        }
        let empties = board.empties();
        let limits = if empties <= task.solve_from { Limits::default() } else { task.limits };
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let is_limited = limits.time.is_some() || limits.nodes.is_some();
        // The first pass runs whatever the limits, so that there is always an answer.
        let unraised = Stop::default();
        let mut budget = Budget { stop: &unraised, deadline: None, least_nodes: 0, nodes: None };
        for pass in passes(empties, limits.depth.unwrap_or(empties), is_limited) {
            let is_shared = match pass {
                Pass::End(_) => empties >= THREADS_FROM,
                Pass::Depth(depth) => depth >= THREADS_FROM_DEPTH,
            };
            let threads = if is_shared { task.threads } else { 1 };
            let (moves, nodes) = self.run(kernel, pass, budget, threads, &mut root);
            verdict.nodes += nodes;
            verdict.favourite = root.favourite(pass).or(verdict.favourite);
            let Ok(moves) = moves else { break };
            (verdict.pass, verdict.moves) = (pass, moves);
            progress(&verdict);
            let nodes = limits.nodes.map(|most| most.saturating_sub(verdict.nodes));
            let least_nodes = limits.least_nodes.saturating_sub(verdict.nodes);
            budget = Budget { stop, deadline, least_nodes, nodes };
        }
        verdict
    }

    /// One pass, and the nodes that it took.
    fn run<K: Kernel>(
        &mut self,
        kernel: K,
        pass: Pass,
        budget: Budget,
        threads: usize,
        root: &mut Root,
    ) -> (Found<Vec<Scored>>, u64) {
        self.notes.resize_with(self.notes.len().max(threads), Notes::default);
        let pool = Pool::default();
        let mut searches = self.notes.iter_mut().take(threads.max(1)).map(|notes| Search {
            kernel,
            network: self.network,
            table: &self.table,
            notes,
            budget,
            pool: (threads > 1).then_some(&pool),
            split: None,
            certainty: if let Pass::End(certainty) = pass { certainty } else { Certainty::Exact },
            guesses: 0,
            nodes: 0,
            next_poll: 0,
        });
        let mut main = searches.next().expect("there are notes for one thread");
        let mut helped = 0;
        let found = root.share(pass, |round| {
            // A thread that halts leaves the round unfinished, which tells of it.
            let work = |search: &mut Search<K>| {
                let _ = search.score_candidates(round, &pool);
                search.nodes
            };
            thread::scope(|scope| {
                // If the system refuses a thread, the others do its share.
                let start =
                    |mut search| Builder::new().spawn_scoped(scope, move || work(&mut search));
                let helpers: Vec<_> = searches.flat_map(start).collect();
                work(&mut main);
                helped = helpers.into_iter().flat_map(|helper| helper.join()).sum();
            });
        });
        let moves = found.map(|()| main.report(root, pass));
        (moves, main.nodes + helped)
    }
}
