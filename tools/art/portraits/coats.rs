//! What the creatures are made of, and how each material looks in light and in shade.

use crate::paint::blend;
use black_and_white_world::ui::Colour::{self, *};
use black_and_white_world::ui::Pos;

#[derive(Clone, Copy)]
pub enum Coat {
    Flat(Colour),
    /// A ramp, and the levels along it of deep shade, shade, plain light and highlight.
    Shaded(&'static [Colour], [f32; 4]),
}

/// How well lit a pixel is, from 0 in deep shade to 3 in a highlight.
#[derive(Clone, Copy)]
pub struct Tone(pub f32);

impl Tone {
    pub const PLAIN: Self = Self(2.0);
}

impl Coat {
    pub fn colour(self, Tone(tone): Tone, at: Pos) -> Colour {
        match self {
            Self::Flat(colour) => colour,
            Self::Shaded(ramp, levels) => {
                // Half tones are enough: finer patterns read as dirt on so small a face.
                let tone = (tone.clamp(0.0, 3.0) * 2.0).round() / 2.0;
                let level = (levels[tone.floor() as usize] + levels[tone.ceil() as usize]) / 2.0;
                blend(ramp, level, at)
            }
        }
    }
}

impl From<Colour> for Coat {
    fn from(colour: Colour) -> Self {
        Self::Flat(colour)
    }
}

const fn coat(ramp: &'static [Colour], levels: [f32; 4]) -> Coat {
    Coat::Shaded(ramp, levels)
}

pub const SNOW: Coat = coat(&[LightGrey, White], [0.0, 0.5, 1.0, 1.0]);
pub const ASH: Coat = coat(&[DarkGrey, LightGrey, White], [0.0, 0.5, 1.0, 1.5]);
pub const SLATE: Coat = coat(&[Black, DarkGrey, LightGrey], [0.5, 1.0, 1.0, 1.5]);
pub const SOOT: Coat = coat(&[Black, DarkGrey], [0.0, 0.0, 0.0, 1.0]);
pub const GOLD: Coat = coat(&[Brown, Yellow, White], [0.0, 0.5, 1.0, 1.5]);
pub const DOWN: Coat = coat(&[Brown, Yellow, White], [0.5, 1.0, 1.0, 1.5]);
pub const CREAM: Coat = coat(&[Brown, Yellow, White], [0.5, 1.0, 1.5, 2.0]);
pub const ORANGE: Coat = coat(&[Brown, LightRed, Yellow], [0.0, 0.5, 1.5, 1.5]);
pub const RUSSET: Coat = coat(&[Red, Brown, LightRed, Yellow], [0.5, 1.0, 1.5, 2.0]);
pub const UMBER: Coat = coat(&[Black, Brown, LightRed], [0.5, 0.7, 1.0, 1.5]);
pub const PINK: Coat = coat(&[Red, LightRed, White], [1.0, 1.3, 1.5, 1.7]);
pub const CORAL: Coat = coat(&[Red, LightRed, White], [0.0, 0.5, 1.0, 1.5]);
pub const CRIMSON: Coat = coat(&[Black, Red, LightRed], [0.5, 1.0, 1.0, 2.0]);
pub const FLAME: Coat = coat(&[Red, LightRed, Yellow], [0.0, 0.5, 1.0, 1.5]);
pub const LIME: Coat = coat(&[Green, LightGreen, Yellow], [0.0, 0.5, 1.0, 1.5]);
pub const LEAF: Coat = coat(&[Black, Green, LightGreen], [0.5, 0.7, 1.0, 2.0]);
pub const JADE: Coat = coat(&[Blue, Cyan, LightCyan], [0.3, 0.5, 1.0, 2.0]);
pub const SAPPHIRE: Coat = coat(&[Blue, LightBlue, LightCyan], [0.0, 0.5, 1.0, 1.5]);
