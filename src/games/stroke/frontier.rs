//! Sweeps the circles in reading order, deciding which links each one has.
//!
//! The pieces of line behind the sweep matter only where they cross its frontier. They cannot
//! cross each other, so their crossings pair up like brackets, and all ways of drawing that
//! leave the same brackets are handled as one.

use super::circles::{Circles, MAX_SIDE};
use crate::games::grid::{Cell, Direction};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

/// What crosses the frontier at one place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Plug {
    None,
    /// A piece that crosses again further right.
    Open,
    /// A piece that crosses again further left.
    Close,
    /// A piece whose other end is an end of the whole line.
    Loose,
}

/// Two bits a plug, from the left; above them, how many ends each colour has still to take.
/// At a circle in column `c`, plug `c` comes in from the left and plug `c + 1` from above.
/// Past it, plug `c` goes down and plug `c + 1` goes right.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frontier(u32);

impl Frontier {
    const PLUGS: usize = MAX_SIDE as usize + 1;
    const PLUG_BITS: u32 = (1 << (2 * Self::PLUGS)) - 1;

    fn with_ends(dark: usize, light: usize) -> Self {
        Self(((dark << 2 | light) as u32) << (2 * Self::PLUGS))
    }

    fn spend_end(self, cell: Cell) -> Option<Self> {
        let shift = 2 * (Self::PLUGS + usize::from(cell.is_dark()));
        (self.0 >> shift & 3 > 0).then(|| Self(self.0 - (1 << shift)))
    }

    fn plug(self, at: usize) -> Plug {
        [Plug::None, Plug::Open, Plug::Close, Plug::Loose][(self.0 >> (2 * at) & 3) as usize]
    }

    fn with(self, at: usize, plug: Plug) -> Self {
        Self(self.0 & !(3 << (2 * at)) | (plug as u32) << (2 * at))
    }

    fn on_next_row(self) -> Self {
        Self(self.0 & !Self::PLUG_BITS | (self.0 & Self::PLUG_BITS) << 2)
    }

    /// Where the piece that crosses as a bracket at `at` crosses again.
    fn partner(self, mut at: usize) -> usize {
        let own = self.plug(at);
        let mut depth = 1;
        while depth > 0 {
            at = if own == Plug::Open { at + 1 } else { at - 1 };
            match self.plug(at) {
                plug if plug == own => depth += 1,
                Plug::Open | Plug::Close => depth -= 1,
                Plug::None | Plug::Loose => {}
            }
        }
        at
    }
}

/// A free circle, and what the sweep needs to know there.
struct Stop {
    cell: Cell,
    starts_row: bool,
    free_below: bool,
    free_right: bool,
    must_end: bool,
    is_last: bool,
}

impl Stop {
    /// Calls `next` with the frontier after each way of linking this circle.
    fn link(&self, frontier: Frontier, mut next: impl FnMut(Frontier)) {
        let frontier = if self.starts_row { frontier.on_next_row() } else { frontier };
        if self.must_end {
            return self.end(frontier, &mut next);
        }
        self.pass(frontier, &mut next);
        if let Some(frontier) = frontier.spend_end(self.cell) {
            self.end(frontier, &mut next);
        }
    }

    /// The two places of this circle's plugs, and the frontier without them.
    fn unplug(&self, frontier: Frontier) -> (usize, usize, Frontier) {
        let at = self.cell.column as usize;
        (at, at + 1, frontier.with(at, Plug::None).with(at + 1, Plug::None))
    }

    /// The line passes through.
    fn pass(&self, frontier: Frontier, next: &mut impl FnMut(Frontier)) {
        let (left, up, rest) = self.unplug(frontier);
        match (frontier.plug(left), frontier.plug(up)) {
            (Plug::None, Plug::None) if self.free_below && self.free_right => {
                next(rest.with(left, Plug::Open).with(up, Plug::Close));
            }
            (Plug::Loose, Plug::Loose) if self.is_last => next(rest),
            // No room for a corner, a line that is finished too soon, and a loop.
            (Plug::None, Plug::None) | (Plug::Loose, Plug::Loose) | (Plug::Open, Plug::Close) => {}
            (plug, Plug::None) | (Plug::None, plug) => self.leave(rest, plug, next),
            (Plug::Close, Plug::Open) => next(rest),
            (plug @ Plug::Loose, _) | (plug @ Plug::Open, Plug::Open) => {
                next(rest.with(frontier.partner(up), plug));
            }
            (_, plug) => next(rest.with(frontier.partner(left), plug)),
        }
    }

