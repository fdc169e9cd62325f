//! The patterns that the evaluation reads, and each one's discs as a number.

use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::{Square, kernel};
use crate::model::Symmetry;

/// The board is read once from each corner, with the same weights.
pub const VIEWS: usize = 4;
pub const SHAPES: usize = 12;

/// The shapes as seen from a1.
const CELLS: [&str; SHAPES] = [
    "a1 b1 c1 d1 e1 f1 g1 h1",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "f1 e2 d3 c4 b5 a6",
    "e1 d2 c3 b4 a5 c1 b2 a3",
    "d1 c2 b3 a4 b1 a2 b2 a1",
    "a1 b1 c1 d1 a2 b2 c2 d2",
    "a1 a2 a3 a4 b1 b2 b3 b4",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
];

pub const fn size(shape: usize) -> usize {
    CELLS[shape].len().div_ceil(3)
}

/// Each shape's squares in each view, as a number in base 3: empty, the mover's, the opponent's.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Codes(pub [u16; VIEWS * SHAPES]);

impl Codes {
    const ZERO: Self = Self([0; VIEWS * SHAPES]);

    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn new(kernel: impl kernel::Kernel, board: Board) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = kernel.avx512() {
            return gather(proof, board);
        }
        let mut codes = Self::ZERO;
        for discs in [board.other, board.own] {
            for code in &mut codes.0 {
                *code = code.wrapping_mul(2);
            }
            for (row, byte) in ROW_CODES.iter().zip(discs.to_le_bytes()) {
                for (code, part) in codes.0.iter_mut().zip(&row[usize::from(byte)].0) {
                    *code = code.wrapping_add(*part);
                }
            }
        }
        codes
    }
}

/// For each digit, its square in every code, and a bit for each code that has so many digits.
static CELL_SQUARES: [([u8; 64], u64); 9] = {
    let mut table = [([0; 64], 0); 9];
    let mut code = 0;
    while code < VIEWS * SHAPES {
        let mut cell = 0;
        while cell < size(code % SHAPES) {
            let name = CELLS[code % SHAPES].as_bytes();
            let square = Square::new(name[3 * cell] - b'a', name[3 * cell + 1] - b'1').unwrap();
            table[cell].0[code] = Symmetry::TURNS[code / SHAPES].square(square).index() as u8;
            table[cell].1 |= 1 << code;
            cell += 1;
        }
        code += 1;
    }
    table
};

/// What the discs on one row of the board add to every code.
static ROW_CODES: [[Codes; 256]; 8] = {
    let mut table = [[Codes::ZERO; 256]; 8];
    let mut code = 0;
    while code < VIEWS * SHAPES {
        let mut cell = 0;
        while cell < size(code % SHAPES) {
            let square = CELL_SQUARES[cell].0[code] as usize;
            let (row, bit) = (square / 8, 1 << (square % 8));
            let digit = 3u16.pow(cell as u32);
            let mut discs = bit;
            while discs < 256 {
                table[row][discs].0[code] += digit;
                discs = (discs + 1) | bit;
            }
            cell += 1;
        }
        code += 1;
    }
    table
};

/// Gathers each code's digits from a board of bytes in AVX-512, which spares the cache a table.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn gather(_: kernel::Avx512, board: Board) -> Codes {
    use std::arch::x86_64::*;
    // SAFETY: the first argument proves AVX-512. Each load is of 64 bytes, and the stores fill
    // the 48 codes.
    unsafe {
        let own = _mm512_maskz_set1_epi8(board.own, 1);
        let digits = _mm512_mask_set1_epi8(own, board.other, 2);
        // Five digits fit in a byte.
        let mut parts = [_mm512_setzero_si512(); 2];
        for (cell, (squares, used)) in CELL_SQUARES.iter().enumerate().rev() {
            let squares = _mm512_loadu_si512(squares.as_ptr().cast());
            let part = &mut parts[cell / 5];
            let digit = _mm512_maskz_permutexvar_epi8(*used, squares, digits);
            *part = _mm512_add_epi8(_mm512_add_epi8(*part, *part), _mm512_add_epi8(*part, digit));
        }
        let [low, high] = parts;
        let mut codes = Codes::ZERO;
        let first = _mm512_add_epi16(
            _mm512_cvtepu8_epi16(_mm512_castsi512_si256(low)),
            _mm512_mullo_epi16(
                _mm512_cvtepu8_epi16(_mm512_castsi512_si256(high)),
                _mm512_set1_epi16(243),
            ),
        );
        let rest = _mm256_add_epi16(
            _mm256_cvtepu8_epi16(_mm512_extracti32x4_epi32::<2>(low)),
            _mm256_mullo_epi16(
                _mm256_cvtepu8_epi16(_mm512_extracti32x4_epi32::<2>(high)),
                _mm256_set1_epi16(243),
            ),
        );
        _mm512_storeu_si512(codes.0.as_mut_ptr().cast(), first);
        _mm256_storeu_si256(codes.0[32..].as_mut_ptr().cast(), rest);
        codes
    }
}
