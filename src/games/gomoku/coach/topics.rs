//! The habits that the coach names, and the terms that it uses.

use crate::teaching::{Term, Topic};
use crate::words::phrase;

pub const FIVES: &Topic = &Topic { name: phrase!(five_missed), habit: phrase!(five_missed_habit) };
pub const FOURS: &Topic =
    &Topic { name: phrase!(four_unblocked), habit: phrase!(four_unblocked_habit) };
pub const THREES: &Topic =
    &Topic { name: phrase!(three_unblocked), habit: phrase!(three_unblocked_habit) };
pub const OPEN_FOURS: &Topic =
    &Topic { name: phrase!(open_four_missed), habit: phrase!(open_four_missed_habit) };
pub const FAR: &Topic = &Topic { name: phrase!(far_away), habit: phrase!(far_away_habit) };
pub const SPENDING: &Topic = &Topic { name: phrase!(four_spent), habit: phrase!(four_spent_habit) };
pub const DOUBLES: &Topic =
    &Topic { name: phrase!(double_missed), habit: phrase!(double_missed_habit) };
pub const CROSSINGS: &Topic =
    &Topic { name: phrase!(double_allowed), habit: phrase!(double_allowed_habit) };
pub const ENDS: &Topic = &Topic { name: phrase!(block_ends), habit: phrase!(block_ends_habit) };
pub const ATTACK: &Topic = &Topic { name: phrase!(attacking), habit: phrase!(attacking_habit) };
pub const DEFENCE: &Topic = &Topic { name: phrase!(defending), habit: phrase!(defending_habit) };
pub const FOULS: &Topic = &Topic { name: phrase!(foul_points), habit: phrase!(foul_points_habit) };
pub const TWOS: &Topic = &Topic { name: phrase!(twos), habit: phrase!(twos_habit) };
pub const PLACING: &Topic = &Topic { name: phrase!(placing), habit: phrase!(placing_habit) };

pub const TERMS: &[Term] = &[
    Term::new("block-four", phrase!(four_term), phrase!(four_meaning)),
    Term::new("open-four", phrase!(open_four_term), phrase!(open_four_meaning)),
    Term::new("open-four", phrase!(open_three_term), phrase!(open_three_meaning)),
    Term::new("closed-three", phrase!(closed_three_term), phrase!(closed_three_meaning)),
    Term::new("two-jobs", phrase!(open_two_term), phrase!(open_two_meaning)),
    Term::new("initiative", phrase!(initiative_term), phrase!(initiative_meaning)),
    Term::new("two-threes", phrase!(two_threes_term), phrase!(two_threes_meaning)),
    Term::new("four-three", phrase!(four_and_three_term), phrase!(four_and_three_meaning)),
    Term::new("fours", phrase!(forced_win_term), phrase!(forced_win_meaning)),
    Term::new("quiet-win", phrase!(quiet_stone_term), phrase!(quiet_stone_meaning)),
    Term::new("fouls", phrase!(foul_term), phrase!(foul_meaning)),
    Term::new("fouls", phrase!(overline_term), phrase!(overline_meaning)),
];
