//! A sheet of ice on dark water, and what lies on it.

use crate::games::grid::Direction;
use crate::screens::cell_art::{Knot, Lattice, along, draw_arrow, draw_ball, draw_tube, grain};
use crate::ui::Colour::{
    self, Black, Blue, Cyan, DarkGrey, LightBlue, LightCyan, LightGrey, LightRed, Red, White,
    Yellow,
};
use crate::ui::{Canvas, Pos, Rect, Sprite, dither};
use std::f32::consts::TAU;

pub fn draw_water(canvas: &mut Canvas, area: Rect) {
    for at in area.positions() {
        let swell = (at.y as f32 / 7.0 + (at.x as f32 / 23.0).sin() * 1.3).sin();
        canvas.set(at, dither(&[Black, Blue], 0.55 + 0.2 * swell, at));
    }
    for at in area.grown(-9).positions().filter(|&at| grain(at) < 0.0016) {
        for (x, y) in [(-4, 1), (-3, 1), (-2, 0), (-1, 0), (0, 0), (1, 1), (2, 1), (3, 1), (4, 0)] {
            canvas.set(at.offset(x, y), LightBlue);
        }
    }
}

pub fn draw_ice(canvas: &mut Canvas, lattice: Lattice) {
    let sheet = lattice.area;
    let side = Rect { y1: sheet.y1 + lattice.share(0.1) + 2, ..sheet };
    canvas.veil(side.grown(3), LightBlue);
    canvas.outline(side.grown(1), Black);
    for at in side.positions() {
        let (x, y) = (at.x - sheet.x0, at.y - sheet.y0);
        let is_line = (x > 0 && x % lattice.pitch == 0) || (y > 0 && y % lattice.pitch == 0);
        // Broad slanting bands of light make it look polished.
        let sheen = ((x + y) as f32 / 41.0).sin() + 0.6 * ((x + y) as f32 / 17.0).sin();
        let colour = match () {
            () if at.y > sheet.y1 => {
                dither(&[Cyan, LightCyan], 0.6 * grain(Pos::new(x / 2, 0)), at)
            }
            () if is_line && (x + y) % 2 == 0 => Cyan,
            () if is_line => LightCyan,
            () => dither(&[White, LightCyan], 0.16 + 0.13 * sheen, at),
        };
        canvas.set(at, colour);
    }
}

/// The rings of a curling house.
pub fn draw_goal(canvas: &mut Canvas, lattice: Lattice, centre: Pos) {
    let radius = (lattice.pitch - 3) / 2;
    for (share, colour) in [(1.0, Blue), (0.72, White), (0.48, Red), (0.17, White)] {
        canvas.disc(centre, (radius as f32 * share).round() as i32, colour);
    }
}

/// A cube of blue ice, anchored at its cell's top left.
pub fn block(lattice: Lattice) -> Sprite {
    let (last, edge) = (lattice.pitch - 2, lattice.share(0.13));
    let cube = Rect::new(1, 1, last, last);
    Sprite::from_fn(cube.grown(1), |at| {
        let (near, far) = (at.x.min(at.y) - 1, last - at.x.max(at.y));
        if !cube.contains(at) {
            return (near > 1).then_some(Cyan);
        }
        let slant = (at.x + at.y) as f32 / (2 * last) as f32;
        Some(match near.min(far) {
            0 => Black,
            depth if depth <= edge && near < far => {
                dither(&[White, LightCyan], 0.3 + 1.6 * slant, at)
            }
            depth if depth <= edge => Blue,
            _ if (0.29..0.35).contains(&slant) || (0.39..0.41).contains(&slant) => LightCyan,
            _ => dither(&[LightCyan, LightBlue, Blue], 0.22 + 0.5 * slant, at),
        })
    })
}

/// Granite with a red cap, and a handle that has turned by `turn` radians.
pub fn draw_stone(canvas: &mut Canvas, centre: Pos, radius: f32, turn: f32) {
    let drop = (radius / 7.0).ceil() as i32;
    canvas.disc(centre.offset(drop, drop), radius as i32, Cyan);
    draw_ball(canvas, centre, radius, |surface| {
        // The texture belongs to the stone, and so travels with it.
        let own = surface.at.offset(-centre.x, -centre.y);
        dither(&Colour::GREYS, 0.2 + 0.62 * surface.light + 0.3 * (grain(own) - 0.5), own)
    });
    draw_ball(canvas, centre, radius * 0.62, |surface| {
        dither(
            &[Red, LightRed],
            1.6 * surface.light - 0.75,
            surface.at.offset(-centre.x, -centre.y),
        )
    });
    let (y, x) = (turn - 0.7).sin_cos();
    let end = |reach: f32| centre.offset((x * reach).round() as i32, (y * reach).round() as i32);
    let thickness = (radius * 0.18).max(1.8);
    let handle = [-0.36, 0.42].map(|reach| Knot { at: end(reach * radius), radius: thickness });
    draw_tube(canvas, &handle, |surface| if surface.light > 0.93 { White } else { Yellow });
}

