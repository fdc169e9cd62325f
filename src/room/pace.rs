//! Holding somebody to a rate.

use super::limits::Rate;
use std::time::Duration;

/// When all that has been counted so far is paid off.
#[derive(Clone, Copy, Default)]
pub struct Pace(Duration);

impl Pace {
    pub fn allows(self, rate: Rate, now: Duration) -> bool {
        self.0 + rate.pause <= now + rate.pause * rate.burst
    }

    /// Counts one more, and returns whether it was allowed.
    pub fn count(&mut self, rate: Rate, now: Duration) -> bool {
        let is_allowed = self.allows(rate, now);
        if is_allowed {
            self.0 = self.0.max(now) + rate.pause;
        }
        is_allowed
    }

    pub fn is_paid(self, now: Duration) -> bool {
        self.0 <= now
    }
}
