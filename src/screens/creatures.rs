//! The faces of the opponents, and their words when a game ends.

use crate::model::{Level, RUNGS};
use crate::packed::packed;
use crate::teaching::Success;
use crate::ui::{Canvas, Colour, Pos, Rect};
use crate::words::{Phrase, phrase};
use std::sync::LazyLock;

pub const PORTRAIT: i32 = 64;
pub const FACE: i32 = 28;

/// A column for each rung, with its portrait above its face.
static SHEET: LazyLock<Canvas> = LazyLock::new(|| Canvas::from_packed(packed!("portraits.bmp")));

/// When it has won, and when it has lost.
const WORDS: [[Phrase; 2]; RUNGS] = [
    [phrase!(chick_won), phrase!(chick_lost)],
    [phrase!(piglet_won), phrase!(piglet_lost)],
    [phrase!(rabbit_won), phrase!(rabbit_lost)],
    [phrase!(frog_won), phrase!(frog_lost)],
    [phrase!(panda_won), phrase!(panda_lost)],
    [phrase!(cat_won), phrase!(cat_lost)],
    [phrase!(fox_won), phrase!(fox_lost)],
    [phrase!(monkey_won), phrase!(monkey_lost)],
    [phrase!(owl_won), phrase!(owl_lost)],
    [phrase!(crane_won), phrase!(crane_lost)],
    [phrase!(wolf_won), phrase!(wolf_lost)],
    [phrase!(tortoise_won), phrase!(tortoise_lost)],
    [phrase!(tiger_won), phrase!(tiger_lost)],
    [phrase!(phoenix_won), phrase!(phoenix_lost)],
    [phrase!(dragon_won), phrase!(dragon_lost)],
];

pub fn draw_portrait(canvas: &mut Canvas, level: Level, at: Pos) {
    draw_part(canvas, level, 0, Rect::sized(at, PORTRAIT, PORTRAIT));
    canvas.outline(Rect::sized(at, PORTRAIT, PORTRAIT).grown(1), Colour::Black);
}

pub fn draw_face(canvas: &mut Canvas, level: Level, at: Pos) {
    draw_part(canvas, level, PORTRAIT, Rect::sized(at, FACE, FACE));
}

fn draw_part(canvas: &mut Canvas, level: Level, top: i32, area: Rect) {
    let corner = area.top_left().offset(-PORTRAIT * level.index() as i32, -top);
    canvas.clipped(area, |canvas| canvas.blit(&SHEET, corner));
}

/// `result` is the player's.
pub fn parting_words(level: Level, result: Success) -> Phrase {
    let [won, lost] = WORDS[level.index()].clone();
    match result {
        Success::Won => lost,
        Success::Drawn => phrase!(creature_drew),
        Success::Lost => won,
    }
}
