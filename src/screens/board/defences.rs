//! Which points hold, and which lose.

use super::look::Look;
use crate::model::{Line, Score};
use crate::ui::{Canvas, Colour, Font, Rect};

/// A point that loses is a red square, with the opponent's moves to the five. It is lighter if
/// it lasts longer than the worst. One that holds is a green disc, with its chance.
pub fn draw_defences<R: Look>(canvas: &mut Canvas, position: &R, lines: &[Line<R::Move>]) {
    for line in lines {
        let Some(spot) = position.spot(line.moves[0]) else { continue };
        let centre = position.grid().centre(spot);
        match line.score {
            Score::LossIn(plies) => {
                let is_plain = lines.last().is_some_and(|last| last.score == line.score);
                let (face, ink) = if is_plain {
                    (Colour::Red, Colour::LightGrey)
                } else {
                    (Colour::LightRed, Colour::Black)
                };
                canvas.fill(Rect::centred(centre, 13, 11), face);
                canvas.centred_text(Font::Tiny, centre, plies / 2, ink);
            }
            Score::WinIn(_) => R::draw_score(canvas, centre, line, line.score == lines[0].score),
            _ => {
                canvas.disc(centre, 8, Colour::LightGreen);
                let chance = ((100.0 * line.chance).round() as i32).clamp(1, 99);
                canvas.centred_text(Font::Tiny, centre, chance, Colour::Black);
            }
        }
    }
}
