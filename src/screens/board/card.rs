//! The card on which the coach speaks, and the banner that takes its place during a game.

use super::prose::Prose;
use crate::teaching::Term;
use crate::ui::layout::BOARD;
use crate::ui::{Bevel, Canvas, Colour, Rect};
use crate::words::Phrase;

const TITLE_HEIGHT: i32 = 18;
/// A game's board stays where the original has it, so the words go above it, clear of the menus.
pub const BANNER: Rect = Rect::new(184, 2, 635, BOARD.y0 - 4);
pub const BANNER_TEXT: Rect = Rect { x0: BANNER.x0 + 5, x1: BANNER.x1 - 3, ..BANNER };

pub const fn text_area(card: Rect) -> Rect {
    Rect::new(card.x0 + 5, card.y0 + TITLE_HEIGHT + 4, card.x1 - 2, card.y1)
}

pub struct Card {
    area: Rect,
    title: Option<Phrase>,
    colour: Colour,
    pub prose: Prose,
}

impl Card {
    pub fn new(
        area: Rect,
        (title, colour): (Phrase, Colour),
        text: &Phrase,
        terms: &'static [Term],
    ) -> Self {
        Self { area, title: Some(title), colour, prose: Prose::new(text_area(area), text, terms) }
    }

    pub fn banner(colour: Colour, text: &Phrase, terms: &'static [Term]) -> Self {
        Self {
            area: BANNER,
            title: None,
            colour,
            prose: Prose::new(BANNER_TEXT, text, terms).centred(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.hide(self.area.grown(2));
        if let Some(title) = &self.title {
            canvas.panel(self.area, Colour::White, Bevel::SUNKEN);
            let bar = Rect { y1: self.area.y0 + TITLE_HEIGHT - 1, ..self.area };
            canvas.fill(bar, self.colour);
            canvas.centred_label(bar.centre(), title, Colour::White);
        } else {
            canvas.fill(Rect { x0: self.area.x0 - 4, ..self.area.grown(2) }, self.colour);
            canvas.fill(self.area, Colour::White);
        }
        self.prose.draw(canvas);
    }
}
