//! The clocks of a game that is being played.
//!
//! Each move notes the time that it left. So a move that is taken back gets its time back, and
//! every line has clocks of its own.

use super::Sitting;
use crate::model::clock::Clock;
use crate::model::game::Cause;
use crate::model::rules::{Outcome, Rules, Side};
use std::time::Duration;

impl<R: Rules> Sitting<R> {
    fn is_timed(&self) -> bool {
        self.game.terms.clock.is_some() && !self.filing.is_record && !self.is_finished()
    }

    /// Whose clock may run. None does before the first move, or while the player looks back.
    pub fn timed_side(&self) -> Option<Side> {
        let is_due = self.is_timed() && self.is_at_end() && !self.is_over() && self.has_begun();
        is_due.then(|| self.position().turn())
    }

    /// The clock of `side` in the position shown.
    pub fn clock(&self, side: Side) -> Option<Clock> {
        let clock = self.game.clock(self.shown, side)?;
        let is_running = self.spent.0 == self.shown && side == self.position().turn();
        let spent = if is_running { self.spent.1 } else { Duration::ZERO };
        Some(Clock { left: clock.left.saturating_sub(spent), ..clock })
    }

    /// The time that has gone on the move at the end of the line that is followed.
    pub fn spent(&self) -> Duration {
        if self.spent.0 == self.end { self.spent.1 } else { Duration::ZERO }
    }

    pub fn set_spent(&mut self, time: Duration) {
        self.spent = (self.end, time);
    }

    /// Ends the game if the side to move has no time left, and says whether it has.
    pub fn call_flag(&mut self) -> bool {
        let is_out = |&side: &Side| self.clock(side).is_some_and(|clock| clock.left.is_zero());
        let loser = self.timed_side().filter(is_out);
        loser.inspect(|loser| self.finish(Outcome::Win(loser.other()), Cause::Time)).is_some()
    }

    /// What a move made now would leave, to the millisecond as it is stored.
    pub(super) fn left_after_move(&self) -> Option<Duration> {
        let is_played = self.is_timed() && self.swap2().is_none();
        let clock = self.clock(self.position().turn()).filter(|_| is_played)?;
        Some(Duration::from_millis(clock.after(Duration::ZERO).left.as_millis() as u64))
    }
}
