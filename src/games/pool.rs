//! The nodes that the threads of a search offer each other. Once a node's first move has failed,
//! the rest are probably all needed, so any thread that is idle may take one.

use crate::mutex::locked;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex, MutexGuard};

/// A node whose moves any thread may take. Its `work` yields them, and gathers their results.
pub struct Split<W> {
    depth: u32,
    parent: Option<Arc<Self>>,
    closed: AtomicBool,
    /// The moves being searched now.
    running: AtomicU32,
    work: Mutex<W>,
}

/// A node, and the move that a thread has taken from it.
pub type Job<W> = (Arc<Split<W>>, <W as Iterator>::Item);

impl<W: Iterator> Split<W> {
    pub fn new(depth: u32, parent: Option<Arc<Self>>, work: W) -> Arc<Self> {
        let (closed, running, work) = (false.into(), 0.into(), work.into());
        Arc::new(Self { depth, parent, closed, running, work })
    }

    fn ancestry(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    pub fn work(&self) -> MutexGuard<'_, W> {
        locked(&self.work)
    }

    /// Ends the node's work, after a cut-off or when a move's search was halted.
    pub fn close(&self) {
        self.closed.store(true, Relaxed);
    }

    fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    /// Whether nothing found under this node can matter any more.
    pub fn is_moot(&self) -> bool {
        self.ancestry().any(Self::is_closed)
    }

    pub fn is_running(&self) -> bool {
        self.running.load(Acquire) > 0
    }

    /// Whether every move that was taken has been searched to its end, and none has cut.
    pub fn is_complete(&self) -> bool {
        !self.is_running() && !self.is_closed()
    }

    /// The next move. Its taker must [`finish`](Self::finish) it.
    pub fn take(&self) -> Option<W::Item> {
        let mut work = self.work();
        let next = work.next().filter(|_| !self.is_closed())?;
        self.running.fetch_add(1, Relaxed);
        Some(next)
    }

    pub fn finish(&self) {
        self.running.fetch_sub(1, Release);
    }
}

/// The nodes on offer, the deepest first.
pub struct Pool<W> {
    splits: Mutex<Vec<Arc<Split<W>>>>,
    /// Counts the offers, so that an idle thread can watch for one without the lock.
    offers: AtomicU32,
    dismissed: AtomicBool,
}

impl<W> Default for Pool<W> {
    fn default() -> Self {
        Self { splits: Mutex::default(), offers: 0.into(), dismissed: false.into() }
    }
}

impl<W: Iterator> Pool<W> {
    /// Keeps `split` on offer for as long as this thread finds moves in it to `run`.
    pub fn share(&self, split: &Arc<Split<W>>, mut run: impl FnMut(W::Item)) {
        let mut next = split.take();
        self.offer(split);
        while let Some(mv) = next {
            run(mv);
            next = split.take();
        }
        locked(&self.splits).retain(|other| !Arc::ptr_eq(other, split));
    }

    fn offer(&self, split: &Arc<Split<W>>) {
        let mut splits = locked(&self.splits);
        let place = splits.partition_point(|other| other.depth >= split.depth);
        splits.insert(place, Arc::clone(split));
        drop(splits);
        self.offers.fetch_add(1, Release);
    }

    /// Waits for a move from the deepest node on offer, for as long as one `is_wanted`. A thread
    /// with a node of its `own` takes only moves under that, since others could keep it away.
    pub fn wait(
        &self,
        own: Option<&Split<W>>,
        mut is_wanted: impl FnMut() -> bool,
    ) -> Option<Job<W>> {
        let mut seen = None;
        while !self.is_dismissed() && is_wanted() {
            let offers = self.offers.load(Acquire);
            if seen.replace(offers) == Some(offers) {
                std::thread::yield_now();
            } else if let Some(job) = self.take(own) {
                return Some(job);
            }
        }
        None
    }

    fn take(&self, root: Option<&Split<W>>) -> Option<Job<W>> {
        let is_under =
            |split: &Split<W>, root| split.ancestry().any(|above| std::ptr::eq(above, root));
        locked(&self.splits)
            .iter()
            .filter(|split| root.is_none_or(|root| is_under(split, root)) && !split.is_moot())
            .find_map(|split| split.take().map(|mv| (Arc::clone(split), mv)))
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissed.load(Relaxed)
    }

    /// Sends the other threads home when the result is dropped, even by a panic.
    pub fn session(&self) -> impl Drop {
        struct Session<'a>(&'a AtomicBool);
        impl Drop for Session<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        Session(&self.dismissed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread::{scope, yield_now};

    #[test]
    fn each_move_is_taken_once_and_a_helper_gets_some() {
        let (pool, split, taken) =
            (Pool::default(), Split::new(1, None, 0..1000), Mutex::default());
        let run = |mv| {
            Vec::push(&mut locked(&taken), mv);
            split.finish();
        };
        scope(|scope| {
            let _session = pool.session();
            scope.spawn(|| {
                while let Some((_, mv)) = pool.wait(None, || true) {
                    run(mv);
                }
            });
            pool.share(&split, |mv| {
                while locked(&taken).is_empty() {
                    yield_now();
                }
                run(mv);
            });
            assert!(pool.wait(Some(&split), || split.is_running()).is_none());
            assert!(split.is_complete());
        });
        locked(&taken).sort_unstable();
        assert_eq!(*locked(&taken), Vec::from_iter(0..1000));
    }

    #[test]
    fn a_thread_takes_the_deepest_move_that_matters_and_lies_under_its_own_node() {
        let (pool, own) = (Pool::default(), Split::new(9, None, 0..0));
        let closed = Split::new(8, Some(Arc::clone(&own)), 0..0);
        closed.close();
        for (depth, parent) in [(3, Some(&own)), (7, Some(&closed)), (6, None), (5, Some(&own))] {
            pool.offer(&Split::new(depth, parent.cloned(), depth..depth + 1));
        }
        let take = |root| pool.take(root).map(|(_, mv)| mv);
        assert_eq!([Some(&*own), None, None, None].map(take), [Some(5), Some(6), Some(3), None]);
    }

    #[test]
    fn nobody_waits_for_a_thread_that_has_left_its_move_unfinished() {
        let (pool, split) = (Pool::default(), Split::new(1, None, 0..1));
        split.take();
        drop(pool.session());
        assert!(pool.wait(Some(&split), || split.is_running()).is_none());
        assert!(!split.is_complete());
    }
}
