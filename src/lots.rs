//! Draws that come out the same on every machine.
//!
//! fastrand's own `usize`, `choice` and `shuffle` draw fewer bits where a word has 32.

pub trait Lots {
    /// A number below `count`.
    fn below(&mut self, count: usize) -> usize;

    fn pick<I: IntoIterator<IntoIter: ExactSizeIterator>>(&mut self, items: I) -> Option<I::Item> {
        let mut items = items.into_iter();
        let place = (items.len() > 0).then(|| self.below(items.len()))?;
        items.nth(place)
    }

    fn mix<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|place| items.swap(place, self.below(place + 1)));
    }
}

impl Lots for fastrand::Rng {
    fn below(&mut self, count: usize) -> usize {
        self.u64(..count as u64) as usize
    }
}
