//! What the coach knows of Reversi.

mod corners;
mod ending;
pub mod merits;
mod mobility;
mod provisos;
mod terms;
pub mod themes;
mod topics;

use super::rules::Position;
use crate::teaching::Subtlety::{Basic, Deep, Glaring, Plain, Skilled};
use crate::teaching::{Grade, Idea};
use provisos::{is_as_quiet, is_as_safe, is_as_thin, is_level, is_level_or_solved};
pub use topics::TERMS;
use topics::{
    C_SQUARES, CORNERS, EDGES, GREED, GUARDING, MOBILITY, PARITY, QUIET, STABLE, TAKING, TIMING,
    X_SQUARES,
};

pub const IDEAS: &[Idea<Position>] = &[
    Idea::new("gives-corner", Glaring, CORNERS, corners::gives_corner)
        .at_least(Grade::Slip)
        .answered_by(corners::kept_shut),
    Idea::new("missed-corner", Plain, TAKING, corners::missed_corner)
        .at_least(Grade::Slip)
        .given(is_level),
    Idea::new("x-square", Plain, X_SQUARES, corners::x_square).at_least(Grade::Slip),
    Idea::new("unguarded-corner", Basic, GUARDING, corners::unguarded_corner)
        .answered_by(corners::kept_shut),
    Idea::new("wedge", Skilled, EDGES, corners::wedge),
    Idea::new("c-square", Plain, C_SQUARES, corners::c_square).at_least(Grade::Slip),
    Idea::new("loses-corner", Skilled, GUARDING, corners::loses_corner),
    Idea::new("corner-too-soon", Deep, TIMING, corners::corner_too_soon).given(is_as_thin),
    Idea::new("missed-pass", Skilled, MOBILITY, mobility::missed_pass),
    Idea::new("forced-to-pass", Skilled, MOBILITY, mobility::forced_to_pass),
    Idea::new("private-region", Deep, PARITY, ending::private_region).given(is_as_quiet),
    Idea::new("parity", Skilled, PARITY, ending::parity)
        .given(is_as_quiet)
        .answered_by(ending::odd_region),
    Idea::new("early-c-square", Plain, C_SQUARES, corners::early_c_square).at_least(Grade::Slip),
    Idea::new("greed", Basic, GREED, mobility::greed)
        .at_least(Grade::Slip)
        .given(is_as_safe)
        .answered_by(mobility::fewer_flips),
    Idea::new("breaks-wall", Skilled, MOBILITY, mobility::breaks_wall).given(is_level),
    Idea::new("runs-out", Skilled, MOBILITY, mobility::runs_out).given(is_level),
    Idea::new("opens-moves", Skilled, MOBILITY, mobility::opens_moves).given(is_as_quiet),
    Idea::new("missed-quiet", Skilled, QUIET, mobility::missed_quiet)
        .given(is_level)
        .answered_by(mobility::quiet_move),
    Idea::new("frontier", Skilled, QUIET, mobility::frontier).given(is_level),
    Idea::new("gives-tempo", Deep, QUIET, mobility::gives_tempo)
        .given(is_as_quiet)
        .answered_by(mobility::denies_reply),
    Idea::new("missed-corner-line", Deep, TIMING, corners::missed_corner_line)
        .given(is_level_or_solved)
        .answered_by(corners::wins_corner),
    Idea::new("loses-corner-later", Deep, GUARDING, corners::loses_corner_later),
    Idea::new("key-square", Deep, QUIET, mobility::key_square)
        .given(is_as_thin)
        .answered_by(mobility::denies_reply),
    Idea::new("loses-edge", Deep, EDGES, ending::loses_edge).given(is_level_or_solved),
    Idea::new("last-move", Deep, PARITY, ending::last_move)
        .given(is_as_quiet)
        .answered_by(ending::moves_last),
    Idea::new("sweep", Deep, STABLE, ending::sweep).given(is_level_or_solved),
    Idea::new("corner-could-wait", Deep, TIMING, corners::corner_could_wait),
];
