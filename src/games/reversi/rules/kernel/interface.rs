//! What a kernel does, and the proof that the fast ones may run.

use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;

/// A set of instructions. Holding a value proves that this processor runs them.
pub trait Kernel: Copy + Send + Sync + 'static {
    /// Whether vector code outside this module may use NEON, or WebAssembly's vectors.
    const IS_PAIRED: bool = false;

    /// Calls `work` as a function of its own that is compiled for these instructions. Only
    /// what is inlined into it gains from them, so mark the closure `#[inline(always)]`.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;

    /// The squares where the mover may play.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on the empty `square` turns.
    fn flips(self, board: Board, square: Square) -> u64;

    /// The proof that AVX2 may be used, for vector code outside this module.
    #[cfg(target_arch = "x86_64")]
    fn avx2(self) -> Option<Avx2>;

    /// The same for AVX-512.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn avx512(self) -> Option<Avx512> {
        None
    }

    /// The board after the legal move `square`.
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.after(square, self.flips(board, square))
    }
}

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

#[cfg(target_arch = "x86_64")]
impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vnni")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| present).map(Self)
    }

    #[inline(always)]
    pub(crate) fn narrow(self) -> Avx2 {
        self.0
    }
}
