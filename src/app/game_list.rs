//! A window with a list of games to open, for My games and for files that hold many.

use crate::gfx::{Canvas, Colour, Font, Pos, Rect};
use crate::ui::{Button, Buttons, Context, Event, Key, List, Reaction, Request, draw_window};
use crate::words::{Phrase, phrase};
use std::time::Duration;

pub const WINDOW: Rect = Rect::new(16, 57, 621, 447);
pub const STATUS: Phrase = phrase!(game_list_status);

const ROW_HEIGHT: i32 = 18;
const LIST_BOTTOM: i32 = 411;
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// A heading, and a width in characters.
pub type Column = (Phrase, i32);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Open,
    Close,
}

pub struct GameList {
    columns: &'static [Column],
    area: Rect,
    list: List,
    length: usize,
    selected: usize,
    last_click: Option<Duration>,
    buttons: Buttons<Action>,
}

impl GameList {
    /// With `rows` rows in view. Whatever room is left above them is the caller's.
    pub fn new(columns: &'static [Column], rows: i32) -> Self {
        let top = LIST_BOTTOM + 1 - rows * ROW_HEIGHT;
        let area = Rect::new(WINDOW.x0 + 10, top, WINDOW.x1 - 10, LIST_BOTTOM);
        let list = List::new(area, ROW_HEIGHT);
        Self {
            columns,
            area,
            list,
            length: 0,
            selected: 0,
            last_click: None,
            buttons: Buttons::default(),
        }
    }

    pub fn set_length(&mut self, length: usize) {
        self.length = length;
        self.list.set_length(length);
    }

    fn buttons(&self) -> [Button<Action>; 2] {
        let area = |x| Rect::sized(Pos::new(x, LIST_BOTTOM + 10), 80, 18);
        [
            Button::new(area(440), phrase!(open), Action::Open)
                .key(Key::Enter)
                .enabled(self.length > 0),
            Button::new(area(530), phrase!(close), Action::Close).key(Key::Escape),
        ]
    }

    /// Returns the row to open, if the event asks for one.
    pub fn handle(&mut self, event: Event, context: &mut Context) -> Option<usize> {
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(Action::Open) => return Some(self.selected),
            Reaction::Fired(Action::Close) => context.request(Request::Close),
            _ => {}
        }
        if let Reaction::Fired(row) = self.list.handle(event) {
            let is_quick = self
                .last_click
                .replace(context.now)
                .is_some_and(|at| context.now - at < DOUBLE_CLICK);
            return (std::mem::replace(&mut self.selected, row) == row && is_quick).then_some(row);
        }
        if let Event::Wheel(notches) = event {
            self.list.turn_wheel(notches);
        }
        let step = self.list.rows_for(event)?;
        self.selected =
            self.selected.saturating_add_signed(step).min(self.length.saturating_sub(1));
        self.list.reveal(self.selected);
        None
    }

    /// `cells` gives a row's text. Its last cell runs on over any columns that it leaves out.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        title: Phrase,
        footer: Phrase,
        cells: impl Fn(usize) -> Vec<Phrase>,
    ) {
        draw_window(canvas, WINDOW, title);
        for (x, (heading, _)) in self.column_starts().zip(self.columns) {
            canvas.text(Font::Normal, Pos::new(x, self.area.y0 - 13), heading, Colour::Black);
        }
        self.list.draw(canvas, Colour::White, |canvas, row, area| {
            let is_selected = row == self.selected;
            if is_selected {
                canvas.fill(area, Colour::Blue);
            }
            let ink = if is_selected { Colour::Yellow } else { Colour::Black };
            let cells = cells(row);
            for (index, (x, cell)) in self.column_starts().zip(&cells).enumerate() {
                let width =
                    if index + 1 == cells.len() { area.x1 - x } else { 8 * self.columns[index].1 };
                canvas.text(
                    Font::Tall,
                    Pos::new(x, area.y0 + 1),
                    Font::Tall.shorten(&cell.to_string(), width),
                    ink,
                );
            }
        });
        canvas.text(Font::Normal, Pos::new(self.area.x0, LIST_BOTTOM + 16), footer, Colour::Black);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn column_starts(&self) -> impl Iterator<Item = i32> {
        let next = |x: &mut i32, column: &Column| Some(std::mem::replace(x, *x + 8 * column.1 + 8));
        self.columns.iter().scan(self.area.x0 + 4, next)
    }
}
