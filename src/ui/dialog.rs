//! A box with a title, some text and a row of buttons.

use super::layout::{CLIENT, LEFT_PANEL};
use super::{
    Bevel, Button, Buttons, Canvas, Colour, Event, Font, Key, Mouse, Pos, Reaction, Rect,
    label_width,
};
use crate::words::Phrase;

const MARGIN: i32 = 12;
const TITLE_HEIGHT: i32 = 22;
const BUTTON_HEIGHT: i32 = 18;
const TEXT_WIDTH: i32 = 416;
const MAX_LINES: usize = 16;
/// The left panel below its title.
const SIDE: Rect = Rect { y0: 100, ..LEFT_PANEL };
const SIDE_BOX: Rect = Rect::new(SIDE.x0 + 3, SIDE.y0 + 3, SIDE.x1 - 3, SIDE.y1 - 3);
const SIDE_TEXT_WIDTH: i32 = 96;
const EMBLEM_HEIGHT: i32 = 42;
const LINE: i32 = Font::Tall.line_height();

/// A raised grey panel with a shadow, and a title bar unless `title` is empty.
pub fn draw_window(canvas: &mut Canvas, area: Rect, title: Phrase) {
    let title = &title.to_string();
    canvas.hide(Rect { x1: area.x1 + 7, y1: area.y1 + 7, ..area.grown(2) });
    canvas.veil(area.grown(2).offset(5, 5), Colour::Black);
    canvas.panel(area, Colour::LightGrey, Bevel::RAISED);
    canvas.outline(area.grown(2), Colour::Black);
    if !title.is_empty() {
        let bar = Rect::new(area.x0 + 3, area.y0 + 3, area.x1 - 3, area.y0 + TITLE_HEIGHT - 2);
        canvas.panel(bar, Colour::Blue, Bevel::SUNKEN);
        let font = Font::for_text(title);
        let title = font.shorten(title, bar.width());
        canvas.centred_text(font, bar.centre().offset(0, -1), title, Colour::White);
    }
}

/// It is laid out whenever it is used, so it follows a change of language.
pub struct Dialog<A> {
    title: Phrase,
    text: Phrase,
    choices: Vec<(Phrase, A)>,
    /// It is `None` for a box beside the board.
    centre: Option<Pos>,
    state: Buttons<A>,
}

struct Layout<A> {
    area: Rect,
    lines: Vec<String>,
    text_top: i32,
    buttons: Vec<Button<A>>,
}

fn wrap(text: &Phrase, width: i32) -> Vec<String> {
    let text = text.to_string();
    Font::Tall.wrap(&text, width).into_iter().take(MAX_LINES).map(String::from).collect()
}

impl<A: Copy + PartialEq> Dialog<A> {
    /// The box is centred in the client area. Enter takes the first choice, and Escape the last.
    pub fn new(title: Phrase, text: Phrase, choices: &[(Phrase, A)]) -> Self {
        let state =
            choices.first().map_or_else(Buttons::default, |first| Buttons::focused(first.1));
        Self { title, text, choices: choices.into(), centre: Some(CLIENT.centre()), state }
    }

    /// Puts Enter on another choice than the first.
    pub fn focused(self, action: A) -> Self {
        Self { state: Buttons::focused(action), ..self }
    }

    pub fn centred_on(self, centre: Pos) -> Self {
        Self { centre: Some(centre), ..self }
    }

    /// Puts the box over the left panel's buttons, for a result that must leave the board in view.
    pub fn beside_board(self) -> Self {
        Self { centre: None, ..self }
    }

    /// The middle of the room for a picture: above the box, or in it if it is beside the board.
    pub fn emblem(&self) -> Pos {
        let Layout { area, text_top, .. } = self.layout();
        let y = if self.centre.is_some() { area.y0 - 13 } else { text_top - EMBLEM_HEIGHT / 2 };
        Pos::new(area.centre().x, y)
    }

    /// Whether `at` is on the box, or on what it has taken the place of.
    pub fn covers(&self, at: Pos) -> bool {
        if self.centre.is_some() { self.layout().area } else { SIDE }.contains(at)
    }

