//! The network, in integers and laid out for the search under one rule.
//!
//! Each free point sums a vector for each of its four lines, and clips the sum. Some of those
//! channels are mixed with the eight points around. All are summed over the board, and the mixed
//! ones over each region too. A hidden layer, whose units gate one another, turns the sums into
//! the score, and into the weights that give each point its promise as a move.

mod offsets;
mod shape;
mod weights;

use super::features::{CODES, EDGES, PATTERNS, SLANTS, pattern, role, table};
use super::vector::{Dense, STRIP};
use crate::games::gomoku::rules::Rule;
use crate::games::memory::boxed;
use crate::model::Side;
use offsets::Offsets;
pub use shape::*;
use std::collections::HashMap;
use std::sync::OnceLock;
pub use weights::{Head, Layer, PointWeights, Weights};

/// The fixed-point value of 1 in a channel, a unit and a promise.
pub const ONE: f32 = 256.0;
/// The binary places of a layer's weights.
pub const WEIGHT_SHIFT: u32 = 11;
/// The binary places that channels gain for the mixing, so that its shares can reach 4.
pub const SHOWN_SHIFT: u32 = 2;

/// Channels in fixed point, with Black's block first.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Channels<const N: usize>(pub [i16; N]);

impl<const N: usize> Channels<N> {
    pub const ZERO: Self = Self([0; N]);

    #[inline(always)]
    pub fn strip(&self, number: usize) -> &[i16; STRIP] {
        &self.0.as_chunks().0[number]
    }

    #[inline(always)]
    pub fn strip_mut(&mut self, number: usize) -> &mut [i16; STRIP] {
        &mut self.0.as_chunks_mut().0[number]
    }

    fn new(row: &[f32; N], one: f32) -> Self {
        Self(row.map(|value| (value * one).round() as i16))
    }
}

/// How a point's channels are mixed with those around it.
#[derive(Clone, Copy)]
pub struct Kernel {
    /// Of the point, of the four beside it, and of the four aslant.
    pub shares: [Channels<MIXED>; 3],
    pub bias: Channels<MIXED>,
}

/// The layers above the points, with one side to move.
pub struct Judge {
    pub region: Dense<MIXED, REGIONAL>,
    pub hidden: Dense<INPUTS, HIDDEN>,
    pub gates: Dense<HIDDEN, HIDDEN>,
    pub score: [i16; HIDDEN],
    pub promise: Dense<HIDDEN, SEEN>,
}

pub struct Network {
    /// For each code, its place in `lines`. Codes with the same two patterns share one.
    pub(super) places: Box<[u16; CODES]>,
    /// What a line gives to a point, at each slant.
    pub(super) lines: Vec<[Channels<WIDTH>; SLANTS]>,
    pub(super) edges: [Channels<WIDTH>; EDGES],
    pub(super) kernel: Kernel,
    pub(super) stones: [Channels<MIXED>; 2],
    /// The promise of a move by its offset from each of the last two.
    pub(super) offsets: [Offsets; 2],
    pub(super) judges: Box<[Judge; 2]>,
}

impl Network {
    pub fn new(weights: &Weights, rule: Rule) -> Self {
        let (mut pairs, mut known) = (Vec::new(), HashMap::new());
        let place = |code| {
            let pair = Side::BOTH.map(|side| pattern(code, side));
            *known.entry(pair).or_insert_with(|| {
                pairs.push(pair);
                pairs.len() as u16 - 1
            })
        };
        let places = boxed((0..CODES).map(place));
        let rows: [[Vec<_>; 2]; SLANTS] = std::array::from_fn(|slant| {
            Side::BOTH.map(|side| {
                let rows = &weights.patterns[table(role(rule, side), slant) * PATTERNS..];
                let fixed = |row| Channels::new(&oriented(row, side), ONE).0;
                rows[..PATTERNS].iter().map(fixed).collect()
            })
        });
        let line = |&[b, w]: &[usize; 2]| {
            let sum = |[black, white]: &[Vec<[i16; WIDTH]>; 2]| {
                std::array::from_fn(|i| black[b][i] + white[w][i])
            };
            rows.each_ref().map(sum).map(Channels)
        };
        let lines = pairs.iter().map(line).collect();
        let PointWeights { edges, kernel, mixing_bias, stone, offsets } = &weights.points;
        let (shown, share) = (ONE * (1 << SHOWN_SHIFT) as f32, (1 << (15 - SHOWN_SHIFT)) as f32);
        Self {
            places,
            lines,
            edges: edges.map(|row| Channels::new(&row, ONE)),
            kernel: Kernel {
                shares: kernel.map(|row| Channels::new(&row, share)),
                bias: Channels::new(mixing_bias, ONE),
            },
            stones: Side::BOTH.map(|side| Channels::new(&oriented(stone, side), shown)),
            offsets: offsets.map(|row| Offsets::new(&Channels::new(&row, ONE).0)),
            judges: Box::new(Side::BOTH.map(|side| judge(&weights.heads[role(rule, side)], side))),
        }
    }

    /// The network that ships with the game. It is unpacked on first use.
    pub fn built_in(rule: Rule) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        NETWORKS[rule as usize].get_or_init(|| Self::new(&Weights::built_in(), rule))
    }
}

impl Weights {
    pub fn built_in() -> Self {
        let bytes = include_bytes!("../../../../../assets/gomoku.net");
        Self::from_bytes(bytes).expect("the built-in network is whole")
    }
}

/// From the order in which `side` comes first to that in which Black does.
fn oriented<T: Copy, const N: usize>(row: &[T; N], side: Side) -> [T; N] {
    if side == Side::Black { *row } else { swapped(row) }
}

fn judge(head: &Head, mover: Side) -> Judge {
    let Head { mut region, mut hidden, gates, score, mut promise } = head.clone();
    region.rows = oriented(&region.rows, mover);
    let sides: &mut [_; SEEN] = hidden.rows.first_chunk_mut().expect("the points come first");
    *sides = oriented(sides, mover);
    for row in promise.rows.iter_mut().chain([&mut promise.bias]) {
        *row = oriented(row, mover);
    }
    let one = (1 << WEIGHT_SHIFT) as f32;
    Judge {
        region: dense(&region, one / (1 << REGION_SHIFT) as f32),
        hidden: dense(&hidden, one),
        gates: dense(&gates, one),
        score: Channels::new(&score, one).0,
        promise: dense(&promise, one),
    }
}

/// `one` is the value of 1 in the rows. The bias also rounds the shift that follows the sum.
fn dense<const IN: usize, const OUT: usize>(layer: &Layer<IN, OUT>, one: f32) -> Dense<IN, OUT> {
    let bias = layer.bias.map(|bias| ((bias * ONE + 0.499) * (1 << WEIGHT_SHIFT) as f32) as i32);
    Dense::new(layer.rows.map(|row| Channels::new(&row, one).0), bias)
}
