//! The lands that the course passes through, one for each chapter.

use crate::ui::Colour::{
    self, Black, Blue, Brown, Cyan, DarkGrey, Green, LightBlue, LightCyan, LightGreen, LightGrey,
    LightMagenta, LightRed, Magenta, Red, White, Yellow,
};
use crate::ui::{Canvas, Pos, Rect, dither};

/// Where the ground begins, from the top of a land.
const HORIZON: i32 = 36;

struct Land {
    sky: &'static [Colour],
    hills: &'static [Colour],
    /// How high they rise, and whether they come to points.
    height: f32,
    is_steep: bool,
    ground: &'static [Colour],
    /// It draws something that stands with its foot on a place.
    prop: fn(&mut Canvas, Pos),
}

const LANDS: [Land; 6] = [
    Land {
        sky: &[LightCyan, White],
        hills: &[LightGreen, Green],
        height: 12.0,
        is_steep: false,
        ground: &[LightGreen, LightGreen, Green],
        prop: flower,
    },
    Land {
        sky: &[LightCyan, LightCyan, Yellow],
        hills: &[Cyan, Green],
        height: 16.0,
        is_steep: false,
        ground: &[LightGreen, Green, Green],
        prop: tree,
    },
    Land {
        sky: &[LightBlue, LightCyan],
        hills: &[LightBlue, Blue],
        height: 2.0,
        is_steep: false,
        ground: &[White, Yellow, Yellow],
        prop: parasol,
    },
    Land {
        sky: &[LightRed, Yellow],
        hills: &[Brown, Red],
        height: 18.0,
        is_steep: false,
        ground: &[Yellow, Brown],
        prop: cactus,
    },
    Land {
        sky: &[LightBlue, LightCyan],
        hills: &[White, LightGrey, DarkGrey],
        height: 28.0,
        is_steep: true,
        ground: &[White, White, LightCyan],
        prop: pine,
    },
    Land {
        sky: &[Black, Blue],
        hills: &[Magenta, Blue],
        height: 20.0,
        is_steep: true,
        ground: &[Blue, LightBlue],
        prop: lantern,
    },
];

fn stem(canvas: &mut Canvas, foot: Pos, width: i32, height: i32, colour: Colour) {
    canvas.fill(Rect::sized(foot.offset(-width / 2, -height), width, height), colour);
}

fn flower(canvas: &mut Canvas, foot: Pos) {
    stem(canvas, foot, 1, 9, Green);
    let colour = if foot.x % 2 == 0 { LightRed } else { LightMagenta };
    for (dx, dy) in [(-3, 0), (3, 0), (0, -3), (0, 3)] {
        canvas.disc(foot.offset(dx, dy - 12), 2, colour);
    }
    canvas.disc(foot.offset(0, -12), 1, Yellow);
}

fn tree(canvas: &mut Canvas, foot: Pos) {
    stem(canvas, foot, 3, 9, Brown);
    for (shift, radius, colour) in [(0, 9, Black), (0, 8, Green), (-3, 3, LightGreen)] {
        canvas.disc(foot.offset(shift, shift - 16), radius, colour);
    }
}

fn parasol(canvas: &mut Canvas, foot: Pos) {
    stem(canvas, foot, 1, 14, Black);
    for at in Rect::new(-10, -10, 10, 0).positions().filter(|at| at.x * at.x + at.y * at.y <= 100) {
        canvas
            .set(foot.offset(at.x, at.y - 13), if (at.x + 10) / 4 % 2 == 0 { Red } else { White });
    }
}

fn cactus(canvas: &mut Canvas, foot: Pos) {
    stem(canvas, foot, 5, 22, Green);
    for (dx, rise) in [(-6, 7), (6, 10)] {
        stem(canvas, foot.offset(dx, -rise), 3, 9, Green);
        stem(canvas, foot.offset(dx / 2, -rise), 5, 3, Green);
    }
    stem(canvas, foot.offset(-1, 0), 1, 21, LightGreen);
}

fn pine(canvas: &mut Canvas, foot: Pos) {
    stem(canvas, foot, 3, 5, Brown);
    for (rise, length) in [(15, 11), (19, 9), (23, 7)] {
        canvas.arrowhead(foot.offset(0, -rise), (0, -1), length, Green);
    }
    canvas.arrowhead(foot.offset(0, -23), (0, -1), 3, White);
}

fn lantern(canvas: &mut Canvas, foot: Pos) {
    stem(canvas, foot, 1, 22, Black);
    for (radius, colour) in [(6, Red), (4, LightRed), (2, Yellow)] {
        canvas.disc(foot.offset(0, -15), radius, colour);
    }
}

/// `props` are where things may stand, clear of the path.
pub fn draw(canvas: &mut Canvas, area: Rect, chapter: usize, props: impl Iterator<Item = Pos>) {
    let land = &LANDS[chapter % LANDS.len()];
    for x in area.x0..=area.x1 {
        let wave = |length: f32| (x as f32 / length + chapter as f32).sin();
        let swell = |length| {
            if land.is_steep { 1.0 - wave(length).abs() } else { 0.5 + wave(length) / 2.0 }
        };
        let ridge = HORIZON as f32 - 4.0 - land.height * (0.7 * swell(31.0) + 0.3 * swell(13.0));
        for y in area.y0..=area.y1 {
            let (at, drop) = (Pos::new(x, y), (y - area.y0) as f32);
            let below = drop - HORIZON as f32;
            let is_star = land.sky[0] == Black && (x * x * 7 + y * y * 13 + x * y) % 193 == 0;
            let colour = match () {
                _ if below >= 0.0 => {
                    dither(land.ground, below / (area.height() - HORIZON) as f32, at)
                }
                _ if drop >= ridge => dither(land.hills, 1.0 + below / (land.height + 4.0), at),
                _ if is_star => White,
                _ => dither(land.sky, drop / HORIZON as f32, at),
            };
            canvas.set(at, colour);
        }
    }
    props.for_each(|foot| (land.prop)(canvas, foot));
}
