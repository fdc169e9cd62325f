//! A scrolling list. Only the rows in view are ever looked at, so any length is quick.

use super::{Bevel, Canvas, Colour, Event, Key, Mouse, Pos, Reaction, Rect, Target};

const BAR_WIDTH: i32 = 10;
const MIN_THUMB: i32 = 12;

pub struct List {
    area: Rect,
    row_height: i32,
    length: usize,
    top: usize,
    is_dragging: bool,
}

impl List {
    pub fn new(area: Rect, row_height: i32) -> Self {
        Self { area, row_height, length: 0, top: 0, is_dragging: false }
    }

    /// How many rows are in view.
    pub fn page(&self) -> usize {
        (self.area.height() / self.row_height) as usize
    }

    pub fn set_area(&mut self, area: Rect) {
        self.area = area;
        self.scroll(0);
    }

    pub fn turn_wheel(&mut self, notches: i32) {
        self.scroll(3 * notches as isize);
    }

    /// How many rows down an arrow or a paging key goes.
    pub fn rows_for(&self, event: Event) -> Option<isize> {
        let page = self.page() as isize;
        Some(match event {
            Event::Key(Key::Up) => -1,
            Event::Key(Key::Down) => 1,
            Event::Key(Key::PageUp) => -page,
            Event::Key(Key::PageDown) => page,
            Event::Key(Key::Home) => isize::MIN,
            Event::Key(Key::End) => isize::MAX,
            _ => return None,
        })
    }

    pub fn set_length(&mut self, length: usize) {
        self.length = length;
        self.scroll(0);
    }

    pub fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows).min(self.hidden());
    }

    /// Scrolls as little as shows `row`.
    pub fn reveal(&mut self, row: usize) {
        self.top = self.top.clamp((row + 1).saturating_sub(self.page()), row).min(self.hidden());
    }

    pub fn row_at(&self, at: Pos) -> Option<usize> {
        self.rows().find(|(_, area)| area.contains(at)).map(|(row, _)| row)
    }

    /// Works the scroll bar, and fires the row that is pressed.
    pub fn handle(&mut self, event: Event) -> Reaction<usize> {
        match event {
            Event::Press(Mouse::Left, at) => {
                self.is_dragging = self.bar().is_some_and(|bar| bar.contains(at));
                if !self.is_dragging {
                    return self.row_at(at).map_or(Reaction::Ignored, Reaction::Fired);
                }
                self.drag_to(at)
            }
            Event::Scroll(at, rows) if self.area.contains(at) => {
                self.scroll(rows as isize);
                Reaction::Used
            }
            Event::Move(at) if self.is_dragging => self.drag_to(at),
            Event::Release(Mouse::Left, _) | Event::FocusLost => {
                self.is_dragging = false;
                Reaction::Ignored
            }
            _ => Reaction::Ignored,
        }
    }

    /// Draws the box and its scroll bar, and has `draw_row` draw each row in view.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        face: Colour,
        mut draw_row: impl FnMut(&mut Canvas, usize, Rect),
    ) {
        canvas.panel(self.area, face, Bevel::SUNKEN);
        canvas.target(self.area, Target::Rows { height: self.row_height });
        for (row, area) in self.rows() {
            canvas.clipped(area, |canvas| draw_row(canvas, row, area));
        }
        if let Some(bar) = self.bar() {
            canvas.target(bar, Target::Plain);
            canvas.fill(bar, Colour::DarkGrey);
            canvas.veil(bar, Colour::LightGrey);
            let offset = self.top as i64 * i64::from(self.travel()) / self.hidden() as i64;
            let thumb =
                Rect::sized(bar.top_left(), BAR_WIDTH, self.thumb()).offset(0, offset as i32);
            canvas.panel(thumb.grown(-1), Colour::LightGrey, Bevel(Colour::White, Colour::Black));
        }
    }

    fn drag_to(&mut self, at: Pos) -> Reaction<usize> {
        let along = (at.y - self.area.y0 - self.thumb() / 2).clamp(0, self.travel());
        self.top = (i64::from(along) * self.hidden() as i64 / i64::from(self.travel())) as usize;
        Reaction::Used
    }

    fn rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        let width = self.area.width() - self.bar().map_or(0, Rect::width);
        let first = Rect::sized(self.area.top_left(), width, self.row_height);
        let areas = (0..self.page() as i32).map(move |n| first.offset(0, n * first.height()));
        (self.top..self.length).zip(areas)
    }

    fn hidden(&self) -> usize {
        self.length.saturating_sub(self.page())
    }

    fn bar(&self) -> Option<Rect> {
        (self.hidden() > 0).then_some(Rect { x0: self.area.x1 - BAR_WIDTH + 1, ..self.area })
    }

    fn thumb(&self) -> i32 {
        let share = self.area.height() as usize * self.page() / self.length.max(1);
        (share as i32).clamp(MIN_THUMB, self.area.height() - 1)
    }

    fn travel(&self) -> i32 {
        self.area.height() - self.thumb()
    }
}
