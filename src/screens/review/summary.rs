//! The page that a review opens on.

use super::action::Action;
use super::discussion::lesson_label;
use crate::model::Side;
use crate::screens::board::{Look, Prose, desk};
use crate::teaching::{Findings, Summary, sentences};
use crate::ui::layout::BOARD;
use crate::ui::{Button, Canvas, Colour, Font, Key, Label, Pos, Rect, draw_window, label};
use crate::words::{Phrase, phrase};

const WIDTH: i32 = 384;
const MARGIN: i32 = 10;
const HEADING: i32 = 24;
const ROW: i32 = 26;
const TAB: i32 = 56;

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
                lines as i32 * Font::Tall.line_height() + 6
            }
        }
    }
}

fn parts(summary: Option<&Summary>, side: Side, has_choices: bool) -> Vec<Part> {
    let Some(summary) = summary else { return vec![Part::Text(phrase!(summary_wait))] };
    let mut parts = vec![Part::Heading(phrase!(moments_heading))];
    let clean = if has_choices { phrase!(clean_after_opening) } else { phrase!(clean_game) };
    parts.extend(summary.moments.is_empty().then_some(Part::Text(clean)));
    parts.extend(summary.moments.iter().copied().map(Part::Move));
    if !summary.habits.is_empty() {
        parts.push(Part::Heading(phrase!(side_habit_heading, side)));
        parts.extend(summary.habits.iter().map(|it| Part::Text(it.topic.habit.clone())));
    }
    if let Some(index) = summary.good_move {
        parts.extend([Part::Heading(phrase!(good_heading)), Part::Move(index)]);
    }
    parts
}

/// It is laid out whenever it is used, so it follows a change of language.
pub struct Page<'a, R: Look> {
    findings: &'a Findings<R>,
    side: Side,
    window: Rect,
    parts: Vec<(Rect, Part)>,
}

impl<'a, R: Look> Page<'a, R> {
    /// `has_choices` says whether an opening rule asked for any.
    pub fn new(findings: &'a Findings<R>, side: Side, has_choices: bool) -> Self {
        let parts = parts(findings.summary(side), side, has_choices);
        let height = parts.iter().map(Part::height).sum::<i32>() + 62;
        // It hangs from one place, so that the tabs stay under the pointer.
        let window = Rect::sized(Pos::new(BOARD.x0 + desk::SHIFT + 6, BOARD.y0 + 6), WIDTH, height);
        let mut at = window.top_left().offset(MARGIN, 30);
        let place = |part: Part| {
            let area = Rect::sized(at, WIDTH - 2 * MARGIN, part.height());
            at.y += part.height();
            (area, part)
        };
        Self { findings, side, window, parts: parts.into_iter().map(place).collect() }
    }

    pub fn buttons(&self) -> Vec<Button<Action>> {
        let Self { findings, window, .. } = *self;
        let row = |(area, part): &(Rect, Part)| {
            let &Part::Move(index) = part else { return None };
            let label = sentences::headline(index, findings.get(index)?);
            let area = Rect::new(area.x0 + 26, area.y0, area.x1, area.y0 + 18);
            let tip = (findings.turning_point() == Some(index))
                .then(|| phrase!(turning_move, number = index + 1));
            Some(Button::new(area, label, Action::Visit(index)).tip(tip))
        };
        let rows: Vec<_> = self.parts.iter().filter_map(row).collect();
        let foot = |column: i32, label: Label, action| {
            let centre = Pos::new(window.centre().x + 116 * column, window.y1 - 17);
            Button::new(Rect::centred(centre, 100, 18), label, action)
        };
        let summary = findings.summary(self.side);
        let close = if summary.is_none() { phrase!(cancel) } else { phrase!(close) };
        let mut buttons = vec![
            foot(-1, label!(start_tour, 's', start_tour_tip), Action::Start)
                .enabled(!rows.is_empty()),
            foot(1, Label::new(close, Key::Escape, phrase!(close_review_tip)), Action::Close),
        ];
        let lesson = summary.and_then(|it| R::lesson_on(&it.habits.first()?.code));
        buttons.extend(lesson.map(|it| foot(0, lesson_label::<R>(it), Action::Lesson(it))));
        buttons.extend(rows);
        let tab = |side: Side| {
            let x = window.x1 - MARGIN - TAB - (TAB + 7) * (1 - side as i32);
            Button::new(
                Rect::sized(Pos::new(x + 1, window.y0 + 28), TAB, 18),
                Phrase::from(side),
                Action::Pupil(side),
            )
            .tip(phrase!(pupil_tip, side))
            .on(side == self.side)
        };
        let has_tabs = summary.is_some() && findings.pupils().len() > 1;
        buttons.extend(Side::BOTH.into_iter().filter(|_| has_tabs).map(tab));
        buttons
    }

    pub fn texts(&self) -> Vec<Prose> {
        let text = |(area, part): &(Rect, Part)| {
            let Part::Text(text) = part else { return None };
            Some(Prose::new(*area, text, R::TERMS))
        };
        self.parts.iter().filter_map(text).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_window(canvas, self.window, phrase!(summary));
        self.texts().iter().for_each(|prose| prose.draw(canvas));
        for (area, part) in &self.parts {
            match *part {
                Part::Heading(ref text) => {
                    canvas.text(Font::Tall, area.top_left(), text, Colour::Blue)
                }
                Part::Text(_) => {}
                Part::Move(index) => {
                    let centre = area.top_left().offset(9, 9);
                    canvas.stone(self.side.into(), centre, 7);
                    if self.findings.turning_point() == Some(index) {
                        canvas.ring(centre, 11, 2, Colour::Red);
                    }
                }
            }
        }
    }
}
