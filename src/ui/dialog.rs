//! A box with a title, some text and a row of buttons.

use super::layout::CLIENT;
use super::{Button, Buttons, Event, Key, Mouse, Reaction};
use crate::gfx::{Bevel, Canvas, Colour, Font, Pos, Rect};
use crate::words::Phrase;

const MARGIN: i32 = 12;
const TITLE_HEIGHT: i32 = 22;
const BUTTON_HEIGHT: i32 = 18;
const TEXT_WIDTH: i32 = 416;
const MAX_LINES: usize = 16;

/// A raised grey panel with a shadow, and a title bar unless `title` is empty.
pub fn draw_window(canvas: &mut Canvas, area: Rect, title: Phrase) {
    let title = &title.to_string();
    canvas.veil(area.grown(2).offset(5, 5), Colour::Black);
    canvas.panel(area, Colour::LightGrey, Bevel::RAISED);
    canvas.outline(area.grown(2), Colour::Black);
    if !title.is_empty() {
        let bar = Rect::new(area.x0 + 3, area.y0 + 3, area.x1 - 3, area.y0 + TITLE_HEIGHT - 3);
        canvas.panel(bar, Colour::Blue, Bevel::SUNKEN);
        let font = Font::for_text(title);
        canvas.centred_text(font, bar.centre(), font.shorten(title, bar.width()), Colour::White);
    }
}

pub struct Dialog<A> {
    area: Rect,
    title: Phrase,
    lines: Vec<String>,
    buttons: Vec<Button<A>>,
    state: Buttons<A>,
}

impl<A: Copy + PartialEq> Dialog<A> {
    /// Centred in the client area. Enter takes the first choice, and Escape the last.
    pub fn new(title: Phrase, text: Phrase, choices: &[(Phrase, A)]) -> Self {
        let (heading, text) = (title.to_string(), text.to_string());
        let lines = Font::Tall.wrap(&text, TEXT_WIDTH).into_iter().take(MAX_LINES);
        let lines: Vec<String> = lines.map(String::from).collect();
        let pitch = |label: &Phrase| Font::Normal.width(&label.to_string()).max(48) + 22;
        let row_width = choices.iter().map(|choice| pitch(&choice.0)).sum();
        let widths = lines.iter().chain([&heading]).map(|t| Font::Tall.width(t));
        let width = widths.fold(row_width, i32::max).clamp(160, CLIENT.width() - 60) + 2 * MARGIN;
        let text_height = lines.len() as i32 * Font::Tall.line_height();
        let height = TITLE_HEIGHT + text_height + BUTTON_HEIGHT + 22;
        let area = Rect::centred(CLIENT.centre(), width, height);

        let mut at = Pos::new(area.centre().x - row_width / 2 + 5, area.y1 - BUTTON_HEIGHT - 6);
        let mut buttons = Vec::new();
        for (label, action) in choices {
            buttons.push(Button::new(
                Rect::sized(at, pitch(label) - 10, BUTTON_HEIGHT),
                label.clone(),
                *action,
            ));
            at.x += pitch(label);
        }
        let last = buttons.pop().map(|button| button.key(Key::Escape));
        buttons.extend(last);
        let state =
            choices.first().map_or_else(Buttons::default, |first| Buttons::focused(first.1));
        Self { area, title, lines, buttons, state }
    }

    /// With Enter on another choice than the first.
    pub fn focused(self, action: A) -> Self {
        Self { state: Buttons::focused(action), ..self }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn centred_on(mut self, centre: Pos) -> Self {
        let (dx, dy) = (centre.x - self.area.centre().x, centre.y - self.area.centre().y);
        self.area = self.area.offset(dx, dy);
        self.buttons.iter_mut().for_each(|button| button.area = button.area.offset(dx, dy));
        self
    }

    /// A left press anywhere on the box is used; all else outside it is ignored.
    pub fn handle(&mut self, event: Event) -> Reaction<A> {
        match (self.state.handle(event, &self.buttons), event) {
            (Reaction::Ignored, Event::Press(Mouse::Left, at)) if self.area.contains(at) => {
                Reaction::Used
            }
            (reaction, _) => reaction,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_window(canvas, self.area, self.title.clone());
        let mut at = self.area.top_left().offset(MARGIN, TITLE_HEIGHT + 5);
        if let [only] = self.lines.as_slice() {
            at.x = self.area.centre().x - Font::Tall.width(only) / 2;
        }
        for line in &self.lines {
            canvas.text(Font::Tall, at, line, Colour::Black);
            at.y += Font::Tall.line_height();
        }
        self.state.draw(canvas, &self.buttons);
    }
}
