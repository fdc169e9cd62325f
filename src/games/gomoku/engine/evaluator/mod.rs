//! The network's view of a position, updated by move, and only when it is asked for.

mod channels;
mod head;
mod mixing;
mod points;

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::cell_list::CellList;
use super::network::{HIDDEN, Network, SEEN, WIDTH};
use super::score::Value;
use super::vector::{Vectors, widest};
use crate::games::gomoku::rules::Position;
use crate::model::Side;
pub use head::Promise;
use mixing::Mixing;
use points::{Points, Stone};

/// The state at some moment when the network was asked.
#[derive(Clone, Copy)]
struct Moment {
    stones: usize,
    points: points::Mark,
    mixing: mixing::Mark,
    /// The points' channels, summed over the board.
    pooled: [i32; WIDTH],
    /// The hidden layer, and the mover for whom it was found.
    hidden: Option<(Side, [i16; HIDDEN])>,
}

pub struct Evaluator<'a> {
    network: &'a Network,
    points: Points,
    mixing: Mixing,
    stones: Vec<Stone>,
    /// How many of `stones` were there from the start, in no known order.
    given: usize,
    /// The cells that were free at `now`.
    free: CellSet,
    /// As far as `points` and `mixing` have been brought.
    now: Moment,
    earlier: Vec<Moment>,
    /// Room for the cells in hand, and for their promises.
    list: CellList,
    promises: Box<[Promise; Cell::COUNT]>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, position: &Position) -> Self {
        let mut board = Board::new(&Position::new(position.size(), position.rule()));
        let (points, mixing) =
            (Points::new(network, position.size()), Mixing::new(position.size()));
        let (pooled, hidden) = ([0; WIDTH], None);
        let mut evaluator = Self {
            network,
            now: Moment { stones: 0, points: points.mark(), mixing: mixing.mark(), pooled, hidden },
            earlier: Vec::new(),
            list: CellList::new(),
            promises: Box::new([0; _]),
            points,
            mixing,
            stones: Vec::new(),
            given: position.stones(),
            free: *board.free(),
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
        self.stones.push(Stone::new(board, cell, side));
    }

    #[inline]
    pub fn lift(&mut self) {
        if self.now.stones == self.stones.len() {
            self.now = self.earlier.pop().expect("a moment with stones follows one with fewer");
            widest(
                #[inline(always)]
                |vectors| {
                    self.points.go_back(vectors, self.now.points);
                    self.mixing.go_back(self.now.mixing);
                },
            );
            self.free.extend(self.stones[self.now.stones..].iter().map(|stone| stone.cell));
        }
        self.stones.pop();
    }

    /// The worth of the position to `turn`.
    pub fn score(&mut self, turn: Side) -> Value {
        widest(
            #[inline(always)]
            |vectors| {
                let hidden = self.hidden(vectors, turn);
                self.network.judges[turn as usize].score(vectors, &hidden)
            },
        )
    }

    /// Every one of `cells`, with its promise for `turn`.
    #[inline]
    pub fn rate(
        &mut self,
        cells: CellSet,
        turn: Side,
    ) -> impl Iterator<Item = (Cell, Promise)> + Clone {
        widest(
            #[inline(always)]
            |vectors| {
                let hidden = self.hidden(vectors, turn);
                let taste = self.network.judges[turn as usize].taste(vectors, &hidden);
                let mut played = self.stones[self.given..].iter().rev().map(|stone| stone.cell);
                let [last, before] = &self.network.offsets;
                let (last, before) = (last.around(played.next()), before.around(played.next()));
                self.list.fill(cells);
                let (points, mixing) = (&self.points, &self.mixing);
                for (quartet, promises) in
                    self.list.quartets().iter().zip(self.promises.as_chunks_mut().0)
                {
                    *promises = taste.promises(
                        vectors,
                        #[inline(always)]
                        |i| {
                            let mut seen = [0; SEEN];
                            seen[..WIDTH].copy_from_slice(&points.channels(vectors, quartet[i]));
                            seen[WIDTH..].copy_from_slice(mixing.at(quartet[i]));
                            seen
                        },
                        quartet.map(|cell| last.at(cell) + before.at(cell)),
                    );
                }
            },
        );
        self.list.cells().iter().copied().zip(self.promises.iter().copied())
    }

    #[inline(always)]
    fn hidden(&mut self, vectors: Vectors, turn: Side) -> [i16; HIDDEN] {
        if self.now.stones < self.stones.len() {
            self.catch_up(vectors);
        }
        if let Some((_, hidden)) = self.now.hidden.filter(|&(side, _)| side == turn) {
            return hidden;
        }
        let judge = &self.network.judges[turn as usize];
        let hidden = judge.hidden(vectors, &self.now.pooled, self.mixing.tiles(vectors));
        self.now.hidden = Some((turn, hidden));
        hidden
    }

    /// Takes in every stone since the last moment. Their surroundings are mixed only once.
    #[inline(always)]
    fn catch_up(&mut self, vectors: Vectors) {
        self.earlier.push(self.now);
        self.mixing.begin();
        let mut changed = CellSet::default();
        for &stone in &self.stones[self.now.stones..] {
            let change = self.points.add(vectors, self.network, stone, &mut changed);
            for (sum, change) in self.now.pooled.iter_mut().zip(change) {
                *sum += i32::from(change);
            }
            self.mixing.silence(vectors, stone.cell);
            self.free.remove(stone.cell);
        }
        self.list.fill(changed.widened() & self.free);
        self.mixing.renew(vectors, self.network, self.points.shown(), self.list.cells());
        (self.now.points, self.now.mixing) = (self.points.mark(), self.mixing.mark());
        (self.now.stones, self.now.hidden) = (self.stones.len(), None);
    }
}
