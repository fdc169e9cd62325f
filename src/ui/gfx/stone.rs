//! Round stones, lit from the top left.

use super::{Canvas, Colour, Pos, Rect, Sprite};
use std::cell::RefCell;
use std::collections::HashMap;
use std::f32::consts::FRAC_1_SQRT_2;

/// From 0, black, to 6, white. An even tone is one grey, and an odd one a chequer of two: at this
/// size, any finer dither reads as dirt.
type Tone = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    Black,
    White,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Look {
    stone: Stone,
    radius: i32,
    /// It is less than the radius while the stone turns over.
    half_width: i32,
    is_ghost: bool,
}

impl Canvas {
    /// A stone `2 * radius + 1` pixels across, with its shadow.
    pub fn stone(&mut self, stone: Stone, centre: Pos, radius: i32) {
        self.turned_stone(stone, centre, radius, radius);
    }

    /// A stone part way through turning over.
    pub fn turned_stone(&mut self, stone: Stone, centre: Pos, radius: i32, half_width: i32) {
        self.draw_look(Look { stone, radius, half_width, is_ghost: false }, centre);
    }

    /// A see-through stone, for a move not yet made.
    pub fn ghost_stone(&mut self, stone: Stone, centre: Pos, radius: i32) {
        self.draw_look(Look { stone, radius, half_width: radius, is_ghost: true }, centre);
    }

    fn draw_look(&mut self, look: Look, centre: Pos) {
        thread_local!(static SPRITES: RefCell<HashMap<Look, Sprite>> = RefCell::default());
        SPRITES.with_borrow_mut(|sprites| {
            let area = Rect::around(Pos::default(), look.radius + 1);
            let paint = || Sprite::from_fn(area, |at| look.pixel(at));
            self.sprite(sprites.entry(look).or_insert_with(paint), centre);
        });
    }
}

impl Look {
    fn pixel(self, at: Pos) -> Option<Colour> {
        let is_even = (at.x + at.y) & 1 == 0;
        if !self.covers(at) {
            return self.shades(at).then_some(Colour::Black);
        }
        let is_rim =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&(x, y)| !self.covers(at.offset(x, y)));
        let (x, y) = self.on_unit_disc(at);
        let tone = match (self.stone, self.is_ghost) {
            (Stone::Black, true) => return (is_even || is_rim).then_some(Colour::Black),
            (Stone::White, true) => return (is_even || is_rim).then_some(Colour::White),
            (Stone::Black, false) if is_rim => 0,
            (Stone::Black, false) => self.slate(x, y),
            (Stone::White, false) if is_rim => self.shell_rim(x, y),
            (Stone::White, false) => self.shell(x, y),
        };
        Some(Colour::GREYS[(tone + usize::from(is_even)) / 2])
    }

    /// Slate shows its shape by a glint in a soft sheen, and by light thrown back from the board.
    fn slate(self, x: f32, y: f32) -> Tone {
        // The glint is an oval that lies along the rim.
        let (inwards, along) = ((x + y + 0.8) * FRAC_1_SQRT_2, (x - y) * FRAC_1_SQRT_2);
        let from_glint = (1.15 * inwards).hypot(0.8 * along);
        let pixel = 1.0 / self.radius as f32;
        let is_thrown_back = self.radius > 12
            && x.hypot(y) < 1.0 - 1.2 * pixel
            && (x + 0.2).hypot(y + 0.2) > 1.04 - pixel;
        match from_glint {
            d if d < 0.07 + 0.45 * pixel => 6,
            d if d < 0.14 + 0.55 * pixel => 4,
            _ if (x + 0.34).hypot(y + 0.34) < 0.34 => 2,
            _ if self.radius > 5 && (x + 0.25).hypot(y + 0.25) < 0.55 => 1,
            _ => usize::from(is_thrown_back),
        }
    }

    /// Shell shows its shape by a crescent of shade.
    fn shell(self, x: f32, y: f32) -> Tone {
        match (x + 0.25).hypot(y + 0.25) {
            d if d > 1.0 => 4,
            d if d > 0.76 && self.radius > 5 => 5,
            _ => 6,
        }
    }

    fn shell_rim(self, x: f32, y: f32) -> Tone {
        if self.radius < 4 && x + y < 0.5 { 6 } else { 4 }
    }

    /// Only shell casts a shadow. Slate would merge with its own, and no longer look round.
    fn shades(self, at: Pos) -> bool {
        let is_solid_shell = self.stone == Stone::White && !self.is_ghost;
        is_solid_shell && self.radius > 3 && self.covers(at.offset(-1, -1))
    }

    fn covers(self, at: Pos) -> bool {
        let (x, y) = self.on_unit_disc(at);
        x * x + y * y <= 1.0
    }

    fn on_unit_disc(self, at: Pos) -> (f32, f32) {
        (at.x as f32 / (self.half_width as f32 + 0.4), at.y as f32 / (self.radius as f32 + 0.4))
    }
}
