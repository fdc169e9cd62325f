//! Shading and noise.

use black_and_white_world::ui::{Canvas, Colour, Pos, Rect, dither};

/// The colour at `at` of a `level` that counts steps along `ramp`. Each colour holds solid for a
/// while before it gives way to the next, as it would if drawn by hand.
pub fn blend(ramp: &[Colour], level: f32, at: Pos) -> Colour {
    let between = ((level - level.floor() - 0.5) * 1.3 + 0.5).clamp(0.0, 1.0);
    // Eighths make even patterns; the sixteenths between them look like cloth.
    let level = level.floor() + (between * 8.0).round() / 8.0;
    dither(ramp, level / (ramp.len() - 1) as f32, at)
}

/// Whether a veil that covers `share` of its pixels covers this one.
pub fn is_veiled(share: f32, at: Pos) -> bool {
    blend(&[Colour::Black, Colour::White], share, at) == Colour::White
}

/// Asks `paint` for each pixel of `area`.
pub fn fill_with(canvas: &mut Canvas, area: Rect, paint: impl Fn(Pos) -> Option<Colour>) {
    for at in area.positions() {
        if let Some(colour) = paint(at) {
            canvas.set(at, colour);
        }
    }
}

/// Rises smoothly from 0 where `value` is `from` to 1 where it is `to`.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A fixed random number from 0 to 1 for each pair.
pub fn chance(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth hills from -0.5 to 0.5, about one unit across.
pub fn noise(x: f32, y: f32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let mix = |a: f32, b: f32, t: f32| a + (b - a) * ease(0.0, 1.0, t);
    let row = |row: i32| mix(chance(left as i32, row), chance(left as i32 + 1, row), x - left);
    mix(row(top as i32), row(top as i32 + 1), y - top) - 0.5
}

/// Noise with finer noise upon it.
pub fn rough_noise(x: f32, y: f32) -> f32 {
    [1.0, 2.1, 4.3, 8.9].iter().map(|&fine| noise(x * fine + fine, y * fine) / fine).sum()
}

/// A four-pointed glint.
pub fn sparkle(canvas: &mut Canvas, centre: Pos, reach: i32) {
    for (length, colour) in [(reach, Colour::LightCyan), (reach * 2 / 3, Colour::White)] {
        canvas.line(centre.offset(-length, 0), centre.offset(length, 0), colour);
        canvas.line(centre.offset(0, -length), centre.offset(0, length), colour);
    }
    canvas.fill(Rect::around(centre, reach / 6), Colour::White);
}

/// A plank whose grain runs across the picture, under a `shadow` from 0 to 1.
pub fn wood(at: Pos, shadow: f32) -> Colour {
    let (x, y) = (at.x as f32, at.y as f32);
    let ring =
        (y / 5.0 + 3.5 * noise(x / 170.0, y / 22.0) + 0.5 * noise(x / 31.0, y / 7.0)).fract();
    let is_grain = ring.abs() < 0.2;
    if is_veiled(if is_grain { 0.5 + shadow } else { shadow }, at) {
        Colour::Black
    } else {
        Colour::Brown
    }
}
