//! The program's icon: two stones of each colour on a corner of the board.

use black_and_white_world::ui::{Bevel, Canvas, Colour, Pos, Rect, Stone};
use image::{Rgba, RgbaImage};

pub const SIZES: [u32; 6] = [16, 32, 48, 64, 128, 256];

/// Larger icons repeat this one's pixels, so that they still look like pixels.
const FINEST: u32 = 64;

pub fn draw(size: u32) -> RgbaImage {
    let side = size.min(FINEST);
    let tile = tile(side as i32);
    RgbaImage::from_fn(size, size, |x, y| {
        let at = Pos::new((x * side / size) as i32, (y * side / size) as i32);
        let is_corner = [at.x, at.y].iter().all(|&n| n == 0 || n == side as i32 - 1);
        let [red, green, blue] = tile.get(at).unwrap_or(Colour::Black).rgb();
        Rgba([red, green, blue, if is_corner { 0 } else { 255 }])
    })
}

/// A Mac's icons leave a margin, and one without looks too large beside them.
pub fn draw_for_dock(size: u32) -> RgbaImage {
    let (mut icon, margin) = (RgbaImage::new(size, size), size / 8);
    image::imageops::replace(&mut icon, &draw(size - 2 * margin), margin.into(), margin.into());
    icon
}

fn tile(side: i32) -> Canvas {
    let mut canvas = Canvas::new(side, side, Colour::Black);
    let face = canvas.bounds().grown(if side > 16 { -2 } else { -1 });
    canvas.fill(face, Colour::Brown);
    if side > 16 {
        canvas.bevel(face, Bevel(Colour::Yellow, Colour::Red));
    }
    let radius = side * 13 / 64;
    let near = side / 2 - 1 - radius - side / 48;
    let lines = [near, side - 1 - near];
    for line in lines {
        canvas.fill(Rect { x0: line, x1: line, ..face }, Colour::Black);
        canvas.fill(Rect { y0: line, y1: line, ..face }, Colour::Black);
    }
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let stone = if x == y { Stone::Black } else { Stone::White };
        canvas.stone(stone, Pos::new(lines[x], lines[y]), radius);
    }
    canvas
}
