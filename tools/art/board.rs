//! The cover's board and stones, ray traced. A unit of length is one square of the board.
//!
//! Light is never matched to the palette. Each material has its own short ramp of colours, and
//! the tracer only says how far along it a pixel lies.

use crate::paint::{blend, ease, fill_with, is_veiled, noise};
use crate::vector::Vector;
use black_and_white_world::ui::Colour::{self, *};
use black_and_white_world::ui::{Canvas, Pos, Rect, Stone};

/// The row of the board's near edge.
pub const NEAR_EDGE: i32 = 352;
const VANISHING_POINT: Pos = Pos::new(313, 118);
const FOCAL_LENGTH: f32 = 560.0;
const NEAR: f32 = 7.4;
const FAR: f32 = 14.6;
const HALF_WIDTH: f32 = 4.6;
const EYE: Vector =
    Vector::new(0.0, (NEAR_EDGE - VANISHING_POINT.y) as f32 * NEAR / FOCAL_LENGTH, 0.0);
const UP: Vector = Vector::new(0.0, 1.0, 0.0);

/// Far row first. Black has five along a diagonal.
const POSITION: [&str; 7] =
    [".........", "...O..X..", ".....X...", "..O.X.O..", "...X.....", "..X..O...", "........."];

#[derive(Clone, Copy)]
struct Ray {
    from: Vector,
    along: Vector,
}

impl Ray {
    fn through(at: Pos) -> Self {
        let (x, y) = (at.x - VANISHING_POINT.x, VANISHING_POINT.y - at.y);
        Self { from: EYE, along: Vector::new(x as f32, y as f32, FOCAL_LENGTH).unit() }
    }

    fn at(self, distance: f32) -> Vector {
        self.from + self.along * distance
    }

    fn on_plane(self) -> Vector {
        self.at(-self.from.y / self.along.y)
    }

    fn on_board(self) -> Option<Vector> {
        let point = self.on_plane();
        (self.along.y < 0.0 && point.x.abs() < HALF_WIDTH && (0.0..FAR).contains(&point.z))
            .then_some(point)
    }

    fn bounced(self, point: Vector, normal: Vector) -> Self {
        Self { from: point + normal * 0.002, along: self.along.stretched(normal, -1.0) }
    }
}

/// A sphere, flattened along its axis.
struct Lens {
    stone: Stone,
    centre: Vector,
    axis: Vector,
    radius: f32,
}

impl Lens {
    const FLATNESS: f32 = 0.44;

    fn lying(stone: Stone, x: f32, z: f32) -> Self {
        let radius = 0.47;
        Self { stone, centre: Vector::new(x, radius * Self::FLATNESS, z), axis: UP, radius }
    }

    fn falling(stone: Stone, at: Pos, lean: f32) -> Self {
        let axis = Vector::new(lean, 1.0, -0.28).unit();
        Self { stone, centre: Ray::through(at).at(8.6), axis, radius: 1.02 }
    }

    /// The ray in a space where the lens is the unit sphere.
    fn local(&self, ray: Ray) -> Ray {
        let map = |v: Vector| v.stretched(self.axis, 1.0 / Self::FLATNESS) * self.radius.recip();
        Ray { from: map(ray.from - self.centre), along: map(ray.along) }
    }

    /// How far along the ray it comes nearest, and how near, in radii.
    fn approach(&self, ray: Ray) -> (f32, f32) {
        let ray = self.local(ray);
        let distance = -ray.from.dot(ray.along) / ray.along.dot(ray.along);
        (distance, ray.at(distance).dot(ray.at(distance)).sqrt())
    }

    fn hit(&self, ray: Ray) -> Option<f32> {
        let ((distance, miss), along) = (self.approach(ray), self.local(ray).along);
        (distance > 0.0 && miss < 1.0)
            .then(|| distance - ((1.0 - miss * miss) / along.dot(along)).sqrt())
    }

    fn normal(&self, point: Vector) -> Vector {
        (point - self.centre).stretched(self.axis, Self::FLATNESS.powi(-2)).unit()
    }
}

struct Scene(Vec<Lens>);

impl Scene {
    fn new() -> Self {
        let mut lenses = vec![
            Lens::falling(Stone::Black, Pos::new(96, 240), 0.45),
            Lens::falling(Stone::White, Pos::new(530, 242), -0.5),
        ];
        for (row, symbols) in POSITION.iter().enumerate() {
            for (column, symbol) in symbols.chars().enumerate().filter(|&(_, c)| c != '.') {
                let stone = if symbol == 'X' { Stone::Black } else { Stone::White };
                lenses.push(Lens::lying(stone, column as f32 - 4.0, 14.0 - row as f32));
            }
        }
        Self(lenses)
    }

