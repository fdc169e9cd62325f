//! The clocks of a GGF game.

use super::brackets::{self, Dialect};
use crate::model::{Clock, Side, in_seconds};
use std::time::Duration;

/// Black's and White's, where a game has them.
#[derive(Clone, Copy, Default)]
pub struct Clocks(pub [Option<Clock>; 2]);

impl Clocks {
    /// After the last move.
    pub fn of(ggf: &str) -> Self {
        let mut clocks = Self::default();
        let game = &ggf[brackets::next_game(ggf, 0).unwrap_or(ggf.len())..];
        // Whoever reads the moves reports what is wrong with the text.
        _ = brackets::main_line(game, Dialect::Ggf, |name, value| {
            clocks.hear(name, value);
            Ok(())
        });
        clocks
    }

    /// Takes in a property of the game.
    pub(super) fn hear(&mut self, name: &str, value: &str) {
        match name {
            "TI" => self.0 = [parse(value); 2],
            "TB" => self.0[Side::Black as usize] = parse(value),
            "TW" => self.0[Side::White as usize] = parse(value),
            "B" => self.charge(Side::Black, value),
            "W" => self.charge(Side::White, value),
            _ => {}
        }
    }

    /// Takes off the time of a move, which is written `square/evaluation/time`.
    pub fn charge(&mut self, side: Side, mv: &str) {
        if let Some(clock) = &mut self.0[side as usize] {
            *clock = clock.after(mv.split('/').nth(2).and_then(time).unwrap_or_default());
        }
    }
}

/// `15:00/0:05/2:00` is the time, the increment, and a grace that only spares the score.
/// No time at all is no clock.
pub(super) fn parse(value: &str) -> Option<Clock> {
    let mut fields = value.split('/').map(|field| time(field).unwrap_or_default());
    let clock = Clock { left: fields.next()?, increment: fields.next().unwrap_or_default() };
    (!clock.left.is_zero() || !clock.increment.is_zero()).then_some(clock)
}

/// What [`parse`] reads.
pub(super) fn write(clock: Option<Clock>) -> String {
    let field = |time: Duration| match (time.as_secs(), time.subsec_millis()) {
        (seconds, 0) => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => in_seconds(time).to_string(),
    };
    clock.map_or("0".into(), |clock| {
        format!("{}/{}/0:00", field(clock.left), field(clock.increment))
    })
}

/// Seconds, with any minutes, hours and days before them: `1.02:03:04.5`.
fn time(field: &str) -> Option<Duration> {
    let field = field.split(',').next()?.trim();
    let has_days = field.matches(':').count() == 2;
    let days = field.split_once('.').filter(|(days, _)| has_days && !days.contains(':'));
    let (days, rest) = days.unwrap_or(("0", field));
    let hours = 24.0 * days.parse::<f64>().ok()?;
    let seconds =
        rest.split(':').try_fold(0.0, |sum, it| Some(60.0 * sum + it.parse::<f64>().ok()?));
    crate::model::seconds(&(3600.0 * hours + seconds?).to_string())
}