    fn layout(&self) -> Layout<A> {
        let mut layout = self.centre.map_or_else(|| self.column(), |centre| self.row(centre));
        let last = layout.buttons.pop().map(|button| button.key(Key::Escape));
        layout.buttons.extend(last);
        layout
    }

    fn row(&self, centre: Pos) -> Layout<A> {
        let (heading, lines) = (self.title.to_string(), wrap(&self.text, TEXT_WIDTH));
        let pitch = |label: &Phrase| label_width(label).max(48) + 22;
        let row_width = self.choices.iter().map(|choice| pitch(&choice.0)).sum();
        let widths = lines.iter().chain([&heading]).map(|t| Font::Tall.width(t));
        let width = widths.fold(row_width, i32::max).clamp(160, CLIENT.width() - 60) + 2 * MARGIN;
        let height = TITLE_HEIGHT + lines.len() as i32 * LINE + BUTTON_HEIGHT + 22;
        let area = Rect::centred(centre, width, height);

        let mut at = Pos::new(centre.x - row_width / 2 + 5, area.y1 - BUTTON_HEIGHT - 6);
        let buttons = self.choices.iter().map(|(label, action)| {
            let area = Rect::sized(at, pitch(label) - 10, BUTTON_HEIGHT);
            at.x += pitch(label);
            Button::new(area, label.clone(), *action)
        });
        Layout { area, lines, text_top: area.y0 + TITLE_HEIGHT + 5, buttons: buttons.collect() }
    }

    fn column(&self) -> Layout<A> {
        const PITCH: i32 = BUTTON_HEIGHT + 10;
        let lines = wrap(&self.text, SIDE_TEXT_WIDTH);
        let text_top = self.side_heading().0.y1 + 3 + EMBLEM_HEIGHT;
        let top = text_top + lines.len() as i32 * LINE + 8;
        let first =
            Rect::sized(Pos::new(SIDE_BOX.x0 + 6, top), SIDE_BOX.width() - 12, BUTTON_HEIGHT);
        let button = |(row, (label, action)): (i32, &(Phrase, A))| {
            Button::new(first.offset(0, row * PITCH), label.clone(), *action)
        };
        let area = Rect { y1: top + self.choices.len() as i32 * PITCH - 3, ..SIDE_BOX };
        Layout { area, lines, text_top, buttons: (0..).zip(&self.choices).map(button).collect() }
    }

    fn side_heading(&self) -> (Rect, Vec<String>) {
        let lines = wrap(&self.title, SIDE_TEXT_WIDTH);
        let bar = SIDE_BOX.grown(-2);
        (Rect { y1: bar.y0 + lines.len() as i32 * LINE + 3, ..bar }, lines)
    }

    /// A left press anywhere on the box is used; all else outside it is ignored.
    pub fn handle(&mut self, event: Event) -> Reaction<A> {
        match (self.state.handle(event, &self.layout().buttons), event) {
            (Reaction::Ignored, Event::Press(Mouse::Left, at)) if self.covers(at) => Reaction::Used,
            (reaction, _) => reaction,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Layout { area, lines, text_top, buttons } = self.layout();
        let draw_lines = |canvas: &mut Canvas, lines: &[String], top: i32, ink| {
            for (row, line) in (0..).zip(lines) {
                let x = match self.centre {
                    Some(_) if lines.len() > 1 => area.x0 + MARGIN,
                    _ => area.centre().x - Font::Tall.width(line) / 2,
                };
                canvas.text(Font::Tall, Pos::new(x, top + row * LINE), line, ink);
            }
        };
        if self.centre.is_some() {
            draw_window(canvas, area, self.title.clone());
        } else {
            canvas.hide(SIDE);
            canvas.fill(SIDE, Colour::Blue);
            canvas.clipped(SIDE, |canvas| draw_window(canvas, area, Phrase::EMPTY));
            let (bar, heading) = self.side_heading();
            canvas.panel(bar, Colour::Black, Bevel::SUNKEN);
            draw_lines(canvas, &heading, bar.y0 + 3, Colour::Yellow);
        }
        draw_lines(canvas, &lines, text_top, Colour::Black);
        self.state.draw(canvas, &buttons);
    }
}
