//! The three stones that Master has prepared for opening Swap2.
//!
//! Stones that seem even after a search at the board seldom stay so under the chooser's, which
//! has all its time for that one position.

use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Rules, Side, Symmetry};

const LINES: &str = include_str!("../../../../assets/openings/swap2.txt");

/// Every opening for the rule and board of `position`, turned in every way.
fn openings(position: &Position) -> impl Iterator<Item = Vec<Point>> {
    position.listed_in(LINES).flat_map(move |line| {
        Symmetry::ALL.into_iter().filter_map(move |symmetry| {
            let turned = |word: &str| Some(position.turned(word.parse().ok()?, symmetry));
            line.split(' ').map(turned).collect()
        })
    })
}

/// The next stone of each opening that begins with the stones on the board.
pub fn next_stones(position: &Position) -> Vec<Point> {
    let next = |stones: Vec<Point>| {
        let (laid, rest) = stones.split_at_checked(position.stones())?;
        let mut turns = laid.iter().zip(Side::BOTH.into_iter().cycle());
        turns
            .all(|(&point, side)| position.at(point) == Some(side))
            .then(|| rest.first().copied())?
    };
    openings(position).filter_map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gomoku::engine::GomokuEngine;
    use crate::games::gomoku::rules::{Rule, Size};
    use crate::model::{Due, Engine, Level, Rules, Stop, Turn, Zone};
    use std::collections::HashSet;

    #[test]
    fn master_lays_prepared_stones_that_vary() {
        for rule in Rule::ALL {
            let start = Position::new(Size::STANDARD, rule);
            let prepared: HashSet<_> = openings(&start).collect();
            let lay = |game: u64| {
                let (mut position, mut stones) = (start.clone(), Vec::new());
                for number in 1..=3 {
                    let (due, seed) = (
                        Due::Lay { zone: Zone::Anywhere, number, last: 3 },
                        3 * game + number as u64,
                    );
                    let act = GomokuEngine::compact().open(
                        &position,
                        &due.into(),
                        &Turn::new(Level::MASTER, seed, &Stop::default()),
                    );
                    stones.extend(act.unwrap().mv());
                    position.play(*stones.last().unwrap()).unwrap();
                }
                stones
            };
            let laid: HashSet<_> = (0..30).map(lay).collect();
            assert!(laid.len() >= 20 && laid.is_subset(&prepared), "{rule}: {laid:?}");
        }
    }

    #[test]
    fn nothing_is_prepared_after_other_stones_or_on_another_board() {
        let start = Position::new(Size::STANDARD, Rule::Freestyle);
        let stones = ["a1", "o15"].map(|word| word.parse().unwrap());
        let corners = stones.into_iter().try_fold(start, |it, point| it.after(point)).unwrap();
        assert_eq!(next_stones(&corners), []);
        assert_eq!(next_stones(&Position::new(Size::LARGE, Rule::Freestyle)), []);
    }
}
