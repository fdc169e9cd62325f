//! The network's view of a position, updated by move, and only when it is asked for.

use super::board::Board;
use super::cell::{Cell, CellSet, bits};
use super::features::{code_step, edge, empty_codes};
use super::network::{CEILING, Channels, HALF, HIDDEN, Network, ONE, POOLING, WIDTH};
use super::score::{self, Value};
use super::vector::widest;
use crate::games::gomoku::rules::Position;
use crate::model::Side;

/// The fixed-point value of 1 in the weights that give a move's promise.
const MIX_ONE: f32 = 512.0;

/// The logarithm of a move's odds of being the best, in units of 1 / [`ONE`].
pub type Promise = i32;

#[derive(Clone, Copy)]
struct Stone {
    cell: Cell,
    side: Side,
    /// A byte for each line: which of the eight points around the stone were free.
    neighbours: u32,
}

#[derive(Clone, Copy, Default)]
struct Site {
    codes: [u16; 4],
    /// Where in `channels` the sum of those codes is.
    slot: u16,
}

/// The state after some of the stones.
#[derive(Clone, Copy)]
struct Layer {
    /// The clipped channels, summed over the board.
    pooled: [i32; WIDTH],
    slots: usize,
}

pub struct Evaluator<'a> {
    network: &'a Network,
    sites: Box<[Site; Cell::COUNT]>,
    /// A stack of sums. A stone pushes new ones for its neighbours, and leaves the old ones.
    channels: Vec<Channels>,
    /// For each slot of `channels`, the cell that took it, and what that cell was before.
    replaced: Vec<(Cell, Site)>,
    stones: Vec<Stone>,
    /// How many of `stones` were there from the start, in no known order.
    given: usize,
    /// With no stone, with one, and so on as far as `sites` have been brought.
    layers: Vec<Layer>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, position: &Position) -> Self {
        let mut board = Board::new(&Position::new(position.size(), position.rule()));
        let mut sites = Box::new([Site::default(); Cell::COUNT]);
        // A line with no stones adds nothing, so at first a point has only its edge's channels.
        for point in position.points() {
            let (cell, slot) = (Cell::from(point), edge(point, position.size()) as u16);
            sites[cell.index()] = Site { codes: empty_codes(&board, cell), slot };
        }
        let mut channels = Vec::with_capacity(32 * (position.stones() + 32));
        channels.extend(network.edges);
        let mut evaluator = Self {
            network,
            sites,
            replaced: vec![Default::default(); channels.len()],
            stones: Vec::new(),
            given: position.stones(),
            layers: vec![Layer { pooled: [0; WIDTH], slots: channels.len() }],
            channels,
        };
        for point in position.points() {
            if let Some(side) = position.at(point) {
                board.place(point.into(), side);
                evaluator.place(&board, point.into(), side);
            }
        }
        evaluator
    }

    /// Notes a stone that `board` has just been given.
    #[inline]
    pub fn place(&mut self, board: &Board, cell: Cell, side: Side) {
        let mut neighbours = 0;
        for (direction, &(line, bit)) in cell.lines().iter().enumerate() {
            let taken = board.stones(line, Side::Black) | board.stones(line, Side::White);
            let free = (board.span(line) & !taken) << 4 >> bit;
            neighbours |= (free & 0x0f | free >> 1 & 0xf0) << (8 * direction);
        }
        self.stones.push(Stone { cell, side, neighbours });
    }

    #[inline]
    pub fn lift(&mut self) {
        self.stones.pop();
        if self.layers.len() > self.stones.len() + 1 {
            self.layers.truncate(self.stones.len() + 1);
            let slots = self.layers[self.stones.len()].slots;
            for &(cell, site) in &self.replaced[slots..] {
                self.sites[cell.index()] = site;
            }
            self.replaced.truncate(slots);
            self.channels.truncate(slots);
        }
    }

    /// The last move and the one before it, where they are known.
    pub fn last_moves(&self) -> [Option<Cell>; 2] {
        let mut played = self.stones[self.given..].iter().rev().map(|stone| stone.cell);
        [played.next(), played.next()]
    }

    /// The codes of the four lines of a free cell.
    pub fn codes(&mut self, cell: Cell) -> [u16; 4] {
        if self.layers.len() <= self.stones.len() {
            self.catch_up();
        }
        self.sites[cell.index()].codes
    }

    /// The worth of the position to `turn`.
    pub fn score(&mut self, turn: Side) -> Value {
        widest(
            #[inline(always)]
            |vectors| {
                let hidden = self.hidden(turn);
                score::from_log_odds(vectors.dot(&hidden, &self.network.weights.score))
            },
        )
    }

    /// Tells `each` every one of `cells`, with its promise for `turn`.
    pub fn rate(&mut self, cells: CellSet, turn: Side, mut each: impl FnMut(Cell, Promise)) {
        widest(
            #[inline(always)]
            |vectors| {
                let (hidden, weights) = (self.hidden(turn), &self.network.weights);
                let mut mix = [0; WIDTH];
                for (half, side) in [turn, turn.other()].into_iter().enumerate() {
                    let mut sums = weights.promise_bias.as_chunks::<HALF>().0[half];
                    for (row, input) in weights.promise.iter().zip(&hidden) {
                        for i in 0..HALF {
                            sums[i] += row[half * HALF + i] * input;
                        }
                    }
                    for i in 0..HALF {
                        mix[side as usize * HALF + i] = to_fixed(sums[i] * MIX_ONE);
                    }
                }
                let last = self.last_moves();
                for cell in cells.iter() {
                    let mut channels = self.channels[usize::from(self.sites[cell.index()].slot)].0;
                    for channel in &mut channels {
                        *channel = clip(*channel);
                    }
                    let mut promise =
                        vectors.dot_fixed(&channels, &mix) >> (MIX_ONE as u32).ilog2();
                    for (offsets, earlier) in self.network.offsets.iter().zip(&last) {
                        if let Some((dx, dy)) = earlier.map(|earlier| cell.apart(earlier)) {
                            promise += Promise::from(offsets[dy][dx]);
                        }
                    }
                    each(cell, promise);
                }
            },
        );
    }

    #[inline(always)]
    fn hidden(&mut self, turn: Side) -> [f32; HIDDEN] {
        self.catch_up();
        let (pooled, weights) = (&self.layers[self.stones.len()].pooled, &self.network.weights);
        let mut inputs = [0.0; WIDTH];
        let (own, other) = (turn as usize * HALF, turn.other() as usize * HALF);
        for i in 0..HALF {
            inputs[i] = pooled[own + i] as f32 * (POOLING / ONE);
            inputs[HALF + i] = pooled[other + i] as f32 * (POOLING / ONE);
        }
        // Two sums, so that each addition need not wait for the last.
        let (mut hidden, mut second) = (weights.hidden_bias, [0.0; HIDDEN]);
        for row in 0..HALF {
            for i in 0..HIDDEN {
                hidden[i] += weights.hidden[row][i] * inputs[row];
                second[i] += weights.hidden[HALF + row][i] * inputs[HALF + row];
            }
        }
        for i in 0..HIDDEN {
            hidden[i] = (hidden[i] + second[i]).max(0.0);
        }
        hidden
    }

    #[inline(always)]
    fn catch_up(&mut self) {
        let (codes, sites) = (&self.network.codes[..], &mut *self.sites);
        while let Some(&stone) = self.stones.get(self.layers.len() - 1) {
            let mut change = self.channels[usize::from(sites[stone.cell.index()].slot)].0;
            for channel in &mut change {
                *channel = -clip(*channel);
            }
            self.channels.reserve(32);
            for neighbour in bits(stone.neighbours) {
                let (direction, place) = (neighbour as usize / 8, neighbour as usize % 8);
                let cell = stone.cell.along(direction, [-4, -3, -2, -1, 1, 2, 3, 4][place]);
                let site = &mut sites[cell.index()];
                self.replaced.push((cell, *site));
                let code = site.codes[direction];
                let new_code = code + code_step(stone.side, place);
                let (old, new) = (&codes[usize::from(code)].0, &codes[usize::from(new_code)].0);
                let mut sum = self.channels[usize::from(site.slot)].0;
                (site.codes[direction], site.slot) = (new_code, self.channels.len() as u16);
                for i in 0..WIDTH {
                    let before = clip(sum[i]);
                    sum[i] = sum[i].wrapping_sub(old[i]).wrapping_add(new[i]);
                    change[i] = change[i].wrapping_add(clip(sum[i]).wrapping_sub(before));
                }
                self.channels.push(Channels(sum));
            }
            let mut pooled = self.layers[self.layers.len() - 1].pooled;
            for i in 0..WIDTH {
                pooled[i] += i32::from(change[i]);
            }
            self.layers.push(Layer { pooled, slots: self.channels.len() });
        }
    }
}

#[inline(always)]
fn clip(channel: i16) -> i16 {
    channel.clamp(0, (CEILING * ONE) as i16)
}

/// Rounds to a whole number within 2^14. Unlike `as`, this compiles to vector code.
#[inline(always)]
fn to_fixed(value: f32) -> i16 {
    // Adding 1.5 * 2^23 leaves the rounded value in the low bits of the mantissa.
    (value.clamp(-16_384.0, 16_384.0) + 12_582_912.0).to_bits() as i16
}
