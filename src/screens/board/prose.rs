//! The coach's words on the screen. A term is underlined, and a click on it gives its meaning.

use crate::teaching::Term;
use crate::ui::{Canvas, Colour, Event, Font, Key, Mouse, Pos, Rect, SCREEN};
use crate::words::Phrase;

const FONT: Font = Font::Tall;

pub struct Prose {
    area: Rect,
    text: String,
    terms: &'static [Term],
    pitch: i32,
}

impl Prose {
    pub fn new(area: Rect, text: &Phrase, terms: &'static [Term]) -> Self {
        Self { area, text: text.to_string(), terms, pitch: FONT.line_height() }
    }

    /// In the middle of its area, with the lines closed up if they need to be.
    pub fn centred(self) -> Self {
        let rows = self.lines().count() as i32;
        let pitch = self.pitch.min(self.area.height() / rows).max(FONT.height());
        let spare = (self.area.height() - FONT.height() - pitch * (rows - 1)).max(0);
        Self { area: Rect { y0: self.area.y0 + spare / 2, ..self.area }, pitch, ..self }
    }

    /// Each with its first byte's place in the text, and its place on the screen.
    fn lines(&self) -> impl Iterator<Item = (usize, Pos, &str)> {
        let rows = (0..).map(|row| self.area.top_left().offset(0, row * self.pitch));
        FONT.wrap(&self.text, self.area.width())
            .into_iter()
            .zip(rows)
            .map(|(line, at)| (line.as_ptr().addr() - self.text.as_ptr().addr(), at, line))
    }

    /// A term that is broken over two lines has two.
    fn links(&self) -> Vec<(Rect, &'static Term)> {
        let (found, mut links) = (Term::find(self.terms, &self.text), Vec::new());
        for (first, at, line) in self.lines() {
            for (place, term) in &found {
                let [start, end] =
                    [place.start, place.end].map(|it| it.clamp(first, first + line.len()));
                let [x0, x1] = [start, end].map(|it| at.x + FONT.width(&line[..it - first]));
                let area =
                    Rect::new(x0, at.y, x1 - 1, at.y + self.pitch.min(FONT.height() + 1) - 1);
                links.extend((start < end).then_some((area, *term)));
            }
        }
        links
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let ground = canvas.get(self.area.top_left());
        for (_, at, line) in self.lines() {
            canvas.clipped(self.area, |canvas| canvas.text(FONT, at, line, Colour::Black));
        }
        for (area, _) in self.links() {
            for at in (Rect { y0: area.y1, ..area }).positions() {
                if canvas.get(at) == ground {
                    canvas.set(at, Colour::LightBlue);
                }
            }
        }
    }
}

/// The meaning of the term that was clicked last, until the next click or key.
#[derive(Default)]
pub struct Glossary(Option<(Rect, &'static Term)>);

impl Glossary {
    /// Returns whether that was all that `event` did. `texts` are those on the screen.
    pub fn handle(&mut self, event: Event, texts: impl FnOnce() -> Vec<Prose>) -> bool {
        let shown = self.area();
        match event {
            Event::Press(Mouse::Left, at) if shown.is_some_and(|it| it.contains(at)) => {
                self.0.take().is_some()
            }
            Event::Press(Mouse::Left, at) => {
                self.0 = texts().iter().flat_map(Prose::links).find(|link| link.0.contains(at));
                self.0.is_some()
            }
            Event::Press(..) | Event::Key(_) | Event::Wheel(_) | Event::FocusLost => {
                self.0.take().is_some() && event == Event::Key(Key::Escape)
            }
            _ => false,
        }
    }

    fn area(&self) -> Option<Rect> {
        let (link, term) = self.0?;
        let width = FONT.width(&term.meaning.to_string()) + 10;
        let x = link.x0.min(SCREEN.x1 - 8 - width);
        Some(Rect::sized(Pos::new(x, link.y1 + 3), width, FONT.height() + 6))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some((area, (_, term))) = self.area().zip(self.0) else { return };
        canvas.hide(area.grown(1));
        canvas.fill(area, Colour::Yellow);
        canvas.outline(area.grown(1), Colour::Black);
        canvas.text(FONT, area.top_left().offset(5, 3), &term.meaning, Colour::Black);
    }
}
