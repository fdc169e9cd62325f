//! Reversi at the school.

mod basics;
mod edges;
mod moves;

use super::coach::themes;
use super::rules::{Move, Position};
use crate::model::RUNGS;
use crate::model::engine::Line;
use crate::packed::packed;
use crate::teaching::school::{Goal, Lesson, Problem, Teach, Theme};
use std::sync::LazyLock;

impl Teach for Position {
    const SCHOOL: &str = "reversi-school";
    const RATINGS: [i32; RUNGS] =
        [200, 450, 690, 860, 1140, 1310, 1460, 1680, 1920, 2090, 2350, 2570, 2810, 3020, 3200];
    const LESSONS: &[Lesson] = &[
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
    const THEMES: &[Theme] = themes::THEMES;
    const LONGEST_WIN: usize = 12;

    fn problems() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> =
            LazyLock::new(|| Problem::unpack(packed!("reversi.jsonl")));
        &ALL
    }

    fn theme(&self, goal: Goal, line: &Line<Move>) -> Option<&'static str> {
        themes::theme(self, goal, line)
    }
}
