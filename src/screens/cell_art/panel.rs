//! What stands in the side panels, and what floats over the board.

use crate::ui::layout::{BOARD, LEFT_PANEL, draw_caption, draw_score_panel};
use crate::ui::{Canvas, Colour, Font, Pos, Rect, draw_window};
use crate::words::Phrase;
use std::f32::consts::TAU;

const SCORES_TOP: i32 = 62;
const TIPS_TOP: i32 = 366;

pub fn draw_scores(canvas: &mut Canvas, scores: &[(Phrase, String)]) {
    draw_score_panel(canvas, SCORES_TOP, scores);
}

/// How to play, at the foot of the left panel.
pub fn draw_tips(canvas: &mut Canvas, tips: Phrase) {
    draw_caption(canvas, LEFT_PANEL, TIPS_TOP, tips, Colour::LightCyan);
}

/// A place for a box on the board, as far as may be from the `sights` that it must not hide.
pub fn away_from(sights: &[Pos]) -> Pos {
    let room = |spot: &Pos| sights.iter().map(|sight| (sight.y - spot.y).abs()).min();
    let spots = [0, -110, 130].map(|drop| BOARD.centre().offset(0, drop));
    spots.into_iter().max_by_key(room).unwrap_or(BOARD.centre())
}

/// A box with a line of text and no buttons.
pub fn draw_notice(canvas: &mut Canvas, centre: Pos, text: Phrase) {
    let text = &text.to_string();
    draw_window(canvas, Rect::centred(centre, Font::Tall.width(text) + 28, 32), Phrase::EMPTY);
    canvas.centred_text(Font::Tall, centre, text, Colour::Black);
}

/// Three stars in a row, of which `earned` are gold.
pub fn draw_stars(canvas: &mut Canvas, centre: Pos, radius: i32, earned: u8) {
    let covers = |at: Pos| {
        // Folded into one of the ten half points, whose edge is a straight line.
        let (x, y) = (at.x as f32, at.y as f32);
        let angle = ((x.atan2(-y) + TAU / 10.0).rem_euclid(TAU / 5.0) - TAU / 10.0).abs();
        x.hypot(y) * (angle.cos() + 2.0 * angle.sin()) <= radius as f32 + 0.3
    };
    for star in 0..3 {
        let centre = centre.offset((i32::from(star) - 1) * (2 * radius + 2 + radius / 6), 0);
        for at in Rect::around(Pos::default(), radius + 1).positions() {
            let is_edge =
                || [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&(x, y)| covers(at.offset(x, y)));
            let is_shaded = radius > 8 && !covers(at.offset(1, 2));
            let colour = match (covers(at), star < earned) {
                (true, true) if is_shaded => Colour::Brown,
                (true, true) => Colour::Yellow,
                (true, false) => Colour::DarkGrey,
                (false, is_earned) if (is_earned || radius > 4) && is_edge() => Colour::Black,
                (false, _) => continue,
            };
            canvas.set(centre.offset(at.x, at.y), colour);
        }
    }
}
