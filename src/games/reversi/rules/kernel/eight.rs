//! Eight boards side by side, one to each lane of an AVX-512 vector.
//!
//! A single board spends most of its time on getting into a vector and out again, so eight cost
//! little more than one.

use super::interface::Avx512;
use super::rays::{INNER, STEPS};
use crate::games::reversi::rules::board::Board;
use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// Eight bitboards, or eight numbers. Only an [`Avx512`] makes one, so each proves AVX-512.
#[derive(Clone, Copy)]
pub struct Eight(__m512i);

/// A bit for each lane.
pub type Lanes = u8;

/// Wraps an instruction as a method.
macro_rules! instruction {
    ($(#[$doc:meta])* $seen:vis fn $name:ident($($arg:ident: $kind:ty),*) -> $gives:ty = $body:expr) => {
        $(#[$doc])*
        #[inline(always)]
        $seen fn $name($($arg: $kind),*) -> $gives {
            // SAFETY: an argument proves AVX-512.
            unsafe { $body }
        }
    };
}

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident,)*) => {$(
        impl $operator for Eight {
            type Output = Self;
            instruction!(fn $method(self: Self, other: Self) -> Self = Self($instruction(self.0, other.0)));
        }

        impl $operator<u64> for Eight {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: u64) -> Self {
                self.$method(self.all(other))
            }
        }
    )*};
}

operators! {
    Add add _mm512_add_epi64,
    Sub sub _mm512_sub_epi64,
    BitAnd bitand _mm512_and_si512,
    BitOr bitor _mm512_or_si512,
    BitXor bitxor _mm512_xor_si512,
    Shl shl _mm512_sllv_epi64,
    Shr shr _mm512_srlv_epi64,
}

impl Not for Eight {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ u64::MAX
    }
}

/// The bytes 0 to 63.
static SQUARES: [u8; 64] = {
    let (mut squares, mut i) = ([0; 64], 0);
    while i < 64 {
        squares[i] = i as u8;
        i += 1;
    }
    squares
};

impl Eight {
    instruction!(pub fn new(_proof: Avx512, values: [u64; 8]) -> Self =
        Self(_mm512_loadu_si512(values.as_ptr().cast())));
    instruction!(
        /// The numbers of the first eight of `squares`, and then zeros.
        pub fn squares(_proof: Avx512, squares: u64) -> Self = {
            let all = _mm512_loadu_si512(SQUARES.as_ptr().cast());
            Self(_mm512_cvtepu8_epi64(_mm512_castsi512_si128(_mm512_maskz_compress_epi8(squares, all))))
        }
    );
    instruction!(pub fn all(self: Self, value: u64) -> Self = Self(_mm512_set1_epi64(value as i64)));
    instruction!(pub fn count_ones(self: Self) -> Self = Self(_mm512_popcnt_epi64(self.0)));
    instruction!(pub fn meets(self: Self, other: Self) -> Lanes = _mm512_test_epi64_mask(self.0, other.0));
    instruction!(
        /// `other` in `lanes`, and `self` elsewhere.
        pub fn except(self: Self, lanes: Lanes, other: Self) -> Self =
            Self(_mm512_mask_mov_epi64(self.0, lanes, other.0))
    );
    instruction!(
        /// The bytes of `table` that `self` numbers.
        pub fn look_up(self: Self, table: &[u8; 64]) -> Self = {
            let table = _mm512_loadu_si512(table.as_ptr().cast());
            Self(_mm512_maskz_permutexvar_epi8(0x0101_0101_0101_0101, self.0, table))
        }
    );
    instruction!(pub fn to_array(self: Self) -> [u64; 8] = std::mem::transmute::<__m512i, [u64; 8]>(self.0));
    instruction!(pub fn to_words(self: Self) -> __m128i = _mm512_cvtepi64_epi16(self.0));
    instruction!(
        /// Every bit from the top down to the highest that is set.
        fn down_to_highest(self: Self) -> Self =
            Self(_mm512_srav_epi64(_mm512_set1_epi64(i64::MIN), _mm512_lzcnt_epi64(self.0)))
    );
}

/// Every multiple of `step` from `step` up, as bits.
const fn multiples(step: u64) -> u64 {
    let (mut bits, mut at) = (0, step);
    while at < 64 {
        bits |= 1 << at;
        at += step;
    }
    bits
}

#[derive(Clone, Copy)]
pub struct Boards {
    pub own: Eight,
    pub other: Eight,
}

impl Boards {
    #[inline(always)]
    pub fn all(proof: Avx512, board: Board) -> Self {
        Self { own: Eight::new(proof, [board.own; 8]), other: Eight::new(proof, [board.other; 8]) }
    }

    #[inline(always)]
    pub fn after(self, squares: Eight, flips: Eight) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ squares.all(1) << squares }
    }

    /// The lines are written out, since a loop would work out their constants as it runs.
    #[inline(always)]
    pub fn moves(self) -> Eight {
        let beyond =
            self.beyond::<0>() | self.beyond::<1>() | self.beyond::<2>() | self.beyond::<3>();
        beyond & !(self.own | self.other)
    }

    #[inline(always)]
    pub fn flips(self, squares: Eight) -> Eight {
        (self.flips_in::<0>(squares) | self.flips_in::<1>(squares))
            | (self.flips_in::<2>(squares) | self.flips_in::<3>(squares))
    }

    /// The squares just past each run of the opponent's discs that begins beside the mover's.
    #[inline(always)]
    fn beyond<const LINE: usize>(self) -> Eight {
        let (step, inner) = (STEPS[LINE], self.other & INNER[LINE]);
        let pairs = inner & inner << step;
        let (mut up, mut down) = (inner & self.own << step, inner & self.own >> step);
        (up, down) = (up | inner & up << step, down | inner & down >> step);
        for _ in 0..2 {
            up = up | pairs & up << (2 * step);
            down = down | pairs >> step & down >> (2 * step);
        }
        up << step | down >> step
    }

    /// The rays here wrap round the board, which is harmless: a run ends at the rim before that.
    #[inline(always)]
    fn flips_in<const LINE: usize>(self, squares: Eight) -> Eight {
        let (multiples, inner) = (const { multiples(STEPS[LINE]) }, self.other & INNER[LINE]);

        let ray = squares.all(multiples) << squares;
        let ends = ray & !inner;
        let reach = (ends ^ (ends - 1)) & ray;
        let up = squares.all(0).except(reach.meets(self.own), reach & inner);

        let ray = squares.all(multiples.reverse_bits()) >> (squares ^ 63);
        let reach = (ray & !inner).down_to_highest() & ray;
        up.except(reach.meets(self.own), up | reach & inner)
    }
}
