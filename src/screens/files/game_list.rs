//! A window with a list of games to open, for My games and for files that hold many.

use crate::screens::{Context, Request};
use crate::ui::{
    Button, Buttons, Canvas, Colour, Column, ColumnList, Event, Key, Pick, Pos, Reaction, Rect,
    draw_window,
};
use crate::words::{Phrase, phrase};

pub const WINDOW: Rect = Rect::new(16, 57, 621, 447);
pub const STATUS: Phrase = phrase!(game_list_status);

const LIST_BOTTOM: i32 = 411;

/// What the player wants done with a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open,
    Habits,
    Rename,
    Delete,
    Close,
}

pub struct GameList {
    list: ColumnList,
    may_edit: bool,
    has_habits: bool,
    buttons: Buttons<Action>,
}

impl GameList {
    /// With `rows` rows in view. Whatever room is left above them is the caller's.
    pub fn new(columns: &'static [Column], rows: i32) -> Self {
        let top = LIST_BOTTOM + 1 - (rows + 1) * ColumnList::ROW_HEIGHT;
        let area = Rect::new(WINDOW.x0 + 10, top, WINDOW.x1 - 10, LIST_BOTTOM);
        Self {
            list: ColumnList::new(columns, area),
            may_edit: false,
            has_habits: false,
            buttons: Buttons::default(),
        }
    }

    pub fn with_editing(self) -> Self {
        Self { may_edit: true, ..self }
    }

    pub fn with_habits(self) -> Self {
        Self { has_habits: true, ..self }
    }

    pub fn selected(&self) -> Option<usize> {
        self.list.selected
    }

    pub fn set_length(&mut self, length: usize) {
        self.list.selected.get_or_insert(0);
        self.list.set_length(length);
    }

    /// For rows that have nothing to do with the last.
    pub fn start_again(&mut self, length: usize) {
        self.list.start_again(length);
        self.set_length(length);
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let button = |x, label, action, key| {
            Button::new(Rect::sized(Pos::new(x, LIST_BOTTOM + 10), 80, 18), label, action)
                .key(key)
                .enabled(action == Action::Close || self.list.selected.is_some())
        };
        let mut buttons = vec![
            button(440, phrase!(open), Action::Open, Key::Enter),
            button(530, phrase!(close), Action::Close, Key::Escape),
        ];
        if self.may_edit {
            buttons.push(button(260, phrase!(rename), Action::Rename, Key::Char('r')));
            buttons.push(button(350, phrase!(delete), Action::Delete, Key::Delete));
        }
        if self.has_habits {
            let x = if self.may_edit { 170 } else { 350 };
            buttons.push(button(x, phrase!(habits_button), Action::Habits, Key::Char('h')));
        }
        buttons
    }

    pub fn handle(&mut self, event: Event, context: &mut Context) -> Option<(Action, usize)> {
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(Action::Close) => context.request(Request::Close),
            Reaction::Fired(action) => return Some((action, self.list.selected?)),
            _ => {}
        }
        let Pick::DoubleClicked(row) = self.list.handle(event, context.now)? else { return None };
        Some((Action::Open, row))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        title: Phrase,
        footer: Phrase,
        cells: impl Fn(usize) -> Vec<Phrase>,
    ) {
        draw_window(canvas, WINDOW, title);
        self.list.draw(canvas, |_, row, _| cells(row));
        canvas.label(Pos::new(WINDOW.x0 + 10, LIST_BOTTOM + 16), footer, Colour::Black);
        self.buttons.draw(canvas, &self.buttons());
    }
}
