use crate::plain;
use black_and_white_world::games::reversi::engine::ReversiEngine;
use black_and_white_world::games::reversi::rules::{Move, Position, Square};
use black_and_white_world::model::{Engine, Level, Limits, Outcome, Rules, Side, Stop, Turn};
use fastrand::Rng;

/// Master is held to a node count, so that no test depends on the clock.
fn engine(nodes: u64) -> ReversiEngine {
    ReversiEngine::new(Limits { nodes: Some(nodes), ..Limits::default() }, 1)
}

fn choose(
    engine: &mut ReversiEngine,
    position: &Position,
    level: Level,
    seed: u64,
) -> Option<Move> {
    engine.choose(position, &Turn::new(level, seed, &Stop::default()))
}

#[test]
fn every_level_plays_legally_on_any_board() {
    let (mut rng, mut engine) = (Rng::with_seed(14), engine(1000));
    for round in 0..130 {
        let position = plain::strewn(&mut rng, round % 65);
        for level in Level::NAMED {
            match choose(&mut engine, &position, level, rng.u64(..)) {
                Some(mv) => {
                    assert!(position.legal_moves().contains(&mv), "{level}: {mv} in {position}")
                }
                None => assert!(position.outcome().is_some(), "{level} gave up in {position}"),
            }
        }
    }
}

#[test]
fn every_level_passes_when_it_must_and_moves_when_stopped() {
    let (stop, mut engine) = (Stop::default(), ReversiEngine::new(Limits::default(), 2));
    stop.raise();
    let position = plain::played(&mut Rng::with_seed(15), 40);
    for level in Level::NAMED {
        let stuck = plain::BLACK_MUST_PASS.parse().unwrap();
        assert_eq!(choose(&mut engine, &stuck, level, 0), Some(Move::Pass));
        let mv = engine.choose(&position, &Turn::new(level, 0, &stop)).unwrap();
        assert!(position.legal_moves().contains(&mv));
    }
}

#[test]
fn a_seed_fixes_the_levels_below_master() {
    let (mut rng, mut used) = (Rng::with_seed(16), engine(1000));
    for empties in (10..=60).step_by(5) {
        let position = plain::played(&mut rng, empties);
        for &level in &Level::NAMED[..4] {
            choose(&mut used, &position, Level::MASTER, 1);
            assert_eq!(
                choose(&mut used, &position, level, 2),
                choose(&mut engine(1000), &position, level, 2)
            );
        }
    }
}

/// The original's five plies, written out in full.
fn table_search(position: &Position, plies: u32) -> i32 {
    const TABLE: [[i32; 8]; 4] = [
        [1024, -64, 128, 128, 128, 128, -64, 1024],
        [-64, -256, 1, 1, 1, 1, -256, -64],
        [128, 1, 16, 16, 16, 16, 1, 128],
        [128, 1, 16, 1, 1, 16, 1, 128],
    ];
    let worth = |s: Square| TABLE[usize::from(s.row().min(7 - s.row()))][usize::from(s.column())];
    let sum = |side| position.discs(side).into_iter().map(worth).sum::<i32>();
    let moves = if plies == 0 { Vec::new() } else { position.legal_moves() };
    let scores = moves.into_iter().map(|mv| -table_search(&plain::after(position, mv), plies - 1));
    scores.max().unwrap_or_else(|| sum(position.turn()) - sum(position.turn().other()))
}

#[test]
fn classic_plays_a_best_move_of_the_originals_search() {
    let (mut rng, mut engine) = (Rng::with_seed(17), engine(0));
    for empties in [58, 55, 51, 40, 22, 16, 12, 9, 6, 4, 3] {
        let position = plain::played(&mut rng, empties);
        let mv = choose(&mut engine, &position, Level::CLASSIC, rng.u64(..)).unwrap();
        let loss = table_search(&position, 5) + table_search(&plain::after(&position, mv), 4);
        assert!(loss <= if empties > 40 { 31 } else { 0 }, "{mv} loses {loss} in {position}");
    }
}

/// Black always answers a position in the same way, as somebody replaying a win would.
#[test]
fn no_level_lets_a_game_be_replayed() {
    const GAMES: usize = 60;
    let (mut rng, mut engine) = (Rng::with_seed(18), engine(1000));
    for level in Level::NAMED {
        let game = |_| {
            let mut position = Position::default();
            while position.empties() > 30 && position.outcome().is_none() {
                let mv = match position.turn() {
                    Side::Black => choose(&mut engine, &position, Level::NOVICE, 0),
                    Side::White => choose(&mut engine, &position, level, rng.u64(..)),
                };
                position.play(mv.unwrap()).unwrap();
            }
            position
        };
        let games: Vec<_> = (0..GAMES).map(game).collect();
        let alike = games.iter().flat_map(|a| games.iter().filter(move |&b| a == b)).count();
        let share = 100.0 * (alike - GAMES) as f32 / (GAMES * (GAMES - 1)) as f32;
        println!("{level}: {share:.1}% of pairs of games agree");
        assert!(share < 10.0, "{level} repeats itself in {share}% of pairs");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let (mut rng, mut engine) = (Rng::with_seed(19), engine(10_000));
    for pair in Level::NAMED.windows(2) {
        let is_won = |&side: &Side| {
            let mut position = Position::default();
            while position.outcome().is_none() {
                let level = pair[usize::from(position.turn() == side)];
                position.play(choose(&mut engine, &position, level, rng.u64(..)).unwrap()).unwrap();
            }
            position.outcome() == Some(Outcome::Win(side))
        };
        let wins = Side::BOTH.into_iter().cycle().take(16).filter(is_won).count();
        assert!(wins >= 11, "{} won {wins} of 16", pair[1]);
    }
}
