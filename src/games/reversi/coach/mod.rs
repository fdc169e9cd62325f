//! What the coach knows of Reversi.

mod corners;
mod ending;
pub mod merits;
mod mobility;
mod outlook;
mod provisos;
mod terms;
pub mod themes;

use super::rules::Position;
use crate::teaching::{Idea, Topic};
use crate::words::phrase;
use provisos::{is_as_quiet, is_as_thin, is_level, is_level_or_solved};

const CORNERS: &Topic = &Topic { name: phrase!(corner_given), habit: phrase!(corner_given_habit) };
const TAKING: &Topic = &Topic { name: phrase!(corner_timing), habit: phrase!(corner_timing_habit) };
const BESIDE: &Topic = &Topic { name: phrase!(beside_corner), habit: phrase!(beside_corner_habit) };
const EDGES: &Topic = &Topic { name: phrase!(edges), habit: phrase!(edges_habit) };
const OPENING: &Topic = &Topic { name: phrase!(moves_given), habit: phrase!(moves_given_habit) };
const RUNNING: &Topic = &Topic { name: phrase!(own_moves), habit: phrase!(own_moves_habit) };
const QUIET: &Topic = &Topic { name: phrase!(loud_moves), habit: phrase!(loud_moves_habit) };
const STABLE: &Topic = &Topic { name: phrase!(stable_discs), habit: phrase!(stable_discs_habit) };
const PARITY: &Topic = &Topic { name: phrase!(last_moves), habit: phrase!(last_moves_habit) };

pub const IDEAS: &[Idea<Position>] = &[
    Idea::new("gives-corner", CORNERS, corners::gives_corner).answered_by(corners::kept_shut),
    Idea::new("missed-corner", TAKING, corners::missed_corner).given(is_level),
    Idea::new("x-square", BESIDE, corners::x_square),
    Idea::new("wedge", EDGES, corners::wedge),
    Idea::new("c-square", BESIDE, corners::c_square),
    Idea::new("loses-corner", CORNERS, corners::loses_corner),
    Idea::new("corner-too-soon", TAKING, corners::corner_too_soon).given(is_as_thin),
    Idea::new("missed-pass", OPENING, mobility::missed_pass),
    Idea::new("forced-to-pass", RUNNING, mobility::forced_to_pass),
    Idea::new("private-region", PARITY, ending::private_region).given(is_as_quiet),
    Idea::new("parity", PARITY, ending::parity).given(is_as_quiet).answered_by(ending::odd_region),
    Idea::new("breaks-wall", OPENING, mobility::breaks_wall)
        .given(is_level)
        .answered_by(mobility::fewer_moves),
    Idea::new("greed", QUIET, mobility::greed).given(is_level).answered_by(mobility::fewer_flips),
    Idea::new("opens-moves", OPENING, mobility::opens_moves)
        .given(is_as_quiet)
        .answered_by(mobility::fewer_moves),
    Idea::new("frontier", QUIET, mobility::frontier)
        .given(is_level)
        .answered_by(mobility::thinner_wall),
    Idea::new("missed-quiet", QUIET, mobility::missed_quiet)
        .given(is_level)
        .answered_by(mobility::quiet_move),
    Idea::new("gives-tempo", OPENING, mobility::gives_tempo)
        .given(is_as_quiet)
        .answered_by(mobility::denies_reply),
    Idea::new("missed-corner-line", TAKING, corners::missed_corner_line)
        .given(is_level_or_solved)
        .answered_by(corners::wins_corner),
    Idea::new("loses-corner-later", CORNERS, corners::loses_corner_later),
    Idea::new("runs-out", RUNNING, outlook::runs_out)
        .given(is_level)
        .answered_by(outlook::more_left),
    Idea::new("early-c-square", BESIDE, corners::early_c_square),
    Idea::new("key-square", OPENING, mobility::key_square)
        .given(is_as_thin)
        .answered_by(mobility::denies_reply),
    Idea::new("loses-edge", EDGES, ending::loses_edge)
        .given(is_level_or_solved)
        .answered_by(ending::keeps_edge),
    Idea::new("stable-discs", STABLE, ending::stable_discs)
        .given(is_level)
        .answered_by(ending::more_stable),
    Idea::new("last-move", PARITY, ending::last_move)
        .given(is_as_quiet)
        .answered_by(ending::moves_last),
    Idea::new("sweep", STABLE, ending::sweep).given(is_level_or_solved),
    Idea::new("lets-off", OPENING, outlook::lets_off)
        .given(is_level)
        .answered_by(outlook::squeezes),
    Idea::new("long-wall", QUIET, outlook::long_wall)
        .given(is_level)
        .answered_by(outlook::short_wall),
    Idea::new("few-targets", OPENING, outlook::few_targets)
        .given(is_level)
        .answered_by(outlook::more_targets),
];
