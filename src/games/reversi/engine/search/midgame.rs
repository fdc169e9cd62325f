//! Principal variation search to a fixed depth.

use super::order::{Queue, mobility};
use super::probcut::forecast;
use super::table::{Entry, hash};
use super::work::Test;
use super::{DISC, Found, INFINITE, Pass, Search};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;
use crate::games::reversi::rules::{Square, Squares};

/// The depth from which moves are ordered by their evaluation.
const ORDER_BY_EVALUATION: u32 = 3;
/// The depth from which a node's moves are worth offering to other threads.
const SHARING_FROM: u32 = 7;
/// A move with fewer replies is quicker to search, so each one counts against it.
const REPLY_COST: i32 = DISC / 10;

impl<K: Kernel> Search<'_, K> {
    /// The worth of `board` if it is between `alpha` and `beta`, or else a bound on it.
    #[inline(always)]
    pub(super) fn search(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> Found {
        if depth == 0 {
            return Ok(self.evaluate(board));
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.search_node(board, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> Found {
        self.visit()?;
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.passed()) == 0 {
                return Ok(board.final_margin() * DISC);
            }
            return Ok(-self.search(board.passed(), depth, -beta, -alpha)?);
        }
        let (pass, key) = (Pass::Depth(depth), hash(board));
        let entry = if depth > 1 { self.table.probe(key) } else { None };
        if beta == alpha + 1 {
            let recall = |entry: Entry| {
                entry.decides(pass, alpha).or_else(|| forecast(entry, board, depth, alpha))
            };
            if let Some(score) = entry.and_then(recall) {
                return Ok(score);
            }
            if let Some(score) = self.probcut(board, pass, alpha)? {
                return Ok(score);
            }
        }
        if depth == 1 {
            return Ok(self.search_frontier(board, moves, beta));
        }

        // A probe may have found a move since the first look.
        let hint = self.table.probe(key).map_or(0, |entry| entry.best.bit() & moves);
        let mut best = (-INFINITE, Square::from_index(moves.trailing_zeros()));
        'moves: for group in [hint, moves ^ hint] {
            let mut queue = self.order(board, group, depth);
            loop {
                if let Some(pool) = self.pool
                    && depth >= SHARING_FROM
                    && best.0 > -INFINITE
                    && !queue.is_empty()
                {
                    best = self.share(pool, Test { board, pass, alpha, beta }, best, queue)?;
                    break 'moves;
                }
                let Some(square) = queue.next() else { break };
                let child = self.kernel.play(board, square);
                let score = if best.0 == -INFINITE {
                    -self.search(child, depth - 1, -beta, -alpha)?
                } else {
                    self.challenge(child, depth - 1, alpha.max(best.0), beta)?
                };
                if score > best.0 {
                    best = (score, square);
                    if score >= beta {
                        break 'moves;
                    }
                }
            }
        }
        self.table.store(key, Entry::new(pass, depth, (alpha, beta), best.0, best.1));
        Ok(best.0)
    }

    /// The worth of the move to `child`. It must beat `floor` before it gets the whole window.
    #[inline(always)]
    pub(super) fn challenge(&mut self, child: Board, depth: u32, floor: i32, beta: i32) -> Found {
        let score = -self.search(child, depth, -floor - 1, -floor)?;
        if floor < score && score < beta {
            return Ok(-self.search(child, depth, -beta, -floor)?);
        }
        Ok(score)
    }

    /// The last ply.
    #[inline(always)]
    fn search_frontier(&mut self, board: Board, moves: u64, beta: i32) -> i32 {
        let now = self.evaluate(board);
        let mut best = -INFINITE;
        for square in self.order_by_gains(board, moves) {
            best = best.max(self.try_move(board, now, square).1);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Plays and evaluates a move, and notes what it gains on `now`.
    #[inline(always)]
    fn try_move(&mut self, board: Board, now: i32, square: Square) -> (Board, i32) {
        let child = self.kernel.play(board, square);
        let score = -self.evaluate(child);
        let gain = &mut self.notes.gains[board.empties() as usize % 2][square.index()];
        *gain = (*gain + score - now) / 2;
        (child, score)
    }

    /// Near the leaves an evaluation of each move would cost more than it saves.
    #[inline(always)]
    fn order_by_gains(&self, board: Board, moves: u64) -> Queue<64> {
        let gains = &self.notes.gains[board.empties() as usize % 2];
        let mut queue = Queue::new();
        for square in Squares(moves) {
            queue.push(square, -gains[square.index()]);
        }
        queue
    }

    #[inline(always)]
    fn order(&mut self, board: Board, moves: u64, depth: u32) -> Queue<64> {
        if depth < ORDER_BY_EVALUATION || moves.count_ones() < 2 {
            return self.order_by_gains(board, moves);
        }
        let now = self.evaluate(board);
        let mut queue = Queue::new();
        for square in Squares(moves) {
            let (child, score) = self.try_move(board, now, square);
            self.table.prefetch(hash(child));
            queue.push(square, REPLY_COST * mobility(self.kernel.moves(child)) - score);
        }
        queue
    }
}
