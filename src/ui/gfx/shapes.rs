//! Lines, rings and bevels.

use super::{Canvas, Colour, Pos, Rect};

/// The two colours of a one-pixel ring: top and left, then right and bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bevel(pub Colour, pub Colour);

impl Bevel {
    pub const RAISED: Self = Self(Colour::White, Colour::DarkGrey);
    pub const SUNKEN: Self = Self(Colour::DarkGrey, Colour::White);
}

impl Canvas {
    /// Draws the ring just outside `area`. The second colour takes the two shared corners.
    pub fn bevel(&mut self, area: Rect, Bevel(first, second): Bevel) {
        let Rect { x0, y0, x1, y1 } = area.grown(1);
        self.fill(Rect::new(x0, y0, x1, y0), first);
        self.fill(Rect::new(x0, y0, x0, y1), first);
        self.fill(Rect::new(x1, y0, x1, y1), second);
        self.fill(Rect::new(x0, y1, x1, y1), second);
    }

    /// A filled box inside its bevel.
    pub fn panel(&mut self, area: Rect, face: Colour, bevel: Bevel) {
        self.fill(area, face);
        self.bevel(area, bevel);
    }

    /// Draws the outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        self.bevel(area.grown(-1), Bevel(colour, colour));
    }

    /// Paints every other pixel of `area`, which reads as half transparent.
    pub fn veil(&mut self, area: Rect, colour: Colour) {
        self.each_row(area, |start, row| {
            let first = ((start.x + start.y) & 1) as usize;
            // Writing every pixel lets the compiler use vectors.
            for (index, pixel) in row.iter_mut().enumerate() {
                *pixel = if index & 1 == first { colour } else { *pixel };
            }
        });
    }

    pub fn line(&mut self, from: Pos, to: Pos, colour: Colour) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let steps = dx.abs().max(dy.abs()).max(1);
        // The strides are in 16.16 fixed point. Starting half a pixel in makes positions round.
        let (stride_x, stride_y) = ((dx << 16) / steps, (dy << 16) / steps);
        for step in 0..=steps {
            let along = |stride: i32| (stride * step + 0x8000) >> 16;
            self.set(from.offset(along(stride_x), along(stride_y)), colour);
        }
    }

    /// A line that is three pixels wide, centred, and no longer than a thin one.
    pub fn thick_line(&mut self, from: Pos, to: Pos, colour: Colour) {
        let is_flat = (to.x - from.x).abs() >= (to.y - from.y).abs();
        for side in -1..=1 {
            let (dx, dy) = if is_flat { (0, side) } else { (side, 0) };
            self.line(from.offset(dx, dy), to.offset(dx, dy), colour);
        }
    }

    /// A black grid of `cells` by `cells` squares, with a thick border.
    pub fn lattice(&mut self, corner: Pos, pitch: i32, cells: i32) {
        let span = pitch * cells;
        for index in 0..=cells {
            let (along, half) = (index * pitch, i32::from(index % cells == 0));
            let (x, y) = (corner.x, corner.y);
            self.fill(Rect::new(x, y + along - half, x + span, y + along + half), Colour::Black);
            self.fill(Rect::new(x + along - half, y, x + along + half, y + span), Colour::Black);
        }
    }

    pub fn disc(&mut self, centre: Pos, radius: i32, colour: Colour) {
        self.ring(centre, radius, radius + 1, colour);
    }

    /// The dot's edge shows it on black and on white, even to an eye that sees no red.
    pub fn red_dot(&mut self, centre: Pos) {
        for (radius, colour) in [(4, Colour::Black), (3, Colour::White), (2, Colour::LightRed)] {
            self.disc(centre, radius, colour);
        }
    }

    /// A circle that reaches `radius` from its centre and is `thickness` thick inwards.
    pub fn ring(&mut self, centre: Pos, radius: i32, thickness: i32, colour: Colour) {
        // Half the width of a disc's row, or -1 beyond its top and bottom.
        let reach =
            |r: i32, y: i32| if y.abs() > r { -1 } else { (r * r + r * 3 / 4 - y * y).isqrt() };
        for y in -radius..=radius {
            let (outer, inner) = (reach(radius, y), reach(radius - thickness, y));
            for (x0, x1) in [(-outer, -inner - 1), (inner + 1, outer)] {
                self.fill(Rect::new(x0, y, x1, y).offset(centre.x, centre.y), colour);
            }
        }
    }

    /// The four corners of `area`, two pixels thick, which mark it without covering it.
    pub fn brackets(&mut self, area: Rect, arm: i32, colour: Colour) {
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let corner =
                area.top_left().offset(x * (area.width() - arm), y * (area.height() - arm));
            self.clipped(Rect::sized(corner, arm, arm), |canvas| {
                canvas.outline(area, colour);
                canvas.outline(area.grown(-1), colour);
            });
        }
    }

    /// A solid triangle with its point at `tip`, pointing along the unit step `(dx, dy)`.
    pub fn arrowhead(&mut self, tip: Pos, (dx, dy): (i32, i32), length: i32, colour: Colour) {
        for back in 0..length {
            let middle = tip.offset(-dx * back, -dy * back);
            let corner = |side: i32| middle.offset(side * dy * back, side * dx * back);
            self.line(corner(1), corner(-1), colour);
        }
    }

    pub fn check_mark(&mut self, at: Pos, ink: Colour) {
        self.thick_line(at.offset(-5, 0), at.offset(-2, 3), ink);
        self.thick_line(at.offset(-2, 3), at.offset(5, -4), ink);
    }
}
