//! When the clocks run.

use super::PlayScreen;
use crate::model::Side;
use crate::screens::Context;
use crate::screens::board::{Look, seat};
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
        game.timed_side().filter(|_| !is_stopped)
    }

    /// How long until the running clock shows another second.
    pub(super) fn next_second(&self, context: &Context) -> Option<Duration> {
        self.open_game().clock(self.running_side(context)?).map(seat::next_second)
    }
}
