//! White stones on the wooden board, and the string of coloured beads that joins them.

use crate::games::grid::Cell;
use crate::games::stroke::circles::Circles;
use crate::games::stroke::rules::Board;
use crate::screens::cell_art::{Knot, Lattice, Surface, draw_ball, draw_tube};
use crate::ui::Colour::{
    self, Black, Blue, Brown, Cyan, DarkGrey, Green, LightBlue, LightCyan, LightGreen, LightGrey,
    LightMagenta, LightRed, Magenta, Red, White, Yellow,
};
use crate::ui::{Bevel, Canvas, Font, Pos, Stone, dither};

/// The shaded and the lit colour of each hue. They run along the line, and so show its order.
const HUES: [[Colour; 2]; 6] = [
    [Blue, LightBlue],
    [Cyan, LightCyan],
    [Green, LightGreen],
    [Brown, Yellow],
    [Red, LightRed],
    [Magenta, LightMagenta],
];
const SPOILT: [Colour; 2] = [DarkGrey, LightGrey];

pub fn radius(lattice: Lattice) -> i32 {
    lattice.share(0.33)
}

/// The grid and its blocked circles.
pub fn draw_grid(canvas: &mut Canvas, lattice: Lattice, board: &Board) {
    canvas.bevel(lattice.area.grown(3), Bevel(Black, Yellow));
    for cell in lattice.size.cells().filter(|&cell| !board.is_free(cell)) {
        let (centre, arm) = (lattice.centre(cell), lattice.share(0.13));
        let hole = lattice.square(cell).grown(-lattice.share(0.09));
        canvas.panel(hole, Black, Bevel(Black, Yellow));
        for at in hole.grown(-1).offset(1, 1).positions() {
            canvas.set(at, dither(&[Black, Brown], 0.25, at));
        }
        for slope in [-1, 1] {
            let ends = [-arm, arm].map(|reach| centre.offset(reach, slope * reach));
            canvas.thick_line(ends[0], ends[1], LightRed);
        }
    }
}

pub fn draw_open(canvas: &mut Canvas, lattice: Lattice, cells: impl Iterator<Item = Cell>) {
    cells.for_each(|cell| canvas.stone(Stone::White, lattice.centre(cell), radius(lattice)));
}

/// How the line looks at one moment.
pub struct Line {
    /// The middle of each bead. The last may still be on its way.
    pub beads: Vec<Pos>,
    /// How many beads a finished line has.
    pub full: usize,
    /// The beads from here on are grey: a hint says to take them back.
    pub spoilt_from: usize,
    /// From 0 to 1, a wave runs down a finished line.
    pub wave: f32,
}

impl Line {
    pub fn draw(&self, canvas: &mut Canvas, lattice: Lattice) {
        let thickness = lattice.pitch as f32 * 0.17;
        let knots: Vec<Knot> =
            self.beads.iter().map(|&at| Knot { at, radius: thickness }).collect();
        draw_tube(canvas, &knots, |surface| self.paint(surface.along, &surface));
        for (index, &centre) in self.beads.iter().enumerate() {
            let from_crest = index as f32 / self.full as f32 - (1.6 * self.wave - 0.3);
            let swell = 1.0 + 0.4 * (1.0 - from_crest.abs() / 0.25).max(0.0);
            let is_end = index == 0 || index + 1 == self.beads.len();
            let radius = lattice.pitch as f32 * if is_end { 0.36 } else { 0.28 };
            draw_ball(canvas, centre, radius * swell, |surface| self.paint(index as f32, &surface));
        }
    }

    fn paint(&self, along: f32, surface: &Surface) -> Colour {
        let hue = along.round() as usize * HUES.len() / self.full;
        let is_spoilt = along.ceil() as usize >= self.spoilt_from;
        let [shaded, lit] = if is_spoilt { SPOILT } else { HUES[hue % HUES.len()] };
        let shade = 0.62 * surface.light.powi(2) - 0.08 + 0.5 * surface.light.powi(40);
        dither(&[shaded, lit, White], shade, surface.at)
    }
}

/// The circles in a chessboard's colours, each colour counted off.
pub fn draw_chequered(canvas: &mut Canvas, lattice: Lattice, board: &Board) {
    let sides = [
        (board.free & Circles::DARK, Stone::Black, White),
        (board.free - Circles::DARK, Stone::White, Black),
    ];
    for (circles, stone, ink) in sides {
        for (number, cell) in (1..).zip(circles.cells()) {
            canvas.stone(stone, lattice.centre(cell), lattice.share(0.42));
            draw_number(canvas, lattice, cell, number, ink);
        }
    }
}

pub fn draw_number(canvas: &mut Canvas, lattice: Lattice, cell: Cell, number: usize, ink: Colour) {
    let font = if lattice.pitch > 36 { Font::Normal } else { Font::Tiny };
    canvas.centred_text(font, lattice.centre(cell).offset(1, 1), number, ink);
}
