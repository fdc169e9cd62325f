//! What a stone makes, and the lines that it works on, in the terms that the coach speaks in.

use crate::games::gomoku::rules::{DIRECTIONS, Foul, Point, Position};
use crate::model::{Rules, Side};
use crate::teaching::steps;
use crate::words::{Phrase, phrase};

/// What one stone can make, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    OpenThree,
    Four,
    TwoThrees,
    FourAndThree,
    TwoFours,
    OpenFour,
    Five,
}

impl Shape {
    /// Whether it threatens five, or is five.
    pub fn is_four(self) -> bool {
        !matches!(self, Self::OpenThree | Self::TwoThrees)
    }

    pub fn is_double(self) -> bool {
        (Self::TwoThrees..=Self::TwoFours).contains(&self)
    }
}

impl From<Shape> for Phrase {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::OpenThree => phrase!(open_three),
            Shape::Four => phrase!(four),
            Shape::TwoThrees => phrase!(two_threes),
            Shape::FourAndThree => phrase!(four_and_three),
            Shape::TwoFours => phrase!(two_fours),
            Shape::OpenFour => phrase!(open_four),
            Shape::Five => phrase!(five),
        }
    }
}

/// The lines through a point that still have room for five, each as the stones that it holds.
pub struct Lines(Vec<Vec<Point>>);

impl Lines {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn stones(&self) -> Vec<Point> {
        self.0.concat()
    }

    /// Those with two stones or more, which are worth blocking.
    fn begun(mut self) -> Self {
        self.0.retain(|line| line.len() >= 2);
        self
    }
}

impl Position {
    pub(crate) fn shape(&self, point: Point, side: Side) -> Option<Shape> {
        // Most points have no two stones to join, and reading them in full would slow a review.
        let has_pair = |(dx, dy): (i8, i8)| {
            let near = (-4..=4).filter_map(|step| point.offset(step * dx, step * dy));
            near.filter(|&it| self.at(it) == Some(side)).count() >= 2
        };
        if !DIRECTIONS.into_iter().any(has_pair) {
            return None;
        }
        if self.wins_at(point, side) {
            return Some(Shape::Five);
        }
        let threats = self.threats(point, side);
        match (threats.fours, threats.open_threes) {
            _ if threats.open_four => Some(Shape::OpenFour),
            (2.., _) => Some(Shape::TwoFours),
            (1, 1..) => Some(Shape::FourAndThree),
            (0, 2..) => Some(Shape::TwoThrees),
            (1, 0) => Some(Shape::Four),
            (0, 1) => Some(Shape::OpenThree),
            (0, 0) => None,
        }
    }

