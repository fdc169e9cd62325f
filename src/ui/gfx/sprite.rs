//! A small picture with transparent pixels.

use super::{Canvas, Colour, Pos, Rect};

pub struct Sprite {
    /// The bounds, relative to the point that the sprite is drawn at.
    area: Rect,
    pixels: Vec<Option<Colour>>,
}

impl Sprite {
    /// Asks `paint` for each pixel of `area`, which is relative to the sprite's anchor.
    pub fn from_fn(area: Rect, paint: impl FnMut(Pos) -> Option<Colour>) -> Self {
        Self { area, pixels: area.positions().map(paint).collect() }
    }
}

impl Canvas {
    pub fn sprite(&mut self, sprite: &Sprite, anchor: Pos) {
        let area = sprite.area.offset(anchor.x, anchor.y);
        self.each_row(area, |start, row| {
            let first = (start.y - area.y0) * area.width() + start.x - area.x0;
            for (pixel, paint) in row.iter_mut().zip(&sprite.pixels[first as usize..]) {
                *pixel = paint.unwrap_or(*pixel);
            }
        });
    }
}
