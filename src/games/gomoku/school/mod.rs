//! Gomoku at the school.

mod attack;
mod basics;
mod building;
mod renju;

use crate::teaching::Lesson;

pub const LESSONS: &[Lesson] = &[
    basics::FIVE,
    basics::BLOCK_FOUR,
    basics::OPEN_FOUR,
    basics::BLOCK_THREE,
    building::TWO_JOBS,
    building::TWOS,
    attack::TWO_THREES,
    attack::FOUR_THREE,
    basics::WHICH_END,
    attack::CROSSINGS,
    building::SAVE_THREATS,
    attack::FOURS,
    attack::THREATS,
    attack::QUIET_WIN,
    renju::FOULS,
    renju::FOUL_TRAPS,
];
