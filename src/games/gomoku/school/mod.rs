//! Gomoku at the school.

mod attack;
mod basics;
mod building;
mod defence;
mod openings;
mod renju;
mod tournament;

use crate::model::Level;
use crate::teaching::{Chapter, Lesson};
use crate::words::phrase;

pub const LESSONS: &[Lesson] = &[
    basics::FIVE,
    basics::BLOCK_FOUR,
    basics::OPEN_FOUR,
    basics::BLOCK_THREE,
    building::TWO_JOBS,
    building::TWOS,
    building::ROOM,
    building::CLOSED_THREE,
    attack::TWO_THREES,
    attack::FOUR_THREE,
    attack::TWO_FOURS,
    attack::CROSSINGS,
    basics::WHICH_END,
    building::INITIATIVE,
    building::SAVE_THREATS,
    attack::FOURS,
    defence::COUNTER,
    defence::STOP_FOURS,
    attack::THREATS,
    attack::QUIET_WIN,
    openings::DIRECT,
    openings::INDIRECT,
    renju::FOULS,
    renju::FOUL_TRAPS,
    tournament::SWAP2,
    tournament::OFFERS,
    tournament::SOOSORV,
    tournament::TARAGUCHI,
];

pub const CHAPTERS: &[Chapter] = &[
    Chapter { name: phrase!(gomoku_chapter_1), opponent: Level::LADDER[0] },
    Chapter { name: phrase!(gomoku_chapter_2), opponent: Level::LADDER[2] },
    Chapter { name: phrase!(gomoku_chapter_3), opponent: Level::LADDER[3] },
    Chapter { name: phrase!(gomoku_chapter_4), opponent: Level::LADDER[4] },
    Chapter { name: phrase!(gomoku_chapter_5), opponent: Level::LADDER[5] },
    Chapter { name: phrase!(gomoku_chapter_6), opponent: Level::LADDER[6] },
    Chapter { name: phrase!(gomoku_chapter_7), opponent: Level::LADDER[7] },
];
