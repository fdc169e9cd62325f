//! What the puzzle screen's buttons do.

use crate::games::puzzle::Source;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose,
    GoTo(Source),
    Previous,
    Next,
    Reset,
    Undo,
    Redo,
    Hint,
    Close,
    Quit,
}
