//! What the three games draw alike.

mod lattice;
mod panel;
mod tube;

pub use lattice::{Lattice, along, between};
pub use panel::{away_from, draw_notice, draw_scores, draw_stars, draw_tips};
pub use tube::{Knot, Surface, draw_ball, draw_tube};

use crate::games::grid::Direction;
use crate::ui::{Canvas, Colour, Key, Pos};

/// The way that an arrow key or one of WASD points.
pub fn steering(key: Key) -> Option<Direction> {
    match key {
        Key::Up | Key::Char('w') => Some(Direction::Up),
        Key::Down | Key::Char('s') => Some(Direction::Down),
        Key::Left | Key::Char('a') => Some(Direction::Left),
        Key::Right | Key::Char('d') => Some(Direction::Right),
        _ => None,
    }
}

/// An arrowhead with a black edge.
pub fn draw_arrow(
    canvas: &mut Canvas,
    tip: Pos,
    direction: Direction,
    length: i32,
    colour: Colour,
) {
    canvas.arrowhead(along(tip, direction, 1, 0), direction.offset(), length + 2, Colour::Black);
    canvas.arrowhead(tip, direction.offset(), length, colour);
}

/// From 0 to 1, without pattern but always the same at one place: the grain of a texture.
pub fn grain(at: Pos) -> f32 {
    fastrand::Rng::with_seed((at.x as u64) << 32 ^ at.y as u64).f32()
}
