//! The page that a review opens on.

use super::action::Action;
use crate::screens::board::Look;
use crate::teaching::{Findings, Summary, sentences};
use crate::ui::layout::BOARD;
use crate::ui::{Button, Canvas, Colour, Font, Key, Label, Pos, Rect, draw_window, label};
use crate::words::{Phrase, coordinates, phrase};

const WIDTH: i32 = 372;
const MARGIN: i32 = 12;
const HEADING: i32 = 24;
const ROW: i32 = 28;

enum Part {
    Heading(Phrase),
    /// A button for the move with this index.
    Move(usize),
    Text(Phrase),
}

impl Part {
    fn height(&self) -> i32 {
        match self {
            Self::Heading(_) => HEADING,
            Self::Move(_) => ROW,
            Self::Text(text) => {
                let lines = Font::Tall.wrap(&text.to_string(), WIDTH - 2 * MARGIN).len();
                lines as i32 * Font::Tall.line_height() + 8
            }
        }
    }
}

fn parts(summary: Option<&Summary>) -> Vec<Part> {
    let Some(summary) = summary else { return vec![Part::Text(phrase!(summary_wait))] };
    let mut parts = match summary.moments.is_empty() {
        true => vec![Part::Text(phrase!(clean_game))],
        false => vec![Part::Heading(phrase!(moments_heading))],
    };
    parts.extend(summary.moments.iter().copied().map(Part::Move));
    if let Some(index) = summary.good_move {
        parts.extend([Part::Heading(phrase!(good_heading)), Part::Move(index)]);
    }
    if let Some((side, ref topic)) = summary.habit {
        parts
            .extend([Part::Heading(phrase!(habit_heading, side)), Part::Text(topic.habit.clone())]);
    }
    parts
}

/// The window, and each part with its place in it.
fn layout(summary: Option<&Summary>) -> (Rect, Vec<(Rect, Part)>) {
    let parts = parts(summary);
    let height = parts.iter().map(Part::height).sum::<i32>() + 66;
    let window = Rect::centred(BOARD.centre().offset(-2, 0), WIDTH, height);
    let mut at = window.top_left().offset(MARGIN, 30);
    let place = |part: Part| {
        let area = Rect::sized(at, WIDTH - 2 * MARGIN, part.height());
        at.y += part.height();
        (area, part)
    };
    (window, parts.into_iter().map(place).collect())
}

pub fn buttons<R: Look>(findings: &Findings<R>) -> Vec<Button<Action>> {
    let (window, parts) = layout(findings.summary());
    let row = |(area, part): &(Rect, Part)| {
        let &Part::Move(index) = part else { return None };
        let verdict = findings.get(index)?;
        let (mv, headline) = (coordinates(verdict.played.moves[0]), sentences::headline(verdict));
        let label = phrase!(moment_row, number = index + 1, mv, headline);
        let area = Rect::new(area.x0 + 26, area.y0, area.x1, area.y0 + 19);
        let tip = (findings.turning_point() == Some(index))
            .then(|| phrase!(turning_move, number = index + 1));
        Some(Button::new(area, label, Action::Visit(index)).tip(tip))
    };
    let rows: Vec<_> = parts.iter().filter_map(row).collect();
    let foot = |column: i32, label: Label, action| {
        let centre = Pos::new(window.centre().x + 116 * column, window.y1 - 18);
        Button::new(Rect::centred(centre, 100, 18), label, action)
    };
    let close = if findings.is_busy() { phrase!(cancel) } else { phrase!(close) };
    let mut buttons = vec![
        foot(-1, label!(start_tour, 's', start_tour_tip), Action::Start).enabled(!rows.is_empty()),
        foot(0, label!(all_moves, 'a', all_moves_tip), Action::AllMoves),
        foot(1, Label::new(close, Key::Escape, phrase!(close_review_tip)), Action::Close),
    ];
    buttons.extend(rows);
    buttons
}

pub fn draw<R: Look>(canvas: &mut Canvas, findings: &Findings<R>) {
    let (window, parts) = layout(findings.summary());
    draw_window(canvas, window, phrase!(summary));
    for (area, part) in parts {
        match part {
            Part::Heading(text) => canvas.text(Font::Tall, area.top_left(), text, Colour::Blue),
            Part::Text(text) => {
                canvas.paragraph(Font::Tall, area, &text.to_string(), Colour::Black)
            }
            Part::Move(index) => {
                let centre = area.top_left().offset(9, 9);
                findings.get(index).inspect(|it| canvas.stone(it.side.into(), centre, 7));
                if findings.turning_point() == Some(index) {
                    canvas.ring(centre, 11, 2, Colour::Red);
                }
            }
        }
    }
}
