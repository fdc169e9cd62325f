//! The lines of the board, as bits.

/// The distance in bits between neighbours along a row, a column and the two diagonals.
pub const STEPS: [u64; 4] = [1, 8, 9, 7];
/// Where a disc can lie between two others, for each of [`STEPS`]. It stops runs from wrapping.
pub const INNER: [u64; 4] =
    [0x7e7e_7e7e_7e7e_7e7e, !0, 0x7e7e_7e7e_7e7e_7e7e, 0x7e7e_7e7e_7e7e_7e7e];

/// The squares seen from one square along each of [`STEPS`], towards h8 and towards a1.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Rays {
    pub up: [u64; 4],
    pub down: [u64; 4],
}

pub static RAYS: [Rays; 64] = {
    let headings = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut i = 0;
    while i < 64 * 4 {
        let (square, line) = (i / 4, i % 4);
        let (right, down) = headings[line];
        rays[square].up[line] = ray(square, right, down);
        rays[square].down[line] = ray(square, -right, -down);
        i += 1;
    }
    rays
};

const fn ray(from: usize, right: i32, down: i32) -> u64 {
    let (mut column, mut row) = (from as i32 % 8 + right, from as i32 / 8 + down);
    let mut bits = 0;
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        bits |= 1 << (row * 8 + column);
        column += right;
        row += down;
    }
    bits
}
