//! Snake's rules and its clock.

use black_and_white_world::games::grid::Cell;
use black_and_white_world::games::grid::Direction::{self, Down, Left, Right, Up};
use black_and_white_world::games::snake::{FIELD, Outcome, Pace, Run};
use fastrand::Rng;
use std::time::Duration;

fn step(game: &mut Run) {
    assert_eq!(game.advance(game.until_step()), 1);
}

/// A round of the whole field: to and fro in columns 1 to 19, and home up column 0.
pub fn tour(Cell { row, column }: Cell) -> Direction {
    match (row, column) {
        (0, 0) => Right,
        (_, 0) => Up,
        (19, _) => Left,
        (_, 19) if row % 2 == 0 => Down,
        (_, 1) if row % 2 == 1 => Down,
        _ if row % 2 == 0 => Right,
        _ => Left,
    }
}

fn follow_tour(game: &mut Run) {
    game.steer(tour(game.head()));
    step(game);
}

#[test]
fn a_new_snake_is_one_cell_away_from_the_walls_and_waits_for_a_key() {
    let mut facings = Vec::new();
    for seed in 0..100 {
        let mut game = Run::new(Pace::Lively, seed);
        let Cell { row, column } = game.head();
        assert!(game.body().len() == 1 && (5..15).contains(&row) && (5..15).contains(&column));
        assert!(game.food().is_some_and(|food| FIELD.holds(food) && food != game.head()));
        assert_eq!((game.advance(Duration::from_secs(99)), game.level()), (0, 1));
        facings.push(game.facing());
    }
    assert!(Direction::ALL.iter().all(|direction| facings.contains(direction)));
}

#[test]
fn the_level_rises_every_30_seconds_and_sets_the_pace() {
    for (pace, expected) in
        [(Pace::Classic, [30, 60, 90, 120, 120]), (Pace::Lively, [180, 260, 340, 420, 420])]
    {
        let mut game = Run::new(pace, 1);
        for (level, expected) in [1, 2, 3, 4, 4].into_iter().zip(expected) {
            let mut steps = 0;
            for _ in 0..3000 {
                assert_eq!(game.level(), level);
                game.steer(tour(game.head()));
                steps += game.advance(Duration::from_millis(10));
            }
            assert!(steps.abs_diff(expected) <= 1, "{pace:?} level {level}: {steps} steps");
        }
    }
}

#[test]
fn the_frame_rate_changes_nothing_and_a_key_makes_no_step() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..50 {
        let mut smooth = Run::new(Pace::Lively, seed);
        let mut jerky = smooth.clone();
        for _ in 0..40 {
            let (key, wait, head) = (Direction::ALL[rng.usize(..4)], rng.u64(..500), smooth.head());
            smooth.steer(key);
            jerky.steer(key);
            assert_eq!(smooth.head(), head);
            let steps: usize = (0..wait).map(|_| smooth.advance(Duration::from_millis(1))).sum();
            assert_eq!(jerky.advance(Duration::from_millis(wait)), steps);
            assert_eq!(smooth, jerky);
        }
    }
}

#[test]
fn quick_turns_are_kept_in_order_and_never_turn_back() {
    let mut game = Run::new(Pace::Lively, 1);
    game.steer(Right);
    step(&mut game);
    for key in [Left, Right, Up, Up, Down, Left] {
        game.steer(key);
    }
    for expected in [Up, Left, Left] {
        let head = game.head();
        step(&mut game);
        assert_eq!(game.head(), head.step(expected));
    }
}

#[test]
fn a_wall_or_any_cell_of_the_snake_ends_the_game() {
    let mut game = Run::new(Pace::Classic, 1);
    game.steer(Up);
    game.advance(Duration::from_secs(60));
    assert_eq!((game.outcome(), game.head().row), (Some(Outcome::HitWall), 0));

    // Four cells long, the snake meets the very tip of its tail.
    let grown = |seed| {
        let mut game = Run::new(Pace::Lively, seed);
        while game.score() < 3 {
            follow_tour(&mut game);
        }
        game
    };
    let runs_right = |game: &Run| game.body()[3].column + 3 == game.head().column;
    let mut game = (0..).map(grown).find(runs_right).unwrap();
    [Down, Left, Up].into_iter().for_each(|key| game.steer(key));
    assert_eq!(game.advance(Duration::from_secs(9)), 3);
    assert_eq!(game.outcome(), Some(Outcome::BitItself));
}

#[test]
fn food_adds_one_cell_until_the_field_is_full() {
    let mut game = Run::new(Pace::Lively, 7);
    while let Some(food) = game.food() {
        assert!(!game.body().contains(&food));
        let length = game.body().len();
        follow_tour(&mut game);
        assert_eq!(game.body().len(), length + usize::from(game.head() == food));
    }
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::FilledField), 399));
}
