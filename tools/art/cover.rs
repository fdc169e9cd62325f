//! The cover: a board by a lake at sunset, whose near edge carries the home screen's buttons.

use crate::logo::{self, Finish};
use crate::paint::{fill_with, sparkle, wood};
use crate::{board, landscape};

use black_and_white_world::ui::layout::CLIENT;
use black_and_white_world::ui::{Canvas, Colour, Pos, Rect};

pub fn draw() -> Canvas {
    let mut canvas = Canvas::new(CLIENT.width(), CLIENT.height(), Colour::Black);
    let all = canvas.bounds();
    landscape::draw(&mut canvas, all, 212);
    landscape::draw_details(&mut canvas);
    board::draw(&mut canvas);

    let edge = Rect { y0: board::NEAR_EDGE, ..all };
    fill_with(&mut canvas, edge, |at| Some(wood(at, 0.5)));
    canvas.fill(Rect { y1: edge.y0, ..edge }, Colour::Yellow);

    logo::draw_first_line(&mut canvas, Pos::new(89, 13), 40);
    logo::draw(&mut canvas, Pos::new(163, 63), 56, "WORLD", Finish::Chrome);
    logo::draw(&mut canvas, Pos::new(240, 130), 28, "黑白世界", Finish::Gold);
    sparkle(&mut canvas, Pos::new(456, 69), 10);
    canvas
}
