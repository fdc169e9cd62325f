use crate::{after, diagram, points};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::Side::{self, *};
use black_and_white_world::model::{Engine, Level, Outcome, Rules, Stop, Turn};
use std::collections::HashSet;

/// The move of `level`. Master is stopped at depth 3, so that no test depends on the clock.
fn choose(engine: &mut GomokuEngine, position: &Position, level: Level, seed: u64) -> Point {
    let stop = Stop::default();
    let progress = &|depth| {
        if level == Level::MASTER && depth >= 3 {
            stop.raise();
        }
    };
    engine.choose_within(position, &Turn { progress, ..Turn::new(level, seed, &stop) }).unwrap()
}

fn assert_plays(position: &Position, expected: &str) {
    let mut engine = GomokuEngine::default();
    for level in &Level::NAMED[1..] {
        for seed in 0..3 {
            let point = choose(&mut engine, position, *level, seed);
            assert!(points(expected).contains(&point), "{level} plays {point}, not {expected}");
        }
    }
}

fn game(
    engine: &mut GomokuEngine,
    mut position: Position,
    levels: [Level; 2],
    seed: u64,
) -> Outcome {
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let point = choose(engine, &position, levels[position.turn() as usize], seed);
        position.play(point).unwrap();
    }
}

#[test]
fn from_classic_up_a_five_is_taken_and_a_four_is_blocked_even_when_lost() {
    for rule in Rule::ALL {
        assert_plays(&diagram(rule, "a1 b1 c1 d1", "h8 i8 j8 k8", Black), "e1");
        assert_plays(&diagram(rule, "g8 c3 d3 e3", "h8 i8 j8 k8", Black), "l8");
        assert_plays(&diagram(rule, "c3 d3 e3", "h8 i8 j8 k8", Black), "g8 l8");
        assert_plays(&diagram(rule, "g8", "h8 i8 j8 k8 c3 d3 e3 c12 d12 e12", Black), "l8");
    }
}

#[test]
fn from_classic_up_an_open_three_is_answered() {
    assert_plays(&after(Rule::Freestyle, "h8 h9 i8 a1 j8"), "g8 k8 f8 l8");
}

#[test]
fn black_still_moves_when_its_only_block_is_a_foul() {
    let position = diagram(Rule::Renju, "d3 e3 f4 f5 k8", "g4 h5 i6 j7", Black);
    for level in Level::NAMED {
        let point = choose(&mut GomokuEngine::default(), &position, level, 1);
        assert_eq!(position.clone().play(point), Ok(()), "{level}");
    }
}

#[test]
fn every_level_plays_whole_legal_games_on_any_board() {
    let mut engine = GomokuEngine::default();
    for (lines, rule) in [5, 6, 7, 9, 20, 8].into_iter().zip(Rule::ALL.into_iter().cycle()) {
        for level in Level::NAMED {
            let start = Position::new(Size::new(lines).unwrap(), rule);
            game(&mut engine, start, [level, Level::CLASSIC], u64::from(lines));
        }
    }
}

#[test]
fn each_of_the_quick_levels_beats_the_one_below() {
    let mut engine = GomokuEngine::default();
    for (pair, games) in Level::NAMED.windows(2).zip([40, 40, 12]) {
        let wins = (0..games).zip(Side::BOTH.into_iter().cycle()).filter(|&(seed, side)| {
            let levels = if side == Black { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            game(&mut engine, Position::default(), levels, seed) == Outcome::Win(side)
        });
        let wins = wins.count() as u64;
        assert!(wins * 10 >= games * 7, "{} won {wins} of {games}", pair[1]);
    }
}

/// Builds its own rows and blocks a four, but never sees a three coming.
fn beginner(position: &Position, random: &mut fastrand::Rng) -> Point {
    let (side, mut moves) = (position.turn(), position.legal_moves());
    let beside = |point: Point, dx, dy| point.offset(dx, dy).and_then(|at| position.at(at));
    random.shuffle(&mut moves);
    let appeal = |&point: &Point| {
        let made = position.threats(point, side);
        let touches = (-1..=1).any(|dx| (-1..=1).any(|dy| beside(point, dx, dy) == Some(side)));
        let fives = [side, side.other()].map(|side| position.wins_at(point, side));
        (fives, made.open_four, made.open_threes > 0, touches)
    };
    moves.into_iter().max_by_key(appeal).unwrap()
}

#[test]
fn a_beginner_often_beats_novice() {
    let (mut engine, mut random) = (GomokuEngine::default(), fastrand::Rng::with_seed(1));
    let wins = (0..20).filter(|&seed| {
        let mut position = after(Rule::Freestyle, "h8");
        while position.outcome().is_none() {
            let point = match position.turn() {
                Black => beginner(&position, &mut random),
                White => choose(&mut engine, &position, Level::NOVICE, seed),
            };
            position.play(point).unwrap();
        }
        position.outcome() == Some(Outcome::Win(Black))
    });
    let wins = wins.count();
    assert!(wins >= 7, "the beginner won {wins} of 20");
}

#[test]
fn openings_vary_with_the_seed_and_below_master_with_nothing_else() {
    let mut engine = GomokuEngine::default();
    for level in Level::NAMED {
        let mut opening = |seed| {
            let mut position = Position::default();
            let play = |_| {
                let point = choose(&mut engine, &position, level, seed);
                position.play(point).unwrap();
                point
            };
            [0; 5].map(play)
        };
        let openings: HashSet<_> = (0..8).map(&mut opening).collect();
        assert!(openings.len() >= 5, "{level}: {openings:?}");
        assert!(level == Level::MASTER || openings.contains(&opening(3)), "{level}");
    }
}

#[test]
fn a_search_that_is_stopped_at_once_still_blocks() {
    let (position, stop) = (diagram(Rule::Freestyle, "g8", "h8 i8 j8 k8", Black), Stop::default());
    stop.raise();
    let point =
        GomokuEngine::with_threads(2).choose(&position, &Turn::new(Level::MASTER, 1, &stop));
    assert_eq!(point, "l8".parse().ok());
}

#[test]
fn there_is_no_move_once_the_game_is_over() {
    let position = diagram(Rule::Freestyle, "a1 b1 c1 d1 e1", "", White);
    for level in Level::NAMED {
        let stop = Stop::default();
        assert_eq!(GomokuEngine::default().choose(&position, &Turn::new(level, 1, &stop)), None);
    }
}
