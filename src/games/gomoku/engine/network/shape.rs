//! The network's sizes and scales, which the search and the training share.

/// The channels of a point. They come in blocks of [`BLOCK`]: one side's, then the other's.
pub const WIDTH: usize = 64;
pub const BLOCK: usize = 16;
/// The first so many channels are also mixed with those of the eight points around.
pub const MIXED: usize = 32;
/// The units that judge a region from its mixed channels.
pub const REGIONAL: usize = 16;
/// What a point shows as a move: its own channels, then the mixed ones.
pub const SEEN: usize = WIDTH + MIXED;
/// The sums over the board: of what each point shows, then of the regions' units.
pub const INPUTS: usize = SEEN + REGIONAL;
pub const HIDDEN: usize = 64;

/// Channels and regional units are clipped to this, so that a region's sum fits 16 bits.
pub const CEILING: f32 = 3.5;
/// A sum is halved so many times: over the board's points, a region's points, and the regions.
pub const BOARD_SHIFT: u32 = 3;
pub const REGION_SHIFT: u32 = 2;
pub const REGIONS_SHIFT: u32 = 1;
/// Below zero, a hidden unit's level is halved so many times. It never falls silent for good.
pub const LEAK_SHIFT: u32 = 4;

/// The same channels, as the other side sees them.
#[inline(always)]
pub fn swapped<T: Copy, const N: usize>(row: &[T; N]) -> [T; N] {
    let mut row = *row;
    for pair in row.as_chunks_mut::<BLOCK>().0.as_chunks_mut::<2>().0 {
        pair.swap(0, 1);
    }
    row
}
