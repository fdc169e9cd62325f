//! What every layer does with rows of channels.

use crate::games::gomoku::engine::network::{CEILING, MIXED, ONE};
use crate::games::gomoku::engine::vector::Vectors;

#[inline(always)]
pub fn clip<const N: usize>(vectors: Vectors, channels: [i16; N]) -> [i16; N] {
    vectors.min(vectors.max(channels, &[0; N]), &[(CEILING * ONE) as i16; N])
}

#[inline(always)]
pub fn total(vectors: Vectors, [a, b, c, d]: [&[i16; MIXED]; 4]) -> [i16; MIXED] {
    vectors.add(vectors.add(*a, b), &vectors.add(*c, d))
}
