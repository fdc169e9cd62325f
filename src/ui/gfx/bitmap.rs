//! Between the canvas and picture files.

use super::{Canvas, Colour, Pos};
use crate::packed;
use image::{ImageFormat, Rgb, RgbImage};
use std::io::Cursor;

impl Canvas {
    /// One of the BMPs that the build has deflated.
    pub fn from_packed(bytes: &[u8]) -> Self {
        Self::from_bmp(&packed::bytes(bytes))
    }

    /// Decodes one of the program's own BMPs. `image` gives indices only for 8-bit files, so
    /// this goes by colour.
    pub fn from_bmp(bytes: &[u8]) -> Self {
        let decoded = image::load_from_memory_with_format(bytes, ImageFormat::Bmp);
        let image = decoded.expect("a test decodes each embedded bitmap").into_rgb8();
        // The top two bits of each channel tell the sixteen colours apart.
        let key = |[r, g, b]: [u8; 3]| usize::from(r >> 6 << 4 | g >> 6 << 2 | b >> 6);
        let mut colours = [Colour::Black; 64];
        Colour::ALL.into_iter().for_each(|colour| colours[key(colour.rgb())] = colour);

        let mut canvas = Self::new(image.width() as i32, image.height() as i32, Colour::Black);
        let mut source = image.pixels();
        canvas.each_row(canvas.bounds(), |_, row| {
            row.iter_mut().zip(&mut source).for_each(|(pixel, rgb)| *pixel = colours[key(rgb.0)]);
        });
        canvas
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let written = self.to_image().write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png);
        written.expect("a canvas has a size, and memory takes any write");
        bytes
    }

    /// The picture in true colour, for screenshots.
    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.bounds().width() as u32, self.bounds().height() as u32, |x, y| {
            Rgb(self.get(Pos::new(x as i32, y as i32)).unwrap_or(Colour::Black).rgb())
        })
    }
}
