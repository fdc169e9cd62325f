//! Gomoku at the school.

mod attack;
mod basics;
mod building;
mod renju;

use super::coach::themes;
use super::rules::{Point, Position};
use crate::model::RUNGS;
use crate::model::engine::Line;
use crate::packed::packed;
use crate::teaching::school::{Goal, Lesson, Problem, Teach, Theme};
use std::sync::LazyLock;

impl Teach for Position {
    const SCHOOL: &str = "gomoku-school";
    const RATINGS: [i32; RUNGS] =
        [200, 320, 460, 640, 780, 1060, 1310, 1570, 1860, 2120, 2380, 2660, 2920, 3150, 3400];
    const LESSONS: &[Lesson] = &[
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
    const THEMES: &[Theme] = themes::THEMES;
    const LONGEST_WIN: usize = 19;

    fn problems() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> =
            LazyLock::new(|| Problem::unpack(packed!("gomoku.jsonl")));
        &ALL
    }

    fn theme(&self, goal: Goal, line: &Line<Point>) -> Option<&'static str> {
        themes::theme(self, goal, line)
    }

    fn only_delays(&self, point: Point) -> bool {
        themes::only_delays(self, point)
    }
}
