//! Sunset over a lake among limestone peaks.

use crate::paint::{blend, chance, ease, fill_with, noise, rough_noise, sparkle};
use black_and_white_world::ui::Colour::{self, *};
use black_and_white_world::ui::{Canvas, Pos, Rect};

pub const DUSK: [Colour; 6] = [Black, Blue, Magenta, LightRed, Yellow, White];

/// The size that the scene is composed at. Other sizes scale it.
const WIDTH: f32 = 627.0;
const HORIZON: f32 = 212.0;
const SUN: (f32, f32, f32) = (313.0, 203.0, 36.0);

/// A range of peaks as `(x, height, half width)`, and its levels on [`DUSK`] at top and foot.
struct Range {
    peaks: &'static [(f32, f32, f32)],
    top: f32,
    foot: f32,
}

/// Nearest first.
#[rustfmt::skip]
const RANGES: [Range; 3] = [
    Range { top: 0.0, foot: 0.7, peaks: &[
        (6., 96., 30.), (50., 70., 26.), (92., 34., 28.), (574., 82., 30.), (622., 58., 28.), (530., 30., 30.),
    ] },
    Range { top: 1.0, foot: 1.7, peaks: &[
        (88., 68., 20.), (124., 50., 21.), (160., 26., 24.), (524., 64., 20.), (488., 42., 20.), (456., 20., 24.),
    ] },
    Range { top: 2.0, foot: 2.3, peaks: &[
        (152., 46., 16.), (186., 36., 17.), (216., 20., 19.), (246., 9., 22.), (462., 44., 15.), (430., 29., 18.), (398., 13., 22.),
    ] },
];

impl Range {
    fn height(&self, x: f32) -> f32 {
        let dome = |&(middle, height, half): &(f32, f32, f32)| {
            height / (1.0 + ((x - middle) / half).abs().powf(2.6)).powi(2)
        };
        let height = self.peaks.iter().map(dome).fold(0.0, f32::max);
        height * (1.0 + 0.12 * rough_noise(x / 11.0, self.top)) - 1.0
    }

    fn level(&self, x: f32, y: f32) -> Option<f32> {
        let altitude = HORIZON - y;
        if altitude > self.height(x) {
            return None;
        }
        // Crags on the side that faces the sun catch its light.
        let crags = (3.0 + 16.0 * rough_noise(x / 5.0, y / 13.0)).max(1.0);
        let is_lit = altitude > self.height(x + crags * (SUN.0 - x).signum()) && altitude > 8.0;
        let misty = self.foot + (self.top - self.foot) * ease(0.0, 26.0, altitude);
        Some(if is_lit && self.top < 2.0 { self.top + 1.0 } else { misty })
    }
}

fn sky(x: f32, y: f32) -> f32 {
    let (across, up) = (x - SUN.0, SUN.1 - y);
    let glow = (-(across / 230.0).hypot(up / 62.0)).exp();
    let clear = 0.3 + 2.9 * (y / HORIZON).powf(1.8) + 1.15 * glow;
    let is_sun = across.hypot(up) < SUN.2;

    // Clouds lie on a plane overhead, so they crowd together towards the horizon.
    let cloud = |y: f32| {
        let distance = 150.0 / (HORIZON + 34.0 - y);
        rough_noise(across * distance / 150.0 + 7.3, distance * 4.6)
            - 0.5 * ease(135.0, 50.0, y)
            - ease(70.0, 50.0, y)
            - 0.6 * ease(120.0, 30.0, across.hypot(2.0 * up))
    };
    if is_sun {
        return 4.0 + ease(SUN.2 + 2.0, SUN.2 - 7.0, across.hypot(up)).min(ease(-14.0, 14.0, up));
    }
    match (cloud(y) > 0.12, cloud(y + 2.5) > 0.12) {
        (true, false) => (clear + 1.0).round().min(4.0),
        (true, true) if cloud(y + 6.0) < 0.12 => clear.min(3.5),
        (true, true) => (clear - 0.8).min(3.0),

        _ => clear.min(3.5),
    }
}

