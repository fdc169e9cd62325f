//! The triplex stroke font of the score panel.

use super::{Canvas, Colour, Pos};

/// An advance, and points as `(x, y, pen down)`.
type Glyph = (i16, &'static [(i16, i16, bool)]);

/// Printable ASCII, written by `build/glyphs.rs`.
static GLYPHS: [Glyph; 95] = include!(concat!(env!("OUT_DIR"), "/triplex.rs"));

/// In the font's own units, capitals run from -12 to 9.
const CAP_TOP: f32 = -12.0;
const CAP_HEIGHT: f32 = 21.0;

/// The triplex font at one size.
#[derive(Clone, Copy, Debug)]
pub struct Triplex {
    scale_x: f32,
    scale_y: f32,
}

impl Triplex {
    /// The font with capitals `height` pixels high.
    pub const fn new(height: i32) -> Self {
        let scale = (height - 1) as f32 / CAP_HEIGHT;
        Self { scale_x: scale, scale_y: scale }
    }

    /// This font, narrowed if need be so that `text` fits `width`.
    pub fn fitted(self, text: &str, width: i32) -> Self {
        let squeeze = (width as f32 / self.width(text) as f32).min(1.0);
        Self { scale_x: self.scale_x * squeeze, ..self }
    }

    pub fn width(self, text: &str) -> i32 {
        (glyphs(text).map(|glyph| f32::from(glyph.0)).sum::<f32>() * self.scale_x) as i32
    }
}

fn glyphs(text: &str) -> impl Iterator<Item = &'static Glyph> {
    text.chars().filter_map(|c| GLYPHS.get((c as usize).checked_sub(' ' as usize)?))
}

impl Canvas {
    /// `at` is the top left of the first capital.
    pub fn triplex(&mut self, font: Triplex, mut at: Pos, text: &str, colour: Colour) {
        for &(advance, points) in glyphs(text) {
            let mut pen = at;
            for &(x, y, is_down) in points {
                let dx = (f32::from(x) * font.scale_x).round() as i32;
                let next = at.offset(dx, ((f32::from(y) - CAP_TOP) * font.scale_y).round() as i32);
                // Enlarged, the three strokes of a stem part; a wider pen closes the gaps.
                for nib in (0..font.scale_x.ceil() as i32).filter(|_| is_down) {
                    self.line(pen.offset(nib, 0), next.offset(nib, 0), colour);
                }
                pen = next;
            }
            at.x += (f32::from(advance) * font.scale_x).round() as i32;
        }
    }
}
