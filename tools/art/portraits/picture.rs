//! A picture built from the back to the front, and lit from the top left.

use super::coats::{Coat, Tone};
use super::shape::{FIELD, Shape, mirrored, neighbours};
use crate::paint::{blend, ease};
use crate::vector::Vector;
use black_and_white_world::ui::Colour::{self, *};
use black_and_white_world::ui::{Canvas, Pos, Rect};

/// The side of a portrait.
pub const PORTRAIT: i32 = 64;
/// The side of a face on a player's card.
pub const FACE: i32 = 28;

/// A value for each pixel of the field.
#[derive(Clone)]
struct Grid<T>(Vec<T>);

impl<T: Copy> Grid<T> {
    fn new(value: impl Fn(Pos) -> T) -> Self {
        Self(FIELD.positions().map(value).collect())
    }

    /// The value at `at`, or at the nearest edge of the field.
    fn at(&mut self, at: Pos) -> &mut T {
        let x = at.x.clamp(FIELD.x0, FIELD.x1) - FIELD.x0;
        let y = at.y.clamp(FIELD.y0, FIELD.y1) - FIELD.y0;
        &mut self.0[(y * FIELD.width() + x) as usize]
    }
}

pub struct Picture {
    side: i32,
    /// Colours are chosen last, so that markings and shadows can still change either half.
    cells: Grid<(Coat, Tone)>,
    /// The latest outlined part, which markings keep within.
    part: Shape,
}

impl Picture {
    fn new(side: i32, backdrop: impl Fn(Pos) -> Colour) -> Self {
        let cells = Grid::new(|at| (backdrop(at).into(), Tone::PLAIN));
        Self { side, cells, part: FIELD.positions().collect() }
    }

    /// A portrait whose backdrop runs through `ramp` from top to bottom.
    pub fn on_sky(ramp: &[Colour]) -> Self {
        let steps = (ramp.len() - 1) as f32;
        Self::new(PORTRAIT, |at| blend(ramp, steps * at.y.max(0) as f32 / PORTRAIT as f32, at))
    }

    /// A portrait whose backdrop runs through `ramp` from the corners to behind the head.
    pub fn on_glow(ramp: &[Colour]) -> Self {
        Self::new(PORTRAIT, |at| blend(ramp, (ramp.len() - 1) as f32 * glow(at), at))
    }

    /// A portrait on a glow that is parted into rays.
    pub fn on_rays(ramp: &[Colour]) -> Self {
        Self::new(PORTRAIT, |at| {
            let angle = (at.x as f32 + 0.5).atan2(at.y as f32 - 31.5);
            let ray = if (angle * 14.0).cos() > 0.0 { 1.0 } else { 0.0 };
            blend(ramp, (ramp.len() - 2) as f32 * glow(at) + ray, at)
        })
    }

    pub fn face(backdrop: Colour) -> Self {
        Self::new(FACE, |_| backdrop)
    }

    /// Paints with no outline and no shading.
    pub fn fill(&mut self, shape: Shape, coat: impl Into<Coat> + Copy) {
        for at in shape.pixels() {
            *self.cells.at(at) = (coat.into(), Tone::PLAIN);
        }
    }

    /// Adds a flat part with an outline.
    pub fn inked(&mut self, shape: Shape, coat: impl Into<Coat> + Copy) {
        self.fill(shape.rim(), Black);
        self.fill(shape.clone(), coat);
        self.part = shape;
    }

    /// Adds an outlined part with a crisp band of `shade`, for faces too small to dither.
    pub fn cel(&mut self, shape: Shape, coat: impl Into<Coat> + Copy, shade: Colour) {
        self.inked(shape.clone(), coat);
        self.fill(shape.clone() - shape.moved(-1, -1), shade);
    }

    /// Adds a rounded part with an outline, which casts a shadow on the parts behind it.
    pub fn solid(&mut self, shape: Shape, coat: Coat) {
        for at in shape.moved(1, 3).pixels() {
            self.cells.at(at).1.0 -= 1.2;
        }
        self.inked(shape.clone(), coat);
        self.soft(shape, coat);
    }

    /// Adds a rounded swelling with no outline.
    pub fn soft(&mut self, shape: Shape, coat: Coat) {
        let light = Vector::new(-0.5, 0.6, -0.62).unit();
        let mut heights = inflated(&shape);
        for at in shape.pixels() {
            let [left, right, up, down] = neighbours(at).map(|at| *heights.at(at));
            let lit = Vector::new(left - right, down - up, -2.0).unit().dot(light);
            let tone = ease(-0.3, 0.05, lit) + ease(0.15, 0.45, lit) + ease(0.82, 0.98, lit);
            *self.cells.at(at) = (coat, Tone(tone));
        }
    }

    /// Changes the coat of some of the latest part, and keeps its shading.
    pub fn mark(&mut self, shape: Shape, coat: impl Into<Coat> + Copy) {
        for at in shape.pixels().filter(|&at| self.part.has(at)) {
            self.cells.at(at).0 = coat.into();
        }
    }

    /// Sets single pixels, from rows of the letters that [`ink`] knows.
    pub fn stamp(&mut self, x: i32, y: i32, rows: &str) {
        self.print(Pos::new(x, y), rows, Side::AsWritten);
    }

    /// A stamp and its mirror image.
    pub fn pair(&mut self, x: i32, y: i32, rows: &str) {
        self.print(Pos::new(x, y), rows, Side::AsWritten);
        self.print(Pos::new(x, y), rows, Side::Mirrored);
    }

    fn print(&mut self, corner: Pos, rows: &str, side: Side) {
        for (dy, row) in (0..).zip(rows.split_whitespace()) {
            for (dx, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
                let at = corner.offset(dx, dy);
                let at = if side == Side::Mirrored { mirrored(at) } else { at };
                *self.cells.at(at) = (ink(letter, side).into(), Tone::PLAIN);
            }
        }
    }

    pub fn finish(mut self) -> Canvas {
        let mut canvas = Canvas::new(self.side, self.side, Black);
        for at in Rect::sized(Pos::default(), self.side, self.side).positions() {
            let (coat, tone) = *self.cells.at(at.offset(-self.side / 2, 0));
            canvas.set(at, coat.colour(tone, at));
        }
        canvas
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    AsWritten,
    Mirrored,
}

/// Capitals are the light colours. A catchlight must not be mirrored with its eye, so `<` is white
/// only as written and `>` only in the mirror; otherwise both are black.
fn ink(letter: char, side: Side) -> Colour {
    const PALETTE: &str = "#bgcrmnldBGCRMYW";
    match (letter, side) {
        ('<', Side::AsWritten) | ('>', Side::Mirrored) => White,
        ('<' | '>', _) => Black,
        _ => Colour::ALL[PALETTE.find(letter).expect("the stamps hold colours")],
    }
}

/// From 1 behind the head to 0 in the corners.
fn glow(at: Pos) -> f32 {
    ease(44.0, 22.0, (at.x as f32 + 0.5).hypot(at.y as f32 - 31.5))
}

/// The height of `shape` when blown up like a cushion. The root of the solution to Poisson's
/// equation makes a disc into a hemisphere, and has no creases whatever the outline.
fn inflated(shape: &Shape) -> Grid<f32> {
    let mut grid = Grid::new(|_| 0.0);
    for _ in 0..400 {
        for at in shape.pixels() {
            *grid.at(at) = neighbours(at).map(|at| *grid.at(at)).iter().sum::<f32>() / 4.0 + 0.8;
        }
    }
    Grid(grid.0.into_iter().map(f32::sqrt).collect())
}
