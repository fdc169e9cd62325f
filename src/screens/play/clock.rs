//! When the clocks run, and how they are shown.

use super::PlayScreen;
use crate::model::{LOW_TIME, Side};
use crate::screens::Context;
use crate::screens::board::Look;
use crate::ui::{Canvas, Colour, Font, Rect};
use std::time::Duration;

impl<R: Look> PlayScreen<R> {
    /// Whether a menu, a question or the coach keeps the player from the board.
    pub(super) fn is_paused(&self, context: &Context) -> bool {
        context.is_menu_open || self.question.is_some() || !self.coaching.is_silent()
    }

    /// Whose clock runs now.
    pub(super) fn running_side(&self, context: &Context) -> Option<Side> {
        let game = self.open_game().as_match()?;
        let is_stopped = self.is_paused(context) || self.table.is_waiting();
        game.timed_side().filter(|_| !is_stopped || game.game().terms.never_pauses)
    }

    /// How long until the running clock shows another second.
    pub(super) fn next_second(&self, context: &Context) -> Option<Duration> {
        let left = self.open_game().clock(self.running_side(context)?)?.left;
        Some(Duration::from_nanos(u64::from(left.subsec_nanos())) + Duration::from_millis(1))
    }
}

/// The seconds are rounded up, so that 0:00 is a fallen flag.
pub fn draw(canvas: &mut Canvas, area: Rect, left: Duration, is_running: bool) {
    let seconds = left.as_millis().div_ceil(1_000).min(100 * 3_600 - 1);
    let text = match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    let (face, ink) = match (left <= LOW_TIME, is_running) {
        (true, _) => (Colour::Red, Colour::White),
        (_, true) => (Colour::Black, Colour::Yellow),
        _ => (Colour::Black, Colour::LightGrey),
    };
    canvas.fill(area, face);
    canvas.centred_text(Font::Normal, area.centre(), text, ink);
}
