//! A player's time.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::time::Duration;

/// What the computer never plans to use: enough for a busy machine, and for a long ending
/// played at a glance.
const RESERVE: Duration = Duration::from_secs(3);

/// It is stored as its two numbers of seconds: `180+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Clock {
    pub left: Duration,
    /// What each move adds.
    pub increment: Duration,
}

impl Clock {
    pub const MOST_MINUTES: u64 = 600;
    pub const MOST_INCREMENT: u64 = 300;

    pub const fn new(minutes: u64, increment: u64) -> Self {
        Self { left: Duration::from_secs(60 * minutes), increment: Duration::from_secs(increment) }
    }

    /// Whether a game can be set up with it.
    pub fn is_offered(self) -> bool {
        let most = Self::new(Self::MOST_MINUTES, Self::MOST_INCREMENT);
        !self.left.is_zero() && self.left <= most.left && self.increment <= most.increment
    }

    /// After a move that took `spent`.
    pub fn after(self, spent: Duration) -> Self {
        Self { left: self.left.saturating_sub(spent).saturating_add(self.increment), ..self }
    }

    /// The most that one move may take, if the time is to last for `moves` of them.
    pub fn share(self, moves: u32) -> Duration {
        let spare = self.left.saturating_sub(RESERVE);
        (spare / moves.max(1)).saturating_add(self.increment).min(spare / 2)
    }
}

/// A number of seconds, to the millisecond.
pub fn seconds(text: &str) -> Option<Duration> {
    let milliseconds = (1000.0 * text.trim().parse::<f64>().ok()?).round();
    (0.0..1e12).contains(&milliseconds).then(|| Duration::from_millis(milliseconds as u64))
}

/// What [`seconds`] reads.
pub fn in_seconds(time: Duration) -> impl Display {
    time.as_millis() as f64 / 1000.0
}

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}+{}", in_seconds(self.left), in_seconds(self.increment))
    }
}

impl From<Clock> for String {
    fn from(clock: Clock) -> Self {
        clock.to_string()
    }
}

impl TryFrom<String> for Clock {
    type Error = fmt::Error;

    fn try_from(text: String) -> Result<Self, fmt::Error> {
        let times = text.split_once('+').and_then(|(left, more)| seconds(left).zip(seconds(more)));
        times.map(|(left, increment)| Self { left, increment }).ok_or(fmt::Error)
    }
}

#[test]
fn shares_last_for_the_longest_game_even_if_each_is_overrun() {
    for mut clock in [Clock::new(1, 0), Clock::new(3, 2)] {
        for _ in 0..200 {
            let spent = clock.share(2) + Duration::from_millis(10);
            assert!(spent < clock.left, "{clock}");
            clock = clock.after(spent);
        }
    }
}
