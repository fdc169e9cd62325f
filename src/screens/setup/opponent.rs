//! The card beside 1P vs CPU, which shows who that would be.

use crate::model::Level;
use crate::screens::board::Look;
use crate::screens::creatures::{PORTRAIT, draw_portrait};
use crate::ui::{Canvas, Colour, Font, Pos, Rect, draw_window};
use crate::words::{Phrase, phrase};

const CARD: Rect = Rect::new(434, 164, 624, 310);
const PICTURE: Pos = CARD.top_left().offset(8, 8);
/// The middle of the column beside the picture.
const COLUMN: i32 = (PICTURE.x + PORTRAIT + CARD.x1) / 2;
/// From the button that goes down the ladder to the one that goes up.
pub const RUNG: Rect = Rect::centred(Pos::new(COLUMN, PICTURE.y + 33), 108, 16);
pub const SUGGESTED: Rect = Rect::centred(Pos::new(COLUMN, PICTURE.y + 57), 108, 16);
const STYLE: Rect = Rect::new(PICTURE.x - 1, PICTURE.y + PORTRAIT + 12, CARD.x1 - 5, CARD.y1);

pub fn draw<R: Look>(canvas: &mut Canvas, level: Level) {
    draw_window(canvas, CARD, Phrase::EMPTY);
    draw_portrait(canvas, level, PICTURE);
    canvas.centred_text(
        Font::Tall,
        Pos::new(COLUMN, PICTURE.y + 8),
        level.creature(),
        Colour::Blue,
    );
    canvas.centred_label(RUNG.centre(), phrase!(rung, number = level.rung()), Colour::Black);
    canvas.paragraph(Font::Tall, STYLE, &R::STYLES[level.index()].to_string(), Colour::Black);
}
