//! One pass over the moves of the position that was asked about.

use super::round::{Candidate, Round};
use super::table::hash;
use super::{DISC, Found, Halt, INFINITE, Pass, Pool, Scored, Search, Task};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Kernel, Portable};
use crate::games::reversi::rules::{Move, Square, Squares};
use crate::model::Symmetry;

pub struct Root<'a> {
    task: &'a Task,
    symmetries: Vec<Symmetry>,
    candidates: Vec<Candidate>,
}

impl<'a> Root<'a> {
    pub fn new(board: Board, task: &'a Task) -> Self {
        let symmetries: Vec<_> = board.symmetries().collect();
        let mut rng = fastrand::Rng::with_seed(task.seed);
        // Gumbel noise, with its tails cut off so that no whim is wild.
        let mut whim = || task.whim as f32 * -libm::logf(-libm::logf(rng.f32().clamp(0.02, 0.98)));
        let candidates = Squares(Portable.moves(board))
            .filter(|&square| symmetries.iter().all(|s| s.square(square) >= square))
            .map(|square| {
                let child = Portable.play(board, square);
                Candidate { square, child, score: 0, scored_by: None, whim: whim() as i32 }
            })
            .collect();
        Self { task, symmetries, candidates }
    }

    pub fn is_empty(&self) -> bool {
        self.candidates.is_empty()
    }

    /// Has `work` score the candidates, and puts them in order if it scores them all.
    pub(super) fn share(&mut self, pass: Pass, work: impl FnOnce(&Round)) -> Found<()> {
        let Self { task, symmetries, candidates } = self;
        let round = Round::new(task, symmetries, pass, candidates);
        work(&round);
        if !round.is_over() {
            return Err(Halt);
        }
        candidates.sort_by_key(|candidate| candidate.key(pass));
        Ok(())
    }

    /// The best move that `pass` has scored so far. It begins with the last pass's best.
    pub fn favourite(&self, pass: Pass) -> Option<(Square, i32)> {
        let best = self.candidates.iter().min_by_key(|candidate| candidate.key(pass))?;
        (best.scored_by == Some(pass)).then_some((best.square, best.score))
    }
}

impl<K: Kernel> Search<'_, K> {
    /// A thread's part in a pass. With no candidate to take, it helps with another's.
    pub(super) fn score_candidates(&mut self, round: &Round, pool: &Pool) -> Found<()> {
        let _session = pool.session();
        self.poll()?;
        while !pool.is_dismissed() && !round.is_over() {
            let finished = round.finished();
            let Some((candidate, floor)) = round.take() else {
                if let Some((split, mv)) = pool.wait(None, || round.finished() == finished) {
                    self.run(&split, mv);
                }
                continue;
            };
            let score = match round.pass {
                Pass::Depth(depth) => self.estimate(candidate, depth - 1, floor)?,
                Pass::End(_) => self.pin_down(candidate, floor / DISC)? * DISC,
            };
            round.note(candidate, score, floor);
        }
        Ok(())
    }

    /// The move's score at `depth` more plies, or a ceiling for it that is no more than `floor`.
    fn estimate(&mut self, candidate: &Candidate, depth: u32, floor: i32) -> Found {
        let mut guess = candidate.score;
        if floor > -INFINITE {
            guess = -self.search(candidate.child, depth, -floor - 1, -floor)?;
            if guess <= floor {
                return Ok(guess);
            }
        }
        let mut width = if depth < 3 { 2 * INFINITE } else { 3 * DISC / 2 };
        loop {
            let (alpha, beta) = ((guess - width).max(floor), (guess + width).min(INFINITE));
            guess = -self.search(candidate.child, depth, -beta, -alpha)?;
            if guess <= floor || (alpha < guess && guess < beta) {
                return Ok(guess);
            }
            width *= 2;
        }
    }

    /// The move's final margin in discs, or a ceiling for it that is no more than `floor`.
    /// Each search asks only whether the margin reaches some even number.
    fn pin_down(&mut self, candidate: &Candidate, floor: i32) -> Found {
        let (mut lower, mut upper) = (-64, 64);
        let guess = (candidate.score + DISC).div_euclid(2 * DISC) * 2;
        let mut target = if floor >= -64 { floor + 2 } else { guess };
        while lower < upper && upper > floor {
            target = target.clamp(lower + 2, upper);
            let score = -self.solve(candidate.child, -target)?;
            if score >= target {
                lower = score.min(upper);
            } else {
                upper = score.max(lower);
            }
            target = score;
        }
        Ok(upper)
    }

    /// The lines that were asked for, with the mirrored moves put back.
    pub(super) fn report(&mut self, root: &Root, pass: Pass) -> Vec<Scored> {
        let mut moves: Vec<Scored> = Vec::new();
        for candidate in root.candidates.iter().filter(|c| c.scored_by == Some(pass)) {
            for symmetry in &root.symmetries {
                let square = symmetry.square(candidate.square);
                let is_wanted =
                    moves.len() < root.task.lines.max(1) || Some(square) == root.task.also;
                if is_wanted && moves.iter().all(|other| other.square != square) {
                    let mut sequel = Vec::new();
                    if root.task.sequels {
                        sequel = self.sequel(candidate, pass, *symmetry);
                    }
                    moves.push(Scored { square, score: candidate.score, sequel });
                }
            }
        }
        moves
    }

    /// The play that follows a move, as far as it is known.
    fn sequel(&mut self, candidate: &Candidate, pass: Pass, symmetry: Symmetry) -> Vec<Move> {
        let (mut board, mut margin) = (candidate.child, -candidate.score / DISC);
        let mut sequel = Vec::new();
        loop {
            let moves = Portable.moves(board);
            if moves == 0 && Portable.moves(board.passed()) != 0 {
                sequel.push(Move::Pass);
                (board, margin) = (board.passed(), -margin);
                continue;
            }
            let hint = self.table.probe(hash(board)).map_or(0, |entry| entry.best.bit() & moves);
            let next = match pass {
                Pass::EXACT => self.keeper(board, [hint, moves ^ hint], margin).ok().flatten(),
                _ => Squares(hint).next(),
            };
            let Some(square) = next else { return sequel };
            sequel.push(Move::Place(symmetry.square(square)));
            (board, margin) = (Portable.play(board, square), -margin);
        }
    }

    /// The first of `moves` that keeps the exact `margin`.
    fn keeper(&mut self, board: Board, moves: [u64; 2], margin: i32) -> Found<Option<Square>> {
        for square in moves.into_iter().flat_map(Squares) {
            if -self.solve(Portable.play(board, square), -margin)? >= margin {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }
}
