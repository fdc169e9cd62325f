//! The learned weights, and their file: a signature, then a zlib stream of 16-bit numbers.
//!
//! Rows begin on cache lines, since training stalls on a vector that lies across two.

use super::shape::{HIDDEN, INPUTS, MIXED, REGIONAL, SEEN, WIDTH};
use crate::games::gomoku::engine::features::{EDGES, OFFSETS, PATTERNS, ROLES, TABLES};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const SIGNATURE: &[u8] = b"BWW gomoku network 3\n";
/// The file's value of 1 in the patterns, which are most of it, and in everything else.
const COARSE: f32 = 64.0;
const FINE: f32 = 2_048.0;

/// The weights as they are trained. In every row of channels, the side in question comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// A table of patterns for each role and slant.
    pub patterns: Vec<[f32; WIDTH]>,
    pub points: PointWeights,
    /// For each role that the mover may have.
    pub heads: Vec<Head>,
}

/// What all roles share. The biases are never positive, so that the far parts of a board of
/// any size are silent.
#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct PointWeights {
    /// The bias of a point's channels.
    pub edges: [[f32; WIDTH]; EDGES],
    /// The shares in the mixing: of the point, of the four beside it, and of the four aslant.
    pub kernel: [[f32; MIXED]; 3],
    pub mixing_bias: [f32; MIXED],
    /// What a stone gives to the mixing, in place of a free point's channels.
    pub stone: [f32; MIXED],
    /// The promise of being near the last move, and near the one before it.
    pub offsets: [[f32; OFFSETS]; 2],
}

#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Head {
    pub region: Layer<MIXED, REGIONAL>,
    pub hidden: Layer<INPUTS, HIDDEN>,
    /// Gives the share of each hidden unit that is let through.
    pub gates: Layer<HIDDEN, HIDDEN>,
    pub score: [f32; HIDDEN],
    /// Gives the weights that turn what a point shows into its promise as a move.
    pub promise: Layer<HIDDEN, SEEN>,
}

#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub rows: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self { rows: [[0.0; OUT]; IN], bias: [0.0; OUT] };
}

impl PointWeights {
    pub fn parts(&mut self) -> [&mut [f32]; 5] {
        let Self { edges, kernel, mixing_bias, stone, offsets } = self;
        let [edges, kernel] = [edges.as_flattened_mut(), kernel.as_flattened_mut()];
        [edges, kernel, mixing_bias, stone, offsets.as_flattened_mut()]
    }
}

impl Head {
    pub const ZERO: Self = Self {
        region: Layer::ZERO,
        hidden: Layer::ZERO,
        gates: Layer::ZERO,
        score: [0.0; HIDDEN],
        promise: Layer::ZERO,
    };

    pub fn parts(&mut self) -> [&mut [f32]; 9] {
        [
            self.region.rows.as_flattened_mut(),
            &mut self.region.bias,
            self.hidden.rows.as_flattened_mut(),
            &mut self.hidden.bias,
            self.gates.rows.as_flattened_mut(),
            &mut self.gates.bias,
            &mut self.score,
            self.promise.rows.as_flattened_mut(),
            &mut self.promise.bias,
        ]
    }
}

#[derive(Debug, thiserror::Error)]
#[error("it is not a Gomoku network of format 3")]
pub struct BadWeights;

impl Weights {
    pub fn zero() -> Self {
        let points = PointWeights {
            edges: [[0.0; WIDTH]; EDGES],
            kernel: [[0.0; MIXED]; 3],
            mixing_bias: [0.0; MIXED],
            stone: [0.0; MIXED],
            offsets: [[0.0; OFFSETS]; 2],
        };
        let patterns = vec![[0.0; WIDTH]; TABLES * PATTERNS];
        Self { patterns, points, heads: vec![Head::ZERO; ROLES] }
    }

    /// Every weight in the order of the file, with the file's value of 1 for it.
    fn numbers(&mut self) -> impl Iterator<Item = (&mut f32, f32)> {
        let heads = self.heads.iter_mut().flat_map(Head::parts);
        let rest = self.points.parts().into_iter().chain(heads).flatten();
        let patterns = self.patterns.as_flattened_mut().iter_mut();
        patterns.map(|weight| (weight, COARSE)).chain(rest.map(|weight| (weight, FINE)))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let mut weights = Self::zero();
        let length = 2 * weights.numbers().count();
        let stream = bytes.strip_prefix(SIGNATURE).ok_or(BadWeights)?;
        let body = decompress_to_vec_zlib_with_limit(stream, length).map_err(|_| BadWeights)?;
        if body.len() != length {
            return Err(BadWeights);
        }
        let (low, high) = body.split_at(length / 2);
        let number = |(&low, &high)| i16::from_le_bytes([low, high]).wrapping_sub(128);
        let mut numbers: Vec<i16> = low.iter().zip(high).map(number).collect();
        for at in TABLE..TABLES * TABLE {
            numbers[at] = numbers[at].wrapping_add(numbers[at - TABLE]);
        }
        weights.numbers().zip(numbers).for_each(|((weight, one), n)| *weight = f32::from(n) / one);
        Ok(weights)
    }

    /// The tables of patterns are much alike, so each is kept as its difference from the last.
    /// With 128 added, nearly all high bytes are zero, and they follow all the low ones.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut numbers: Vec<_> =
            self.numbers().map(|(weight, one)| (*weight * one).round() as i16).collect();
        for at in (TABLE..TABLES * TABLE).rev() {
            numbers[at] = numbers[at].wrapping_sub(numbers[at - TABLE]);
        }
        let plane = |byte| numbers.iter().map(move |n| n.wrapping_add(128).to_le_bytes()[byte]);
        let body: Vec<u8> = plane(0).chain(plane(1)).collect();
        [SIGNATURE, &compress_to_vec_zlib(&body, 6)].concat()
    }
}

/// The weights in one table of patterns.
const TABLE: usize = PATTERNS * WIDTH;
