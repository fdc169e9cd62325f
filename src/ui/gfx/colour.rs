//! The VGA palette, and ordered dithering between its colours.

use super::Pos;

/// A palette index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Colour {
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    LightGrey,
    DarkGrey,
    LightBlue,
    LightGreen,
    LightCyan,
    LightRed,
    LightMagenta,
    Yellow,
    White,
}

impl Colour {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Black, Self::Blue, Self::Green, Self::Cyan,
        Self::Red, Self::Magenta, Self::Brown, Self::LightGrey,
        Self::DarkGrey, Self::LightBlue, Self::LightGreen, Self::LightCyan,
        Self::LightRed, Self::LightMagenta, Self::Yellow, Self::White,
    ];

    pub const GREYS: [Self; 4] = [Self::Black, Self::DarkGrey, Self::LightGrey, Self::White];

    /// The index's bits are intensity, red, green and blue. Only brown breaks the rule.
    pub const fn rgb(self) -> [u8; 3] {
        let index = self as u8;
        let light = (index >> 3) * 0x55;
        let green = if matches!(self, Self::Brown) { 0x55 } else { (index >> 1 & 1) * 0xaa };
        [(index >> 2 & 1) * 0xaa + light, green + light, (index & 1) * 0xaa + light]
    }
}

/// The colour at `at` of a shade from 0 (the first of `ramp`) to 1 (its last).
pub fn dither(ramp: &[Colour], shade: f32, at: Pos) -> Colour {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    let threshold = (f32::from(BAYER[(at.y & 3) as usize][(at.x & 3) as usize]) + 0.5) / 16.0;
    let last = ramp.len() - 1;
    ramp[((shade.clamp(0.0, 1.0) * last as f32 + threshold) as usize).min(last)]
}
