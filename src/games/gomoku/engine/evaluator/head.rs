//! From the sums over the board and its regions to the score and the promise of each move.

use super::channels::{clip, total};
use super::mixing::Tiles;
use crate::games::gomoku::engine::network::{
    BOARD_SHIFT, Channels, HIDDEN, INPUTS, Judge, LEAK_SHIFT, MIXED, ONE, REGIONAL, REGIONS_SHIFT,
    SEEN, WEIGHT_SHIFT, WIDTH,
};
use crate::games::gomoku::engine::score::{self, Value};
use crate::games::gomoku::engine::vector::Vectors;

/// This brings a layer's sum to a share of 2^15, so that narrowing it also holds it below 1.
const SHARE_SHIFT: u32 = WEIGHT_SHIFT + (ONE as u32).ilog2() - 15;

/// The logarithm of a move's odds of being the best, in units of 1 / [`ONE`].
pub type Promise = i32;

/// What each of a point's channels is worth as a move, in this position.
pub struct Taste([i16; SEEN]);

impl Taste {
    /// Of four moves, from what their points show and what they have for being `near` the last two.
    #[inline(always)]
    pub fn promises(
        &self,
        vectors: Vectors,
        seen: impl Fn(usize) -> [i16; SEEN],
        near: [i16; 4],
    ) -> [Promise; 4] {
        let mut promises = vectors.dots(seen, &self.0);
        for i in 0..4 {
            promises[i] = (promises[i] >> (ONE as u32).ilog2()) + Promise::from(near[i]);
        }
        promises
    }
}

impl Judge {
    #[inline(always)]
    pub(super) fn hidden(
        &self,
        vectors: Vectors,
        pooled: &[i32; WIDTH],
        tiles: Tiles,
    ) -> [i16; HIDDEN] {
        let (mixed, regions) = (whole(vectors, tiles), self.regions(vectors, tiles.regions));
        let mut inputs = [0; INPUTS];
        inputs[..WIDTH].copy_from_slice(&vectors.narrowed::<BOARD_SHIFT, _>(pooled));
        inputs[WIDTH..SEEN].copy_from_slice(&vectors.narrowed::<BOARD_SHIFT, _>(&mixed));
        for i in 0..REGIONAL {
            inputs[SEEN + i] = regions[i] >> REGIONS_SHIFT;
        }
        let mut hidden = vectors.narrowed::<WEIGHT_SHIFT, _>(&vectors.apply(&self.hidden, &inputs));
        for level in &mut hidden {
            *level = (*level).max(*level >> LEAK_SHIFT);
        }
        let shares = vectors.narrowed::<SHARE_SHIFT, _>(&vectors.apply(&self.gates, &hidden));
        vectors.scale(hidden, &vectors.max(shares, &[0; _]))
    }

    /// The regional units, summed. An odd number of tiles across gives the regions in fours.
    #[inline(always)]
    fn regions(&self, vectors: Vectors, regions: &[Channels<MIXED>]) -> [i16; REGIONAL] {
        let mut sums = [0; 4 * REGIONAL];
        for [a, b, c, d] in regions.as_chunks().0 {
            let units = vectors.apply_each(&self.region, [&a.0, &b.0, &c.0, &d.0]);
            let units = units.as_flattened().first_chunk().expect("there are four regions");
            sums = vectors.add(sums, &clip(vectors, vectors.narrowed::<WEIGHT_SHIFT, _>(units)));
        }
        let sums = sums.as_chunks().0;
        total(vectors, [&sums[0], &sums[1], &sums[2], &sums[3]])
    }

    #[inline(always)]
    pub(super) fn score(&self, vectors: Vectors, hidden: &[i16; HIDDEN]) -> Value {
        score::from_log_odds(
            vectors.dot(hidden, &self.score) as f32 / (ONE * (1 << WEIGHT_SHIFT) as f32),
        )
    }

    #[inline(always)]
    pub(super) fn taste(&self, vectors: Vectors, hidden: &[i16; HIDDEN]) -> Taste {
        Taste(vectors.narrowed::<WEIGHT_SHIFT, _>(&vectors.apply(&self.promise, hidden)))
    }
}

/// The sum of all tiles. A row of them fits 16 bits without a sign.
#[inline(always)]
fn whole(vectors: Vectors, Tiles { sums, across, .. }: Tiles) -> [i32; MIXED] {
    let mut whole = [0; MIXED];
    for row in sums.chunks_exact(across) {
        let mut sum = [0i16; MIXED];
        for tile in row {
            sum = vectors.add(sum, &tile.0);
        }
        for i in 0..MIXED {
            whole[i] += i32::from(sum[i].cast_unsigned());
        }
    }
    whole
}
