//! When the clocks run, and how they are shown.

use super::PlayScreen;
use super::reply::Reply;
use crate::model::Side;
use crate::screens::board::Duel;
use crate::screens::{Context, FRAME};
use crate::ui::{Canvas, Colour, Event, Font, Rect, Sound};
use std::time::Duration;

/// From here down a clock is red, and a person hears it once.
const LOW: Duration = Duration::from_secs(10);
/// All that a kill can give back to a player.
const SAVE_EVERY: u64 = 5;

impl<R: Duel> PlayScreen<R> {
    /// Whose clock runs now. Menus, questions and the coach stop it, and so does the pause
    /// before a move that the computer has already found.
    pub(super) fn running_side(&self, context: &Context) -> Option<Side> {
        let is_held = context.is_menu_open
            || self.is_paused
            || self.question.is_some()
            || self.offer.is_some()
            || !self.coaching.is_silent()
            || !self.reply.as_ref().is_none_or(Reply::is_thinking);
        self.sitting.timed_side().filter(|_| !is_held)
    }

    /// Charges the time since the last event. The computer's flag waits for [`Self::tick`],
    /// since its move may have been ready in time.
    pub(super) fn run_clock(&mut self, context: &mut Context) {
        let Some(since) = self.running_since.take() else { return };
        let left = |screen: &Self| screen.sitting.clock(screen.sitting.position().turn());
        let (before, spent) = (left(self), self.sitting.spent());
        self.sitting.set_spent(spent + context.now.saturating_sub(since));
        if self.reply.is_some() {
            return;
        }
        if self.sitting.call_flag() {
            return self.after_move(context);
        }
        if before.zip(left(self)).is_some_and(|(was, is)| was.left > LOW && is.left <= LOW) {
            context.sound(Sound::Hurry);
        }
        if spent.as_secs() / SAVE_EVERY != self.sitting.spent().as_secs() / SAVE_EVERY {
            self.keep(context);
        }
    }

    /// Once `event` has been dealt with. A dialog hides all events from here, ticks too.
    pub(super) fn restart_clock(&mut self, event: Event, context: &mut Context) {
        if event != Event::FocusLost {
            self.running_since = self.running_side(context).map(|_| context.now);
        } else if self.sitting.timed_side().is_some() {
            self.keep(context);
        }
    }

    /// How long until the running clock shows another second.
    pub(super) fn next_second(&self, context: &Context) -> Option<Duration> {
        let clock = self.sitting.clock(self.running_side(context)?)?;
        let Some(since) = self.running_since else { return Some(FRAME) };
        let left = clock.left.saturating_sub(context.now.saturating_sub(since));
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
    let (face, ink) = match (left <= LOW, is_running) {
        (true, _) => (Colour::Red, Colour::White),
        (_, true) => (Colour::Black, Colour::Yellow),
        _ => (Colour::Black, Colour::LightGrey),
    };
    canvas.fill(area, face);
    canvas.centred_text(Font::Normal, area.centre(), text, ink);
}
