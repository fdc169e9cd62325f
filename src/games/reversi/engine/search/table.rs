//! The hash table that all threads share, without locks.

use super::pass::{INFINITE, Pass};
use crate::games::memory::{large, prefetch};
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[inline(always)]
pub fn hash(board: Board) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let first = fold(board.own ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
    fold(first ^ board.other, 0xd1b5_4a32_d192_ed03)
}

/// What is known of a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub lower: i16,
    pub upper: i16,
    /// The [`Pass::rank`] of the search that found the bounds.
    pub rank: u8,
    pub best: Square,
    /// The plies searched: a measure of what the entry saves.
    height: u8,
    age: u8,
}

impl Entry {
    /// The result `score` of a search between `alpha` and `beta`.
    #[inline(always)]
    pub fn new(
        pass: Pass,
        height: u32,
        (alpha, beta): (i32, i32),
        score: i32,
        best: Square,
    ) -> Self {
        let lower = if score > alpha { score } else { -INFINITE } as i16;
        let upper = if score < beta { score } else { INFINITE } as i16;
        Self { lower, upper, rank: pass.rank(), best, height: height as u8, age: 0 }
    }

    /// A score that settles whether the position is worth more than `alpha`.
    #[inline(always)]
    pub fn decides(self, pass: Pass, alpha: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        let is_decided = self.rank >= pass.rank() && (lower > alpha || upper <= alpha);
        is_decided.then_some(if lower > alpha { lower } else { upper })
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        let ([a, b], [c, d]) = (self.lower.to_le_bytes(), self.upper.to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.rank, self.best.index() as u8, self.height, self.age])
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let [a, b, c, d, rank, best, height, age] = data.to_le_bytes();
        let (lower, upper) = (i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
        Self { lower, upper, rank, best: Square::from_index(best.into()), height, age }
    }

    /// Adds what `old` knew of the same position.
    #[inline(always)]
    fn merged(mut self, old: Self) -> Self {
        if i32::from(self.lower) == -INFINITE {
            // When every move fails low, none is known to be best.
            self.best = old.best;
        }
        if old.rank > self.rank {
            return Self { age: self.age, ..old };
        }
        if old.rank == self.rank && old.lower <= self.upper && self.lower <= old.upper {
            self.lower = self.lower.max(old.lower);
            self.upper = self.upper.min(old.upper);
        }
        self
    }
}

/// `check` is the key XOR the data, so a slot that two threads wrote at once matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct HashTable {
    buckets: Box<[Bucket]>,
    age: u8,
}

impl HashTable {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        Self { buckets: large(count, []).into(), age: 0 }
    }

    /// Lets new entries push out the ones stored so far, which stay usable until then.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to fetch the bucket of `key` from memory.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        for slot in &self.bucket(key).0 {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key && data != 0 {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    #[inline(always)]
    pub fn store(&self, key: u64, mut entry: Entry) {
        entry.age = self.age;
        let slots = &self.bucket(key).0;
        let (mut victim, mut least) = (&slots[0], u32::MAX);
        for slot in slots {
            let data = slot.data.load(Relaxed);
            let old = Entry::unpack(data);
            if slot.check.load(Relaxed) ^ data == key && data != 0 {
                (victim, entry) = (slot, entry.merged(old));
                break;
            }
            let worth = u32::from(old.height) << (2 * u32::from(old.age == self.age));
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        victim.data.store(entry.pack(), Relaxed);
        victim.check.store(key ^ entry.pack(), Relaxed);
    }
}
