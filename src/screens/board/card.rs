//! The card on which the coach speaks, in the place of the left panel.

use crate::ui::layout::LEFT_PANEL;
use crate::ui::{Bevel, Button, Canvas, Colour, Font, Label, Pos, Rect};
use crate::words::Phrase;

const CARD: Rect = Rect::new(10, 54, 114, 355);
pub const CARD_TEXT: Rect = text_area(CARD);
const FIRST_BUTTON: Rect = Rect::sized(Pos::new(13, 364), 98, 17);
pub const BUTTON_PITCH: i32 = 24;

const fn text_area(card: Rect) -> Rect {
    Rect::new(card.x0 + 4, card.y0 + 22, card.x1 - 1, card.y1)
}

pub fn draw(canvas: &mut Canvas, title: (Phrase, Colour), text: &Phrase) {
    canvas.hide(LEFT_PANEL);
    canvas.fill(LEFT_PANEL, Colour::Blue);
    draw_at(canvas, CARD, title, text);
}

pub fn draw_at(canvas: &mut Canvas, card: Rect, (title, face): (Phrase, Colour), text: &Phrase) {
    canvas.panel(card, Colour::White, Bevel::SUNKEN);
    let bar = Rect { y1: card.y0 + 17, ..card };
    canvas.fill(bar, face);
    canvas.centred_label(bar.centre(), title, Colour::White);
    canvas.paragraph(Font::Tall, text_area(card), &text.to_string(), Colour::Black);
}

/// There are four rows below the card.
pub fn button<A>(row: i32, label: Label, action: A) -> Button<A> {
    Button::new(FIRST_BUTTON.offset(0, BUTTON_PITCH * row), label, action)
}