    fn nearest(&self, ray: Ray) -> Option<(&Lens, f32)> {
        let hits = self.0.iter().filter_map(|lens| Some((lens, lens.hit(ray)?)));
        hits.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn colour(&self, at: Pos) -> Option<Colour> {
        let ray = Ray::through(at);
        let Some((lens, distance)) = self.nearest(ray) else {
            return ray.on_board().map(|point| self.wood(ray, point, at));
        };
        let normal = lens.normal(ray.at(distance));
        let bounce = ray.bounced(ray.at(distance), normal);
        let slant = 1.0 + ray.along.dot(normal);
        let is_small = lens.radius < 1.0;
        let is_edge = |dx, dy| lens.hit(Ray::through(at.offset(dx, dy))).is_none();
        Some(match lens.stone {
            Stone::Black if is_edge(0, 1) || (is_small && is_edge(0, -1)) => Black,
            // A small stone with the whole sunset on its rim would read as purple.
            Stone::Black if is_small => self.slate(bounce, 0.8 * slant * slant, at),
            Stone::Black => self.slate(bounce, slant, at),
            Stone::White if is_edge(0, 1) => Black,
            Stone::White if is_edge(1, 0) => DarkGrey,
            Stone::White => shell(normal, bounce, slant, at),
        })
    }

    /// From 0 in full light to 1 in full shadow.
    fn shadow(&self, point: Vector) -> f32 {
        let ray = Ray { from: point, along: Vector::new(-0.08, 1.0, 0.08).unit() };
        let cast = |lens: &Lens| ease(1.15, 0.85, lens.approach(ray).1);
        self.0.iter().map(cast).fold(0.0, f32::max)
    }

    fn wood(&self, ray: Ray, point: Vector, at: Pos) -> Colour {
        let beside = |dx, dy| Ray::through(at.offset(dx, dy));
        if beside(0, -1).on_board().is_none() {
            return Black;
        }
        if beside(0, -2).on_board().is_none() {
            return Yellow;
        }
        let (right, below) = (beside(1, 0).on_plane(), beside(0, 1).on_plane());
        let crosses = |a: f32, b: f32| a.floor() != b.floor() || (a - a.round()).abs() < 0.012;
        let is_line =
            crosses(point.x, right.x) || crosses(point.x, below.x) || crosses(point.z, below.z);
        if is_line && is_in_grid(point) {
            return Black;
        }
        let grain = noise(point.x * 13.0 + 2.0 * noise(point.x, point.z * 0.5), point.z * 0.35);
        let glare = (-(ray.along.x / 0.2).powi(2)).exp() * ease(4.0, 16.0, point.z);
        let lit = 1.0 + 0.75 * glare + 0.5 * grain * ease(0.0, 0.4, glare);
        let shadow = self.shadow(point);
        let level = lit + (0.25 - lit) * shadow;
        match self.nearest(ray.bounced(point, UP)) {
            Some((lens, distance)) if is_veiled(0.4 - 0.3 * distance - shadow, at) => {
                match lens.stone {
                    Stone::Black => Black,
                    Stone::White => White,
                }
            }
            _ => blend(&[Black, Brown, Yellow], level, at),
        }
    }

    /// A dark mirror, which grows brighter as the eye's `slant` to it goes from 0 to 1.
    fn slate(&self, bounce: Ray, slant: f32, at: Pos) -> Colour {
        let gleam = bounce.along.dot(lamp());
        if gleam > 0.8 {
            let level = ease(0.78, 0.97, gleam) + 2.0 * ease(0.945, 0.985, gleam);
            return blend(&Colour::GREYS, level, at);
        }
        match (self.nearest(bounce), bounce.on_board()) {
            (Some((lens, _)), _) if lens.stone == Stone::White => DarkGrey,
            (Some(_), _) => Black,
            (None, Some(point)) => {
                let is_line = [point.x, point.z].iter().any(|n| (n - n.round()).abs() < 0.06);
                let light = if is_line { 0.0 } else { 1.0 - self.shadow(point) };
                blend(&[Black, Brown], light * (0.15 + 0.8 * slant), at)
            }
            (None, None) => {
                let sunward = ease(-0.4, 1.0, bounce.along.z);
                let level = (0.7 + 2.9 * sunward) * ease(1.25, 0.0, bounce.along.y.abs());
                blend(&[Black, Blue, Magenta, LightRed, Yellow], level * (0.05 + 1.1 * slant), at)
            }
        }
    }
}

/// White shell is lit by the lamp from above, warmed by the board from below, and edged by
/// the sunset.
fn shell(normal: Vector, bounce: Ray, slant: f32, at: Pos) -> Colour {
    let level = 1.7 + 1.2 * normal.dot(lamp()) + 0.6 * ease(0.84, 0.96, bounce.along.dot(lamp()));
    if normal.y > 0.2 && is_veiled(0.6 * ease(0.65, 0.95, slant), at) {
        return Yellow;
    }
    if is_veiled(0.6 * ease(-0.1, -0.9, normal.y), at) {
        return Brown;
    }
    blend(&Colour::GREYS, level.max(1.0), at)
}

/// The way to the light that the game's own stones have, above and to the left of the player.
fn lamp() -> Vector {
    Vector::new(-0.35, 0.9, -0.2).unit()
}

fn is_in_grid(point: Vector) -> bool {
    point.x.abs() < 4.03 && point.z < 14.1
}

pub fn draw(canvas: &mut Canvas) {
    let scene = Scene::new();
    let area = Rect { y0: VANISHING_POINT.y + 1, y1: NEAR_EDGE, ..canvas.bounds() };
    fill_with(canvas, area, |at| scene.colour(at));
}
