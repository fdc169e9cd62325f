//! The habits that the coach names, and the terms that it uses.

use crate::teaching::{Term, Topic};
use crate::words::phrase;

pub const CORNERS: &Topic =
    &Topic { name: phrase!(corner_given), habit: phrase!(corner_given_habit) };
pub const TAKING: &Topic =
    &Topic { name: phrase!(corner_missed), habit: phrase!(corner_missed_habit) };
pub const X_SQUARES: &Topic =
    &Topic { name: phrase!(on_x_square), habit: phrase!(on_x_square_habit) };
pub const C_SQUARES: &Topic =
    &Topic { name: phrase!(on_c_square), habit: phrase!(on_c_square_habit) };
pub const GUARDING: &Topic =
    &Topic { name: phrase!(corner_unguarded), habit: phrase!(corner_unguarded_habit) };
pub const GREED: &Topic = &Topic { name: phrase!(grabbing), habit: phrase!(grabbing_habit) };
pub const TIMING: &Topic =
    &Topic { name: phrase!(corner_timing), habit: phrase!(corner_timing_habit) };
pub const EDGES: &Topic = &Topic { name: phrase!(edges), habit: phrase!(edges_habit) };
pub const MOBILITY: &Topic =
    &Topic { name: phrase!(moves_given), habit: phrase!(moves_given_habit) };
pub const QUIET: &Topic = &Topic { name: phrase!(loud_moves), habit: phrase!(loud_moves_habit) };
pub const STABLE: &Topic =
    &Topic { name: phrase!(stable_discs), habit: phrase!(stable_discs_habit) };
pub const PARITY: &Topic = &Topic { name: phrase!(last_moves), habit: phrase!(last_moves_habit) };

pub const TERMS: &[Term] = &[
    Term::new("passing", phrase!(pass_term), phrase!(pass_meaning)),
    Term::new("x-squares", phrase!(x_square_term), phrase!(x_square_meaning)),
    Term::new("c-squares", phrase!(c_square_term), phrase!(c_square_meaning)),
    Term::new("stable", phrase!(stable_term), phrase!(stable_meaning)),
    Term::new("quiet-moves", phrase!(quiet_move_term), phrase!(quiet_move_meaning)),
    Term::new("walls", phrase!(wall_term), phrase!(wall_meaning)),
    Term::new("safe-moves", phrase!(safe_move_term), phrase!(safe_move_meaning)),
    Term::new("wedges", phrase!(wedge_term), phrase!(wedge_meaning)),
    Term::new("parity", phrase!(region_term), phrase!(region_meaning)),
    Term::new("waiting", phrase!(spare_move_term), phrase!(spare_move_meaning)),
];
