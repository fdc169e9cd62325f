//! Sets of pixels. Creatures face the player, so x counts from the middle; y counts from the top.
//!
//! A path is a list of points that a curve passes through. A point is `x,y`, or `x,y!` for a
//! sharp corner. A `/` starts another path.

use crate::vector::Vector;
use black_and_white_world::ui::{Pos, Rect};
use std::collections::BTreeSet;
use std::f32::consts::PI;
use std::ops::{BitAnd, BitOr, Sub};

/// Wider than any picture, so that shoulders are shaded as if they went on past its edge.
pub const FIELD: Rect = Rect::new(-44, -12, 43, 83);

#[derive(Clone)]
pub struct Shape(BTreeSet<(i32, i32)>);

impl Shape {
    /// The pixels whose centres pass `test`.
    pub fn of(test: impl Fn(f32, f32) -> bool) -> Self {
        FIELD.positions().filter(|at| test(at.x as f32 + 0.5, at.y as f32 + 0.5)).collect()
    }

    pub fn has(&self, at: Pos) -> bool {
        self.0.contains(&(at.x, at.y))
    }

    pub fn pixels(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().map(|&(x, y)| Pos::new(x, y))
    }

    pub fn moved(&self, dx: i32, dy: i32) -> Self {
        self.pixels().map(|at| at.offset(dx, dy)).collect()
    }

    /// This shape and its mirror image.
    pub fn twin(&self) -> Self {
        self.pixels().flat_map(|at| [at, mirrored(at)]).collect()
    }

    /// The pixels just outside. Diagonal neighbours are left out, which keeps an outline thin.
    pub fn rim(&self) -> Self {
        self.pixels().flat_map(neighbours).filter(|&at| !self.has(at)).collect()
    }
}

impl FromIterator<Pos> for Shape {
    fn from_iter<I: IntoIterator<Item = Pos>>(pixels: I) -> Self {
        Self(pixels.into_iter().map(|at| (at.x, at.y)).collect())
    }
}

impl BitOr for Shape {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(&self.0 | &other.0)
    }
}

impl BitAnd for Shape {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(&self.0 & &other.0)
    }
}

impl Sub for Shape {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(&self.0 - &other.0)
    }
}

pub fn mirrored(at: Pos) -> Pos {
    Pos::new(-1 - at.x, at.y)
}

pub fn neighbours(at: Pos) -> [Pos; 4] {
    [at.offset(-1, 0), at.offset(1, 0), at.offset(0, -1), at.offset(0, 1)]
}

/// An ellipse, from its centre and its two radii.
pub fn oval(x: i32, y: i32, across: i32, down: i32) -> Shape {
    fluffy(x, y, across, down, 0)
}

/// An ellipse with `tufts` down each side, which hang as fur does.
pub fn fluffy(x: i32, y: i32, across: i32, down: i32, tufts: i32) -> Shape {
    Shape::of(|px, py| {
        let (u, v) = ((px - x as f32) / across as f32, (py - y as f32) / down as f32);
        let tuft = (u.abs().atan2(-v) / PI * tufts as f32).fract();
        u.hypot(v) < 1.0 + tuft * 2.6 / across as f32
    })
}

/// The inside of closed paths.
pub fn blob(paths: &str) -> Shape {
    inside(paths.split('/').map(|path| curve(&knots(path), Ends::Joined)).collect())
}

/// The inside of a symmetrical outline, of which `path` is the right half.
pub fn even(path: &str) -> Shape {
    let right = knots(path);
    let left = right.iter().rev().filter(|knot| knot.at.x != 0.0);
    let left = left.map(|&knot| Knot { at: Vector { x: -knot.at.x, ..knot.at }, ..knot });
    let whole: Vec<_> = right.iter().copied().chain(left).collect();
    (inside(vec![curve(&whole, Ends::Joined)]) & Shape::of(|x, _| x > 0.0)).twin()
}

/// Brush strokes. A point is `x,y,w`, where `w` is half the stroke's width.
pub fn stroke(paths: &str) -> Shape {
    let dabs: Vec<_> = paths.split('/').flat_map(|path| curve(&knots(path), Ends::Free)).collect();
    Shape::of(|x, y| {
        dabs.iter().any(|dab| (x - dab.x).powi(2) + (y - dab.y).powi(2) < dab.z * dab.z)
    })
}

/// Lines one pixel wide. Their points name pixels, so the mirror image of x is -1 - x.
pub fn line(paths: &str) -> Shape {
    let thin = |path| {
        let mut pixels: Vec<Pos> = Vec::new();
        for point in curve(&knots(path), Ends::Free) {
            let at = Pos::new(point.x.round() as i32, point.y.round() as i32);
            // A pixel that only fills the corner of a diagonal step would thicken the line.
            if let [.., before, _] = pixels[..]
                && Rect::around(before, 1).contains(at)
            {
                pixels.pop();
            }
            if pixels.last() != Some(&at) {
                pixels.push(at);
            }
        }
        pixels
    };
    paths.split('/').flat_map(thin).collect()
}

#[derive(Clone, Copy)]
struct Knot {
    /// The third coordinate is a stroke's half width.
    at: Vector,
    is_corner: bool,
}

#[derive(Clone, Copy)]
enum Ends {
    Joined,
    Free,
}

fn knots(path: &str) -> Vec<Knot> {
    let knot = |text: &str| {
        let numbers = text.trim_end_matches('!').split(',');
        let mut numbers = numbers.map(|n| n.parse().expect("the paths hold numbers"));
        let mut next = || numbers.next().unwrap_or(0.0);
        Knot { at: Vector::new(next(), next(), next()), is_corner: text.ends_with('!') }
    };
    path.split_whitespace().map(knot).collect()
}

/// Points along a Catmull-Rom spline, less than a pixel apart.
fn curve(knots: &[Knot], ends: Ends) -> Vec<Vector> {
    const STEPS: i32 = 96;
    let count = knots.len() as isize;
    let knot = |index: isize| match ends {
        Ends::Joined => knots[index.rem_euclid(count) as usize],
        Ends::Free => knots[index.clamp(0, count - 1) as usize],
    };
    let pull = |index| {
        let strength = if knot(index).is_corner { 0.0 } else { 1.0 / 6.0 };
        (knot(index + 1).at - knot(index - 1).at) * strength
    };
    let point = |index, t: f32| {
        let (from, to, s) = (knot(index).at, knot(index + 1).at, 1.0 - t);
        let pulls = (from + pull(index)) * s + (to - pull(index + 1)) * t;
        from * s.powi(3) + pulls * (3.0 * s * t) + to * t.powi(3)
    };
    let spans = match ends {
        Ends::Joined => count,
        Ends::Free => count - 1,
    };
    let span = |index| (0..=STEPS).map(move |step| point(index, step as f32 / STEPS as f32));
    (0..spans).flat_map(span).collect()
}

fn inside(outlines: Vec<Vec<Vector>>) -> Shape {
    Shape::of(|x, y| {
        let crosses = |edge: &&[Vector]| {
            let (a, b) = (edge[0], edge[1]);
            (a.y > y) != (b.y > y) && a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y) > x
        };
        outlines.iter().any(|outline| outline.windows(2).filter(crosses).count() % 2 == 1)
    })
}
