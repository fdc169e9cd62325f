//! Reversi as it is taught.

use super::coach::{self, merits, themes};
use super::engine::ReversiEngine;
use super::rules::{Move, Position};
use super::{openings, school};
use crate::model::{Line, RUNGS, Score};
use crate::packed::packed;
use crate::teaching::{
    Analyst, Anatomy, Chapter, Dissect, Idea, Lesson, Merit, Nodes, Opening, Problem, Scrutiny,
    Solution, Teach, Term, Theme,
};
use crate::words::Phrase;
use std::sync::LazyLock;

impl Teach for Position {
    type Engine = ReversiEngine;

    const IDEAS: &[Idea<Self>] = coach::IDEAS;
    const TERMS: &[Term] = coach::TERMS;
    const NODES: Nodes = Nodes { look: 62_500, judge: 500_000, ponder: 2_000_000 };
    const SCHOOL: &str = "reversi-school";
    const RATINGS: [i32; RUNGS] =
        [200, 450, 690, 860, 1140, 1310, 1460, 1680, 1920, 2090, 2350, 2570, 2810, 3020, 3200];
    const LESSONS: &[Lesson] = school::LESSONS;
    const CHAPTERS: &[Chapter] = school::CHAPTERS;
    const DRILLS: &str = include_str!("../../../assets/drills/reversi.txt");
    const THEMES: &[Theme] = themes::THEMES;
    const LONGEST_WIN: usize = 12;

    fn merit(&self, line: &Line<Move>) -> Option<Merit<Move>> {
        merits::merit(self, line)
    }

    fn nudge(&self, mv: Move) -> (Phrase, Vec<Move>) {
        merits::nudge(self, mv)
    }

    fn is_solvable(&self, scrutiny: Scrutiny) -> bool {
        self.empties() <= if scrutiny == Scrutiny::Deep { 24 } else { 22 }
    }

    fn sensible_moves(&self) -> Vec<Move> {
        self.safe_moves().into_iter().map(Move::Place).collect()
    }

    fn margin(score: Score) -> Option<i32> {
        Some((score.rank() + 50).div_euclid(100))
    }

    fn problems() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> =
            LazyLock::new(|| Problem::unpack(packed!("reversi.jsonl")));
        &ALL
    }

    fn openings() -> &'static [Opening<Self>] {
        &openings::ALL
    }

    fn balanced_openings(&self) -> Vec<&'static str> {
        include_str!("../../../assets/openings/reversi.txt").lines().collect()
    }
}

impl Dissect for Position {
    fn anatomy(&self, solution: &Solution<Move>, analyst: &mut Analyst<Self>) -> Option<Anatomy> {
        themes::anatomy(self, solution, analyst)
    }
}
