//! The engine's updated tables, held to the plain rules and to a fresh start.

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::cell_list::CellList;
use super::evaluator::Evaluator;
use super::network::{Network, Weights};
use super::score::WIN;
use super::shape::Shape;
use super::table::{Entry, HashTable};
use crate::games::gomoku::rules::{Point, Position, Rule, Size};
use crate::model::{Rules, Side};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// The moves of a crowded game that goes on, anywhere on a board of any size.
pub fn crowded_game(random: &mut Rng, rule: Rule) -> (Position, Vec<Point>) {
    let size = Size::new(random.u8(5..=20)).unwrap();
    let (mut position, mut moves) = (Position::new(size, rule), Vec::new());
    let span = size.get().min(9);
    let corner = [(); 2].map(|()| random.u8(0..=size.get() - span));
    for _ in 0..random.usize(10..80) {
        let [column, row] = corner.map(|start| start + random.u8(0..span));
        let (point, mut next) = (Point::new(column, row).unwrap(), position.clone());
        if next.play(point).is_ok() && next.outcome().is_none() {
            position = next;
            moves.push(point);
        }
    }
    (position, moves)
}

/// Stones anywhere under renju, with White to move. Each side has about its `percents` of the points.
pub fn scattered(
    random: &mut Rng,
    sizes: RangeInclusive<u8>,
    percents: [u8; 2],
) -> (Position, Vec<(Point, Side)>) {
    let (size, [black, white]) = (Size::new(random.u8(sizes)).unwrap(), percents);
    let stone = |point| match random.u8(..100) {
        lot if lot < black => Some((point, Side::Black)),
        lot if lot < black + white => Some((point, Side::White)),
        _ => None,
    };
    let stones: Vec<_> = size.points().filter_map(stone).collect();
    (Position::from_stones(size, Rule::Renju, &stones, Side::White).unwrap(), stones)
}

pub fn games(seed: u64, count: usize) -> impl Iterator<Item = (Position, Vec<Point>)> {
    let mut random = Rng::with_seed(seed);
    Rule::ALL.into_iter().cycle().take(count).map(move |rule| crowded_game(&mut random, rule))
}

/// Plays `moves` with a detour before each, which is taken back.
fn wander<'a>(position: &Position, moves: &[Point]) -> (Board, Evaluator<'a>) {
    let start = Position::new(position.size(), position.rule());
    let (mut board, mut evaluator) =
        (Board::new(&start), Evaluator::new(Network::built_in(start.rule()), &start));
    let mut random = Rng::with_seed(moves.len() as u64);
    for (&point, side) in moves.iter().zip(Side::BOTH.into_iter().cycle()) {
        let detour = random.choice(board.free().iter().collect::<Vec<_>>()).unwrap();
        board.place(detour, side);
        evaluator.place(&board, detour, side);
        if random.bool() {
            evaluator.score(side);
        }
        board.lift();
        evaluator.lift();
        board.place(point.into(), side);
        evaluator.place(&board, point.into(), side);
    }
    (board, evaluator)
}

#[test]
fn updated_shapes_equal_a_plain_scan() {
    for (position, moves) in games(1, 150) {
        let (board, _) = wander(&position, &moves);
        let free = || position.points().filter(|&point| position.at(point).is_none());
        for side in Side::BOTH {
            let cells = |shape| board.cells(side, shape).collect::<CellSet>();
            let (fives, doubles) = (cells(Shape::Five), cells(Shape::Double));
            let (fours, threes) = (cells(Shape::Four), cells(Shape::OpenThree));
            for point in free() {
                let (cell, case) =
                    (Cell::from(point), || format!("{side} {point} after {moves:?}"));
                assert_eq!(fives.contains(cell), position.wins_at(point, side), "{}", case());
                if fives.contains(cell) || position.rule().has_fouls(side) {
                    continue;
                }
                let plain = position.threats(point, side);
                let lines = |shape| board.directions(cell, side, shape);
                let ways = lines(Shape::Four).count_ones() + lines(Shape::Double).count_ones();
                assert_eq!(fours.contains(cell), plain.fours > 0, "{}", case());
                assert_eq!(ways > 1, plain.fours > 1 || plain.open_four, "{}", case());
                assert!(doubles.contains(cell) || !plain.open_four, "{}", case());
                let open = (lines(Shape::OpenThree) & !lines(Shape::Four)).count_ones();
                assert_eq!(open, u32::from(plain.open_threes), "{}", case());
                assert!(threes.contains(cell) || open == 0, "{}", case());
            }
        }
        assert_eq!(board.key(Side::Black), Board::new(&position).key(Side::Black));
    }
}

