//! The page of the player's rating, and of the opponents that it is earned against.

use super::graph;
use super::page::{Action, MARGIN, SHEET, draw_heading, draw_sheet};
use crate::model::Level;
use crate::screens::board::Look;
use crate::screens::creatures::{PORTRAIT, draw_portrait};
use crate::teaching::{Activity, Progress, Success};
use crate::ui::{Bevel, Button, Buttons, Canvas, Colour, Font, Pos, Rect};
use crate::words::{Phrase, phrase};

const GRAPH: Rect = Rect::new(MARGIN, 77, SHEET.x1 - 12, 146);
const FIRST: Rect = Rect::sized(Pos::new(MARGIN + 16, 171), PORTRAIT, PORTRAIT);
const COLUMNS: i32 = 5;
const NOTE: Pos = Pos::new(MARGIN, SHEET.y1 - 19);

fn area(level: Level) -> Rect {
    let index = level.index() as i32;
    FIRST.offset(98 * (index % COLUMNS), 88 * (index / COLUMNS))
}

fn count<R>(progress: &Progress<R>, level: Level, result: Success) -> usize {
    progress.games.iter().filter(|it| (it.level, it.result) == (level, result)).count()
}

/// These are drawn as portraits.
pub fn places<R: Look>(progress: &Progress<R>) -> Vec<Button<Action>> {
    let place = |level: Level| {
        let [won, lost] =
            [Success::Won, Success::Lost].map(|result| count(progress, level, result));
        let tip = phrase!(
            rung_tip,
            level = level.creature(),
            rating = R::RATINGS[level.index()],
            won,
            lost
        );
        Button::new(area(level), Phrase::EMPTY, Action::Begin(Activity::Play(level))).tip(tip)
    };
    Level::LADDER.map(place).into()
}

fn draw_rating<R: Look>(canvas: &mut Canvas, progress: &Progress<R>) {
    let (games, ratings) = (&progress.games, progress.ratings());
    let rating = ratings[games.len()];
    let points = match rating.is_provisional() {
        true => phrase!(provisional_rating, points = rating.points()),
        false => rating.points().into(),
    };
    canvas.panel(GRAPH, Colour::Black, Bevel::SUNKEN);
    if games.is_empty() {
        draw_heading(canvas, 58, phrase!(rating_heading), Phrase::EMPTY);
        canvas.paragraph(
            Font::Tall,
            GRAPH.grown(-12),
            &phrase!(no_rating).to_string(),
            Colour::LightGrey,
        );
    } else {
        draw_heading(
            canvas,
            58,
            phrase!(rating_heading),
            phrase!(rating_figure, points, count = games.len()),
        );
        graph::draw::<R>(canvas, GRAPH, games, &ratings);
    }
    canvas.label(Pos::new(MARGIN, GRAPH.y1 + 7), phrase!(rating_is_ours), Colour::DarkGrey);
}

pub fn draw<R: Look>(canvas: &mut Canvas, progress: &Progress<R>, state: &Buttons<Action>) {
    draw_sheet(canvas);
    draw_rating(canvas, progress);
    let suggested = progress.opponent();
    let mut note = phrase!(suggested_note, level = suggested.creature());
    for (level, place) in Level::LADDER.into_iter().zip(places(progress)) {
        let is_lit = state.is_hovered(&place) || state.has_focus(&place);
        if is_lit {
            note = R::STYLES[level.index()].clone();
        }
        if is_lit || level == suggested {
            canvas.fill(place.area.grown(3), if is_lit { Colour::Blue } else { Colour::Yellow });
        }
        draw_portrait(canvas, level, place.area.top_left());
        canvas.centred_label(
            Pos::new(place.area.centre().x, place.area.y1 + 12),
            level.creature(),
            Colour::Black,
        );
        if count(progress, level, Success::Won) > 0 {
            let badge = Pos::new(place.area.x1, place.area.y0 + 6);
            canvas.disc(badge, 9, Colour::Black);
            canvas.disc(badge, 8, Colour::LightGreen);
            canvas.check_mark(badge.offset(-4, 1), Colour::Black);
        }
    }
    canvas.text(Font::Tall, NOTE, note, Colour::Blue);
}
