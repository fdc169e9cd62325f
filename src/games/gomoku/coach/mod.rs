//! What the coach knows of Gomoku.

mod initiative;
pub mod merits;
mod placing;
pub mod shapes;
mod tactics;
pub mod themes;

use super::rules::Position;
use crate::teaching::{Idea, Topic};
use crate::words::phrase;
use initiative::{is_as_useful, is_no_sharper, is_no_slower};

const FINISHING: &Topic = &Topic { name: phrase!(finishing), habit: phrase!(finishing_habit) };
const BLOCKING: &Topic = &Topic { name: phrase!(blocking), habit: phrase!(blocking_habit) };
const ENDS: &Topic = &Topic { name: phrase!(block_ends), habit: phrase!(block_ends_habit) };
const ATTACK: &Topic = &Topic { name: phrase!(attacking), habit: phrase!(attacking_habit) };
const DEFENCE: &Topic = &Topic { name: phrase!(defending), habit: phrase!(defending_habit) };
pub const FOULS: &Topic = &Topic { name: phrase!(foul_points), habit: phrase!(foul_points_habit) };
const TWOS: &Topic = &Topic { name: phrase!(twos), habit: phrase!(twos_habit) };
const PLACING: &Topic = &Topic { name: phrase!(placing), habit: phrase!(placing_habit) };

pub const IDEAS: &[Idea<Position>] = &[
    Idea::new("missed-five", FINISHING, tactics::missed_five),
    Idea::new("ignored-four", BLOCKING, tactics::ignored_four),
    Idea::new("ignored-three", BLOCKING, tactics::ignored_three),
    Idea::new("missed-open-four", FINISHING, tactics::missed_open_four),
    Idea::new("allows-foul", FOULS, tactics::allows_foul),
    Idea::new("missed-foul", FOULS, tactics::missed_foul),
    Idea::new("missed-double", ATTACK, tactics::missed_double),
    Idea::new("wrong-end", ENDS, tactics::wrong_end).answered_by(merits::right_end),
    Idea::new("allows-double", DEFENCE, tactics::allows_double).answered_by(merits::prevention),
    Idea::new("missed-fours", ATTACK, tactics::missed_fours),
    Idea::new("allows-fours", DEFENCE, tactics::allows_fours).answered_by(merits::prevention),
    Idea::new("missed-threats", ATTACK, tactics::missed_threats),
    Idea::new("allows-threats", DEFENCE, tactics::allows_threats).answered_by(merits::prevention),
    Idea::new("missed-build-up", ATTACK, tactics::missed_build_up),
    Idea::new("allows-build-up", DEFENCE, tactics::allows_build_up).answered_by(merits::prevention),
    Idea::new("far-from-fight", PLACING, placing::far_from_fight),
    Idea::new("allows-quiet-win", DEFENCE, tactics::allows_quiet_win)
        .answered_by(merits::prevention),
    Idea::new("missed-quiet-win", ATTACK, tactics::missed_quiet_win),
    Idea::new("idle-block", ENDS, placing::idle_block)
        .given(is_no_slower)
        .answered_by(merits::right_end),
    Idea::new("leaves-double", DEFENCE, initiative::leaves_double).given(is_no_sharper),
    Idea::new("gives-initiative", TWOS, initiative::gives_initiative),
    Idea::new("free-two", TWOS, initiative::free_two).answered_by(merits::prevention),
    Idea::new("missed-plan", ATTACK, initiative::missed_plan).given(is_as_useful),
    Idea::new("crossing-point", DEFENCE, placing::crossing_point).answered_by(merits::prevention),
    Idea::new("key-point", PLACING, placing::key_point).answered_by(merits::prevention),
    Idea::new("only-defends", PLACING, placing::only_defends)
        .answered_by(merits::block_that_builds),
    Idea::new("fewer-twos", PLACING, placing::fewer_twos)
        .given(is_no_slower)
        .answered_by(placing::more_twos),
    Idea::new("allows-twos", TWOS, placing::allows_twos).given(is_as_useful),
    Idea::new("leaves-attacks", TWOS, initiative::leaves_attacks)
        .answered_by(initiative::fewer_attacks),
    Idea::new("fewer-lines", PLACING, placing::fewer_lines),
    Idea::new("builds-less", PLACING, placing::builds_less).given(is_no_slower),
    Idea::new("hands-over", TWOS, initiative::hands_over).given(is_no_sharper),
    Idea::new("slow-move", TWOS, initiative::slow_move)
        .given(is_no_slower)
        .answered_by(initiative::keeps_attacking),
];
