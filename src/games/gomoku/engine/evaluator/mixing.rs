//! The second layer: each free point's channels mixed with those around it, and summed by tile.

use super::channels::{clip, total};
use super::points::{Around, Points};
use crate::games::gomoku::engine::cell::{Cell, CellSet, GRID_ROW};
use crate::games::gomoku::engine::features::{tile, tiles};
use crate::games::gomoku::engine::network::{Channels, MIXED, Network};
use crate::games::gomoku::engine::vector::{STRIP, Vectors};
use crate::games::gomoku::rules::Size;

/// The slot of every stone, and of every point that is far from them.
const SILENT: u16 = 0;

/// How many slots are in use, and where the tiles' sums begin.
#[derive(Clone, Copy)]
pub struct Mark {
    used: usize,
    first_tile: usize,
}

#[derive(Clone, Copy, Default)]
struct Site {
    slot: u16,
    tile: u16,
}

/// The sums of a square of tiles, row by row.
#[derive(Clone, Copy)]
pub struct Tiles<'a> {
    pub sums: &'a [Channels<MIXED>],
    pub across: usize,
}

/// As in [`Points`], a change takes new slots and leaves the old ones.
pub struct Mixing {
    sites: Box<[Site; Cell::COUNT]>,
    /// For each slot: the mixed channels, and the cell that took it with the slot that it left.
    channels: Vec<Channels<MIXED>>,
    replaced: Vec<(Cell, u16)>,
    /// The tiles' sums at each moment.
    sums: Vec<Channels<MIXED>>,
    across: usize,
    now: Mark,
}

impl Mixing {
    pub fn new(size: Size) -> Self {
        let mut sites = Box::new([Site::default(); _]);
        for point in size.points() {
            sites[Cell::from(point).index()].tile = tile(point, size) as u16;
        }
        Self {
            sites,
            channels: vec![Channels::ZERO],
            replaced: vec![Default::default()],
            sums: vec![Channels::ZERO; tiles(size).pow(2)],
            across: tiles(size),
            now: Mark { used: 1, first_tile: 0 },
        }
    }

    pub fn mark(&self) -> Mark {
        self.now
    }

    #[inline(always)]
    pub fn go_back(&mut self, mark: Mark) {
        for &(cell, slot) in self.replaced[mark.used..self.now.used].iter().rev() {
            self.sites[cell.index()].slot = slot;
        }
        self.sums.truncate(mark.first_tile + self.across.pow(2));
        self.now = mark;
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> &[i16; MIXED] {
        &self.channels[usize::from(self.sites[cell.index()].slot)].0
    }

    #[inline(always)]
    pub fn tiles(&self) -> Tiles<'_> {
        Tiles { sums: &self.sums[self.now.first_tile..], across: self.across }
    }

    /// Starts a new moment, in which each cell may change once.
    #[inline(always)]
    pub fn begin(&mut self) {
        let first_tile = std::mem::replace(&mut self.now.first_tile, self.sums.len());
        self.sums.extend_from_within(first_tile..);
        if self.channels.len() < self.now.used + Cell::COUNT {
            self.channels.resize(self.now.used + 2 * Cell::COUNT, Channels::ZERO);
            self.replaced.resize(self.channels.len(), Default::default());
        }
    }

    /// A stone has taken `cell`.
    #[inline(always)]
    pub fn silence(&mut self, vectors: Vectors, cell: Cell) {
        let (old, site) = (*self.at(cell), &mut self.sites[cell.index()]);
        let sum = &mut self.sums[self.now.first_tile + usize::from(site.tile)].0;
        *sum = vectors.sub(*sum, &old);
        self.replaced[self.now.used] = (cell, std::mem::replace(&mut site.slot, SILENT));
        self.now.used += 1;
    }

    /// Mixes the free `cells` anew.
    #[inline(always)]
    pub fn renew(&mut self, vectors: Vectors, network: &Network, points: &Points, cells: CellSet) {
        let (sums, mut used) = (&mut self.sums[self.now.first_tile..], self.now.used);
        let (channels, replaced) = (&mut self.channels[..], &mut self.replaced[..]);
        for cell in cells.iter() {
            let (around, site) = (points.around(cell), &mut self.sites[cell.index()]);
            let slot = std::mem::replace(&mut site.slot, used as u16);
            let tile = &mut sums[usize::from(site.tile)];
            for strip in 0..MIXED / STRIP {
                let (new, sum) = (mix(vectors, network, around, strip), tile.strip_mut(strip));
                let old = channels[usize::from(slot)].strip(strip);
                *sum = vectors.add(*sum, &vectors.sub(new, old));
                *channels[used].strip_mut(strip) = new;
            }
            replaced[used] = (cell, slot);
            used += 1;
        }
        self.now.used = used;
    }
}

#[inline(always)]
fn mix(vectors: Vectors, network: &Network, around: &Around, strip: usize) -> [i16; STRIP] {
    let at = |row: usize, column: usize| around[row * GRID_ROW + column].strip(strip);
    let [own, beside, aslant] = network.kernel.each_ref().map(|shares| shares.strip(strip));
    let own = vectors.scale(*at(1, 1), own);
    let beside = vectors.scale(total(vectors, [at(0, 1), at(1, 0), at(1, 2), at(2, 1)]), beside);
    let aslant = vectors.scale(total(vectors, [at(0, 0), at(0, 2), at(2, 0), at(2, 2)]), aslant);
    clip(vectors, total(vectors, [&own, network.mixing_bias.strip(strip), &beside, &aslant]))
}
