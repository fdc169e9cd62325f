//! The hash table, which threads share without locks.

use super::cell::Cell;
use super::score::{PROVED, Value, is_proved};
use crate::games::memory::{large, prefetch};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Depths are stored in quarters of a ply.
const GRAIN: f32 = 4.0;
const NO_MOVE: u64 = 0x3ff;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub value: Value,
    /// The true value is at least `value`.
    pub at_least: bool,
    /// The true value is at most `value`.
    pub at_most: bool,
    /// The network's own score.
    pub estimate: Value,
    pub depth: f32,
    pub best: Option<Cell>,
}

impl Entry {
    #[inline(always)]
    pub fn unsearched(estimate: Value) -> Self {
        Self { value: estimate, at_least: false, at_most: false, estimate, depth: 0.0, best: None }
    }

    pub fn is_win(&self) -> bool {
        self.at_least && self.value >= PROVED
    }

    pub fn is_loss(&self) -> bool {
        self.at_most && self.value <= -PROVED
    }

    fn is_proof(&self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// Moves the point from which a win's distance is counted.
    #[inline(always)]
    fn shifted(self, plies: i32) -> Self {
        let shift = if is_proved(self.value) { self.value.signum() * plies } else { 0 };
        Self { value: self.value + shift, ..self }
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        u64::from(self.value as u16)
            | u64::from(self.estimate as u16) << 16
            | self.best.map_or(NO_MOVE, |cell| cell.index() as u64) << 32
            | ((self.depth * GRAIN + 0.5) as u64).min(0x3ff) << 42
            | u64::from(self.at_least) << 52
            | u64::from(self.at_most) << 53
            | u64::from(age) << 56
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        let best = word >> 32 & NO_MOVE;
        Self {
            value: Value::from(word as i16),
            estimate: Value::from((word >> 16) as i16),
            best: (best != NO_MOVE).then_some(Cell::from_index(best as usize)),
            depth: (word >> 42 & 0x3ff) as f32 / GRAIN,
            at_least: word >> 52 & 1 != 0,
            at_most: word >> 53 & 1 != 0,
        }
    }
}

/// Four entries, each with its key XOR its data, so that a torn write matches no key.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

pub struct HashTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl HashTable {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        Self { buckets: large(count, []), age: 0 }
    }

    /// Lets the entries of earlier searches give way to new ones.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        self.bucket(key).0.iter().find_map(|[check, data]| {
            let word = data.load(Relaxed);
            (check.load(Relaxed) ^ word == key).then(|| Entry::unpack(word).shifted(-ply))
        })
    }

    pub fn put(&self, key: u64, ply: i32, entry: Entry) {
        let mut entry = entry.shifted(ply);
        let slots = &self.bucket(key).0;
        let (mut victim, mut least) = (&slots[0], i32::MAX);
        for slot @ [check, data] in slots {
            let word = data.load(Relaxed);
            if check.load(Relaxed) ^ word == key {
                let old = Entry::unpack(word);
                if !entry.is_proof() && (old.is_proof() || old.depth > entry.depth + 3.0) {
                    entry = old;
                }
                entry.best = entry.best.or(old.best);
                victim = slot;
                break;
            }
            let age = i32::from(self.age.wrapping_sub((word >> 56) as u8));
            let worth = if word == 0 { i32::MIN } else { (word >> 42 & 0x3ff) as i32 - 16 * age };
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        let word = entry.pack(self.age);
        victim[0].store(key ^ word, Relaxed);
        victim[1].store(word, Relaxed);
    }
}
