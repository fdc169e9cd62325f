//! What every layer does with rows of channels.

use crate::games::gomoku::engine::network::{CEILING, ONE};
use crate::games::gomoku::engine::vector::Vectors;

#[inline(always)]
pub fn clip<const N: usize>(vectors: Vectors, channels: [i16; N]) -> [i16; N] {
    vectors.min(vectors.max(channels, &[0; N]), &[(CEILING * ONE) as i16; N])
}

#[inline(always)]
pub fn total<const N: usize>(vectors: Vectors, [a, b, c, d]: [&[i16; N]; 4]) -> [i16; N] {
    vectors.add(vectors.add(*a, b), &vectors.add(*c, d))
}
