//! The first layer: each free point's channels, from its four lines.

use super::channels::clip;
use crate::games::gomoku::engine::board::Board;
use crate::games::gomoku::engine::cell::{Cell, CellSet, GRID, GRID_ROW, bits};
use crate::games::gomoku::engine::features::{AROUND, code_step, edge, empty_codes, slant};
use crate::games::gomoku::engine::network::{Channels, MIXED, Network, SHOWN_SHIFT, WIDTH};
use crate::games::gomoku::engine::vector::{STRIP, Vectors};
use crate::games::gomoku::rules::Size;
use crate::model::Side;

#[derive(Clone, Copy)]
pub struct Stone {
    pub cell: Cell,
    side: Side,
    /// A byte for each line: which of the eight points around the stone are free and see it.
    neighbours: u32,
}

impl Stone {
    /// The stone that `board` has just been given.
    #[inline(always)]
    pub fn new(board: &Board, cell: Cell, side: Side) -> Self {
        let mut neighbours = 0;
        for (direction, &(line, bit)) in cell.lines().iter().enumerate() {
            let [black, white] = Side::BOTH.map(|side| board.stones(line, side) << 4 >> bit);
            let free = board.span(line) << 4 >> bit & !(black | white);
            // From beyond stones of both colours, neither side's pattern reaches this far.
            let below = |stones: u32| stones >> 1 & 7 | stones >> 2 & 3 | stones >> 3 & 1;
            let above = |stones: u32| (stones >> 5 & 7).wrapping_neg() | stones >> 5;
            let hidden = below(black) & below(white) | (above(black) & above(white)) << 4;
            neighbours |= ((free & 0x0f | free >> 1 & 0xf0) & !hidden) << (8 * direction);
        }
        Self { cell, side, neighbours }
    }
}

const NEIGHBOURS: usize = 4 * AROUND.len();

/// From a stone to one of its neighbours, and what it adds to that one's code.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Step {
    cell: i16,
    place: i16,
    code: u16,
}

static STEPS: [[Step; NEIGHBOURS]; 2] = [steps(Side::Black), steps(Side::White)];

const fn steps(side: Side) -> [Step; NEIGHBOURS] {
    let (mut steps, mut at) = ([Step { cell: 0, place: 0, code: 0 }; NEIGHBOURS], 0);
    let from = Cell::from_index(5 * Cell::ROW + 5);
    while at < NEIGHBOURS {
        let to = from.along(at / 8, AROUND[at % 8]);
        steps[at] = Step {
            cell: to.index() as i16 - from.index() as i16,
            place: to.place() as i16 - from.place() as i16,
            code: code_step(side, at % 8),
        };
        at += 1;
    }
    steps
}

#[derive(Clone, Copy, Default)]
struct Site {
    codes: [u16; 4],
    slot: u16,
}

/// What a cell was before it took a new slot.
#[derive(Clone, Copy, Default)]
struct Replaced {
    cell: Cell,
    slot: u16,
    direction: u16,
    code: u16,
}

/// What is shown from a cell's lower left neighbour to its upper right one.
pub type Around = [Channels<MIXED>; 2 * GRID_ROW + 3];

/// What each place in the grid shows to the mixing.
pub struct Shown([Channels<MIXED>; GRID]);

impl Shown {
    #[inline(always)]
    pub fn around(&self, corner: u16) -> &Around {
        self.0[usize::from(corner)..].first_chunk().expect("the grid has a border")
    }
}

/// How many slots are in use.
#[derive(Clone, Copy)]
pub struct Mark(usize);

/// A stone gives its neighbours new slots and leaves the old ones, so going back copies little.
pub struct Points {
    sites: Box<[Site; Cell::COUNT]>,
    shown: Box<Shown>,
    /// For each slot: the sum of the four lines, and what it replaced.
    sums: Vec<Channels<WIDTH>>,
    replaced: Vec<Replaced>,
    used: usize,
}

impl Points {
    pub fn new(network: &Network, size: Size) -> Self {
        let mut sites = Box::new([Site::default(); _]);
        // A line with no stones adds nothing, so at first a point has only its edge's channels.
        for point in size.points() {
            let (codes, slot) = (empty_codes(point, size), edge(point, size) as u16);
            sites[Cell::from(point).index()] = Site { codes, slot };
        }
        let (sums, used) = (network.edges.to_vec(), network.edges.len());
        let replaced = vec![Replaced::default(); used];
        Self { sites, shown: Box::new(Shown([Channels::ZERO; _])), sums, replaced, used }
    }

