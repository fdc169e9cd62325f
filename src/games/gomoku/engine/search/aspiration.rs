//! Searching within a narrow window, which widens until it holds the value.

use super::Node;
use crate::games::gomoku::engine::score::{PROVED, Value, WIN, is_proved};

/// Half the width of the first window around the last depth's value.
const ASPIRATION: Value = 40;

/// The value that `search` finds at `depth`, where it found `last` before. `None` if it gives up.
pub fn aspire(
    last: Value,
    depth: f32,
    mut search: impl FnMut(Node) -> Option<Value>,
) -> Option<Value> {
    if last >= PROVED {
        return search(Node { alpha: last, ..Node::open(depth) });
    }
    let mut width =
        if depth < 4.0 || is_proved(last) { 2 * WIN } else { ASPIRATION + last.abs() / 8 };
    let (mut alpha, mut beta) = ((last - width).max(-WIN), (last + width).min(WIN));
    loop {
        let value = search(Node { alpha, beta, ..Node::open(depth) })?;
        width *= 2;
        if value >= PROVED || alpha < value && value < beta {
            return Some(value);
        } else if value <= alpha {
            alpha = if is_proved(value) { -WIN } else { (value - width).max(-WIN) };
        } else {
            beta = (value + width).min(WIN);
        }
    }
}
