//! The clocks of a match.
//!
//! Each move notes the time that it left. So a move that is taken back gets its time back, and
//! every line has clocks of its own.

use super::{Happened, Match};
use crate::model::clock::Clock;
use crate::model::game::Cause;
use crate::model::rules::Rules;
use crate::model::side::{Outcome, Side};
use std::time::Duration;

/// From here down a player is warned.
pub const LOW_TIME: Duration = Duration::from_secs(10);

impl<R: Rules> Match<R> {
    /// Charges the time since the last tick. `now` counts from any fixed moment.
    pub fn tick(&mut self, now: Duration) -> Vec<Happened> {
        let elapsed = now.saturating_sub(self.last_tick.replace(now).unwrap_or(now));
        let Some(side) = self.timed_side() else { return Vec::new() };
        let left = |game: &Self| game.clock(side).map_or(Duration::MAX, |clock| clock.left);
        let before = left(self);
        self.set_spent(self.spent() + elapsed);
        if left(self).is_zero() {
            self.finish(Outcome::Win(side.other()), Cause::Time);
            return self.ending().map(Happened::Ended).into_iter().collect();
        }
        let is_low = before > LOW_TIME && left(self) <= LOW_TIME;
        is_low.then(|| Happened::TimeLow(self.due().0)).into_iter().collect()
    }

    /// Lets the time since the last tick go uncharged, as when it was spent in a menu.
    pub fn tick_paused(&mut self, now: Duration) -> Vec<Happened> {
        self.last_tick = None;
        self.tick(now)
    }

    fn is_timed(&self) -> bool {
        self.game().terms.clock.is_some() && !self.is_finished()
    }

    /// Whose clock may run. None does before the first move, or while the player looks back.
    pub fn timed_side(&self) -> Option<Side> {
        let has_begun =
            self.has_begun() || (self.game().opening_rule().is_some() && self.number() > 0);
        let is_due = self.is_timed() && self.is_at_end() && !self.is_over() && has_begun;
        is_due.then(|| self.acting_side())
    }

    pub fn acting_side(&self) -> Side {
        self.game().acting_side(self.shown())
    }

    /// The clock of `side` in the position shown.
    pub fn clock(&self, side: Side) -> Option<Clock> {
        let clock = self.game().clock(self.shown(), side)?;
        let is_running = self.spent.0 == self.shown() && side == self.acting_side();
        let spent = if is_running { self.spent.1 } else { Duration::ZERO };
        Some(Clock { left: clock.left.saturating_sub(spent), ..clock })
    }

    /// The time that has gone on the move at the end of the line that is followed.
    pub fn spent(&self) -> Duration {
        if self.spent.0 == self.end() { self.spent.1 } else { Duration::ZERO }
    }

    pub fn set_spent(&mut self, time: Duration) {
        self.spent = (self.end(), time);
    }

    /// What a move made now would leave, to the millisecond as it is stored.
    pub(super) fn left_after_move(&self) -> Option<Duration> {
        let clock = self.clock(self.acting_side()).filter(|_| self.is_timed())?;
        Some(Duration::from_millis(self.game().left_after(self.shown(), clock).as_millis() as u64))
    }
}
