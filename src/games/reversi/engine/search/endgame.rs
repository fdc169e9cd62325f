//! The solver far from the end, with the shared table, ProbCut and the other threads.

use super::children::neighbours;
use super::last::{WORST, odd_quadrants};
use super::order::{Queue, mobility};
use super::table::{Entry, hash};
use super::work::Test;
use super::{Certainty, DISC, Found, INFINITE, Pass, Search, stability};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;
use crate::games::reversi::rules::{Square, Squares};

/// The numbers of empties from which each technique pays for itself.
const TABLE_FROM: u32 = 13;
const GUESSING_FROM: u32 = 11;
const CHILD_LOOKUP_FROM: u32 = 14;
const SHARING_FROM: u32 = 14;
const ORDER_BY_SEARCH_FROM: u32 = 16;

/// What a move is likely to cost for each cut-off that it gives. `shortfall` is how far its
/// estimate is below the score to beat. The further above it moves are, the less their
/// estimates matter, and the more it matters to leave few replies.
#[inline(always)]
fn cost(child: Board, replies: u64, shortfall: i32) -> i32 {
    let discs = shortfall as f32 / DISC as f32 + 5.0;
    let doubt = (discs + (discs * discs + 15.0 * 15.0).sqrt()) / 2.0;
    // Replies to come make a tree wider, and stable discs cut it short.
    let openings = (neighbours(child.other) & child.empty()).count_ones() as i32;
    let stable = stability::stable(child.other, child.empty()).count_ones() as i32;
    let breadth = 330.0 * (mobility(replies) as f32 + 1.0).sqrt();
    (100.0 * doubt + breadth) as i32 + 30 * openings - 12 * stable
}

impl<K: Kernel> Search<'_, K> {
    /// A bound in discs: the margin is at least a result above `alpha`, and at most any other.
    #[inline(always)]
    pub(super) fn solve(&mut self, board: Board, alpha: i32) -> Found {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let is_exact = self.certainty == Certainty::Exact;
                if board.empties() < if is_exact { TABLE_FROM } else { GUESSING_FROM } {
                    let moves = self.kernel.moves(board);
                    return Ok(self.solve_near(board, moves, odd_quadrants(board), alpha));
                }
                self.solve_node(board, alpha)
            },
        )
    }

    #[inline(always)]
    fn solve_node(&mut self, board: Board, alpha: i32) -> Found {
        self.visit()?;
        let (key, empties) = (hash(board), board.empties());
        self.table.prefetch(key);
        if let Some(ceiling) = stability::ceiling(board, empties, alpha) {
            return Ok(ceiling);
        }
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.passed()) == 0 {
                return Ok(board.final_margin());
            }
            return Ok(-self.solve(board.passed(), -alpha - 1)?);
        }
        let entry = self.table.probe(key);
        if let Some(score) = self.recall(entry, alpha) {
            return Ok(score);
        }
        let pass = Pass::End(self.certainty);
        if pass != Pass::EXACT {
            // Margins are even, so the line between success and failure is at an odd number.
            let line = alpha | 1;
            if let Some(score) = self.probcut(board, pass, line * DISC)? {
                self.guesses += 1;
                return Ok(if score > line * DISC { line + 1 } else { line - 1 });
            }
        }
        if empties >= CHILD_LOOKUP_FROM
            && let Some(score) = self.recall_children(board, moves, alpha)
        {
            return Ok(score);
        }

        let guesses = self.guesses;
        // Only a move that gave a cut-off in solving is a better guess than ordering by cost.
        let is_proved = |entry: &Entry| {
            entry.rank >= Pass::End(Certainty::Rough).rank() && i32::from(entry.lower) > -INFINITE
        };
        let hint = entry.filter(is_proved).map_or(0, |entry| entry.best.bit() & moves);
        let best = self.solve_moves(board, moves, hint, alpha)?;
        let pass = if self.guesses == guesses { Pass::EXACT } else { pass };
        let window = (alpha * DISC, alpha * DISC + 1);
        self.table.store(key, Entry::new(pass, empties, window, best.0 * DISC, best.1));
        Ok(best.0)
    }

    #[inline(always)]
    fn solve_moves(
        &mut self,
        board: Board,
        moves: u64,
        hint: u64,
        alpha: i32,
    ) -> Found<(i32, Square)> {
        let mut best = (WORST, Square::from_index(moves.trailing_zeros()));
        for group in [hint, moves ^ hint] {
            let mut queue = self.order_for_solving(board, group, alpha)?;
            loop {
                if let Some(pool) = self.pool
                    && best.0 > WORST
                    && board.empties() >= SHARING_FROM
                    && !queue.is_empty()
                {
                    let pass = Pass::End(self.certainty);
                    return self.share(
                        pool,
                        Test { board, pass, alpha, beta: alpha + 1 },
                        best,
                        queue,
                    );
                }
                let Some(square) = queue.next() else { break };
                let score = -self.solve(self.kernel.play(board, square), -alpha - 1)?;
                if score > best.0 {
                    best = (score, square);
                    if score > alpha {
                        return Ok(best);
                    }
                }
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn recall(&mut self, entry: Option<Entry>, alpha: i32) -> Option<i32> {
        let score = entry?.decides(Pass::End(self.certainty), alpha * DISC)?;
        self.guesses += u64::from(entry?.rank != Pass::EXACT.rank());
        Some(score / DISC)
    }

    /// A score above `alpha`, if the table already has one for some move.
    #[inline(always)]
    fn recall_children(&mut self, board: Board, moves: u64, alpha: i32) -> Option<i32> {
        let mut keys = [0; 16];
        let mut count = 0;
        for (key, square) in keys.iter_mut().zip(Squares(moves)) {
            *key = hash(self.kernel.play(board, square));
            self.table.prefetch(*key);
            count += 1;
        }
        for &key in &keys[..count] {
            let entry =
                self.table.probe(key).filter(|entry| -i32::from(entry.upper) > alpha * DISC);
            if let Some(score) = self.recall(entry, -alpha - 1) {
                return Some(-score);
            }
        }
        None
    }

    #[inline(always)]
    fn order_for_solving(&mut self, board: Board, moves: u64, alpha: i32) -> Found<Queue<64>> {
        let mut queue = Queue::new();
        let is_exact = self.certainty == Certainty::Exact;
        // A selective pass has smaller subtrees, which repay less care.
        let from = ORDER_BY_SEARCH_FROM + if is_exact { 0 } else { 4 };
        let depth = board.empties().saturating_sub(from) / 3;
        for square in Squares(moves) {
            if moves == square.bit() {
                queue.push(square, 0);
                break;
            }
            let child = self.kernel.play(board, square);
            let (low, high) = (-(alpha + 12) * DISC, -(alpha - 8) * DISC);
            let shortfall =
                alpha * DISC + self.search(child, depth, low.max(-INFINITE), high.min(INFINITE))?;
            queue.push(square, cost(child, self.kernel.moves(child), shortfall));
        }
        Ok(queue)
    }
}
