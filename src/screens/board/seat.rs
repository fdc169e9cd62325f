//! The card of each player, with their clock.

use crate::model::{Clock, LOW_TIME, Level, OpenGame, Outcome, Rules, Side};
use crate::screens::creatures::{FACE, draw_face};
use crate::screens::players::draw_picture;
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect};
use crate::words::{Phrase, phrase};
use std::time::Duration;

const FIRST_CARD: Rect = Rect::new(530, 57, 626, 86);
const CARD_PITCH: i32 = 35;

#[derive(Clone, Copy)]
pub enum Face {
    Creature(Level),
    Picture(u8),
}

pub struct SeatCard {
    pub name: Phrase,
    pub face: Option<Face>,
    /// It takes the place of "to move", where there is no clock.
    pub note: Option<Phrase>,
    pub is_running: bool,
}

impl SeatCard {
    /// The player whose turn it is has a raised, light card. Until an opening rule has settled the
    /// colours, the cards are in the players' order.
    pub fn draw<R: Rules>(self, canvas: &mut Canvas, game: &OpenGame<R>, side: Side) {
        let (card, ending) = (FIRST_CARD.offset(0, side as i32 * CARD_PITCH), game.ending());
        let has_turn = game.due().0 == game.game().holder(game.shown(), side) && ending.is_none();
        let has_won = ending.is_some_and(|ending| ending.outcome == Outcome::Win(side));
        let (ink, faint) = if has_turn || has_won {
            canvas.panel(card, Colour::LightGrey, Bevel::RAISED);
            (Colour::Black, if has_won { Colour::Red } else { Colour::Blue })
        } else {
            canvas.bevel(card, Bevel(Colour::Black, Colour::LightBlue));
            (Colour::White, Colour::LightCyan)
        };
        let (corner, has_face) = (card.top_left().offset(0, 1), self.face.is_some());
        match self.face {
            Some(Face::Creature(level)) => draw_face(canvas, level, corner),
            Some(Face::Picture(picture)) => draw_picture(canvas, picture, corner),
            None => {}
        }
        // Beside a face, the stone is a badge on its corner.
        let (stone, radius) = match has_face {
            true => (card.top_left().offset(FACE - 6, FACE - 5), 5),
            false => (Pos::new(card.x0 + 14, card.centre().y - 1), 9),
        };
        if game.game().opening(game.shown()).has_colours() {
            if has_face || (side == Side::Black && !has_turn && !has_won) {
                canvas.disc(stone, radius + 1, Colour::LightBlue);
            }
            canvas.stone(side.into(), stone, radius);
        } else if !has_face {
            canvas.ring(stone, radius, 1, ink);
            canvas.centred_text(Font::Normal, stone, '?', ink);
        }

        let name = self.name.to_string();
        let font = Font::for_text(&name);
        let at = card.top_left().offset(29, 9 - font.height() / 2);
        canvas.text(font, at, font.shorten(&name, card.width() - 30), ink);
        if let Some(Clock { left, .. }) = game.clock(side) {
            let area = Rect::new(card.x0 + 29, card.y1 - 11, card.x1 - 2, card.y1 - 1);
            return draw_clock(canvas, area, left, self.is_running);
        }
        let note = match (has_turn, has_won) {
            (_, true) => phrase!(card_winner),
            (true, _) => self.note.unwrap_or(phrase!(card_to_move)),
            _ => self.note.filter(|_| ending.is_none()).unwrap_or(Phrase::EMPTY),
        };
        canvas.text(Font::Normal, card.top_left().offset(29, 19), note, faint);
    }
}

/// How long until a running clock shows another second.
pub fn next_second(clock: Clock) -> Duration {
    Duration::from_nanos(u64::from(clock.left.subsec_nanos())) + Duration::from_millis(1)
}

/// The seconds are rounded up, so that 0:00 is a fallen flag.
fn draw_clock(canvas: &mut Canvas, area: Rect, left: Duration, is_running: bool) {
    let seconds = left.as_millis().div_ceil(1_000).min(100 * 3_600 - 1);
    let text = match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    let (face, ink) = match (left <= LOW_TIME, is_running) {
        (true, _) => (Colour::Red, Colour::White),
        (_, true) => (Colour::Black, Colour::Yellow),
        _ => (Colour::Black, Colour::LightGrey),
    };
    canvas.fill(area, face);
    canvas.centred_text(Font::Normal, area.centre(), text, ink);
}
