//! Round things, lit from the top left and outlined in black: a snake, a line, an apple.

use crate::ui::{Canvas, Colour, Pos, Rect};

#[derive(Clone, Copy)]
pub struct Knot {
    pub at: Pos,
    pub radius: f32,
}

/// A pixel to be painted.
pub struct Surface {
    pub at: Pos,
    /// The index of the knot before it, and the share of the way to the next.
    pub along: f32,
    /// From 0 on the middle line to 1 at the edge.
    pub outward: f32,
    /// From 0 in shadow to 1 in the highlight.
    pub light: f32,
}

/// Where a pixel lies from the nearest point of one stretch of the middle line.
struct Offset {
    share: f32,
    radius: f32,
    x: f32,
    y: f32,
    /// How far inside the edge. It is negative outside.
    depth: f32,
}

fn offset(from: Knot, to: Knot, at: Pos) -> Offset {
    let (run, rise) = ((to.at.x - from.at.x) as f32, (to.at.y - from.at.y) as f32);
    let (x, y) = ((at.x - from.at.x) as f32, (at.y - from.at.y) as f32);
    let share = ((x * run + y * rise) / (run * run + rise * rise).max(1.0)).clamp(0.0, 1.0);
    let (x, y) = (x - share * run, y - share * rise);
    let radius = from.radius + share * (to.radius - from.radius) + 0.4;
    Offset { share, radius, x, y, depth: radius - (x * x + y * y).sqrt() }
}

/// A tube through `knots`. Stretches that do not follow each other must not touch.
pub fn draw_tube(canvas: &mut Canvas, knots: &[Knot], paint: impl Fn(Surface) -> Colour) {
    for (index, pair) in knots.windows(2).enumerate() {
        let (a, b) = (pair[0].at, pair[1].at);
        let reach = pair[0].radius.max(pair[1].radius) as i32 + 1;
        let area = Rect::new(a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y)).grown(reach);
        let near = &knots[index.saturating_sub(1)..knots.len().min(index + 3)];
        for at in area.positions() {
            let own = offset(pair[0], pair[1], at);
            let is_deeper = |other: &[Knot]| offset(other[0], other[1], at).depth > own.depth;
            if own.depth < 0.0 || near.windows(2).any(is_deeper) {
                continue;
            }
            let (x, y) = (own.x / own.radius, own.y / own.radius);
            let height = (1.0 - x * x - y * y).max(0.0).sqrt();
            let surface = Surface {
                at,
                along: index as f32 + own.share,
                outward: 1.0 - own.depth / own.radius,
                light: (0.82 * height - 0.4 * (x + y)).max(0.0),
            };
            canvas.set(at, if own.depth < 1.0 { Colour::Black } else { paint(surface) });
        }
    }
}

pub fn draw_ball(canvas: &mut Canvas, at: Pos, radius: f32, paint: impl Fn(Surface) -> Colour) {
    draw_tube(canvas, &[Knot { at, radius }; 2], paint);
}
