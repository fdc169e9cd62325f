//! Gomoku as it is taught.

use super::coach::shapes::Shape;
use super::coach::{self, merits, tactics, themes};
use super::engine::GomokuEngine;
use super::rules::{Point, Position};
use super::{openings, school};
use crate::model::{Line, RUNGS, Rules};
use crate::packed::packed;
use crate::teaching::{
    Analyst, Anatomy, Chapter, Dissect, Idea, Lesson, Merit, Nodes, Opening, Problem, Reason,
    Solution, Teach, Term, Theme,
};
use crate::words::Phrase;
use std::sync::LazyLock;

impl Teach for Position {
    type Engine = GomokuEngine;

    const IDEAS: &[Idea<Self>] = coach::IDEAS;
    const TERMS: &[Term] = coach::TERMS;
    const NODES: Nodes = Nodes { look: 5_000, judge: 32_000, ponder: 160_000 };
    const SCHOOL: &str = "gomoku-school";
    const RATINGS: [i32; RUNGS] =
        [200, 320, 460, 640, 780, 1060, 1310, 1560, 1810, 2100, 2330, 2600, 2870, 3080, 3330];
    const LESSONS: &[Lesson] = school::LESSONS;
    const CHAPTERS: &[Chapter] = school::CHAPTERS;
    const DRILLS: &str = include_str!("../../../assets/drills/gomoku.txt");
    const THEMES: &[Theme] = themes::THEMES;
    const LONGEST_WIN: usize = 19;
    const HAS_THREATS: bool = true;

    fn merit(&self, line: &Line<Point>) -> Option<Merit<Point>> {
        merits::merit(self, line)
    }

    fn nudge(&self, mv: Point) -> (Phrase, Vec<Point>) {
        merits::nudge(self, mv)
    }

    fn foul(&self, mv: Point) -> Option<Reason<Point>> {
        tactics::foul(self, mv)
    }

    /// Making a five, or else blocking a four, or else blocking an open three.
    fn duties(&self) -> Vec<Point> {
        let own: Vec<_> = self.points_making(Shape::Five, self.turn()).collect();
        if !own.is_empty() {
            return own;
        }
        let other = self.turn().other();
        let threat = |shape| (shape, self.points_making(shape, other).collect::<Vec<_>>());
        let mut threats = [Shape::Five, Shape::OpenFour].into_iter().map(threat);
        let Some((shape, points)) = threats.find(|it| !it.1.is_empty()) else {
            return Vec::new();
        };
        let stops_all = |next: Self| points.iter().all(|&it| next.shape(it, other) != Some(shape));
        self.points().filter(|&point| self.after(point).is_ok_and(stops_all)).collect()
    }

    /// A four of one's own is an answer to a three.
    fn is_oversight(&self, mv: Point) -> bool {
        let has_five = |side| self.points_making(Shape::Five, side).next().is_some();
        let buys_time = self.shape(mv, self.turn()).is_some_and(Shape::is_four)
            && !has_five(self.turn())
            && !has_five(self.turn().other());
        let duties = self.duties();
        !duties.is_empty() && !duties.contains(&mv) && !buys_time
    }

    fn problems() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> =
            LazyLock::new(|| Problem::unpack(packed!("gomoku.jsonl")));
        &ALL
    }

    fn only_delays(&self, point: Point) -> bool {
        themes::only_delays(self, point)
    }

    fn openings() -> &'static [Opening<Self>] {
        &openings::ALL
    }

    fn balanced_openings(&self) -> Vec<&'static str> {
        self.listed_in(include_str!("../../../assets/openings/gomoku.txt")).collect()
    }
}

impl Dissect for Position {
    fn anatomy(&self, solution: &Solution<Point>, analyst: &mut Analyst<Self>) -> Option<Anatomy> {
        themes::anatomy(self, solution, analyst)
    }
}
