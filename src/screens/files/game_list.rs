//! A window with a list of games to open, which a click on a heading sorts.

use super::order::Order;
use crate::model::marks::TITLE;
use crate::model::{NodeId, Outcome};
use crate::records::{Record, discs, with_game};
use crate::screens::{Context, FRAME, Request};
use crate::ui::{
    Button, Buttons, Canvas, Colour, Column, ColumnList, Event, Key, Pick, Pos, Reaction, Rect,
    draw_window, label_width,
};
use crate::words::{Phrase, phrase, verbatim};
use std::time::Duration;

pub const WINDOW: Rect = Rect::new(16, 57, 621, 447);
pub const STATUS: Phrase = phrase!(game_list_status);

const LIST_BOTTOM: i32 = 411;
const CLOSE: Rect = Rect::sized(Pos::new(530, LIST_BOTTOM + 10), 80, 18);

/// What the player wants done with a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open,
    Habits,
    Guess,
    Problems,
    Rename,
    Delete,
    /// Opens a file, and so needs no row.
    File,
    Close,
}

/// Its owner knows each item by an index, whatever row that stands in.
pub struct GameList {
    list: ColumnList,
    top: i32,
    order: Order,
    /// From the left.
    actions: Vec<Action>,
    buttons: Buttons<Action>,
}

/// A finished game of Reversi shows its score.
pub fn result(outcome: Option<Outcome>, discs: Option<[u8; 2]>) -> Phrase {
    match discs {
        Some([black, white]) => verbatim(format_args!("{black:>2}-{white}")),
        None => outcome.map_or(Phrase::EMPTY, Phrase::from),
    }
}

pub fn result_of(record: &Record) -> Phrase {
    result(record.ending().map(|it| it.outcome), with_game!(record, game => discs(game)))
}

/// What a game with no players is known by.
pub fn title_of(record: &Record) -> Phrase {
    let note = with_game!(record, game => game.tree.note(NodeId::ROOT));
    match note.properties.iter().find(|(name, _)| name == TITLE) {
        Some((_, title)) => verbatim(title),
        None => phrase!(unnamed_game, game = record.kind(), count = record.squares().len()),
    }
}

impl GameList {
    /// With `rows` rows in view. Whatever room is left above them is the caller's.
    pub fn new(columns: &'static [Column], rows: i32) -> Self {
        let top = LIST_BOTTOM + 1 - (rows + 1) * ColumnList::ROW_HEIGHT;
        let area = Rect::new(WINDOW.x0 + 10, top, WINDOW.x1 - 10, LIST_BOTTOM);
        Self {
            list: ColumnList::new(columns, area),
            top,
            order: Order::default(),
            actions: vec![Action::Open, Action::Close],
            buttons: Buttons::default(),
        }
    }

    /// With these buttons too.
    pub fn with(mut self, actions: &[Action]) -> Self {
        self.actions.splice(..0, actions.iter().copied());
        self
    }

    pub fn selected(&self) -> Option<usize> {
        self.list.selected.map(|row| self.order.item(row))
    }

    pub fn set_length(&mut self, length: usize) {
        self.list.selected.get_or_insert(0);
        self.list.set_length(length);
        self.order.renew(length, self.list.sorted);
    }

    /// For rows that have nothing to do with the last.
    pub fn start_again(&mut self, length: usize) {
        self.list.start_again(length);
        self.set_length(length);
    }

    /// Goes on with any sorting that is due, by asking for the `cell` of up to `most` items in a
    /// column.
    pub fn sort(&mut self, most: usize, cell: impl Fn(usize, usize) -> Phrase) {
        self.order.work(most, cell);
    }

    /// For a list that is sorted a part at a time.
    pub fn wake_after(&self) -> Option<Duration> {
        self.order.progress().map(|_| FRAME / 16)
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let button = |(place, &action): (i32, &Action)| {
            let (label, key) = match action {
                Action::Open => (phrase!(open), Key::Enter),
                Action::Habits => (phrase!(habits_button), Key::Char('h')),
                Action::Guess => (phrase!(guess_button), Key::Char('g')),
                Action::Problems => (phrase!(problems_button), Key::Char('p')),
                Action::Rename => (phrase!(rename), Key::Char('r')),
                Action::Delete => (phrase!(delete), Key::Delete),
                Action::File => (phrase!(open_set_file), Key::Char('f')),
                Action::Close => (phrase!(close), Key::Escape),
            };
            let needs_row = !matches!(action, Action::File | Action::Close);
            Button::new(CLOSE.offset(-90 * place, 0), label, action)
                .key(key)
                .enabled(!needs_row || self.list.selected.is_some())
        };
        (0..).zip(self.actions.iter().rev()).map(button).collect()
    }

    pub fn handle(&mut self, event: Event, context: &mut Context) -> Option<(Action, usize)> {
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(Action::Close) => context.request(Request::Close),
            Reaction::Fired(action) => return Some((action, self.selected().unwrap_or(0))),
            _ if self.list.turn_heading(event) => self.start_again(self.order.len()),
            _ => {}
        }
        let Pick::DoubleClicked(row) = self.list.handle(event, context.now)? else { return None };
        Some((Action::Open, self.order.item(row)))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        title: Phrase,
        footer: Phrase,
        cells: impl Fn(usize) -> Vec<Phrase>,
    ) {
        draw_window(canvas, WINDOW, title);
        self.list.draw(canvas, |_, row, _| cells(self.order.item(row)));
        let (buttons, x) = (self.buttons(), WINDOW.x0 + 10);
        let footer = self.order.progress().map_or(footer, |share| phrase!(sorting, share));
        let has_room = buttons.iter().all(|button| x + label_width(&footer) < button.area.x0 - 2);
        let y = if has_room { LIST_BOTTOM + 16 } else { self.top - 16 };
        canvas.label(Pos::new(x, y), footer, Colour::Black);
        self.buttons.draw(canvas, &buttons);
    }
}
