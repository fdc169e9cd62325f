//! The title, in bevelled slate, shell, gold and chrome.

use crate::letters::{Glyph, HEIGHT};
use crate::paint::{blend, ease, fill_with, noise};
use black_and_white_world::ui::Colour::{self, *};
use black_and_white_world::ui::{Canvas, Pos, Rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Slate,
    Shell,
    Gold,
    Chrome,
}

impl Finish {
    /// `down` runs from 0 at the top of a letter to 1 at its foot.
    fn face(self, down: f32, at: Pos) -> Colour {
        let skyline = 0.54 + 0.09 * noise(at.x as f32 / 13.0, 0.5);
        match self {
            Self::Slate => {
                blend(&[Black, DarkGrey], if down < 0.45 { 0.9 - 1.4 * down } else { 0.0 }, at)
            }
            Self::Shell => blend(&[White, LightGrey], 2.0 * down - 1.0, at),
            Self::Gold => blend(&[White, Yellow, Brown], (0.4 + 2.4 * down).min(1.0), at),
            Self::Chrome if down < skyline => {
                blend(&[Blue, LightBlue, LightCyan, White], 0.4 + 2.9 * down / skyline, at)
            }
            Self::Chrome => {
                blend(&[Black, Red, Brown, Yellow, White], 0.3 + 8.6 * (down - skyline), at)
            }
        }
    }

    /// From the side that faces away from the light to the side that faces it.
    fn bevel(self) -> [Colour; 3] {
        match self {
            Self::Slate => [White; 3],
            Self::Shell => [DarkGrey, LightGrey, White],
            Self::Gold => [Yellow, Yellow, White],
            Self::Chrome => [LightBlue, LightCyan, White],
        }
    }
}

/// Draws `text` with its top left at `corner`, and returns the column where more could follow.
/// An O is a globe, half slate and half shell.
pub fn draw(canvas: &mut Canvas, corner: Pos, height: i32, text: &str, finish: Finish) -> i32 {
    let scale = height as f32 / HEIGHT;
    let (slant, spacing) = if text.is_ascii() { (0.16, 0.9) } else { (0.0, 4.0) };
    let mut globe = None;
    let mut glyphs = Vec::new();
    let (mut pen, mut previous) = (0.0, ' ');
    for c in text.chars() {
        if c == 'O' {
            globe = Some(corner.offset(((pen + 5.7) * scale) as i32, height / 2));
            pen += 11.5;
            continue;
        }
        // These pairs leave a hole between them unless they are tucked in.
        pen -= if matches!((previous, c), ('A', 'C')) { 0.6 } else { 0.0 };
        let glyph = Glyph::new(c);
        let width = glyph.width();
        glyphs.push((pen, width, glyph));
        (pen, previous) = (pen + width + spacing, c);
    }
    let depth = |x: f32, y: f32| {
        let y = (y + 0.5 - corner.y as f32) / scale;
        let x = (x + 0.5 - corner.x as f32) / scale - slant * (HEIGHT - y);
        let near =
            glyphs.iter().filter(|(left, width, _)| (-2.0..width + 2.0).contains(&(x - left)));
        near.map(|(left, _, glyph)| glyph.depth((x - left, y)) * scale).fold(f32::MIN, f32::max)
    };

    let bevel = (height as f32 / 22.0).max(1.0);
    let thickness = if text.is_ascii() { height / 10 } else { 1 };
    let area = Rect::sized(corner, ((pen + 2.0) * scale) as i32, height).grown(thickness + 3);
    fill_with(canvas, area, |at| {
        let (x, y) = (at.x as f32, at.y as f32);
        let behind = || (1..=thickness).map(|n| depth(x - n as f32 / 2.0, y - n as f32));
        let inside = depth(x, y) + if text.is_ascii() { 0.0 } else { 0.25 };
        if inside > bevel || (inside > 0.0 && finish == Finish::Gold) {
            Some(finish.face((at.y - corner.y) as f32 / height as f32, at))
        } else if inside > 0.0 {
            let lit = 0.6 * (depth(x + 0.2, y) - inside) + 0.8 * (depth(x, y + 0.2) - inside);
            Some(finish.bevel()[usize::from(lit > -0.06) + usize::from(lit > 0.06)])
        } else {
            (inside > -1.4 || behind().any(|depth| depth > -1.4)).then_some(Black)
        }
    });
    if let Some(centre) = globe {
        let radius = height * 9 / 16;
        canvas.disc(centre.offset(radius / 12, radius / 7), radius + 1, Black);
        draw_globe(canvas, centre, radius);
    }
    corner.x + (pen * scale) as i32
}

pub fn draw_globe(canvas: &mut Canvas, centre: Pos, radius: i32) {
    canvas.disc(centre, radius + 1, Black);
    fill_with(canvas, Rect::around(centre, radius), |at| {
        let [x, y] = [at.x - centre.x, at.y - centre.y].map(|n| n as f32 / (radius as f32 + 0.4));
        let z = (1.0 - x * x - y * y).sqrt();
        let (across, along) = (0.92 * x + 0.39 * y, 0.92 * y - 0.39 * x);
        let is_shell = match across.hypot(along.abs() - 0.48) {
            d if d < 0.14 => along < 0.0,
            d if d < 0.48 => along > 0.0,
            _ => across > 0.0,
        };
        let lit = -0.45 * x - 0.5 * y + 0.74 * z;
        let level = if is_shell { 2.1 + 1.4 * lit } else { 0.7 * ease(0.72, 1.05, lit) };
        let is_rim = x.hypot(y) > 1.0 - (if radius > 20 { 1.6 } else { 1.0 }) / radius as f32;
        (z >= 0.0)
            .then(|| if is_rim && !is_shell { White } else { blend(&Colour::GREYS, level, at) })
    });
}

/// "BLACK AND WHITE". Returns the column where more could follow.
pub fn draw_first_line(canvas: &mut Canvas, corner: Pos, height: i32) -> i32 {
    let x = draw(canvas, corner, height, "BLACK", Finish::Slate);
    let small = height / 2;
    let x = draw(canvas, Pos::new(x + small / 2, corner.y + small / 2), small, "AND", Finish::Gold);
    draw(canvas, Pos::new(x + small / 4, corner.y), height, "WHITE", Finish::Shell)
}
