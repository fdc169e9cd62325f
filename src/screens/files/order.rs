//! The order of a list's rows, by the text of one column.

use crate::words::Phrase;

/// Whether the cell is empty, the number that it begins with, and its text.
type Rank = (bool, u64, String);

#[derive(Default)]
pub struct Order {
    length: usize,
    /// The item in each row. It is empty while they stand in their own order.
    items: Vec<usize>,
    /// The column, whether the greatest comes first, and the ranks of the items so far.
    due: Option<(usize, bool, Vec<Rank>)>,
}

impl Order {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn item(&self, row: usize) -> usize {
        self.items.get(row).copied().unwrap_or(row)
    }

    /// For so many new items, which are to be `sorted` by a column, up or down.
    pub fn renew(&mut self, length: usize, sorted: Option<(usize, bool)>) {
        let due = sorted.map(|(column, is_falling)| (column, is_falling, Vec::new()));
        *self = Self { length, items: Vec::new(), due };
    }

    /// In per cent, while it is not yet sorted.
    pub fn progress(&self) -> Option<usize> {
        Some(100 * self.due.as_ref()?.2.len() / self.length.max(1))
    }

    pub fn work(&mut self, most: usize, cell: impl Fn(usize, usize) -> Phrase) {
        let Some((column, _, ranks)) = &mut self.due else { return };
        let next = (ranks.len()..self.length).take(most);
        ranks.extend(next.map(|item| rank(&cell(item, *column))));
        let Some((_, is_falling, ranks)) = self.due.take_if(|due| due.2.len() == self.length)
        else {
            return;
        };
        self.items = (0..self.length).collect();
        // Empty cells come last either way, and equal ones keep their order.
        self.items.sort_by(|&a, &b| {
            let (a, b) = (&ranks[a], &ranks[b]);
            a.0.cmp(&b.0).then_with(|| if is_falling { b.cmp(a) } else { a.cmp(b) })
        });
    }
}

fn rank(cell: &Phrase) -> Rank {
    let text = cell.to_string().trim().to_lowercase();
    let digits = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    (text.is_empty(), text[..digits].parse().unwrap_or(u64::MAX), text)
}