    pub(crate) fn points_making(&self, shape: Shape, side: Side) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self.shape(point, side) == Some(shape))
    }

    /// The point where `side` can make its strongest double threat.
    pub(super) fn double_point(&self, side: Side) -> Option<(Shape, Point)> {
        let shapes = self.points().filter_map(|point| Some((self.shape(point, side)?, point)));
        shapes.filter(|(shape, _)| shape.is_double()).max()
    }

    /// The stones of `side` that an open four could be made from, on the first line that has them.
    pub(super) fn open_three(&self, side: Side) -> Option<Vec<Point>> {
        self.three_through(self.points_making(Shape::OpenFour, side).next()?, side)
    }

    /// The three that a stone at `point` would make an open four of.
    pub(super) fn three_through(&self, point: Point, side: Side) -> Option<Vec<Point>> {
        DIRECTIONS.into_iter().find_map(|(dx, dy)| {
            let ray = |sign: i8| {
                let points =
                    (1..).map_while(move |step| point.offset(sign * step * dx, sign * step * dy));
                points.take_while(|&it| self.at(it) == Some(side))
            };
            let stones: Vec<_> = ray(-1).chain(ray(1)).collect();
            let end = |sign: i8| {
                let last = ray(sign).last().unwrap_or(point).offset(sign * dx, sign * dy);
                last.is_some_and(|it| self.size().contains(it) && self.at(it).is_none())
            };
            (stones.len() == 3 && end(-1) && end(1)).then_some(stones)
        })
    }

    /// The lines of `side` that a stone of its own at `point` would add to.
    pub(super) fn lines(&self, point: Point, side: Side) -> Lines {
        let fullest = |(dx, dy): (i8, i8)| {
            let stones = |first: i8| {
                let points = (first..first + 5).map(|step| point.offset(step * dx, step * dy));
                let is_open =
                    |&it: &Point| self.size().contains(it) && self.at(it) != Some(side.other());
                let mut room = points.map(|it| it.filter(is_open)).collect::<Option<Vec<_>>>()?;
                room.retain(|&it| it != point && self.at(it).is_some());
                Some(room)
            };
            (-4..=0).filter_map(stones).max_by_key(Vec::len).filter(|stones| !stones.is_empty())
        };
        Lines(DIRECTIONS.into_iter().filter_map(fullest).collect())
    }

    /// The open twos that a stone of `side` at `point` would make: two stones among four points,
    /// with a free point beyond each end.
    pub(super) fn twos(&self, point: Point, side: Side) -> Lines {
        let partner = |(dx, dy): (i8, i8)| {
            (-4..=-1).find_map(|first: i8| {
                let points = (first..first + 6).map(|step| point.offset(step * dx, step * dy));
                let room = points.map(|it| it.filter(|&it| self.size().contains(it)));
                let room = room.collect::<Option<Vec<_>>>()?;
                let taken: Vec<_> = (0..6).filter(|&it| self.at(room[it]).is_some()).collect();
                let [index @ 1..=4] = taken[..] else { return None };
                (self.at(room[index]) == Some(side)).then(|| vec![room[index]])
            })
        };
        Lines(DIRECTIONS.into_iter().filter_map(partner).collect())
    }

    /// The lines that the side to move would add to at `point`.
    pub(super) fn builds(&self, point: Point) -> Lines {
        self.lines(point, self.turn())
    }

    /// The opponent's lines of two or more that pass through `point`.
    pub(super) fn blocks(&self, point: Point) -> Lines {
        self.lines(point, self.turn().other()).begun()
    }

    /// How many stones of either side a move at `point` bears on.
    pub(super) fn work(&self, point: Point) -> usize {
        self.builds(point).stones().len() + self.blocks(point).stones().len()
    }

    /// What each of the first mover's stones in `line` makes, if the line ends in that side's five.
    pub(super) fn attack(&self, line: &[Point]) -> Option<Vec<Option<Shape>>> {
        let own = steps(self, line).step_by(2);
        let shapes: Vec<_> =
            own.map(|(position, point)| position.shape(point, self.turn())).collect();
        (shapes.last() == Some(&Some(Shape::Five))).then_some(shapes)
    }

    /// Whether `line` is a win in which every stone but the five is a four.
    pub(super) fn wins_by_fours(&self, line: &[Point]) -> bool {
        let are_fours = |shapes: Vec<Option<Shape>>| {
            shapes.len() > 2 && shapes.iter().all(|shape| shape.is_some_and(Shape::is_four))
        };
        self.attack(line).is_some_and(are_fours)
    }

    /// Where `line` makes Black answer a four on a point that is forbidden, and why it is.
    pub(super) fn forced_foul(&self, line: &[Point]) -> Option<(Point, Foul)> {
        let mut blacks = steps(self, line).filter(|(position, _)| position.turn() == Side::Black);
        blacks.find_map(|(position, _)| {
            let fives: Vec<_> = position.points_making(Shape::Five, Side::White).collect();
            let [block] = fives[..] else { return None };
            Some((block, position.foul(block)?))
        })
    }
}

pub fn distance(a: Point, b: Point) -> u8 {
    a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row()))
}
