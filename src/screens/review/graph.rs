//! Who was ahead. The game runs downward, as the move list does, with Black's share on the left.

use crate::model::Side;
use crate::screens::board::{Look, colour_of};
use crate::teaching::{Findings, Verdict};
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect};
use crate::words::{Phrase, phrase};

const HEADING: Pos = Pos::new(578, 58);
const AREA: Rect = Rect::new(530, 80, 630, 241);
const TAGS: Rect = Rect { y0: AREA.y0 - 12, y1: AREA.y0 - 1, ..AREA };

/// The index of the move under `at`, in a game of `length` moves.
pub fn move_at(at: Pos, length: usize) -> Option<usize> {
    AREA.contains(at).then(|| (at.y - AREA.y0) as usize * length / AREA.height() as usize)
}

fn y_of(index: usize, length: usize) -> i32 {
    AREA.y0 + ((2 * index + 1) * AREA.height() as usize / (2 * length)) as i32
}

fn x_of(blacks_chance: f32) -> i32 {
    AREA.x0 + (blacks_chance * AREA.width() as f32).round() as i32
}

pub fn draw<R: Look>(canvas: &mut Canvas, findings: &Findings<R>, selected: Option<usize>) {
    let (_, length) = findings.progress();
    let chance = |index| findings.get(index).map(Verdict::blacks_chance);
    canvas.centred_label(HEADING, phrase!(graph_heading), Colour::White);
    canvas.panel(Rect { y0: TAGS.y0, ..AREA }, Colour::LightGrey, Bevel::SUNKEN);
    let middle = AREA.centre().x;
    for (side, x0, x1) in [(Side::Black, AREA.x0, middle - 1), (Side::White, middle, AREA.x1)] {
        let tag = Rect { x0, x1, y1: TAGS.y1 - 1, ..TAGS };
        canvas.fill(tag, colour_of(side));
        let ink = colour_of(side.other());
        canvas.centred_text(Font::Normal, tag.centre(), Phrase::from(side), ink);
    }
    for y in AREA.y0..=AREA.y1 {
        // Each move's chance stands at the middle of its band, with slopes between.
        let along = (y - AREA.y0) as f32 * length as f32 / AREA.height() as f32 - 0.5;
        let index = along.max(0.0) as usize;
        let Some(from) = chance(index) else { continue };
        let x = x_of(from + (chance(index + 1).unwrap_or(from) - from) * along.max(0.0).fract());
        canvas.fill(Rect::new(AREA.x0, y, x - 1, y), Colour::Black);
        canvas.fill(Rect::new(x, y, AREA.x1, y), Colour::White);
    }
    canvas.veil(Rect { x0: middle, x1: middle, ..AREA }, Colour::Cyan);

    if let Some(y) = selected.map(|index| y_of(index, length)) {
        canvas.fill(Rect { y0: y, y1: y, ..AREA }, Colour::LightBlue);
        canvas.arrowhead(Pos::new(AREA.x0 - 2, y), (1, 0), 4, Colour::Yellow);
    }
    for index in findings.mistakes() {
        let x = x_of(chance(index).unwrap_or_default()).clamp(AREA.x0 + 4, AREA.x1 - 4);
        // A ring on the first move must stay clear of the tags.
        let at = Pos::new(x, y_of(index, length).max(AREA.y0 + 7));
        canvas.red_dot(at);
        if findings.turning_point() == Some(index) {
            canvas.ring(at, 7, 2, Colour::LightRed);
        }
    }
}
