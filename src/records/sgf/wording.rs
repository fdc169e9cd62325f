//! A date or a result that says more than a game's own terms can, such as `RE[B+12]`.
//!
//! It is carried along in the first note, and written back for as long as it is true.

use super::read::{first_day, result};
use crate::model::{Cause, Ending, Game, NodeId, Outcome, Rules};

pub const DATE: &str = "DT";
pub const RESULT: &str = "RE";

/// Whether `value` would be lost if the property were written afresh from `game`.
pub fn says_more<R: Rules>(game: &Game<R>, name: &str, value: &str) -> bool {
    let date = &game.details.date;
    let adds = match (name, game.result) {
        (DATE, _) => {
            value != date && (value.contains(',') || value.starts_with(date)) && !date.is_empty()
        }
        (RESULT, None) => !value.is_empty(),
        (RESULT, Some(Ending { outcome: Outcome::Win(_), cause: Cause::Unstated })) => {
            !value.ends_with('+')
        }
        _ => false,
    };
    adds && is_true(game, name, value)
}

/// What was carried along under `name`, unless the game has since made it untrue.
pub fn carried<'a, R: Rules>(game: &'a Game<R>, name: &str) -> Option<&'a str> {
    let mut properties = game.tree.note(NodeId::ROOT).properties.iter();
    properties.find(|it| it.0 == name && is_true(game, name, &it.1)).map(|it| it.1.as_str())
}

fn is_true<R: Rules>(game: &Game<R>, name: &str, value: &str) -> bool {
    if name == DATE {
        first_day(value) == game.details.date
    } else {
        result(value) == game.ending()
    }
}
