//! Which points hold, and which lose.

use super::look::Look;
use crate::model::{Line, Score};
use crate::ui::{Canvas, Colour, Font, Rect};

/// A point that loses is a red square, with the opponent's moves to the five. One that holds is a
/// green disc, with its chance.
pub fn draw_defences<R: Look>(canvas: &mut Canvas, position: &R, lines: &[Line<R::Move>]) {
    for line in lines {
        let Some(spot) = position.spot(line.moves[0]) else { continue };
        let centre = position.grid().centre(spot);
        match line.score {
            Score::LossIn(plies) => {
                canvas.fill(Rect::centred(centre, 13, 11), Colour::Red);
                canvas.centred_text(Font::Tiny, centre, plies / 2, Colour::White);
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