fn above_water(x: f32, y: f32) -> f32 {
    RANGES.iter().find_map(|range| range.level(x, y)).unwrap_or_else(|| sky(x, y))
}

fn water(x: f32, y: f32) -> f32 {
    let depth = y - HORIZON;
    let ripple = noise(x / (14.0 + depth / 3.0), y / 1.3);
    let mirrored = above_water(x + ripple * (8.0 + depth / 2.0), HORIZON - 1.5 * depth);
    let level = mirrored * 0.9 - 0.2 + 0.9 * ripple;
    level.round().max(0.0)
}

/// Fills `area`, with the shore on row `horizon`.
pub fn draw(canvas: &mut Canvas, area: Rect, horizon: i32) {
    let in_scene = |at: Pos| {
        let x = (at.x - area.x0) as f32 * WIDTH / area.width() as f32;
        (x, (at.y - area.y0) as f32 * HORIZON / (horizon - area.y0) as f32)
    };
    fill_with(canvas, area, |at| {
        let (x, y) = in_scene(at);
        let level = if y < HORIZON { above_water(x, y) } else { water(x, y) };
        let is_night = y < 90.0 && level < 1.0;
        Some(match chance(at.x, at.y) {
            luck if is_night && luck < 0.0012 => White,
            luck if is_night && luck < 0.004 => LightBlue,
            _ => blend(&DUSK, level, at),
        })
    });
}

/// What is too fine to be scaled: a pagoda, a boat and bright stars.
pub fn draw_details(canvas: &mut Canvas) {
    draw_pagoda(canvas);
    draw_boat(canvas, Pos::new(366, 221));
    for (x, y, reach) in [(24, 20, 4), (70, 74, 3), (604, 30, 3), (540, 66, 2)] {
        sparkle(canvas, Pos::new(x, y), reach);
    }
}

/// A junk, in silhouette.
fn draw_boat(canvas: &mut Canvas, keel: Pos) {
    for (dy, left, right) in [(-3, -13, -9), (-3, 8, 12), (-2, -11, 11), (-1, -10, 10), (0, -8, 9)]
    {
        canvas.line(keel.offset(left, dy), keel.offset(right, dy), Black);
    }
    for (dy, half) in [(2, 8), (4, 5), (6, 2)] {
        canvas.line(keel.offset(-half, dy), keel.offset(half, dy), Magenta);
    }
    for (mast, height) in [(0, 21), (-9, 12)] {
        canvas.line(keel.offset(mast, -2), keel.offset(mast, -height - 4), Black);
        for down in 0..height - 1 {
            let belly =
                (height as f32 * 0.52 * ease(-0.5, 0.7, down as f32 / height as f32)) as i32;
            let luff = keel.offset(mast, down - height - 3);
            canvas.line(
                luff.offset(1, 0),
                luff.offset(belly, 0),
                if down % 4 == 2 { Black } else { Red },
            );
        }
    }
}

/// On the highest peak to the right.
fn draw_pagoda(canvas: &mut Canvas) {
    let foot = Pos::new(574, (HORIZON - RANGES[0].height(574.0)) as i32 + 3);
    for storey in 0..5 {
        let (floor, half) = (foot.offset(0, -7 * storey), 6 - storey);
        canvas.fill(Rect::new(-half, -7, half, 0).offset(floor.x, floor.y), Black);
        for (reach, dy) in [(half + 4, -5), (half + 1, -6)] {
            canvas.line(floor.offset(-reach, dy), floor.offset(reach, dy), Black);
        }
        canvas.line(floor.offset(-half - 5, -6), floor.offset(-half - 2, -6), LightRed);
        canvas.set(floor.offset(half + 5, -6), Black);
        canvas.line(floor.offset(0, -2), floor.offset(0, -3), Yellow);
    }
    canvas.line(foot.offset(0, -35), foot.offset(0, -42), Black);
}
