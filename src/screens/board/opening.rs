//! What an opening rule shows on the board.

use super::grid::{Grid, Spot};
use super::look::Look;
use crate::model::Zone;
use crate::ui::{Canvas, Colour, Font, Rect};

/// A zone to keep within is lit, and one to keep out of is darkened.
pub fn draw_zone(canvas: &mut Canvas, grid: Grid, zone: Zone) {
    let (reach, colour) = match zone {
        Zone::Anywhere => return,
        Zone::Within(reach) => (reach, Colour::Yellow),
        Zone::Beyond(reach) => (reach, Colour::DarkGrey),
    };
    // On an even board the middle line counts from the bottom, as the points do.
    let middle = Spot { column: grid.count / 2, row: (grid.count - 1) / 2 };
    let area = Rect::around(grid.centre(middle), i32::from(reach) * grid.pitch + grid.pitch / 2);
    let dots = area.positions().filter(|at| at.x % 2 == 1 && at.y % 2 == 1);
    dots.for_each(|at| canvas.set(at, colour));
    canvas.outline(area, colour);
}

/// They are lettered from A, and are no stones yet.
pub fn draw_offers<R: Look>(canvas: &mut Canvas, position: &R, offers: &[R::Move]) {
    let grid = position.grid();
    for (letter, spot) in ('A'..='Z').zip(offers.iter().filter_map(|&mv| position.spot(mv))) {
        canvas.disc(grid.centre(spot), grid.radius, Colour::Black);
        canvas.disc(grid.centre(spot), grid.radius - 2, Colour::Blue);
        canvas.centred_text(Font::Normal, grid.centre(spot), letter, Colour::Yellow);
    }
}
