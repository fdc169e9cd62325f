//! The About box.

mod licences;

use crate::packed::packed;
use crate::screens::{Context, Request, Screen};
use crate::ui::layout::CLIENT;
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Font, Pos, Reaction, Rect, label};
use crate::words::{Phrase, phrase, verbatim};
use std::sync::LazyLock;

/// Its bottom-left corner is the original's.
const BOX: Rect = Rect::new(175, 72, 464, 320);
/// The part of the picture that is left blank for text.
const CREDITS: Rect = Rect::new(185, 232, 454, 314);

const FONTS: [(Phrase, Phrase); 5] = [
    (phrase!(font_small), phrase!(font_small_makers)),
    (phrase!(font_small_chinese), phrase!(font_small_chinese_makers)),
    (phrase!(font_tall), phrase!(font_tall_makers)),
    (Phrase::EMPTY, phrase!(font_tall_more_makers)),
    (phrase!(font_stroked), phrase!(font_stroked_makers)),
];

static PICTURE: LazyLock<Canvas> = LazyLock::new(|| Canvas::from_packed(packed!("about.bmp")));

#[derive(Default)]
pub struct About {
    buttons: Buttons<()>,
}

fn buttons() -> [Button<()>; 1] {
    let area = Rect::centred(Pos::new(BOX.centre().x, BOX.y1 + 22), 100, 18);
    [Button::new(area, label!(licences, 'l', licences_tip), ())]
}

impl Screen for About {
    fn name(&self) -> &'static str {
        "about"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match (self.buttons.handle(event, &buttons()), event) {
            (Reaction::Fired(()), _) => context.show(licences::Licences::new()),
            (Reaction::Ignored, Event::Press(..) | Event::Key(_)) => {
                context.request(Request::Close)
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        // The picture would be lost against the cover at full brightness.
        canvas.hide(CLIENT);
        canvas.veil(CLIENT, Colour::Black);
        canvas.blit(&PICTURE, BOX.top_left());
        let version = phrase!(about_version, version = verbatim(env!("CARGO_PKG_VERSION")));
        let middle = Pos::new(CREDITS.centre().x, CREDITS.y0 + 4);
        canvas.centred_text(Font::Normal, middle, version, Colour::Black);

        let groove = Rect { y0: middle.y + 14, y1: middle.y + 14, ..CREDITS };
        canvas.fill(groove, Colour::DarkGrey);
        canvas.fill(groove.offset(0, 1), Colour::White);
        canvas.fill(Rect::centred(groove.centre(), 56, 10), Colour::LightGrey);
        canvas.centred_text(Font::Normal, groove.centre(), phrase!(about_fonts), Colour::Black);
        for (row, (font, makers)) in (0..).zip(FONTS) {
            let at = groove.top_left().offset(1, 10 + row * 11);
            canvas.text(Font::Normal, at, font, Colour::Blue);
            canvas.text(Font::Normal, at.offset(101, 0), makers, Colour::Black);
        }
        self.buttons.draw(canvas, &buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&buttons()).unwrap_or(phrase!(about_status))
    }
}
