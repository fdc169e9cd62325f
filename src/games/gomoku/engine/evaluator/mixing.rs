//! The second layer: each free point's channels mixed with those around it, and summed by tile.

use super::channels::{clip, total};
use super::points::{Around, Shown};
use crate::games::gomoku::engine::cell::{Cell, GRID_ROW};
use crate::games::gomoku::engine::features::{tile, tiles};
use crate::games::gomoku::engine::network::{Channels, Kernel, MIXED, Network};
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
#[repr(align(8))]
struct Site {
    slot: u16,
    tile: u16,
    /// The place of its lower left neighbour.
    corner: u16,
}

/// The sums of a square of tiles, row by row.
#[derive(Clone, Copy)]
pub struct Tiles<'a> {
    pub sums: &'a [Channels<MIXED>],
    pub across: usize,
    /// The sums of every square of four tiles.
    pub regions: &'a [Channels<MIXED>],
}

/// As in [`Points`](super::points::Points), a change takes new slots and leaves the old ones.
pub struct Mixing {
    sites: Box<[Site; Cell::COUNT]>,
    /// For each slot: the mixed channels, and the cell that took it with the slot that it left.
    channels: Vec<Channels<MIXED>>,
    replaced: Vec<(Cell, u16)>,
    /// The tiles' sums at each moment.
    sums: Vec<Channels<MIXED>>,
    across: usize,
    /// A layer reads its inputs much faster from memory than from a register.
    regions: Vec<Channels<MIXED>>,
    now: Mark,
}

impl Mixing {
    pub fn new(size: Size) -> Self {
        let mut sites = Box::new([Site::default(); _]);
        for point in size.points() {
            let (cell, tile) = (Cell::from(point), tile(point, size) as u16);
            let corner = (cell.place() - GRID_ROW - 1) as u16;
            sites[cell.index()] = Site { slot: SILENT, tile, corner };
        }
        Self {
            sites,
            channels: vec![Channels::ZERO],
            replaced: vec![Default::default()],
            sums: vec![Channels::ZERO; tiles(size).pow(2)],
            across: tiles(size),
            regions: vec![Channels::ZERO; (tiles(size) - 1).pow(2)],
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
    pub fn tiles(&mut self, vectors: Vectors) -> Tiles<'_> {
        let (sums, across) = (&self.sums[self.now.first_tile..], self.across);
        for row in 0..across - 1 {
            let (below, above) = sums[row * across..][..2 * across].split_at(across);
            let regions = &mut self.regions[row * (across - 1)..];
            for ((low, high), region) in below.windows(2).zip(above.windows(2)).zip(regions) {
                region.0 = total(vectors, [&low[0].0, &low[1].0, &high[0].0, &high[1].0]);
            }
        }
        Tiles { sums, across, regions: &self.regions }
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
    pub fn renew(&mut self, vectors: Vectors, network: &Network, shown: &Shown, cells: &[Cell]) {
        let (sums, used) = (&mut self.sums[self.now.first_tile..], self.now.used);
        let (earlier, fresh) = self.channels.split_at_mut(used);
        let (sites, kernel) = (&mut *self.sites, network.kernel);
        let slots = (used as u16..).zip(fresh.iter_mut().zip(&mut self.replaced[used..]));
        for (&cell, (slot, (channels, replaced))) in cells.iter().zip(slots) {
            let site = &mut sites[cell.index()];
            *replaced = (cell, site.slot);
            let (around, old) = (shown.around(site.corner), &earlier[usize::from(site.slot)]);
            let tile = &mut sums[usize::from(site.tile)];
            site.slot = slot;
            for strip in 0..MIXED / STRIP {
                let (new, sum) = (mix(vectors, &kernel, around, strip), tile.strip_mut(strip));
                *sum = vectors.add(*sum, &vectors.sub(new, old.strip(strip)));
                *channels.strip_mut(strip) = new;
            }
        }
        self.now.used += cells.len();
    }
}

#[inline(always)]
fn mix(vectors: Vectors, kernel: &Kernel, around: &Around, strip: usize) -> [i16; STRIP] {
    let at = |row: usize, column: usize| around[row * GRID_ROW + column].strip(strip);
    let [own, beside, aslant] = kernel.shares.each_ref().map(|shares| shares.strip(strip));
    let own = vectors.scale(*at(1, 1), own);
    let beside = vectors.scale(total(vectors, [at(0, 1), at(1, 0), at(1, 2), at(2, 1)]), beside);
    let aslant = vectors.scale(total(vectors, [at(0, 0), at(0, 2), at(2, 0), at(2, 2)]), aslant);
    clip(vectors, total(vectors, [&own, kernel.bias.strip(strip), &beside, &aslant]))
}
