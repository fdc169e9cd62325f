//! A walled lawn, an apple, and a snake with a face.

use crate::games::grid::Direction;
use crate::screens::cell_art::{Knot, Lattice, Surface, along, draw_ball, draw_tube, grain};
use crate::ui::Colour::{
    self, Black, Brown, DarkGrey, Green, LightGreen, LightGrey, LightRed, Red, White, Yellow,
};
use crate::ui::{Bevel, Canvas, Pos, Rect, dither};

/// A cell's side in pixels, for which everything here is drawn.
pub const PITCH: i32 = 19;
const BODY_RADIUS: f32 = 7.5;
const HEAD_RADIUS: f32 = 9.0;

/// Bricks all over `walls`, and a mown lawn inside them.
pub fn draw_field(canvas: &mut Canvas, walls: Rect, lattice: Lattice) {
    for at in walls.positions() {
        let colour = if let Some(cell) = lattice.cell_at(at) {
            let is_shaded = at.x < lattice.area.x0 + 3 || at.y < lattice.area.y0 + 3;
            let shade = if is_shaded {
                0.5
            } else if cell.is_dark() {
                0.875
            } else {
                1.0
            };
            dither(&[Black, Green], shade, at)
        } else {
            let (course, y) = ((at.y - walls.y0) / 5, (at.y - walls.y0) % 5);
            let x = at.x - walls.x0 + 6 * course;
            match (x % 12, y) {
                (11, _) | (_, 4) => DarkGrey,
                (_, 0) => LightRed,
                _ => dither(&[Red, Brown], grain(Pos::new(x / 12, course)).powi(3), at),
            }
        };
        canvas.set(at, colour);
    }
    canvas.bevel(lattice.area, Bevel(Black, LightGrey));
}

/// `size` is from 0 to 1, as it ripens or is swallowed.
pub fn draw_apple(canvas: &mut Canvas, centre: Pos, size: f32) {
    draw_ball(canvas, centre.offset(0, 1), 8.0 * size, |surface| match surface.light {
        0.97.. => White,
        light => dither(&[Red, LightRed], 2.0 * light - 0.5, surface.at),
    });
    if size > 0.8 {
        let leaf = [(3, -7), (5, -8)].map(|(x, y)| Knot { at: centre.offset(x, y), radius: 2.2 });
        draw_tube(canvas, &leaf, |_| LightGreen);
        canvas.fill(Rect::sized(centre.offset(-1, -9), 2, 5), Black);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    /// Food is near, so the tongue is out.
    Hungry,
    Dead,
}

pub struct Snake {
    /// The middle line, head first.
    pub spine: Vec<Pos>,
    pub facing: Direction,
    pub mood: Mood,
    /// What the eyes follow.
    pub watching: Option<Pos>,
}

impl Snake {
    pub fn draw(&self, canvas: &mut Canvas) {
        let mut spine = self.spine.clone();
        spine.dedup();
        if let [head] = spine[..] {
            spine.push(along(head, self.facing, -12, 0));
        }
        // In pixels from the head, so that the taper and the markings travel with the snake.
        let lengths =
            spine.windows(2).map(|it| (it[0].x - it[1].x).abs() + (it[0].y - it[1].y).abs());
        let mut distances = vec![0.0];
        lengths.for_each(|length| distances.push(distances[distances.len() - 1] + length as f32));
        let whole = distances[distances.len() - 1];
        let taper = whole.min(3.0 * PITCH as f32);
        let knots = spine.iter().zip(&distances).map(|(&at, distance)| {
            let radius = 2.5 + (BODY_RADIUS - 2.5) * ((whole - distance) / taper).min(1.0).sqrt();
            Knot { at, radius }
        });
        draw_tube(canvas, &knots.collect::<Vec<_>>(), |surface| {
            let index = (surface.along as usize).min(distances.len() - 2);
            let (from, to) = (distances[index], distances[index + 1]);
            let cells = (from + (surface.along - index as f32) * (to - from)) / PITCH as f32;
            match 2.4 * (cells - cells.round()).abs() + surface.outward {
                _ if whole - cells * (PITCH as f32) < 6.0 => skin(&surface),
                ..0.35 => LightRed,
                ..0.72 => Red,
                _ => skin(&surface),
            }
        });
        self.draw_head(canvas, spine[0]);
    }

    fn draw_head(&self, canvas: &mut Canvas, centre: Pos) {
        let at = |ahead, aside| along(centre, self.facing, ahead, aside);
        if self.mood != Mood::Calm {
            canvas.thick_line(at(8, 0), at(12, 0), LightRed);
            for side in [-1, 1] {
                canvas.line(at(12, side), at(15, 3 * side), LightRed);
            }
        }
        let skull =
            [Knot { at: at(-1, 0), radius: HEAD_RADIUS }, Knot { at: at(4, 0), radius: 6.0 }];
        draw_tube(canvas, &skull, |surface| skin(&surface));
        for side in [-1, 1] {
            canvas.set(at(7, 2 * side), Black);
            let eye = at(0, 5 * side);
            draw_ball(canvas, eye, 4.2, |_| White);
            if self.mood == Mood::Dead {
                canvas.line(eye.offset(-2, -2), eye.offset(2, 2), Black);
                canvas.line(eye.offset(-2, 2), eye.offset(2, -2), Black);
            } else {
                let seen = self.watching.unwrap_or(at(PITCH, 0));
                let glance = |offset: i32| (offset / (PITCH / 2)).signum();
                let pupil = eye.offset(glance(seen.x - centre.x), glance(seen.y - centre.y));
                canvas.fill(Rect::around(pupil, 1), Black);
            }
        }
    }
}

fn skin(surface: &Surface) -> Colour {
    dither(&[Brown, Yellow], 1.9 * surface.light - 0.35, surface.at)
}

/// Stars that circle a head that has crashed, `age` of the way to fading.
pub fn draw_daze(canvas: &mut Canvas, head: Pos, age: f32) {
    for star in 0..5 {
        let (y, x) = (star as f32 * 1.257 + age * 5.0).sin_cos();
        let reach = 12.0 + 12.0 * age;
        let at = head.offset((x * reach) as i32, (y * reach) as i32);
        canvas.line(at.offset(-3, 0), at.offset(3, 0), White);
        canvas.line(at.offset(0, -3), at.offset(0, 3), White);
        canvas.fill(Rect::around(at, 1), Yellow);
    }
}
