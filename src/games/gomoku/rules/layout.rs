//! A Gomoku position as stones on a board.

use super::{Point, Position, Rule};
use crate::model::{Layout, Outcome, Place, Rules, Side};
use crate::words::{Phrase, coordinates, phrase};

impl Layout for Position {
    fn lines(&self) -> u8 {
        self.size().get()
    }

    fn place(point: Point) -> Option<Place> {
        Some(Place(point.column(), point.row()))
    }

    fn move_to(Place(column, row): Place) -> Option<Point> {
        Point::new(column, row)
    }

    fn stone(&self, place: Place) -> Option<Side> {
        self.at(Self::move_to(place)?)
    }

    fn arranged(&self, stones: &[(Place, Side)], turn: Side) -> Result<Self, Phrase> {
        let stones = stones.iter().filter_map(|&(place, side)| Some((Self::move_to(place)?, side)));
        Ok(Self::from_stones(self.size(), self.rule(), &stones.collect::<Vec<_>>(), turn)?)
    }

    fn impossibility(&self) -> Option<Phrase> {
        if self.outcome() == Some(Outcome::Win(self.turn())) {
            return Some(phrase!(winner_to_move, side = self.turn()));
        }
        let is_black = |point: Option<Point>| point.and_then(|it| self.at(it)) == Some(Side::Black);
        let begins_six = |point: &Point| {
            super::shapes::DIRECTIONS
                .iter()
                .any(|(dx, dy)| (0..6).all(|n| is_black(point.offset(n * dx, n * dy))))
        };
        let first = self.points().filter(|_| self.rule() == Rule::Renju).find(begins_six)?;
        Some(phrase!(overline_on_board, point = coordinates(first)))
    }
}
