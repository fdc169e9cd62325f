//! The kernel for vectors of 128 bits: NEON's and WebAssembly's.
//!
//! One lane holds the board, and the other holds it upside down. So a step towards h8 follows a
//! line both ways at once.

/// Defines the methods of a processor's `Pair` as expressions of its instructions.
///
/// - `new` sets a bitboard beside itself upside down, and `union` joins the lanes the right way up.
/// - `fill` takes the bits `within` from `from`, which has all that `self` has there.
/// - `up` shifts each lane, `lowest` keeps its lowest bit, and `below` gives the bits under its
///   one bit, if it has one.
macro_rules! operations {
    ($($name:ident($($arguments:tt)*) -> $result:ty = $body:expr;)*) => {
        impl Pair {$(
            #[inline(always)]
            #[allow(unused_unsafe, reason = "WebAssembly's instructions are safe")]
            pub fn $name($($arguments)*) -> $result {
                // SAFETY: the whole program is compiled for these instructions, and the one load
                // is of a reference to 16 bytes.
                unsafe { $body }
            }
        )*}
    };
}

#[cfg(target_arch = "aarch64")]
mod neon;
mod rows;
#[cfg(target_feature = "simd128")]
mod wasm;

use super::interface::Kernel;
use super::rays::{INNER, RAYS};
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
#[cfg(target_arch = "aarch64")]
use neon::{HAS_ROWS, Pair};
#[cfg(target_feature = "simd128")]
use wasm::{HAS_ROWS, Pair};

/// Every processor that the program is compiled for has these instructions.
#[derive(Clone, Copy, Debug)]
pub struct Paired;

/// The rays of a square: along each line, towards h8 and towards a1.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct PairedRays([[u64; 2]; 4]);

static PAIRED_RAYS: [PairedRays; 64] = {
    let mut paired = [PairedRays([[0; 2]; 4]); 64];
    let mut i = 0;
    while i < 64 * 4 {
        let (up, down) = (RAYS[i / 4].up[i % 4], RAYS[i / 4].down[i % 4]);
        let down = if HAS_ROWS { down.reverse_bits() } else { down.swap_bytes() };
        paired[i / 4].0[i % 4] = [up, down];
        i += 1;
    }
    paired
};

/// The squares just past each run of `inner` that begins beside `own`.
#[inline(always)]
fn past(own: Pair, inner: Pair, step: i64) -> Pair {
    let pairs = inner.and(inner.up(step));
    let mut reached = own.fill(inner, own.up(step));
    for _ in 0..3 {
        reached = reached.fill(pairs, reached.up(2 * step));
    }
    reached.xor(own).up(step)
}

impl Kernel for Paired {
    const IS_PAIRED: bool = true;

    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (own, other) = (Pair::new(board.own), Pair::new(board.other));
        let inner = other.and(Pair::load(&[INNER[0]; 2]));
        let slanting = past(own, inner, 7).or(past(own, inner, 9));
        let beyond = past(own, other, 8).or(slanting);
        let beyond = match HAS_ROWS {
            // Along a row, a carry runs to the end of the opponent's discs.
            true => beyond.or(inner.add(inner.and(own.up(1)))).union(),
            false => beyond.union() | rows::moves(board),
        };
        beyond & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (own, other) = (Pair::new(board.own), Pair::new(board.other));
        let mut flips = Pair::load(&[0; 2]);
        for ray in &PAIRED_RAYS[square.index()].0[usize::from(!HAS_ROWS)..] {
            // A borrow runs as far as the first square that is not the opponent's.
            let ray = Pair::load(ray);
            let anchor = ray.without(other).lowest().and(own);
            flips = flips.fill(ray, anchor.below());
        }
        flips.union() | if HAS_ROWS { 0 } else { rows::flips(board, square) }
    }
}
