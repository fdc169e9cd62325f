//! How long a move may take under a manager's time limits.

use crate::games::gomoku::engine::GomokuEngine;
use std::time::Duration;

/// The time that is kept back for the answer to reach the manager.
const RESERVE: Duration = Duration::from_millis(25);
/// The share of the game's remaining time that one move may take.
const MOVES_AHEAD: u32 = 14;

/// The limits that the manager has set. `None` is a limit that it has not set.
#[derive(Default)]
pub struct Clock {
    pub turn: Option<Duration>,
    /// Zero is no limit.
    pub game: Option<Duration>,
    pub left: Option<Duration>,
}

impl Clock {
    /// Counts down for a manager that does not send the time left.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.remaining().map(|left| left.saturating_sub(time));
    }

    pub fn allowance(&self) -> Duration {
        let turn = self.turn.unwrap_or(GomokuEngine::MASTER_TIME);
        let share = self.remaining().map(|left| left.saturating_sub(10 * RESERVE) / MOVES_AHEAD);
        let turn = turn - (RESERVE + turn / 100).min(turn / 2);
        share.map_or(turn, |share| share.min(turn))
    }

    fn remaining(&self) -> Option<Duration> {
        self.left.or(self.game).filter(|_| self.game != Some(Duration::ZERO))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowance(turn: u64, game: u64, left: Option<u64>) -> u128 {
        let time = |milliseconds| Some(Duration::from_millis(milliseconds));
        let clock = Clock { turn: time(turn), game: time(game), left: left.and_then(time) };
        clock.allowance().as_millis()
    }

    #[test]
    fn a_move_stays_inside_both_limits() {
        assert!((250..290).contains(&allowance(300, 0, None)));
        assert!((250..290).contains(&allowance(300, 0, Some(0))), "no limit on the game");
        assert!((300..1_000).contains(&allowance(30_000, 180_000, Some(10_000))));
        assert_eq!(allowance(0, 0, None), 0);
        assert_eq!(allowance(5_000, 180_000, Some(100)), 0);
    }

    #[test]
    fn a_whole_game_fits_its_limit_with_no_word_of_the_time_left() {
        let (mut clock, mut spent) = (Clock::default(), Duration::ZERO);
        clock.game = Some(Duration::from_secs(10));
        for _ in 0..200 {
            let time = clock.allowance() + Duration::from_millis(1);
            clock.spend(time);
            spent += time;
        }
        assert!(spent < Duration::from_secs(10), "{spent:?}");
    }
}
