//! Reversi at the school.

mod basics;
mod edges;
mod moves;
mod opening;

use crate::model::Level;
use crate::teaching::{Chapter, Lesson};
use crate::words::phrase;

pub const LESSONS: &[Lesson] = &[
    basics::FLIPPING,
    basics::CORNERS,
    basics::GUARD,
    basics::X_SQUARES,
    basics::C_SQUARES,
    basics::SAFE_MOVES,
    basics::STABLE,
    basics::PASSING,
    moves::FEW_DISCS,
    opening::CENTRE,
    moves::QUIET_MOVES,
    moves::FRONTIER,
    opening::FIRST_OPENINGS,
    moves::WALLS,
    moves::SQUEEZE,
    moves::TEMPO,
    edges::WEDGES,
    edges::OWN_GAP,
    moves::DIAGONAL,
    edges::CUT_IN,
    edges::UNBALANCED,
    edges::COUNTING,
    edges::PARITY,
    edges::WAITING,
];

pub const CHAPTERS: &[Chapter] = &[
    Chapter { name: phrase!(reversi_chapter_1), opponent: Level::LADDER[0] },
    Chapter { name: phrase!(reversi_chapter_2), opponent: Level::LADDER[1] },
    Chapter { name: phrase!(reversi_chapter_3), opponent: Level::LADDER[2] },
    Chapter { name: phrase!(reversi_chapter_4), opponent: Level::LADDER[3] },
    Chapter { name: phrase!(reversi_chapter_5), opponent: Level::LADDER[4] },
    Chapter { name: phrase!(reversi_chapter_6), opponent: Level::LADDER[6] },
];