#[test]
fn fouls_equal_the_plain_check() {
    let (mut random, mut seen) = (Rng::with_seed(2), 0);
    for _ in 0..1_500 {
        // Mostly Black's stones, so that threes depend on fouls that depend on threes.
        let (position, stones) = scattered(&mut random, 5..=12, [28, 5]);
        if position.outcome().is_none() {
            let mut board = Board::new(&position);
            let free = board.free().iter().filter(|&cell| !board.allows(cell, Side::Black));
            let mut fouls: Vec<_> = free.map(Cell::point).collect();
            fouls.sort();
            assert_eq!(fouls, position.fouls(), "{stones:?}");
            seen += fouls.len();
        }
    }
    assert!(seen > 3_000, "only {seen} fouls were met");
}

#[test]
fn a_list_holds_the_cells_of_its_set_in_order() {
    let (mut random, mut list) = (Rng::with_seed(5), CellList::new());
    for percent in [100, 0, 50, 3, 90] {
        let points = Size::LARGE.points().filter(|_| random.u8(..100) < percent);
        let mut cells: Vec<_> = points.map(Cell::from).collect();
        cells.sort_by_key(|cell| cell.index());
        list.fill(cells.iter().copied().collect());
        assert_eq!(list.cells(), cells);
        assert!(list.quartets().as_flattened().starts_with(&cells));
    }
}

#[test]
fn the_updated_score_equals_a_fresh_one() {
    for (position, moves) in games(3, 60) {
        let (_, mut updated) = wander(&position, &moves);
        let mut fresh = Evaluator::new(Network::built_in(position.rule()), &position);
        for side in Side::BOTH {
            assert_eq!(updated.score(side), fresh.score(side), "{moves:?}");
        }
    }
}

#[test]
fn the_score_is_the_same_turned_and_outside_renju_with_the_colours_exchanged() {
    for (position, moves) in games(4, 60) {
        let (last, rule) = (position.size().get() - 1, position.rule());
        let turned = |point: &Point| Point::new(point.row(), last - point.column()).unwrap();
        let first = if rule == Rule::Renju { Side::Black } else { Side::White };
        let stones: Vec<_> =
            moves.iter().map(turned).zip([first, first.other()].into_iter().cycle()).collect();
        let twin = Position::from_stones(position.size(), rule, &stones, Side::Black);
        if let Some(twin) = twin.ok().filter(|twin| twin.outcome().is_none()) {
            let score =
                |position, side| Evaluator::new(Network::built_in(rule), position).score(side);
            assert_eq!(score(&position, Side::Black), score(&twin, first), "{moves:?}");
        }
    }
}

#[test]
fn the_table_counts_a_win_from_where_it_is_read_and_keeps_it() {
    let (table, best) = (HashTable::new(1 << 10), Some(Cell::from_index(37)));
    let win =
        Entry { value: WIN - 9, at_least: true, at_most: false, estimate: -8, depth: 2.5, best };
    table.put(7, 4, win);
    table.put(7, 4, Entry { value: 100, depth: 9.0, ..win });
    assert_eq!(table.get(7, 2), Some(Entry { value: WIN - 7, ..win }));
    assert_eq!(table.get(8, 2), None);
}

#[test]
fn weights_survive_their_file_and_a_damaged_one_is_refused() {
    let weights = Weights::built_in();
    let bytes = weights.clone().into_bytes();
    assert_eq!(Weights::from_bytes(&bytes).unwrap(), weights);
    assert!(Weights::from_bytes(&bytes[1..]).is_err());
    assert!(Weights::from_bytes(&bytes[..bytes.len() - 4]).is_err());
}
