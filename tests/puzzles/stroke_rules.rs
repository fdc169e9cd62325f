//! One Stroke's rules, solver and levels, held to plain backtracking and to published counts.

use black_and_white_world::games::grid::{Cell, Direction};
use black_and_white_world::games::puzzle::{LEVELS, Rank};
use black_and_white_world::games::stroke::{self, Board, Drawing, Impossible};
use fastrand::Rng;

fn board(width: usize, height: usize, mut blocked: impl FnMut(usize, usize) -> bool) -> Board {
    let mut symbol = |row, column| if blocked(row, column) { 'X' } else { 'o' };
    let rows = (0..height).map(|row| (0..width).map(|column| symbol(row, column)).collect());
    stroke::read(&rows.collect::<Vec<String>>().join("\n")).unwrap()
}

/// Up to 10 long either way, but small enough for backtracking.
fn random_board(rng: &mut Rng) -> Board {
    let width = rng.usize(1..=10);
    let height = rng.usize(1..=(24 / width).min(10));
    let (spared, density) = ((rng.usize(..height), rng.usize(..width)), rng.u8(5..25));
    board(width, height, |row, column| (row, column) != spared && rng.u8(..100) < density)
}

fn steps(game: &Drawing) -> Vec<Cell> {
    match game.head() {
        Some(head) => Direction::ALL.map(|direction| head.step(direction)).to_vec(),
        None => game.board().size().cells().collect(),
    }
}

/// How many ways there are to finish the line.
fn brute_force(game: &mut Drawing) -> u128 {
    let mut ways = game.is_won().into();
    for cell in steps(game) {
        if game.extend(cell) {
            ways += brute_force(game);
            game.take_back();
        }
    }
    ways
}

fn solves(board: Board, line: &[Cell]) -> bool {
    let mut game = Drawing::new(board);
    line.iter().all(|&cell| game.extend(cell)) && game.is_won()
}

#[test]
fn count_and_solve_agree_with_brute_force() {
    let mut rng = Rng::with_seed(1);
    let every_3x4 =
        (0..4095).map(|bits| board(4, 3, |row, column| bits >> (row * 4 + column) & 1 == 1));
    let (mut solved, mut exhausted) = (0, 0);
    for board in every_3x4.chain((0..500).map(|_| random_board(&mut rng))) {
        let ways = brute_force(&mut Drawing::new(board));
        assert_eq!(stroke::count(&board), ways, "{board}");
        let answer = stroke::solve(&board);
        assert_eq!(answer.as_ref().is_ok_and(|line| solves(board, line)), ways > 0, "{board}");
        assert_eq!(answer.is_ok(), ways > 0);
        solved += usize::from(ways > 0);
        exhausted += usize::from(answer == Err(Impossible::Exhausted));
    }
    assert!(solved > 500 && exhausted > 20, "{solved} solved, {exhausted} exhausted");
}

#[test]
fn empty_boards_have_the_published_counts() {
    // OEIS A096969.
    let counts = [1, 8, 40, 552, 8648, 458696, 27070560, 6046626568, 1490832682992];
    for (side, count) in (1..).zip(counts) {
        assert_eq!(stroke::count(&board(side, side, |_, _| false)), count);
    }
    assert_eq!(stroke::count(&board(5, 5, |row, column| row + column == 0)), 4384);
}

#[test]
fn a_full_size_count_is_the_same_whichever_way_the_board_is_turned() {
    let mut rng = Rng::with_seed(2);
    let mut solvable = 0;
    while solvable < 3 {
        let blocks: Vec<_> = (0..12).map(|_| (rng.usize(..10), rng.usize(..10))).collect();
        let upright = board(10, 10, |row, column| blocks.contains(&(row, column)));
        let turned = board(10, 10, |row, column| blocks.contains(&(9 - column, row)));
        let count = stroke::count(&upright);
        assert_eq!(stroke::count(&turned), count, "{upright}");
        assert_eq!(stroke::solve(&turned).is_ok_and(|line| solves(turned, &line)), count > 0);
        solvable += usize::from(count > 0);
    }
}

