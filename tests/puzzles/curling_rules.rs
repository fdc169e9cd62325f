//! Curling's rules, solver and levels, held to a plain reading of the contest problem.

use black_and_white_world::games::curling::{self, Board, Ending, Throws};
use black_and_white_world::games::grid::Cell;
use black_and_white_world::games::grid::Direction::{self, Down, Left, Right, Up};
use black_and_white_world::games::puzzle::{LEVELS, Rank};
use fastrand::Rng;

pub fn board(text: &str) -> Board {
    curling::read(text).next().unwrap().unwrap()
}

type Grid = Vec<Vec<u8>>;

fn random_grid(rng: &mut Rng, side: usize) -> (Grid, (i32, i32)) {
    let (width, height, density) = (rng.usize(2..=side), rng.usize(1..=side), rng.u8(10..60));
    let mut cells: Vec<u8> =
        (2..width * height).map(|_| (rng.u8(..100) < density).into()).collect();
    cells.extend([2, 3]);
    rng.shuffle(&mut cells);
    let start = cells.iter().position(|&cell| cell == 2).unwrap();
    let grid = cells.chunks(width).map(<[u8]>::to_vec).collect();
    (grid, ((start % width) as i32, (start / width) as i32))
}

fn board_of(grid: &Grid) -> Board {
    let rows: Vec<String> =
        grid.iter().map(|row| row.iter().map(u8::to_string).collect()).collect();
    board(&format!("{} {}\n{}", grid[0].len(), grid.len(), rows.join("\n")))
}

/// Tries every throw, a cell at a time.
fn brute_force(grid: &mut Grid, start: (i32, i32), throws: usize) -> Option<usize> {
    let at = |grid: &Grid, x: i32, y: i32| grid.get(y as usize)?.get(x as usize).copied();
    let ways = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter(|_| throws > 0);
    ways.filter_map(|(dx, dy)| {
        let (mut x, mut y) = start;
        loop {
            match at(grid, x + dx, y + dy)? {
                3 => return Some(1),
                1 if (x, y) == start => return None,
                1 => break,
                _ => (x, y) = (x + dx, y + dy),
            }
        }
        grid[(y + dy) as usize][(x + dx) as usize] = 0;
        let rest = brute_force(grid, (x, y), throws - 1);
        grid[(y + dy) as usize][(x + dx) as usize] = 1;
        Some(rest? + 1)
    })
    .min()
}

fn wins(mut game: Throws, way: &[Direction]) -> bool {
    way.iter().all(|&direction| game.throw(direction).is_some()) && game.is_won()
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let mut rng = Rng::with_seed(1);
    let mut seen = [0; 11];
    for round in 0..3000 {
        let (mut grid, start) = random_grid(&mut rng, if round % 10 == 0 { 20 } else { 8 });
        let board = board_of(&grid);
        let way = curling::solve(&board);
        assert_eq!(way.as_ref().map(Vec::len), brute_force(&mut grid, start, 10), "{board}");
        assert_eq!(curling::grade(&board).is_some(), way.is_some(), "{board}");
        seen[way.as_ref().map_or(0, Vec::len)] += 1;
        assert!(way.is_none_or(|way| wins(Throws::new(board), &way)));
    }
    assert!(seen.iter().all(|&boards| boards > 0), "some answer never came up: {seen:?}");
}

#[test]
fn a_hint_is_the_shortest_finish_and_every_throw_can_be_taken_back() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let start = board_of(&random_grid(&mut rng, 8).0);
        let mut game = Throws::new(start.clone());
        while !game.is_over() {
            let (now, stone) = (game.board(), game.board().stone());
            let symbol = |cell| if cell == now.goal() { 3 } else { now.has_block(cell).into() };
            let rows = (0..now.size().height).map(|row| now.size().row(row).map(symbol).collect());
            let at = (stone.column.into(), stone.row.into());
            let way = game.best_finish();
            let fewest = brute_force(&mut rows.collect(), at, game.throws_left());
            assert_eq!(way.as_ref().map(Vec::len), fewest);
            assert!(way.is_none_or(|way| wins(game.clone(), &way)));
            game.throw(Direction::ALL[rng.usize(..4)]);
        }
        assert_eq!(game.best_finish().is_some(), game.is_won());
        while game.take_back().is_some() {}
        assert_eq!(game, Throws::new(start));
    }
}

#[test]
fn a_stone_stops_before_a_block_and_shatters_it() {
    let mut game = Throws::new(board("6 1\n1 2 0 1 3 0"));
    assert_eq!(game.throw(Left), None, "that block touches the stone");
    let slide = game.throw(Right).unwrap();
    assert_eq!((slide.to, slide.shattered()), (Cell::new(0, 2), Some(Cell::new(0, 3))));
    assert!(!game.board().has_block(Cell::new(0, 3)));
    assert_eq!(game.throw(Up).unwrap().ending, Ending::OffBoard);
    assert!(game.is_over() && !game.is_won() && game.throw(Down).is_none());
    game.take_back();
    assert_eq!(game.throw(Right).unwrap().to, Cell::new(0, 4), "it wins in mid-slide");
    assert!(game.is_won());
}

#[test]
fn the_tenth_throw_may_win_and_there_is_no_eleventh() {
    assert!(wins(Throws::new(board("12 1\n201111111113")), &[Right; 10]));
    let mut game = Throws::new(board("13 1\n2011111111113"));
    assert_eq!((0..11).filter_map(|_| game.throw(Right)).count(), 10);
    assert!(game.is_over() && !game.is_won());
}

#[test]
fn the_levels_rise_to_ten_throws_and_each_is_harder_than_the_last() {
    let text = include_str!("../../assets/levels/curling.txt");
    let levels: Vec<Board> = curling::read(text).map(Result::unwrap).collect();
    let throws: Vec<usize> = levels.iter().map(|it| curling::solve(it).unwrap().len()).collect();
    assert_eq!((levels.len(), throws[0], throws[LEVELS - 1]), (LEVELS, 2, 10));
    assert!(throws.is_sorted());
    assert!(levels.iter().map(|it| curling::grade(it).unwrap()).is_sorted_by(|a, b| a < b));
}

#[test]
fn new_boards_are_as_hard_as_asked_and_follow_the_seed() {
    for (level, throws, bits) in [(4, 2, 0.8), (18, 5, 4.3), (31, 7, 7.7), (48, 10, 12.0)] {
        let new = |seed| curling::generate(Rank::of_level(level), &mut Rng::with_seed(seed));
        let board = new(1);
        assert_eq!(curling::solve(&board).unwrap().len(), throws);
        assert!((curling::grade(&board).unwrap() - bits).abs() < 0.5);
        assert!(board == new(1) && board != new(2));
    }
}
