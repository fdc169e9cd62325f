//! The pictures that a player can choose from: stones with faces.

use crate::ui::{Canvas, Colour, Pos, Rect, Stone};

pub const PICTURE: i32 = 28;
pub const PICTURES: u8 = 2 * OUTFITS.len() as u8;

/// What is behind the face, and what is drawn over it from its middle.
type Outfit = (Colour, fn(&mut Canvas, Pos));

const OUTFITS: [Outfit; 6] = [
    (Colour::LightCyan, cap),
    (Colour::Yellow, bow),
    (Colour::LightGreen, glasses),
    (Colour::LightMagenta, crown),
    (Colour::Cyan, sprout),
    (Colour::LightRed, headband),
];

fn cap(canvas: &mut Canvas, middle: Pos) {
    for (rise, reach) in [(11, 4), (10, 6), (9, 7), (8, 8), (7, 8)] {
        canvas.line(middle.offset(-reach, -rise), middle.offset(reach, -rise), Colour::Red);
    }
    canvas.fill(Rect::sized(middle.offset(-9, -6), 22, 2), Colour::LightRed);
}

fn bow(canvas: &mut Canvas, middle: Pos) {
    let knot = middle.offset(5, -9);
    for way in [-1, 1] {
        canvas.arrowhead(knot, (way, 0), 6, Colour::Magenta);
    }
    canvas.disc(knot, 1, Colour::LightMagenta);
}

fn glasses(canvas: &mut Canvas, middle: Pos) {
    for dx in [-4, 4] {
        canvas.ring(middle.offset(dx, -1), 4, 1, Colour::LightBlue);
    }
}

fn crown(canvas: &mut Canvas, middle: Pos) {
    canvas.fill(Rect::sized(middle.offset(-7, -10), 15, 3), Colour::Yellow);
    for dx in [-5, 0, 5] {
        canvas.arrowhead(middle.offset(dx, -14), (0, -1), 4, Colour::Yellow);
    }
    canvas.set(middle.offset(0, -9), Colour::Red);
}

fn sprout(canvas: &mut Canvas, middle: Pos) {
    canvas.line(middle.offset(0, -9), middle.offset(0, -12), Colour::LightGreen);
    for dx in [-3, 3] {
        canvas.disc(middle.offset(dx, -13), 2, Colour::LightGreen);
    }
}

fn headband(canvas: &mut Canvas, middle: Pos) {
    canvas.fill(Rect::sized(middle.offset(-9, -7), 19, 3), Colour::LightBlue);
    canvas.arrowhead(middle.offset(9, -6), (-1, 0), 4, Colour::LightBlue);
}

pub fn draw_picture(canvas: &mut Canvas, picture: u8, at: Pos) {
    let (place, area) = (usize::from(picture % PICTURES), Rect::sized(at, PICTURE, PICTURE));
    let (ground, outfit) = OUTFITS[place % OUTFITS.len()];
    // The second half has the other stone in each outfit.
    let is_white = (place + place / OUTFITS.len()).is_multiple_of(2);
    let (stone, ink) =
        if is_white { (Stone::White, Colour::Black) } else { (Stone::Black, Colour::White) };
    let middle = at.offset(PICTURE / 2, PICTURE / 2 + 2);
    canvas.fill(area, ground);
    canvas.clipped(area, |canvas| {
        canvas.stone(stone, middle, 11);
        canvas.disc(middle, 8, if is_white { Colour::White } else { Colour::Black });
        for side in [-1, 1] {
            canvas.fill(Rect::sized(middle.offset(4 * side - 1, -2), 2, 3), ink);
            canvas.line(middle.offset(4 * side, 4), middle.offset(2 * side, 6), ink);
            canvas.fill(Rect::sized(middle.offset(7 * side - 1, 2), 2, 1), Colour::LightRed);
        }
        canvas.line(middle.offset(-2, 6), middle.offset(2, 6), ink);
        outfit(canvas, middle);
    });
}
