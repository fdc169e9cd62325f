//! Picture files. The `image` crate writes no 4-bit BMP.

use black_and_white_world::ui::{Canvas, Colour};
use image::{ImageOutputFormat, ImageResult, RgbaImage};
use std::io::Cursor;

/// Uncompressed, four bits a pixel, with the VGA palette in index order.
pub fn bmp(picture: &Canvas) -> Vec<u8> {
    const FIRST_PIXEL: u32 = 14 + 40 + 16 * 4;
    const ONE_PLANE_OF_FOUR_BITS: u32 = 1 | 4 << 16;
    const PIXELS_A_METRE: u32 = 2835;
    let (width, height) = (picture.bounds().width() as u32, picture.bounds().height() as u32);
    let stride = width.div_ceil(8) * 4;
    let size = stride * height;

    let file_header = [FIRST_PIXEL + size, 0, FIRST_PIXEL];
    let shape = [40, width, height, ONE_PLANE_OF_FOUR_BITS, 0, size];
    let scale_and_colours = [PIXELS_A_METRE, PIXELS_A_METRE, 16, 16];
    let palette = Colour::ALL.map(Colour::rgb).map(|[r, g, b]| u32::from_be_bytes([0, r, g, b]));
    let words = [&file_header[..], &shape, &scale_and_colours, &palette].concat();

    let mut bytes = b"BM".to_vec();
    bytes.extend(words.into_iter().flat_map(u32::to_le_bytes));
    for row in picture.pixels().chunks(width as usize).rev() {
        let index = |x: u32| row.get(x as usize).map_or(0, |&colour| colour as u8);
        bytes.extend((0..stride).map(|pair| index(2 * pair) << 4 | index(2 * pair + 1)));
    }
    bytes
}

pub fn png(picture: &RgbaImage) -> ImageResult<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageOutputFormat::Png)?;
    Ok(bytes.into_inner())
}

/// A Windows icon that holds square PNGs, each given with its size.
pub fn ico(pngs: &[(u32, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = vec![0, 0, 1, 0, pngs.len() as u8, 0];
    let mut start = 6 + 16 * pngs.len() as u32;
    for (size, png) in pngs {
        // A side of 256 is written as 0.
        bytes.extend([*size as u8, *size as u8, 0, 0, 1, 0, 32, 0]);
        bytes.extend([png.len() as u32, start].into_iter().flat_map(u32::to_le_bytes));
        start += png.len() as u32;
    }
    bytes.extend(pngs.iter().flat_map(|(_, png)| png));
    bytes
}

/// A Mac's icon, which holds a PNG of each size.
pub fn icns(png: impl Fn(u32) -> ImageResult<Vec<u8>>) -> ImageResult<Vec<u8>> {
    let chunk =
        |kind: &[u8; 4], data: &[u8]| [kind, &(data.len() as u32 + 8).to_be_bytes(), data].concat();
    let mut chunks = Vec::new();
    for (kind, size) in
        [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)]
    {
        chunks.extend(chunk(kind, &png(size)?));
    }
    Ok(chunk(b"icns", &chunks))
}
