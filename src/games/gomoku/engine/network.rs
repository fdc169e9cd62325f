//! The learned weights, and their file.
//!
//! Each free point sums a vector for each of its four lines and clips the sum. Those vectors,
//! summed over the board, feed one hidden layer. It gives the score, and also the weights that
//! turn a point's vector into its promise as a move.

use super::features::{CODES, EDGES, OFFSETS, PATTERNS, offset, pattern};
use crate::model::Side;
use std::sync::LazyLock;

/// The channels of a point as one side sees it.
pub const HALF: usize = 32;
/// Both sides' channels.
pub const WIDTH: usize = 2 * HALF;
pub const HIDDEN: usize = 32;
/// A point's channels are clipped to this, so that one move's changes fit 16 bits.
pub const CEILING: f32 = 3.75;
/// The factor between the sum over the board and the hidden layer's input.
pub const POOLING: f32 = 0.125;
/// The fixed-point value of 1 in a channel.
pub const ONE: f32 = 256.0;

const MAGIC: &[u8] = b"BWW gomoku network 1\n";

/// The weights as they are trained and stored. In every vector of [`WIDTH`], the half of the
/// side in question comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub patterns: Vec<[f32; WIDTH]>,
    /// Never positive, so that a point far from all stones is silent on a board of any size.
    pub edges: [[f32; HALF]; EDGES],
    pub hidden: [[f32; HIDDEN]; WIDTH],
    pub hidden_bias: [f32; HIDDEN],
    pub score: [f32; HIDDEN],
    pub promise: [[f32; WIDTH]; HIDDEN],
    pub promise_bias: [f32; WIDTH],
    /// The promise of being near the last move, and near the one before it.
    pub offsets: [[f32; OFFSETS]; 2],
}

#[derive(Debug, thiserror::Error)]
#[error("it is not a Gomoku network of format 1")]
pub struct BadWeights;

impl Weights {
    pub fn zero() -> Self {
        Self {
            patterns: vec![[0.0; WIDTH]; PATTERNS],
            edges: [[0.0; HALF]; EDGES],
            hidden: [[0.0; HIDDEN]; WIDTH],
            hidden_bias: [0.0; HIDDEN],
            score: [0.0; HIDDEN],
            promise: [[0.0; WIDTH]; HIDDEN],
            promise_bias: [0.0; WIDTH],
            offsets: [[0.0; OFFSETS]; 2],
        }
    }

    /// Every weight, in the order of the file.
    pub fn parts(&mut self) -> [&mut [f32]; 8] {
        [
            self.patterns.as_flattened_mut(),
            self.edges.as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.score,
            self.promise.as_flattened_mut(),
            &mut self.promise_bias,
            self.offsets.as_flattened_mut(),
        ]
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let (numbers, rest) = bytes.strip_prefix(MAGIC).ok_or(BadWeights)?.as_chunks();
        let mut numbers = numbers.iter().map(|&number| f32::from_le_bytes(number));
        let mut weights = Self::zero();
        for weight in weights.parts().into_iter().flatten() {
            *weight = numbers.next().filter(|number| number.is_finite()).ok_or(BadWeights)?;
        }
        (rest.is_empty() && numbers.next().is_none()).then_some(weights).ok_or(BadWeights)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let numbers = self.parts().into_iter().flatten().flat_map(|weight| weight.to_le_bytes());
        MAGIC.iter().copied().chain(numbers).collect()
    }
}

/// A point's channels in fixed point: Black's half, then White's.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Channels(pub [i16; WIDTH]);

/// The weights, laid out for the search.
pub struct Network {
    pub(super) codes: Vec<Channels>,
    pub(super) edges: [Channels; EDGES],
    /// [`Weights::offsets`] by the rows and the columns between two moves.
    pub(super) offsets: [[[i16; 32]; 32]; 2],
    pub(super) weights: Weights,
}

impl Network {
    pub fn new(weights: Weights) -> Self {
        let fixed = |value: f32| (value * ONE).round() as i16;
        let patterns: Vec<[i16; WIDTH]> =
            weights.patterns.iter().map(|row| row.map(fixed)).collect();
        let line = |code| {
            let [black, white] = Side::BOTH.map(|side| &patterns[pattern(code, side)]);
            Channels(std::array::from_fn(|i| black[i].saturating_add(white[(i + HALF) % WIDTH])))
        };
        let edge = |row: [f32; HALF]| Channels(std::array::from_fn(|i| fixed(row[i % HALF])));
        let offsets = weights.offsets.map(|by_offset| {
            std::array::from_fn(|dy| std::array::from_fn(|dx| fixed(by_offset[offset((dx, dy))])))
        });
        let codes = (0..CODES).map(line).collect();
        Self { codes, edges: weights.edges.map(edge), offsets, weights }
    }

    /// The network that ships with the game.
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let bytes = include_bytes!("../../../../assets/gomoku.net");
            Network::new(Weights::from_bytes(bytes).expect("the built-in network is whole"))
        });
        &NETWORK
    }
}
