//! Where one picture of the screen differs from the next.

use crate::ui::{Canvas, Colour, Rect, SCREEN};

fn rows(canvas: &Canvas) -> impl Iterator<Item = &[Colour]> {
    canvas.pixels().chunks_exact(SCREEN.width() as usize)
}

/// A rectangle for each run of rows in which two screens differ.
pub fn differences(old: &Canvas, new: &Canvas) -> Vec<Rect> {
    /// Runs that are closer than this are joined, to keep their number small.
    const GAP: i32 = 16;
    let mut parts: Vec<Rect> = Vec::new();
    for (y, (old, new)) in (0..).zip(rows(old).zip(rows(new))) {
        let pairs = || old.iter().zip(new);
        // With no early exit, the compiler compares many pixels at a time.
        if pairs().fold(0, |bits, (&old, &new)| bits | (old as u8 ^ new as u8)) == 0 {
            continue;
        }
        let x0 = pairs().position(|(old, new)| old != new).unwrap_or(0) as i32;
        let x1 = pairs().rposition(|(old, new)| old != new).unwrap_or(0) as i32;
        match parts.last_mut() {
            Some(part) if y - part.y1 <= GAP => {
                *part = Rect::new(part.x0.min(x0), part.y0, part.x1.max(x1), y);
            }
            _ => parts.push(Rect::new(x0, y, x1, y)),
        }
    }
    parts
}

#[test]
fn changes_far_apart_are_separate_parts() {
    let (old, mut new) = (Canvas::screen(), Canvas::screen());
    assert_eq!(differences(&old, &new), []);
    for area in [Rect::new(30, 0, 40, 5), Rect::new(0, 9, 9, 20), Rect::new(639, 479, 639, 479)] {
        new.fill(area, Colour::Red);
    }
    assert_eq!(differences(&old, &new), [Rect::new(0, 0, 40, 20), Rect::new(639, 479, 639, 479)]);
}
