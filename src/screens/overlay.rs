//! What the screens share that lay a board of their own over the table, and leave that as it is.

use super::board::{BoardPane, Card, Look, Scene, desk, draw_pass, text_area};
use super::{Context, TextReader};
use crate::model::{Details, Side};
use crate::ui::layout::CLIENT;
use crate::ui::{Button, Canvas, Colour, Font, Rect, label};
use crate::words::{Phrase, verbatim};

/// The room for a heading, beside the player's name.
const HEADING_WIDTH: i32 = 340;

pub fn draw_board<R: Look>(
    canvas: &mut Canvas,
    pane: &BoardPane<R>,
    scene: &Scene<R>,
    context: &Context,
) {
    canvas.hide(CLIENT);
    desk::draw_board(canvas, |canvas| {
        pane.draw(canvas, scene, context);
        if scene.demo.is_none() {
            draw_pass(canvas, scene.tree, scene.node);
        }
    });
}

/// `text` is a player's own, of any length.
pub fn draw_heading(canvas: &mut Canvas, text: &str) {
    let text = verbatim(Font::Tall.shorten(text, HEADING_WIDTH));
    desk::draw_heading(canvas, text, None, Colour::Black);
}

/// The players, if the record names any.
pub fn pairing(Details { black, white, .. }: &Details) -> Option<String> {
    (!black.is_empty() || !white.is_empty()).then(|| format!("{black} - {white}"))
}

/// In the first button's place: the side that is picked out, and the rule or else the counts.
pub fn draw_sides<R: Look>(canvas: &mut Canvas, position: &R, picked: Side) {
    for (index, side) in (0..).zip(Side::BOTH) {
        if R::HAS_NUMBERS && side != picked {
            continue;
        }
        let at = desk::cell(0, 0).top_left().offset(8, 8);
        let at = at.offset(if R::HAS_NUMBERS { 0 } else { 50 * index }, 0);
        canvas.disc(at, 10, if side == picked { Colour::Yellow } else { Colour::Blue });
        canvas.stone(side.into(), at, 8);
        if R::HAS_NUMBERS {
            canvas.label(at.offset(15, -3), position.variant(), Colour::White);
        } else {
            let count = position.all_stones().iter().filter(|stone| stone.1 == side).count();
            canvas.text(Font::Normal, at.offset(14, -3), count, Colour::White);
        }
    }
}

/// A card whose text is somebody's own, and so may not fit.
pub struct Notice {
    pub area: Rect,
    pub title: Phrase,
    pub colour: Colour,
    pub text: Phrase,
}

impl Notice {
    /// As much as fits, and whether that is less than all.
    fn shown(&self) -> (String, bool) {
        let text = self.text.to_string().replace(|c: char| c.is_control() && c != '\n', " ");
        let (room, text) = (text_area(self.area), text.trim());
        let (lines, rows) = (Font::Tall.wrap(text, room.width()), room.height() + 2);
        match (rows / Font::Tall.line_height()) as usize {
            rows if lines.len() > rows => (lines[..rows - 1].join("\n") + "\n...", true),
            _ => (text.into(), false),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let title = (self.title.clone(), self.colour);
        Card::new(self.area, title, &verbatim(self.shown().0), &[]).draw(canvas);
    }

    /// The button that leads to [`Self::read`], if any of them is cut.
    pub fn button<A>(notices: &[Self], area: Rect, action: A) -> Option<Button<A>> {
        let is_cut = notices.iter().any(|notice| notice.shown().1);
        is_cut.then(|| Button::new(area, label!(read_all, 'r', read_all_tip), action))
    }

    pub fn read(notices: &[Self], context: &mut Context) {
        let texts: Vec<_> = notices.iter().map(|notice| notice.text.to_string()).collect();
        context.show(TextReader::new(notices[0].title.clone(), &texts.join("\n\n")));
    }
}