/// Splinters of a block that was hit from behind `direction`, `age` of the way to melting.
pub fn draw_shards(
    canvas: &mut Canvas,
    lattice: Lattice,
    centre: Pos,
    direction: Direction,
    age: f32,
) {
    let pitch = lattice.pitch as f32;
    let flown = 1.0 - (1.0 - age).powi(3);
    for shard in 0..22 {
        let luck = |which| grain(centre.offset(shard * 1000, which));
        let (y, x) = (shard as f32 / 22.0 * TAU).sin_cos();
        let reach = pitch * (0.1 + 0.3 * luck(0) + flown * (0.2 + 0.8 * luck(1)));
        let at = centre.offset((x * reach) as i32, (y * reach) as i32);
        let at = along(at, direction, (flown * pitch * 0.6) as i32, 0);
        let size = (pitch * (0.14 + 0.18 * luck(2)) * (1.0 - age * age)) as i32;
        let pointing = Direction::ALL[(shard as usize + (age * 5.0) as usize) % 4];
        let tip = along(at, pointing, size / 2, 0);
        canvas.arrowhead(tip.offset(1, 1), pointing.offset(), size, Blue);
        let colour = [LightBlue, LightCyan, LightBlue][shard as usize % 3];
        canvas.arrowhead(tip, pointing.offset(), size, colour);
    }
}

/// Rings and drops where the stone went under, `age` of the way to calm.
pub fn draw_splash(canvas: &mut Canvas, lattice: Lattice, centre: Pos, age: f32) {
    canvas.ring(centre, lattice.share(0.2 + 0.2 * age), 1, White);
    canvas.ring(centre, lattice.share(0.05 + 0.17 * age), 1, LightCyan);
    for drop in (0..12).filter(|_| age < 1.0) {
        let (y, x) = (drop as f32 / 12.0 * TAU).sin_cos();
        let reach = lattice.pitch as f32 * (0.35 + age * (0.3 + 0.4 * grain(Pos::new(drop, 0))));
        let size = lattice.share(0.07 * (1.0 - age));
        canvas.disc(centre.offset((x * reach) as i32, (y * reach) as i32), size, LightCyan);
    }
}

/// Sparks round the goal, `age` of the way to fading.
pub fn draw_cheer(canvas: &mut Canvas, lattice: Lattice, centre: Pos, age: f32) {
    let colours = [LightRed, Yellow, Colour::LightGreen, Colour::LightMagenta];
    for (spark, colour) in (0..24).zip(colours.into_iter().cycle()) {
        let (y, x) = (spark as f32 / 24.0 * TAU).sin_cos();
        let flown = (1.0 - (1.0 - age).powi(2)) * (35.0 + 45.0 * grain(Pos::new(spark, 1)));
        let reach = lattice.share(0.45) as f32 + flown;
        let at = centre.offset((x * reach) as i32, (y * reach) as i32);
        draw_ball(canvas, at, 1.5 + 4.0 * (1.0 - age), |_| colour);
    }
}

/// A dotted track from the stone at `from`, with its point at `to`.
pub fn draw_track(canvas: &mut Canvas, lattice: Lattice, [from, to]: [Pos; 2], colour: Colour) {
    let Some(direction) = Direction::nearest(to.x - from.x, to.y - from.y) else { return };
    let length = (to.x - from.x).abs() + (to.y - from.y).abs();
    let head = lattice.share(0.22).max(5);
    let dots = lattice.share(0.58)..length - head / 2 - 2;
    for ahead in dots.step_by(lattice.share(0.25).max(6) as usize) {
        let radius = (lattice.pitch as f32 / 16.0).max(2.0);
        draw_ball(canvas, along(from, direction, ahead, 0), radius, |_| colour);
    }
    draw_arrow(canvas, along(to, direction, head / 2, 0), direction, head, colour);
}

/// One throw of the ten: a stone until it is used.
pub fn draw_throw(canvas: &mut Canvas, centre: Pos, is_used: bool) {
    if is_used {
        canvas.ring(centre, 6, 1, LightBlue);
    } else {
        draw_ball(canvas, centre, 7.0, |surface| match surface.outward {
            ..0.5 => LightRed,
            _ => dither(&[DarkGrey, LightGrey, White], surface.light, surface.at),
        });
    }
}
