//! Where a comment is read and typed, beside the board. Each letter is kept as it comes.

use crate::screens::board::desk::{self, PANEL};
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Font, Key, Pos, Reaction, Rect, TextBox, label,
};
use crate::words::{Phrase, phrase, verbatim};

const ROW: i32 = Font::Tall.line_height();
const ROWS: i32 = 19;
/// It keeps so many of those if other move orders have comments too.
const FEWER_ROWS: i32 = 8;
const OTHERS: Rect = page(FEWER_ROWS + 1, ROWS - FEWER_ROWS - 1).offset(0, 8);
const TITLE: Rect = Rect { y1: PANEL.y0 + 19, ..PANEL };
const TOP: Pos = Pos::new(PANEL.x0, TITLE.y1 + 5);

#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    /// The next of the signs that begin with this one.
    Judge(char),
    Done,
}

pub struct Notepad {
    number: usize,
    text: TextBox,
    /// The comments on the same position elsewhere in the tree, which are only read.
    others: Option<TextBox>,
    buttons: Buttons<Wish>,
}

const fn page(first: i32, rows: i32) -> Rect {
    Rect::sized(TOP.offset(0, first * ROW), PANEL.width(), rows * ROW)
}

impl Notepad {
    /// On the move of this `number`.
    pub fn new(number: usize, comment: &str, others: String) -> Self {
        let others = (!others.is_empty()).then(|| TextBox::to_read(OTHERS, others));
        let rows = if others.is_some() { FEWER_ROWS } else { ROWS };
        let text = TextBox::new(page(0, rows), comment.into());
        Self { number, text, others, buttons: Buttons::default() }
    }

    pub fn text(&self) -> &str {
        self.text.text()
    }

    /// Returns whether there was room for it.
    pub fn paste(&mut self, text: &str) -> bool {
        self.text.paste(text)
    }

    fn buttons(&self) -> Vec<Button<Wish>> {
        let cell = desk::cell(0, 0);
        let sign = |column: i32, sign: char, tip| {
            let area = Rect { x1: cell.x0 + 45, ..cell }.offset(53 * column, 0);
            Button::new(area, verbatim(sign), Wish::Judge(sign)).tip(tip).enabled(self.number > 0)
        };
        vec![
            sign(0, '!', phrase!(good_sign_tip)),
            sign(1, '?', phrase!(bad_sign_tip)),
            desk::button(0, 1, label!(done, Key::Escape, notepad_status), Wish::Done),
        ]
    }

    pub fn handle(&mut self, event: Event) -> Option<Wish> {
        let is_on_others = self.buttons.is_over(OTHERS);
        match (&mut self.others, event) {
            (Some(others), Event::Wheel(_)) if is_on_others => others.handle(event),
            (_, Event::Wheel(_)) => self.text.handle(event),
            (others, _) => {
                others.iter_mut().chain([&mut self.text]).for_each(|it| it.handle(event))
            }
        }
        let Reaction::Fired(wish) = self.buttons.handle(event, &self.buttons()) else {
            return None;
        };
        Some(wish)
    }

    pub fn status(&self) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(notepad_status))
    }

    /// The move has this `sign`.
    pub fn draw(&self, canvas: &mut Canvas, sign: &str) {
        let title = format!("{} {sign}", phrase!(comment_title, number = self.number));
        canvas.centred_label(TITLE.centre(), title.trim_end(), Colour::Yellow);
        self.text.draw(canvas);
        if let Some(others) = &self.others {
            canvas.centred_label(
                Pos::new(OTHERS.centre().x, OTHERS.y0 - 13),
                phrase!(other_orders),
                Colour::LightCyan,
            );
            others.draw(canvas);
        }
        self.buttons.draw(canvas, &self.buttons());
    }
}
