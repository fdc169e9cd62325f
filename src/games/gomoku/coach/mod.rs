//! What the coach knows of Gomoku.

mod initiative;
pub mod merits;
mod placing;
pub mod shapes;
pub mod tactics;
pub mod themes;
mod topics;

use super::rules::Position;
use crate::teaching::Subtlety::{Basic, Deep, Glaring, Plain, Skilled};
use crate::teaching::{Grade, Idea};
use initiative::{is_as_useful, is_no_sharper, is_no_slower};
use merits::prevention;
pub use topics::TERMS;
use topics::{
    ATTACK, CROSSINGS, DEFENCE, DOUBLES, ENDS, FAR, FIVES, FOULS, FOURS, OPEN_FOURS, PLACING,
    SPENDING, THREES, TWOS,
};

pub const IDEAS: &[Idea<Position>] = &[
    Idea::new("missed-five", Glaring, FIVES, tactics::missed_five).at_least(Grade::Mistake),
    Idea::new("ignored-four", Glaring, FOURS, tactics::ignored_four).at_least(Grade::Blunder),
    Idea::new("ignored-three", Plain, THREES, tactics::ignored_three).at_least(Grade::Mistake),
    Idea::new("missed-open-four", Plain, OPEN_FOURS, tactics::missed_open_four)
        .at_least(Grade::Slip),
    Idea::new("far-from-fight", Basic, FAR, placing::far_from_fight).at_least(Grade::Mistake),
    Idea::new("allows-foul", Skilled, FOULS, tactics::allows_foul),
    Idea::new("missed-foul", Skilled, FOULS, tactics::missed_foul),
    Idea::new("missed-double", Basic, DOUBLES, tactics::missed_double),
    Idea::new("spent-four", Basic, SPENDING, initiative::spent_four),
    Idea::new("wrong-end", Skilled, ENDS, tactics::wrong_end).answered_by(merits::right_end),
    Idea::new("allows-double", Basic, CROSSINGS, tactics::allows_double).answered_by(prevention),
    Idea::new("missed-fours", Skilled, ATTACK, tactics::missed_fours),
    Idea::new("allows-fours", Skilled, DEFENCE, tactics::allows_fours).answered_by(prevention),
    Idea::new("missed-threats", Deep, ATTACK, tactics::missed_threats),
    Idea::new("allows-threats", Deep, DEFENCE, tactics::allows_threats).answered_by(prevention),
    Idea::new("missed-build-up", Deep, ATTACK, tactics::missed_build_up),
    Idea::new("allows-build-up", Deep, DEFENCE, tactics::allows_build_up).answered_by(prevention),
    Idea::new("allows-quiet-win", Deep, DEFENCE, tactics::allows_quiet_win).answered_by(prevention),
    Idea::new("missed-quiet-win", Deep, ATTACK, tactics::missed_quiet_win),
    Idea::new("idle-block", Skilled, ENDS, placing::idle_block)
        .given(is_no_slower)
        .answered_by(merits::right_end),
    Idea::new("leaves-double", Skilled, CROSSINGS, initiative::leaves_double).given(is_no_sharper),
    Idea::new("gives-initiative", Skilled, TWOS, initiative::gives_initiative),
    Idea::new("free-two", Skilled, TWOS, initiative::free_two).answered_by(prevention),
    Idea::new("missed-plan", Deep, ATTACK, initiative::missed_plan).given(is_as_useful),
    Idea::new("crossing-point", Skilled, CROSSINGS, placing::crossing_point)
        .answered_by(prevention),
    Idea::new("key-point", Deep, PLACING, placing::key_point).answered_by(prevention),
    Idea::new("only-defends", Skilled, PLACING, placing::only_defends)
        .answered_by(merits::block_that_builds),
];