#[test]
fn each_kind_of_impossible_board_gets_its_reason() {
    let reason = |text: &str| stroke::solve(&stroke::read(text).unwrap()).unwrap_err();
    assert_eq!(
        stroke::solve(&Board::challenge()),
        Err(Impossible::Colours { more: 13, fewer: 11 })
    );
    assert_eq!(reason("ooXoo"), Impossible::Split);
    assert_eq!(reason("oooo\nXoXX"), Impossible::DeadEnds(3));
    // The flaw is in the last rows, so backtracking would first try every way through the rest.
    let late_flaw = "oooooooooo\n".repeat(7) + "oXoooooXXo\noooooooXoo\noooooooooo";
    assert_eq!(reason(&late_flaw), Impossible::Exhausted);
}

#[test]
fn a_hint_keeps_as_much_of_the_line_as_can_be_kept() {
    let mut rng = Rng::with_seed(3);
    let (mut onward, mut back) = (0, 0);
    for _ in 0..600 {
        let board = random_board(&mut rng);
        let mut game = Drawing::new(board);
        for _ in 0..rng.usize(..30) {
            game.extend(rng.choice(steps(&game)).unwrap());
        }
        let Ok(advice) = stroke::advise(&game) else {
            assert_eq!(stroke::count(&board), 0);
            continue;
        };
        assert!(solves(board, &[&game.line()[..advice.keep], &advice.rest].concat()));
        if advice.keep == game.line().len() {
            onward += 1;
            continue;
        }
        while game.line().len() > advice.keep + 1 {
            game.take_back();
        }
        assert_eq!(brute_force(&mut game), 0, "one more circle could have been kept");
        back += 1;
    }
    assert!(onward > 50 && back > 50, "{onward} onward, {back} back");
}

#[test]
fn the_line_takes_only_single_steps_onto_open_circles() {
    let mut game = Drawing::new(stroke::read("oXo\nooo").unwrap());
    let mut extend = |row, column| game.extend(Cell::new(row, column));
    assert!(!extend(0, 1) && !extend(2, 0) && !extend(-1, 0), "blocked, or off the board");
    assert!(extend(1, 1));
    assert!(!extend(0, 0) && !extend(1, 1), "diagonal, or the same circle");
    assert!(extend(1, 0) && !extend(1, 1) && extend(0, 0));
    assert!(game.is_stuck() && !game.is_won());
}

#[test]
fn the_levels_grow_to_10x10_and_each_is_harder_than_the_last() {
    let text = include_str!("../../assets/levels/stroke.txt").replace('\r', "");
    let levels: Vec<Board> = text.split("\n\n").map(|it| stroke::read(it).unwrap()).collect();
    let sides: Vec<i8> = levels.iter().map(|level| level.size().width).collect();
    assert_eq!((levels.len(), sides[0], sides[LEVELS - 1]), (LEVELS, 4, 10));
    assert!(sides.is_sorted());
    assert!(levels.iter().all(|&level| solves(level, &stroke::solve(&level).unwrap())));
    assert!(levels.iter().map(|it| stroke::grade(it).unwrap()).is_sorted_by(|a, b| a < b));
}

#[test]
fn the_grade_measures_thought_and_not_size() {
    let grade = |text: &str| stroke::grade(&stroke::read(text).unwrap());
    assert_eq!(grade("oooooooooo"), Some(0.0));
    assert_eq!(stroke::grade(&Board::challenge()), None);
    let open = grade(&"oooooooo\n".repeat(8)).unwrap();
    let tricky = grade("oooooo\noXoooo\noooooX\noXoooo\noXXooo\noooooo").unwrap();
    assert!(tricky > open + 1.0, "{tricky} against {open}");
}

#[test]
fn new_boards_are_solvable_as_hard_as_asked_and_follow_the_seed() {
    for (level, side, bits) in [(4, 4, 0.6), (18, 6, 3.3), (31, 8, 5.7)] {
        let new = |seed| stroke::generate(Rank::of_level(level), &mut Rng::with_seed(seed));
        let board = new(1);
        assert_eq!(board.size().width, side);
        assert!(solves(board, &stroke::solve(&board).unwrap()));
        assert!((stroke::grade(&board).unwrap() - bits).abs() < 0.5);
        assert!(board == new(1) && board != new(2));
    }
}