    pub fn mark(&self) -> Mark {
        Mark(self.used)
    }

    #[inline(always)]
    pub fn go_back(&mut self, vectors: Vectors, Mark(used): Mark) {
        for &Replaced { cell, slot, direction, code } in self.replaced[used..self.used].iter().rev()
        {
            let site = &mut self.sites[cell.index()];
            (site.codes[usize::from(direction) % 4], site.slot) = (code, slot);
            let (sum, place) = (&self.sums[usize::from(slot)], &mut self.shown.0[cell.place()]);
            for strip in 0..MIXED / STRIP {
                *place.strip_mut(strip) = shown(vectors, clip(vectors, *sum.strip(strip)));
            }
        }
        self.used = used;
    }

    #[inline(always)]
    pub fn channels(&self, vectors: Vectors, cell: Cell) -> [i16; WIDTH] {
        clip(vectors, self.sums[usize::from(self.sites[cell.index()].slot)].0)
    }

    pub fn shown(&self) -> &Shown {
        &self.shown
    }

    /// Returns the change to the channels' sum over the board, and notes the cells that changed.
    #[inline(always)]
    pub fn add(
        &mut self,
        vectors: Vectors,
        network: &Network,
        stone: Stone,
        changed: &mut CellSet,
    ) -> [i16; WIDTH] {
        if self.sums.len() <= self.used + NEIGHBOURS {
            self.sums.resize(self.used + 256, Channels::ZERO);
            self.replaced.resize(self.sums.len(), Replaced::default());
        }
        let Stone { cell, side, neighbours } = stone;
        let mut change = Channels(vectors.sub([0; WIDTH], &self.channels(vectors, cell)));
        let (sites, grid, used) = (&mut *self.sites, &mut self.shown.0, self.used);
        let (earlier, fresh) = self.sums.split_at_mut(used);
        let Site { codes: [code, ..], slot } = sites[cell.index()];
        self.replaced[used] = Replaced { cell, slot, direction: 0, code };
        grid[cell.place()] = network.stones[side as usize];
        changed.insert(cell);
        let fresh: &mut [_; NEIGHBOURS] = fresh[1..].first_chunk_mut().expect("there is room");
        let replaced: &mut [_; NEIGHBOURS] =
            self.replaced[used + 1..].first_chunk_mut().expect("there is room");
        let (places, lines) = (&*network.places, &network.lines[..]);
        let (steps, centre) = (&STEPS[side as usize], cell.place());
        for (count, neighbour) in (0..NEIGHBOURS).zip(bits(neighbours)) {
            let (step, direction) = (steps[neighbour as usize], neighbour as usize / 8 % 4);
            let cell = Cell::from_index(cell.index().wrapping_add_signed(step.cell.into()));
            let site = &mut sites[cell.index()];
            let (code, slot) = (site.codes[direction], site.slot);
            let new_code = code + step.code;
            (site.codes[direction], site.slot) = (new_code, (used + 1 + count) as u16);
            replaced[count] = Replaced { cell, slot, direction: direction as u16, code };
            changed.insert(cell);

            let old = &lines[usize::from(places[usize::from(code)])][slant(direction)];
            let new = &lines[usize::from(places[usize::from(new_code)])][slant(direction)];
            let place = &mut grid[centre.wrapping_add_signed(step.place.into())];
            for strip in 0..WIDTH / STRIP {
                let before = *earlier[usize::from(slot)].strip(strip);
                let sum = vectors.add(vectors.sub(before, old.strip(strip)), new.strip(strip));
                let (clipped, change) = (clip(vectors, sum), change.strip_mut(strip));
                *change = vectors.add(*change, &vectors.sub(clipped, &clip(vectors, before)));
                *fresh[count].strip_mut(strip) = sum;
                if strip < MIXED / STRIP {
                    *place.strip_mut(strip) = shown(vectors, clipped);
                }
            }
        }
        self.used += 1 + neighbours.count_ones() as usize;
        change.0
    }
}

#[inline(always)]
fn shown(vectors: Vectors, clipped: [i16; STRIP]) -> [i16; STRIP] {
    let mut shown = clipped;
    for _ in 0..SHOWN_SHIFT {
        shown = vectors.add(shown, &shown);
    }
    shown
}
