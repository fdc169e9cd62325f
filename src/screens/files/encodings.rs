//! The list from which Open is told a file's encoding.

use crate::ui::{
    Button, Buttons, Canvas, Column, ColumnList, Event, Key, Pick, Pos, Reaction, Rect, draw_window,
};
use crate::words::{Phrase, phrase, verbatim};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE,
    WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1257,
};
use std::time::Duration;

/// `None` leaves it to the file.
pub type Choice = Option<&'static Encoding>;

static ROWS: [(Choice, Phrase); 14] = [
    (None, phrase!(declared_or_guessed)),
    (Some(GBK), phrase!(for_simplified_chinese)),
    (Some(BIG5), phrase!(for_traditional_chinese)),
    (Some(SHIFT_JIS), phrase!(for_japanese)),
    (Some(EUC_JP), phrase!(for_japanese)),
    (Some(EUC_KR), phrase!(for_korean)),
    (Some(WINDOWS_1252), phrase!(for_western_europe)),
    (Some(WINDOWS_1250), phrase!(for_central_europe)),
    (Some(WINDOWS_1257), phrase!(for_baltic)),
    (Some(WINDOWS_1251), phrase!(for_cyrillic)),
    (Some(KOI8_R), phrase!(for_cyrillic)),
    (Some(UTF_8), phrase!(for_any_language)),
    (Some(UTF_16LE), phrase!(for_any_language)),
    (Some(UTF_16BE), phrase!(for_any_language)),
];

const COLUMNS: &[Column] = &[(phrase!(encoding), 13), (phrase!(encoding_use_column), 24)];
const WINDOW: Rect = Rect::new(144, 82, 494, 420);
const LIST: Rect = Rect::sized(Pos::new(154, 111), 331, 15 * ColumnList::ROW_HEIGHT);
const OK: Rect = Rect::sized(Pos::new(LIST.x1 - 168, LIST.y1 + 12), 80, 18);

pub struct EncodingList {
    list: ColumnList,
    /// The choice that Cancel goes back to.
    before: Choice,
    buttons: Buttons<bool>,
}

impl EncodingList {
    pub fn new(before: Choice) -> Self {
        let mut list = ColumnList::new(COLUMNS, LIST);
        list.set_length(ROWS.len());
        list.select(ROWS.iter().position(|row| row.0 == before).unwrap_or(0));
        Self { list, before, buttons: Buttons::default() }
    }

    fn buttons() -> [Button<bool>; 2] {
        [
            Button::new(OK, phrase!(ok), true).key(Key::Enter),
            Button::new(OK.offset(88, 0), phrase!(cancel), false).key(Key::Escape),
        ]
    }

    /// The choice, once the list is to close.
    pub fn handle(&mut self, event: Event, now: Duration) -> Option<Choice> {
        let is_taken = match self.buttons.handle(event, &Self::buttons()) {
            Reaction::Fired(is_taken) => is_taken,
            Reaction::Used => return None,
            Reaction::Ignored => match self.list.handle(event, now)? {
                Pick::DoubleClicked(_) => true,
                Pick::Selected(_) => return None,
            },
        };
        Some(self.list.selected.filter(|_| is_taken).map_or(self.before, |row| ROWS[row].0))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_window(canvas, WINDOW, phrase!(encoding_title));
        self.list.draw(canvas, |_, row, _| {
            let (choice, purpose) = ROWS[row].clone();
            vec![choice.map_or(phrase!(automatic_encoding), |it| verbatim(it.name())), purpose]
        });
        self.buttons.draw(canvas, &Self::buttons());
    }
}
