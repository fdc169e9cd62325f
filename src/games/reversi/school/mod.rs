//! Reversi at the school.

mod basics;
mod edges;
mod moves;

use crate::teaching::Lesson;

pub const LESSONS: &[Lesson] = &[
    basics::FLIPPING,
    basics::PASSING,
    basics::CORNERS,
    basics::GUARD,
    basics::X_SQUARES,
    basics::C_SQUARES,
    basics::STABLE,
    moves::FEW_DISCS,
    moves::QUIET_MOVES,
    moves::WALLS,
    moves::TEMPO,
    moves::DIAGONAL,
    edges::WEDGES,
    edges::UNBALANCED,
    edges::PARITY,
    edges::WAITING,
];
