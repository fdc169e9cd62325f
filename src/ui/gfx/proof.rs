//! A record of the text that is drawn, by which tests find what does not fit.

use super::{Colour, Font, Pos, Rect};

/// One line of text, as it was drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    pub font: Font,
    pub at: Pos,
    pub text: String,
    pub colour: Colour,
    /// The smallest box around its pixels.
    pub area: Rect,
    /// Whether that box was all of one colour, and none of it clipped.
    pub had_room: bool,
}

impl Printed {
    /// `ground` gives the colour of each pixel that may be drawn on. `None` for blank text.
    pub(super) fn new(
        font: Font,
        at: Pos,
        text: &str,
        colour: Colour,
        ground: impl Fn(Pos) -> Option<Colour>,
    ) -> Option<Self> {
        let mut area = None::<Rect>;
        font.trace(at, text, |Pos { x, y }| {
            let Rect { x0, y0, x1, y1 } = area.unwrap_or(Rect::new(x, y, x, y));
            area = Some(Rect::new(x0.min(x), y0.min(y), x1.max(x), y1.max(y)));
        });
        let (area, first) = (area?, ground(area?.top_left()));
        let had_room = first.is_some() && area.positions().all(|at| ground(at) == first);
        Some(Self { font, at, text: text.into(), colour, area, had_room })
    }
}
