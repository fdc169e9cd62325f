//! A list under column headings, of which one row can be selected.

use super::{Canvas, Colour, Event, Font, List, Mouse, Pos, Reaction, Rect, label_width};
use crate::words::Phrase;
use std::time::Duration;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// A heading, and a width in letters.
pub type Column = (Phrase, i32);

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Selected(usize),
    DoubleClicked(usize),
}

pub struct ColumnList {
    pub selected: Option<usize>,
    /// The column that the rows are sorted by, and whether the greatest comes first.
    pub sorted: Option<(usize, bool)>,
    columns: &'static [Column],
    /// The bar of headings above the rows.
    headings: Rect,
    list: List,
    length: usize,
    last_click: Option<Duration>,
}

impl ColumnList {
    pub const ROW_HEIGHT: i32 = 18;

    /// The headings take the first row of `area`.
    pub fn new(columns: &'static [Column], area: Rect) -> Self {
        let headings = Rect { y1: area.y0 + Self::ROW_HEIGHT - 1, ..area };
        let list = List::new(Rect { y0: headings.y1 + 1, ..area }, Self::ROW_HEIGHT);
        Self { selected: None, sorted: None, columns, headings, list, length: 0, last_click: None }
    }

    /// The selection stays in its place, as far as the list still reaches.
    pub fn set_length(&mut self, length: usize) {
        self.selected = self.selected.and_then(|row| Some(row.min(length.checked_sub(1)?)));
        (self.length, self.last_click) = (length, None);
        self.list.set_length(length);
    }

    /// Starts a new list, with no selection and scrolled to the top.
    pub fn start_again(&mut self, length: usize) {
        self.set_length(0);
        self.set_length(length);
    }

    pub fn select(&mut self, row: usize) {
        self.selected = Some(row);
        self.list.reveal(row);
    }

    /// A press on a heading sorts by it, the next the other way, and the third not at all. Returns
    /// whether `event` was one.
    pub fn turn_heading(&mut self, event: Event) -> bool {
        let Event::Press(Mouse::Left, at) = event else { return false };
        let column = self.column_starts().skip(1).take_while(|&x| x - 4 <= at.x).count();
        if self.headings.contains(at) {
            self.sorted = match self.sorted.filter(|sorted| sorted.0 == column) {
                None => Some((column, false)),
                Some((_, is_falling)) => (!is_falling).then_some((column, true)),
            };
        }
        self.headings.contains(at)
    }

    pub fn handle(&mut self, event: Event, now: Duration) -> Option<Pick> {
        if let Reaction::Fired(row) = self.list.handle(event) {
            let is_quick = self.last_click.replace(now).is_some_and(|at| now - at < DOUBLE_CLICK);
            let is_double = self.selected.replace(row) == Some(row) && is_quick;
            return Some(if is_double { Pick::DoubleClicked(row) } else { Pick::Selected(row) });
        }
        if let Event::Wheel(notches) = event {
            self.list.turn_wheel(notches);
        }
        let (step, last) = (self.list.rows_for(event)?, self.length.checked_sub(1)?);
        let row = self.selected.map_or(0, |row| row.saturating_add_signed(step).min(last));
        self.select(row);
        Some(Pick::Selected(row))
    }

    /// `cells` gives a row's text, and may draw on it. The last cell runs on over any columns that
    /// it leaves out.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        cells: impl Fn(&mut Canvas, usize, Rect) -> Vec<Phrase>,
    ) {
        self.list.draw(canvas, Colour::White, |canvas, row, area| {
            let is_selected = Some(row) == self.selected;
            if is_selected {
                canvas.fill(area, Colour::Blue);
            }
            let ink = if is_selected { Colour::Yellow } else { Colour::Black };
            let cells = cells(canvas, row, area);
            for (index, (x, cell)) in self.column_starts().zip(&cells).enumerate() {
                let width =
                    if index + 1 == cells.len() { area.x1 - x } else { 8 * self.columns[index].1 };
                let text = Font::Tall.shorten(&cell.to_string(), width);
                canvas.text(Font::Tall, Pos::new(x, area.y0 + 1), text, ink);
            }
        });
        let bar = self.headings.grown(1);
        canvas.fill(Rect { y1: self.headings.y1, ..bar }, Colour::DarkGrey);
        for (column, (x, (heading, _))) in self.column_starts().zip(self.columns).enumerate() {
            let at = Pos::new(x, self.headings.y0 + 4);
            canvas.label(at, heading, Colour::White);
            if let Some((_, is_falling)) = self.sorted.filter(|sorted| sorted.0 == column) {
                let (tip, way) = if is_falling { (5, 1) } else { (2, -1) };
                canvas.arrowhead(
                    at.offset(label_width(heading) + 3, tip),
                    (0, way),
                    4,
                    Colour::Yellow,
                );
            }
        }
    }

    fn column_starts(&self) -> impl Iterator<Item = i32> {
        let next = |x: &mut i32, column: &Column| Some(std::mem::replace(x, *x + 8 * column.1 + 8));
        self.columns.iter().scan(self.headings.x0 + 4, next)
    }
}
