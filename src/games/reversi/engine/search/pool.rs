//! The nodes that threads offer each other.

use super::Pass;
use super::order::Queue;
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
use crate::mutex::locked;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// Whether `pass` finds `board` worth more than `alpha`, which is in discs if it reaches the end.
#[derive(Clone, Copy)]
pub struct Test {
    pub board: Board,
    pub pass: Pass,
    pub alpha: i32,
}

impl Test {
    fn plies(self) -> u32 {
        self.pass.plies(self.board.empties())
    }
}

/// A node whose moves any thread may take.
pub struct Split {
    pub test: Test,
    pub parent: Option<Arc<Split>>,
    /// Raised by a cut-off, or when a move's search was halted.
    pub closed: AtomicBool,
    pub work: Mutex<Work>,
}

pub struct Work {
    pub queue: Queue<64>,
    /// The moves being searched now.
    pub running: u32,
    pub best: (i32, Square),
    pub guesses: u64,
}

impl Split {
    fn ancestry(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    /// Whether nothing found under this node can matter any more.
    pub fn is_moot(&self) -> bool {
        self.ancestry().any(|split| split.closed.load(Relaxed))
    }

    pub fn take(&self) -> Option<Square> {
        let mut work = locked(&self.work);
        let square = work.queue.next().filter(|_| !self.closed.load(Relaxed))?;
        work.running += 1;
        Some(square)
    }
}

/// The nodes on offer.
#[derive(Default)]
pub struct Pool {
    pub splits: Mutex<Vec<Arc<Split>>>,
    dismissed: AtomicBool,
}

impl Pool {
    /// A move from the largest node on offer, among those under `root` if there is one.
    pub fn take(&self, root: Option<&Split>) -> Option<(Arc<Split>, Square)> {
        let is_under =
            |split: &Split, root| split.ancestry().any(|above| std::ptr::eq(above, root));
        locked(&self.splits)
            .iter()
            .filter(|split| root.is_none_or(|root| is_under(split, root)) && !split.is_moot())
            .find_map(|split| Some((Arc::clone(split), split.take()?)))
    }

    pub fn offer(&self, split: &Arc<Split>) {
        let mut splits = locked(&self.splits);
        let place = splits.partition_point(|other| other.test.plies() >= split.test.plies());
        splits.insert(place, Arc::clone(split));
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissed.load(Relaxed)
    }

    /// Sends the other threads home when the result is dropped, even by a panic.
    pub fn session(&self) -> impl Drop {
        struct Session<'a>(&'a Pool);
        impl Drop for Session<'_> {
            fn drop(&mut self) {
                self.0.dismissed.store(true, Relaxed);
            }
        }
        Session(self)
    }
}
