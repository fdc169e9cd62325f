//! A 16-colour canvas, and what is drawn on it: shapes, fonts, stones and bitmaps.

mod bitmap;
mod canvas;
mod colour;
mod font;
mod geometry;
mod lettering;
mod proof;
mod shapes;
mod sprite;
mod stone;
mod target;
mod triplex;

pub use canvas::Canvas;
pub use colour::{Colour, dither};
pub use font::Font;
pub use geometry::{Pos, Rect, SCREEN};
pub use lettering::label_width;
pub use proof::Printed;
pub use shapes::Bevel;
pub use sprite::Sprite;
pub use stone::Stone;
pub use target::{Target, Targets};
pub use triplex::Triplex;
