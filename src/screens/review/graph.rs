//! Who was ahead. The game runs from left to right. Black's lead is a black hill, and White's
//! hangs below the line.

use crate::model::Side;
use crate::screens::board::{Look, colour_of, desk};
use crate::teaching::{Report, Verdict};
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect, label_width};
use crate::words::{Phrase, phrase};

/// With a caption above and below.
pub const WHOLE: Rect = Rect { y1: desk::PANEL.y0 + 100, ..desk::PANEL };
const AREA: Rect = Rect { y0: WHOLE.y0 + 20, y1: WHOLE.y1 - 20, ..WHOLE };
const PLOT: Rect = Rect { x0: AREA.x0 + 4, x1: AREA.x1 - 4, ..AREA };
/// The discs at the top of the scale. The smallest that holds the game is used.
const SCALES: [i32; 3] = [16, 32, 64];
/// Nobody is ahead while the chance is this close to a half.
const EVEN: f32 = 0.05;

/// The index of the move under `at`, in a game of `length` moves.
pub fn move_at(at: Pos, length: usize) -> Option<usize> {
    let along = (at.x - PLOT.x0).clamp(0, PLOT.width() - 1) as usize;
    AREA.contains(at).then(|| along * length / PLOT.width() as usize)
}

fn x_of(index: usize, length: usize) -> i32 {
    PLOT.x0 + ((2 * index + 1) * PLOT.width() as usize / (2 * length)) as i32
}

/// The discs by which Black should win after the move, in a game that is counted.
fn margin<R: Look>(verdict: &Verdict<R::Move>) -> Option<i32> {
    R::margin(verdict.played.score).map(|it| if verdict.side == Side::Black { it } else { -it })
}

pub fn draw<R: Look>(canvas: &mut Canvas, report: &Report<R::Move>, selected: Option<usize>) {
    let (length, middle) = (report.moves.len(), AREA.centre().y);
    let widest = report.judged().filter_map(|it| margin::<R>(it.1)).map(i32::abs).max();
    let scale = widest.and_then(|widest| SCALES.into_iter().find(|&scale| scale >= widest));
    // From -1, where White has won, to 1.
    let lead = |index| {
        let verdict = report.get(index)?;
        let discs = margin::<R>(verdict).zip(scale).map(|(discs, most)| discs as f32 / most as f32);
        Some(discs.unwrap_or(2.0 * verdict.blacks_chance() - 1.0).clamp(-1.0, 1.0))
    };
    let y_of = |lead: f32| middle - (lead * (AREA.height() / 2 - 4) as f32).round() as i32;

    canvas.panel(AREA, Colour::Brown, Bevel::SUNKEN);
    for x in PLOT.x0..=PLOT.x1 {
        // Each move's lead stands at the middle of its band, with slopes between.
        let along = ((x - PLOT.x0) as f32 * length as f32 / PLOT.width() as f32 - 0.5).max(0.0);
        let Some(from) = lead(along as usize) else { continue };
        let y = y_of(from + (lead(along as usize + 1).unwrap_or(from) - from) * along.fract());
        let leader = if y < middle { Side::Black } else { Side::White };
        canvas.fill(Rect::new(x, y.min(middle), x, y.max(middle)), colour_of(leader));
    }
    canvas.fill(Rect { y0: middle, y1: middle, ..AREA }, Colour::Yellow);
    for (discs, y) in scale.into_iter().flat_map(|it| [(it, AREA.y0 + 2), (it, AREA.y1 - 8)]) {
        canvas.text(Font::Tiny, Pos::new(AREA.x0 + 2, y), discs, Colour::Yellow);
    }
    if let Some(x) = selected.map(|index| x_of(index, length)) {
        canvas.fill(Rect { x0: x, x1: x, ..AREA }, Colour::LightCyan);
    }
    for index in report.mistakes() {
        let at = Pos::new(x_of(index, length), y_of(lead(index).unwrap_or_default()));
        canvas.red_dot(at);
        if report.turning_point() == Some(index) {
            canvas.clipped(AREA, |canvas| canvas.ring(at, 7, 2, Colour::LightRed));
        }
    }
    let shown = report.get(selected.unwrap_or(length - 1));
    for (side, y) in [(Side::Black, WHOLE.y0 + 8), (Side::White, WHOLE.y1 - 8)] {
        let lost = report.discs_lost(side).filter(|_| scale.is_some());
        draw_caption(canvas, y, side, shown.and_then(|it| leading::<R>(it, side)), lost);
    }
}

/// What is said of `side` if it is ahead after the move.
fn leading<R: Look>(verdict: &Verdict<R::Move>, side: Side) -> Option<Phrase> {
    let sign = if side == Side::Black { 1 } else { -1 };
    match margin::<R>(verdict).map(|discs| sign * discs) {
        Some(discs) => (discs > 0).then(|| phrase!(ahead_by, side, discs)),
        None => (sign as f32 * (verdict.blacks_chance() - 0.5) > EVEN)
            .then(|| phrase!(side_ahead, side)),
    }
}

/// With the discs that its moves gave away.
fn draw_caption(canvas: &mut Canvas, y: i32, side: Side, lead: Option<Phrase>, lost: Option<i32>) {
    let stone = Pos::new(WHOLE.x0 + 8, y);
    canvas.disc(stone, 8, Colour::LightBlue);
    canvas.stone(side.into(), stone, 7);
    let (text, ink) = lead.map_or((side.into(), Colour::White), |text| (text, Colour::Yellow));
    canvas.label(stone.offset(13, -3), text, ink);
    if let Some(text) = lost.map(|discs| phrase!(discs_lost, discs)) {
        canvas.label(Pos::new(WHOLE.x1 + 1 - label_width(&text), y - 3), text, Colour::LightCyan);
    }
}
