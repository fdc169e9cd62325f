//! The About box: the globe among the stars, over a blank panel for the version and credits.

use crate::logo::{self, Finish};
use crate::paint::{blend, chance, ease, fill_with, rough_noise, sparkle};
use black_and_white_world::ui::Colour::*;
use black_and_white_world::ui::{Bevel, Canvas, Font, Pos, Rect};

const GLOBE: Pos = Pos::new(74, 80);
const RADIUS: i32 = 52;

pub fn draw() -> Canvas {
    let mut canvas = Canvas::new(290, 249, Black);
    canvas.panel(canvas.bounds().grown(-2), LightGrey, Bevel::RAISED);
    let view = Rect { y1: 152, ..canvas.bounds().grown(-7) };
    canvas.bevel(view, Bevel::SUNKEN);
    fill_with(&mut canvas, view, |at| {
        let (x, y) = ((at.x - GLOBE.x) as f32, (at.y - GLOBE.y) as f32);
        let altitude = x.hypot(y) - RADIUS as f32;
        let nebula = 0.55 + 0.9 * rough_noise(x / 70.0 + y / 90.0, y / 34.0);
        let level = nebula.min(1.0) * ease(0.0, 14.0, altitude) + 3.4 * (-altitude / 11.0).exp();
        let is_star = altitude > 14.0 && chance(at.x, at.y) < 0.004;
        Some(if is_star { White } else { blend(&[Black, Blue, LightBlue, LightCyan], level, at) })
    });
    logo::draw_globe(&mut canvas, GLOBE, RADIUS);
    sparkle(&mut canvas, Pos::new(22, 22), 4);
    for (x, y, height, text, finish) in [
        (153, 16, 24, "BLACK", Finish::Slate),
        (189, 45, 12, "AND", Finish::Gold),
        (152, 62, 24, "WHITE", Finish::Shell),
        (142, 93, 24, "WORLD", Finish::Chrome),
    ] {
        logo::draw(&mut canvas, Pos::new(x, y), height, text, finish);
    }
    for (shift, colour) in [(1, Black), (0, Yellow)] {
        canvas.centred_text(Font::Tall, Pos::new(208 + shift, 135 + shift), "黑 白 世 界", colour);
    }
    canvas
}
