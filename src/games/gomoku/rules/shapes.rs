//! Fives, fours, threes and fouls, read straight from the stones.

use super::{Foul, Point, Rule, Size};
use crate::model::Side;
use serde::{Deserialize, Serialize};
use std::iter::successors;

type Direction = (i8, i8);

pub const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const LINES: usize = Size::LARGE.get() as usize;

/// What one stone makes, over the four lines through it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// Rows that one more stone turns into a five. An open four counts once.
    pub fours: u8,
    /// Whether one of them is four in a row that wins at either end.
    pub open_four: bool,
    /// Rows that one more legal stone turns into an open four.
    pub open_threes: u8,
}

/// The stones on a board, and the rule that they are judged by.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Grid {
    pub size: Size,
    pub rule: Rule,
    stones: [[Option<Side>; LINES]; LINES],
}

/// An unbroken row of one side's stones.
struct Run {
    length: usize,
    first: Point,
    /// The empty points that touch its two ends.
    ends: [Option<Point>; 2],
}

impl Grid {
    pub fn new(size: Size, rule: Rule) -> Self {
        Self { size, rule, ..Self::default() }
    }

    pub fn at(&self, point: Point) -> Option<Side> {
        self.stones[usize::from(point.column())][usize::from(point.row())]
    }

    pub fn put(&mut self, point: Point, side: Side) {
        self.stones[usize::from(point.column())][usize::from(point.row())] = Some(side);
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.size.contains(point) && self.at(point).is_none()
    }

    /// The winning row that a stone of `side` at `point` is, or would be, part of.
    pub fn five(&self, point: Point, side: Side) -> Option<Vec<Point>> {
        let wins = |&line: &Direction| self.wins(self.run(point, side, line).length, side);
        DIRECTIONS.into_iter().find(wins).map(|line| self.row(point, side, line))
    }

