//! The backdrop of the help pages: a sheet on a wooden desk, under the cover's sky.

use crate::landscape;
use crate::logo::{self, Finish};
use crate::paint::{fill_with, wood};
use black_and_white_world::screens::help::{BANNER, SHEET};
use black_and_white_world::ui::{Bevel, Canvas, Colour, Pos, Rect, SCREEN, Stone};

pub fn draw() -> Canvas {
    let mut canvas = Canvas::screen();
    let desk = Rect { y0: SHEET.y0 + 56, ..SCREEN };
    landscape::draw(&mut canvas, Rect { y1: desk.y0, ..SCREEN }, SHEET.y0 + 34);
    fill_with(&mut canvas, desk, |at| Some(wood(at, 0.0)));
    canvas.fill(Rect { y1: desk.y0, ..desk }, Colour::Yellow);

    let x = logo::draw_first_line(&mut canvas, Pos::new(16, 11), 22);
    logo::draw(&mut canvas, Pos::new(x + 8, 11), 22, "WORLD", Finish::Chrome);

    canvas.veil(Rect { y0: desk.y0, ..SHEET.grown(2).offset(4, 3) }, Colour::Black);
    canvas.panel(SHEET, Colour::LightGrey, Bevel::RAISED);
    canvas.outline(SHEET.grown(2), Colour::Black);
    canvas.panel(BANNER, Colour::Blue, Bevel::SUNKEN);
    for (stone, x, y) in [(Stone::Black, 32, 466), (Stone::White, 55, 465), (Stone::Black, 84, 467)]
    {
        canvas.stone(stone, Pos::new(x, y), 10);
    }
    canvas
}
