//! Slow and obvious versions of what the engine does fast, and positions to try them on.

use black_and_white_world::games::reversi::rules::{Bitboard, Move, Position, Square};
use black_and_white_world::model::{Rules, Side};
use fastrand::Rng;
use std::cmp::Ordering;

/// Walks the eight directions a square at a time.
pub fn flips(position: &Position, from: Square) -> Bitboard {
    let mut flips = Vec::new();
    for (right, down) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let step = |s: &Square| {
            Square::new(s.column().checked_add_signed(right)?, s.row().checked_add_signed(down)?)
        };
        let ray: Vec<_> = std::iter::successors(step(&from), step).collect();
        let run =
            ray.iter().take_while(|&&s| position.at(s) == Some(position.turn().other())).count();
        let is_anchored = ray.get(run).is_some_and(|&s| position.at(s) == Some(position.turn()));
        if is_anchored && position.at(from).is_none() {
            flips.extend(&ray[..run]);
        }
    }
    flips.into_iter().collect()
}

/// Discs strewn at random, which reaches shapes that play seldom does.
pub fn strewn(rng: &mut Rng, empties: usize) -> Position {
    let mut squares: Vec<_> = Square::all().collect();
    rng.shuffle(&mut squares);
    let (black, white) = squares[empties..].split_at(rng.usize(..=64 - empties));
    let set = |squares: &[Square]| squares.iter().copied().collect();
    Position::from_discs(set(black), set(white), Side::BOTH[rng.usize(..2)]).unwrap()
}

/// The position after random moves, with `empties` left and a move to play.
pub fn played(rng: &mut Rng, empties: u32) -> Position {
    let mut position = Position::default();
    while position.empties() > empties || position.moves().is_empty() {
        match rng.choice(position.legal_moves()) {
            Some(mv) => position.play(mv).unwrap(),
            None => position = Position::default(),
        }
        if position.empties() < empties {
            position = Position::default();
        }
    }
    position
}

pub fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play(mv).unwrap();
    next
}

/// The margin of a finished game for the side to move, with the empties given to the winner.
pub fn margin(position: &Position) -> i32 {
    let [own, other] = [position.turn(), position.turn().other()].map(|s| position.count(s) as i32);
    match own.cmp(&other) {
        Ordering::Greater => 64 - 2 * other,
        Ordering::Less => 2 * own - 64,
        Ordering::Equal => 0,
    }
}

pub fn minimax(position: &Position) -> i32 {
    let scores = position.legal_moves().into_iter().map(|mv| -minimax(&after(position, mv)));
    scores.max().unwrap_or_else(|| margin(position))
}

/// Minimax with textbook cut-offs, for positions too large for the plainest.
pub fn alpha_beta(position: &Position, mut alpha: i32, beta: i32) -> i32 {
    let mut children: Vec<_> =
        position.legal_moves().iter().map(|&mv| after(position, mv)).collect();
    if children.is_empty() {
        return margin(position);
    }
    children.sort_by_cached_key(|child| child.moves().len());
    for child in children {
        alpha = alpha.max(-alpha_beta(&child, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// Black has no move here, and White wins by 64 with c1.
pub const BLACK_MUST_PASS: &str =
    "OX-------------------------------------------------------------- X";

/// Runs `$work` with each kernel that this processor has.
macro_rules! with_every_kernel {
    ($kernel:ident => $work:expr) => {{
        use black_and_white_world::games::reversi::rules::kernel as kernels;
        #[cfg(target_arch = "x86_64")]
        if let Some($kernel) = kernels::Avx512::detect() {
            $work;
        }
        #[cfg(target_arch = "x86_64")]
        if let Some($kernel) = kernels::Avx2::detect() {
            $work;
        }
        #[cfg(target_arch = "aarch64")]
        {
            let $kernel = kernels::Paired;
            $work;
        }
        let $kernel = kernels::Portable;
        $work;
    }};
}
pub(crate) use with_every_kernel;