    /// Why Black may not play at the empty `point`. A five is never a foul.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let side = Side::Black;
        if !self.rule.has_fouls(side) || !self.is_crowded(point) || self.five(point, side).is_some()
        {
            return None;
        }
        if DIRECTIONS.into_iter().any(|direction| self.run(point, side, direction).length > 5) {
            return Some(Foul::Overline);
        }
        let after = self.with(point, side);
        if DIRECTIONS.into_iter().map(|line| after.fours(point, side, line)).sum::<u8>() > 1 {
            return Some(Foul::DoubleFour);
        }
        // Judging a three is recursive, so it is left until two lines look like threes.
        let looks_open = |&line: &Direction| after.open_fours(point, side, line).next().is_some();
        let is_double = DIRECTIONS.into_iter().filter(looks_open).count() > 1
            && after.open_threes(point, side) > 1;
        is_double.then_some(Foul::DoubleThree)
    }

    /// Whether enough black stones are near for a foul: two in each of two lines, or four in one.
    /// Most moves fail this, and a library has millions to be judged.
    fn is_crowded(&self, point: Point) -> bool {
        let near = |(dx, dy): Direction| {
            let points = [-4, -3, -2, -1, 1, 2, 3, 4].map(|n| point.offset(n * dx, n * dy));
            points.into_iter().flatten().filter(|&it| self.at(it) == Some(Side::Black)).count()
        };
        DIRECTIONS.into_iter().map(|line| near(line) / 2).sum::<usize>() > 1
    }

    /// What a stone of `side` would make at the empty `point`.
    pub fn threats(&self, point: Point, side: Side) -> Threats {
        let after = self.with(point, side);
        Threats {
            fours: DIRECTIONS.into_iter().map(|line| after.fours(point, side, line)).sum(),
            open_four: DIRECTIONS.into_iter().any(|line| after.is_open_four(point, side, line)),
            open_threes: after.open_threes(point, side),
        }
    }

    /// The stones with which one of `side` at the empty `point` would make its five, or failing
    /// that its fours and open threes.
    pub fn partners(&self, point: Point, side: Side) -> Vec<Point> {
        let after = self.with(point, side);
        let rows = DIRECTIONS.into_iter().flat_map(|line| {
            let mut ends: Vec<_> = after.winning_ends(point, side, line).collect();
            if ends.is_empty() {
                ends.extend(after.open_three(point, side, line));
            }
            ends.into_iter().flat_map(move |end| self.with(point, side).row(end, side, line))
        });
        let stones = self.five(point, side).unwrap_or_else(|| rows.collect());
        self.size.points().filter(|&it| stones.contains(&it) && self.at(it).is_some()).collect()
    }

    /// The points of the run through `point`.
    fn row(&self, point: Point, side: Side, (dx, dy): Direction) -> Vec<Point> {
        let run = self.run(point, side, (dx, dy));
        successors(Some(run.first), |point| point.offset(dx, dy)).take(run.length).collect()
    }

    fn with(&self, point: Point, side: Side) -> Self {
        let mut grid = self.clone();
        grid.put(point, side);
        grid
    }

    fn wins(&self, length: usize, side: Side) -> bool {
        length == 5 || length > 5 && !self.rule.needs_exactly_five(side)
    }

    /// The run through `point`, which counts as a stone of `side` whatever is there.
    fn run(&self, point: Point, side: Side, (dx, dy): Direction) -> Run {
        let walk = |dx, dy| {
            let (mut last, mut steps) = (point, 0);
            while let Some(next) = last.offset(dx, dy).filter(|&next| self.at(next) == Some(side)) {
                (last, steps) = (next, steps + 1);
            }
            (last, steps, last.offset(dx, dy).filter(|&end| self.is_free(end)))
        };
        let ((first, behind, start), (_, ahead, end)) = (walk(-dx, -dy), walk(dx, dy));
        Run { length: behind + 1 + ahead, first, ends: [start, end] }
    }

    /// The ends of the run through `point` that complete a five.
    fn winning_ends(
        &self,
        point: Point,
        side: Side,
        line: Direction,
    ) -> impl Iterator<Item = Point> {
        let Run { length, ends, .. } = self.run(point, side, line);
        let wins = move |&end: &Point| self.wins(self.run(end, side, line).length, side);
        ends.into_iter().flatten().filter(move |_| length <= 4).filter(wins)
    }

    fn is_open_four(&self, point: Point, side: Side, line: Direction) -> bool {
        self.run(point, side, line).length == 4 && self.winning_ends(point, side, line).count() == 2
    }

    /// One line can hold two fours, as in `x.xxx.x`.
    fn fours(&self, point: Point, side: Side, line: Direction) -> u8 {
        let ends = self.winning_ends(point, side, line).count() as u8;
        ends - u8::from(self.is_open_four(point, side, line))
    }

    /// The points that would put the stone at `point` in an open four, legal or not.
    fn open_fours(&self, point: Point, side: Side, line: Direction) -> impl Iterator<Item = Point> {
        self.run(point, side, line).ends.into_iter().flatten().filter(move |&end| {
            self.run(end, side, line).length == 4
                && self.with(end, side).is_open_four(point, side, line)
        })
    }

    /// A point that makes an open four, if the stone at `point` is in an open three.
    fn open_three(&self, point: Point, side: Side, line: Direction) -> Option<Point> {
        // In renju the stone that opens the four must be neither a foul nor a five elsewhere.
        let counts = |&end: &Point| {
            !self.rule.has_fouls(side) || self.five(end, side).is_none() && self.foul(end).is_none()
        };
        let is_four = self.fours(point, side, line) > 0;
        self.open_fours(point, side, line).filter(|_| !is_four).find(counts)
    }

    fn open_threes(&self, point: Point, side: Side) -> u8 {
        DIRECTIONS.into_iter().filter_map(|line| self.open_three(point, side, line)).count() as u8
    }
}