    /// The line ends here.
    fn end(&self, frontier: Frontier, next: &mut impl FnMut(Frontier)) {
        let (left, up, rest) = self.unplug(frontier);
        let at = match (frontier.plug(left), frontier.plug(up)) {
            (Plug::None, Plug::None) => return self.leave(rest, Plug::Loose, next),
            (_, Plug::None) => left,
            (Plug::None, _) => up,
            _ => return,
        };
        if frontier.plug(at) != Plug::Loose {
            next(rest.with(frontier.partner(at), Plug::Loose));
        } else if self.is_last {
            next(rest);
        }
    }

    fn leave(&self, rest: Frontier, plug: Plug, next: &mut impl FnMut(Frontier)) {
        let at = self.cell.column as usize;
        if self.free_right {
            next(rest.with(at + 1, plug));
        }
        if self.free_below {
            next(rest.with(at, plug));
        }
    }
}

/// The standard hasher resists attack, which makes a sweep several times slower.
#[derive(Default)]
struct FastHasher(u64);

impl Hasher for FastHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, number: u32) {
        let product = (self.0 ^ u64::from(number)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = product ^ product >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type FastState = BuildHasherDefault<FastHasher>;

pub struct Sweep {
    stops: Vec<Stop>,
    first: Frontier,
}

impl Sweep {
    /// A sweep for lines through two or more `free` circles that end on all of `ends`.
    /// `None` if the chessboard colours rule them out.
    pub fn new(free: Circles, ends: Circles) -> Option<Self> {
        let ends = ends | free.dead_ends();
        // A line alternates colours, so their counts say what colours it ends on.
        let spare = |own: Circles| {
            let owed = (2 * own.len() + 1).checked_sub(free.len())?;
            owed.checked_sub((ends & own).len())
        };
        let first = Frontier::with_ends(spare(free & Circles::DARK)?, spare(free - Circles::DARK)?);
        let cells: Vec<Cell> = free.cells().collect();
        let stops = cells.iter().enumerate().map(|(index, &cell)| Stop {
            cell,
            starts_row: index > 0 && cells[index - 1].row != cell.row,
            free_below: free.contains(cell.step(Direction::Down)),
            free_right: free.contains(cell.step(Direction::Right)),
            must_end: ends.contains(cell),
            is_last: index + 1 == cells.len(),
        });
        Some(Self { stops: stops.collect(), first })
    }

    /// How many lines there are, whichever way they run. No count can overflow: beside its two
    /// ends, a drawing has at most two choices at each of 100 circles.
    pub fn count(&self) -> u128 {
        let mut ways = HashMap::<Frontier, u128, FastState>::from_iter([(self.first, 1)]);
        let mut next_ways = HashMap::default();
        for stop in &self.stops {
            for (frontier, count) in ways.drain() {
                stop.link(frontier, |next| *next_ways.entry(next).or_default() += count);
            }
            std::mem::swap(&mut ways, &mut next_ways);
        }
        ways.values().sum()
    }

    /// The links of one line. It sweeps depth first, so it stops at the first line, and never
    /// tries a frontier twice, so a board without one costs no more steps than a count.
    pub fn find(&self) -> Option<Vec<[Cell; 2]>> {
        let mut tried = vec![HashSet::default(); self.stops.len()];
        descend(&self.stops, &mut tried, self.first)
    }
}

fn descend(
    stops: &[Stop],
    tried: &mut [HashSet<Frontier, FastState>],
    frontier: Frontier,
) -> Option<Vec<[Cell; 2]>> {
    let (Some((stop, stops)), Some((tried_here, tried))) =
        (stops.split_first(), tried.split_first_mut())
    else {
        return Some(Vec::new());
    };
    let mut found = None;
    stop.link(frontier, |next| {
        if found.is_none() && tried_here.insert(next) {
            found = descend(stops, tried, next).map(|links| (links, next));
        }
    });
    let (mut links, next) = found?;
    for (at, direction) in (stop.cell.column as usize..).zip([Direction::Down, Direction::Right]) {
        if next.plug(at) != Plug::None {
            links.push([stop.cell, stop.cell.step(direction)]);
        }
    }
    Some(links)
}
