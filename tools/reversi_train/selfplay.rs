//! Games against itself, and the label that each position earns.

use black_and_white_world::games::reversi::engine::eval::{DISC, Network};
use black_and_white_world::games::reversi::engine::search::{Searcher, Task};
use black_and_white_world::games::reversi::rules::board::Board;
use black_and_white_world::games::reversi::rules::kernel::{Kernel, Portable};
use black_and_white_world::games::reversi::rules::{Bitboard, Position, Square};
use black_and_white_world::model::{Limits, Stop};
use fastrand::Rng;

/// A position with a move to play, and its worth in hundredths of a disc.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub board: Board,
    pub label: i16,
}

#[derive(Clone, Copy)]
pub struct Effort {
    pub games: u32,
    pub depth: u32,
    pub solve_from: u32,
    /// How much of a label comes from the rest of the game rather than the position's search.
    pub hindsight: f32,
}

struct Step {
    board: Board,
    /// 1 if Black is to move, or else -1.
    sign: f32,
    score: f32,
    /// Whether the rest of the game says more than `score` does: it is an estimate, and its
    /// move was played.
    is_followed: bool,
}

pub fn play(network: &Network, effort: Effort, rng: &mut Rng) -> Vec<Sample> {
    let mut searcher = Searcher::new(network, 1 << 18);
    let limits = Limits { depth: Some(effort.depth), ..Limits::default() };
    let task = Task { limits, solve_from: effort.solve_from, ..Task::default() };
    let mut samples = Vec::new();
    for _ in 0..effort.games {
        let (steps, mut later) = play_game(&mut searcher, &task, rng);
        for step in steps.iter().rev() {
            let hindsight = if step.is_followed { effort.hindsight } else { 0.0 };
            let label = step.score + hindsight * (later * step.sign - step.score);
            samples.push(Sample { board: step.board, label: label.round() as i16 });
            later = label * step.sign;
        }
    }
    samples
}

/// The searched positions of one game, and Black's final margin.
fn play_game(searcher: &mut Searcher, task: &Task, rng: &mut Rng) -> (Vec<Step>, f32) {
    let (mut board, mut sign) = (Position::default().board(), 1.0);
    let random_until = 60 - rng.u32(0..=14);
    // A search meets many blunders, but close positions matter most. So in most games it is
    // the leader who errs.
    let is_kept_close = rng.f32() < 0.8;
    let (mut steps, stop) = (Vec::new(), Stop::default());
    while Portable.moves(board) | Portable.moves(board.passed()) != 0 {
        let moves: Vec<Square> = Bitboard(Portable.moves(board)).into_iter().collect();
        let Some(mut square) = rng.choice(moves) else {
            (board, sign) = (board.passed(), -sign);
            continue;
        };
        if board.empties() <= random_until {
            let best = searcher.think(board, task, &stop, &mut |_| ()).moves.remove(0);
            let is_ahead = is_kept_close && best.score > 4 * DISC;
            if rng.f32() > if is_ahead { 0.3 } else { 0.06 } {
                square = best.square;
            }
            let is_followed = square == best.square && board.empties() > task.solve_from;
            steps.push(Step { board, sign, score: best.score as f32, is_followed });
        }
        (board, sign) = (Portable.play(board, square), -sign);
    }
    (steps, sign * (board.final_margin() * DISC) as f32)
}
