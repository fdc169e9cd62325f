//! What lies where on a canvas, for a finger.
//!
//! Each control says what it is as it draws itself, so no screen has code of its own for touch.

use super::{Pos, Rect};

/// A label on a board hides text too, and is narrower than this.
const NARROWEST_COVER: i32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A tap beside it counts too.
    Button,
    /// The same, for the button that stands for a right click.
    TakeBack,
    /// A board on which no stone can be placed just now.
    Board,
    /// A board on which one can, with its points this far apart.
    Points { pitch: i32 },
    /// A list, which a drag scrolls.
    Rows { height: i32 },
    /// A swipe is an arrow key. `is_chained` lets one stroke turn several times.
    Swipes { is_chained: bool },
    /// A tap brings up the keyboard.
    Field,
    /// It takes a finger as it would a mouse.
    Plain,
    /// It lies over what was drawn before.
    Cover,
}

/// In the order of drawing.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Targets(pub(super) Vec<(Rect, Target)>);

impl Targets {
    pub fn topmost(&self, at: Pos) -> Option<(Rect, Target)> {
        let stops = |area: Rect, target| target != Target::Cover || area.width() >= NARROWEST_COVER;
        self.0.iter().copied().rfind(|&(area, target)| area.contains(at) && stops(area, target))
    }

    /// Those that nothing covers in the middle.
    pub fn in_view(&self) -> impl Iterator<Item = (Rect, Target)> {
        self.0.iter().copied().filter(|&it| self.topmost(it.0.centre()) == Some(it))
    }

    pub fn has_board(&self) -> bool {
        self.0.iter().any(|&(_, target)| target == Target::Board)
    }
}
