use crate::plain;
use black_and_white_world::games::reversi::engine::ReversiEngine;
use black_and_white_world::games::reversi::rules::{Move, Position};
use black_and_white_world::model::{Analysis, Engine, Limits, Query, Rules, Score, Stop};
use fastrand::Rng;
use std::time::Duration;

fn query(lines: usize, nodes: u64) -> Query<Move> {
    Query { lines, also: None, limits: Limits { nodes: Some(nodes), ..Limits::default() } }
}

fn analyse(engine: &mut ReversiEngine, position: &Position, query: Query<Move>) -> Analysis<Move> {
    engine.analyse(position, &query, &Stop::default(), &mut |_| ())
}

#[test]
fn every_move_gets_a_legal_line_whatever_the_limits() {
    let (mut rng, mut engine) = (Rng::with_seed(10), ReversiEngine::default());
    for empties in (18..=60).step_by(3) {
        let position = plain::played(&mut rng, empties);
        let no_time = Limits { time: Some(Duration::ZERO), ..Limits::untimed(Some(0), None) };
        for query in [query(64, 0), query(64, 20_000), Query { limits: no_time, ..query(64, 0) }] {
            let lines = analyse(&mut engine, &position, query).lines;
            assert_eq!(lines.len(), position.legal_moves().len());
            assert!(
                position.legal_moves().iter().all(|mv| lines.iter().any(|l| l.moves[0] == *mv))
            );
            assert!(lines.is_sorted_by(|a, b| a.chance >= b.chance));
            for line in lines {
                line.moves.iter().fold(position, |position, &mv| plain::after(&position, mv));
            }
        }
    }
}

#[test]
fn the_move_asked_for_is_scored_beside_the_best() {
    let (mut rng, mut engine) = (Rng::with_seed(11), ReversiEngine::default());
    for empties in [60, 59, 40, 12] {
        let position = plain::played(&mut rng, empties);
        for mv in position.legal_moves() {
            let lines =
                analyse(&mut engine, &position, Query { also: Some(mv), ..query(1, 5000) }).lines;
            assert!(
                lines.len() <= 2 && lines[lines.len() - 1].moves[0] == mv,
                "{mv} in {position}"
            );
        }
    }
}

#[test]
fn sixteen_empties_are_exact_with_no_nodes_allowed_and_the_line_proves_it() {
    let (mut rng, mut engine) = (Rng::with_seed(12), ReversiEngine::default());
    for empties in [16, 13, 9, 4, 1] {
        let position = plain::played(&mut rng, empties);
        for line in analyse(&mut engine, &position, query(3, 0)).lines {
            let end = line.moves.iter().fold(position, |position, &mv| plain::after(&position, mv));
            let margin = plain::margin(&end) * if end.turn() == position.turn() { 1 } else { -1 };
            assert!(end.outcome().is_some());
            assert_eq!(
                (line.score, line.chance),
                (Score::Exact(margin), (1 + margin.signum()) as f32 / 2.0)
            );
        }
    }
}

#[test]
fn an_unsolved_position_is_never_called_exact() {
    let position = plain::played(&mut Rng::with_seed(13), 26);
    let analysis = analyse(&mut ReversiEngine::default(), &position, query(1, 100_000));
    assert!(matches!(analysis.lines[0].score, Score::Estimate(_)));
    assert!(analysis.lines[0].moves.len() > 2);
}

#[test]
fn the_four_first_moves_are_worth_the_same() {
    let lines =
        analyse(&mut ReversiEngine::default(), &Position::default(), query(4, 20_000)).lines;
    assert!(
        lines.iter().all(|line| line.score == lines[0].score && (line.chance - 0.5).abs() < 0.15)
    );
}

#[test]
fn a_forced_pass_is_the_one_line_and_a_finished_game_has_none() {
    let (position, mut engine) =
        (plain::BLACK_MUST_PASS.parse().unwrap(), ReversiEngine::default());
    let lines = analyse(&mut engine, &position, query(5, 100_000)).lines;
    let moves = [Move::Pass, "c1".parse().unwrap()];
    assert_eq!(
        (lines.len(), &lines[0].moves[..], lines[0].score),
        (1, &moves[..], Score::Exact(-64))
    );
    let end = plain::after(&plain::after(&position, moves[0]), moves[1]);
    assert_eq!(analyse(&mut engine, &end, query(5, 1000)).lines, []);
}

#[test]
fn a_search_with_no_limits_ends_when_stopped() {
    let (stop, query) =
        (Stop::default(), Query { lines: 1, also: None, limits: Limits::default() });
    let stop_at_five = &mut |analysis: &Analysis<Move>| {
        if analysis.depth == 5 {
            stop.raise();
        }
    };
    let analysis =
        ReversiEngine::default().analyse(&Position::default(), &query, &stop, stop_at_five);
    assert_eq!(analysis.depth, 5);
}

#[test]
fn threads_share_the_moves_and_score_each_much_as_one_thread_does() {
    let (position, stop) = (plain::played(&mut Rng::with_seed(12), 40), Stop::default());
    let limits = Limits { depth: Some(10), ..Limits::default() };
    let [one, three] = [1, 3].map(|threads| {
        let mut engine = ReversiEngine::new(limits, threads);
        let mut analysis = engine.weigh_each(&position, limits, &stop, &mut |_| {});
        assert_eq!((analysis.depth, analysis.lines.len()), (10, position.legal_moves().len()));
        assert!(analysis.lines.is_sorted_by(|a, b| a.chance >= b.chance));
        analysis.lines.sort_by_key(|line| line.moves[0].to_string());
        analysis.lines
    });
    let gaps = one.iter().zip(&three).map(|(a, b)| a.score.rank().abs_diff(b.score.rank()));
    assert!(gaps.sum::<u32>() < 200 * one.len() as u32, "{one:?} {three:?}");
}

#[test]
fn threads_find_the_best_few_moves_much_as_one_thread_does() {
    let (mut rng, mut gap, mut count) = (Rng::with_seed(13), 0, 0);
    for (empties, lines) in [(44, 1), (40, 3), (36, 1), (32, 3)] {
        let position = plain::played(&mut rng, empties);
        let query = Query { lines, also: None, limits: Limits::untimed(Some(14), None) };
        let [one, three] = [1, 3].map(|threads| {
            let analysis =
                analyse(&mut ReversiEngine::new(query.limits, threads), &position, query);
            assert_eq!((analysis.depth, analysis.lines.len()), (14, lines));
            assert!(analysis.lines.is_sorted_by(|a, b| a.chance >= b.chance));
            analysis.lines
        });
        gap += one
            .iter()
            .zip(&three)
            .map(|(a, b)| a.score.rank().abs_diff(b.score.rank()))
            .sum::<u32>();
        count += lines as u32;
    }
    assert!(gap < 200 * count, "{gap}");
}
