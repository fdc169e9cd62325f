use crate::{OPENINGS, TACTICS, after, diagram, point};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::Side::*;
use black_and_white_world::model::{
    Analysis, Engine, Limits, Line, Outcome, Query, Rules, Score, Stop,
};
use std::time::Duration;

pub fn ask(engine: &mut GomokuEngine, position: &Position, query: Query<Point>) -> Analysis<Point> {
    let analysis = engine.analyse(position, &query, &Stop::default(), &mut |_| {});
    for line in &analysis.lines {
        follow(position, &line.moves);
    }
    assert!(analysis.lines.is_sorted_by(|a, b| a.chance >= b.chance));
    analysis
}

fn best(engine: &mut GomokuEngine, position: &Position, nodes: u64) -> Line<Point> {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    ask(engine, position, Query { lines: 1, also: None, limits }).lines.remove(0)
}

fn follow(position: &Position, moves: &[Point]) -> Position {
    let mut position = position.clone();
    moves.iter().for_each(|&point| position.play(point).unwrap());
    position
}

#[test]
fn the_shorter_tactics_are_proved_and_their_lines_end_in_a_five() {
    let mut engine = GomokuEngine::default();
    for tactic in TACTICS.lines().take(12) {
        let position = after(Rule::Freestyle, tactic.split(';').next().unwrap());
        let line = best(&mut engine, &position, 200_000);
        assert!(matches!(line.score, Score::WinIn(_)) && line.chance == 1.0, "{tactic}: {line:?}");
        let outcome = follow(&position, &line.moves).outcome();
        assert_eq!(outcome, Some(Outcome::Win(position.turn())), "{tactic}: {line:?}");
    }
}

/// Plays the engine's win against every defence in turn, by the plain rules. Below the first
/// defence, one drawn by lot stands for the rest, unless there is a four to block.
fn assert_wins(engine: &mut GomokuEngine, position: &Position, plies: u32, every: bool) {
    let (side, line) = (position.turn(), best(engine, position, 100_000));
    assert!(matches!(line.score, Score::WinIn(_)) && plies > 0, "{position:?}: {line:?}");
    let next = follow(position, &line.moves[..1]);
    if next.outcome() == Some(Outcome::Win(side)) {
        return;
    }
    let mut defences = next.legal_moves();
    assert!(!defences.is_empty() && defences.iter().all(|&at| !next.wins_at(at, side.other())));
    if !every {
        fastrand::Rng::with_seed(u64::from(plies)).shuffle(&mut defences);
        defences.sort_by_key(|&at| (!next.wins_at(at, side), !next.threats(at, side).open_four));
        defences.truncate(1);
    }
    for defence in defences {
        assert_wins(engine, &follow(&next, &[defence]), plies - 1, false);
    }
}

#[test]
fn a_claimed_win_stands_against_every_defence_under_every_rule() {
    let (mut engine, mut random, mut wins) =
        (GomokuEngine::default(), fastrand::Rng::with_seed(1), 0);
    for rule in Rule::ALL.into_iter().cycle().take(60) {
        let mut position = Position::new(Size::new(8).unwrap(), rule);
        while position.outcome().is_none() {
            if let Score::WinIn(plies) = best(&mut engine, &position, 100).score {
                assert_wins(&mut engine, &position, plies + 10, true);
                wins += 1;
                break;
            }
            position.play(random.choice(position.legal_moves()).unwrap()).unwrap();
        }
    }
    assert!(wins > 40, "only {wins} wins were checked");
}

#[test]
fn an_even_opening_is_neither_won_nor_lost() {
    let mut engine = GomokuEngine::default();
    for opening in OPENINGS.lines() {
        let line = best(&mut engine, &after(Rule::Freestyle, opening), 2_000);
        assert!((0.1..0.9).contains(&line.chance), "{opening}: {line:?}");
    }
}

#[test]
fn white_wins_at_renju_by_a_four_that_black_may_not_block() {
    let (black, white) = ("d3 e3 f4 f5 k8", "h5 i6 j7");
    let mut engine = GomokuEngine::default();
    let line = best(&mut engine, &diagram(Rule::Renju, black, white, White), 2_000);
    assert_eq!((line.moves[0], line.score), (point("g4"), Score::WinIn(3)));
    let line = best(&mut engine, &diagram(Rule::Freestyle, black, white, White), 2_000);
    assert!(!matches!(line.score, Score::WinIn(_)), "the table mixed up the rules: {line:?}");
}

#[test]
fn every_line_asked_for_is_there_even_with_no_time() {
    let (mut engine, also) = (GomokuEngine::default(), Some(point("o15")));
    let limits = Limits { time: Some(Duration::ZERO), ..Limits::default() };
    for moves in ["", "h8", "h8 h9 i8 a1 j8", "h8 g8 i8 a1 j8 a3 k8", "h8 a1 i8 a3 j8 a5 k8 a7"] {
        let lines =
            ask(&mut engine, &after(Rule::Freestyle, moves), Query { lines: 5, also, limits })
                .lines;
        let firsts: std::collections::HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
        assert!(firsts.len() == lines.len() && lines.len() >= 5, "{moves}: {lines:?}");
        assert!(firsts.contains(&point("o15")), "{moves}: {lines:?}");
    }
}

#[test]
fn a_blunder_is_scored_as_a_proved_loss_beside_the_best_move() {
    let limits = Limits { depth: Some(4), ..Limits::default() };
    let query = Query { lines: 1, also: Some(point("a15")), limits };
    let position = after(Rule::Freestyle, "h8 h9 i8 i9 j8");
    let analysis = ask(&mut GomokuEngine::default(), &position, query);
    let [best, blunder] = &analysis.lines[..] else { panic!("{analysis:?}") };
    assert!(matches!(best.score, Score::Estimate(_)) && analysis.depth == 4, "{analysis:?}");
    assert_eq!((blunder.score, blunder.chance), (Score::LossIn(4), 0.0));
    assert_eq!(follow(&position, &blunder.moves).outcome(), Some(Outcome::Win(Black)));
}

#[test]
fn a_node_limit_gives_the_same_answer_on_every_run() {
    let position = after(Rule::Standard, OPENINGS.lines().next().unwrap());
    let [first, second] = [(); 2].map(|()| best(&mut GomokuEngine::default(), &position, 5_000));
    assert_eq!(first, second);
}
