//! Analysis on several threads. No two runs are alike, so these hold for any order of the work.

use crate::analysis::ask;
use crate::proofs::wins;
use crate::{OPENINGS, after};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule};
use black_and_white_world::model::{Analysis, Engine, Limits, Query, Rules, Stop};
use std::collections::HashSet;
use std::time::Duration;

fn analyse(threads: usize, position: &Position, lines: usize, limits: Limits) -> Analysis<Point> {
    let mut engine = GomokuEngine::compact().without_prover();
    engine.set_threads(threads);
    ask(&mut engine, position, Query { lines, also: None, limits })
}

fn openings() -> impl Iterator<Item = Position> {
    OPENINGS.lines().map(|moves| after(Rule::Freestyle, moves))
}

#[test]
fn threads_score_the_best_moves_much_as_one_thread_does() {
    let (limits, mut gaps) = (Limits::untimed(Some(9), None), Vec::new());
    for (position, lines) in openings().take(16).zip([1, 4].into_iter().cycle()) {
        let [one, three] = [1, 3].map(|threads| analyse(threads, &position, lines, limits));
        let moves: HashSet<_> = three.lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!((three.depth, moves.len()), (9, lines));
        gaps.extend(one.lines.iter().zip(&three.lines).map(|(a, b)| (a.chance - b.chance).abs()));
    }
    let gap = gaps.iter().sum::<f32>() / gaps.len() as f32;
    // Two searches to one depth differ by about 4 points, as the order of the moves differs.
    assert!(gap < 0.1, "{gap}");
}

#[test]
fn threads_prove_wins_and_losses_and_never_the_opposite() {
    let limits = Limits::untimed(None, Some(60_000));
    let (mut known, mut won, mut lost) = (0, 0, 0);
    for position in wins().take(20) {
        let best = analyse(1, &position, 1, Limits::untimed(None, Some(15_000))).lines.remove(0);
        if best.is_won() {
            let attack = analyse(3, &position, 2, limits).lines;
            let defence = analyse(3, &position.after(best.moves[0]).unwrap(), 2, limits).lines;
            assert!(!attack[0].is_lost() && !defence[0].is_won(), "{}", position.to_text());
            known += 1;
            won += usize::from(attack[0].is_won());
            lost += usize::from(defence[0].is_lost());
        }
    }
    assert!(known >= 6 && 2 * won > known && 2 * lost > known, "{known}: {won} and {lost}");
}

#[test]
fn each_kind_of_limit_ends_the_work_of_many_threads() {
    let position = openings().next().unwrap();
    let in_time = Limits { time: Some(Duration::from_millis(50)), ..Limits::default() };
    for limits in [in_time, Limits::untimed(None, Some(5_000))] {
        assert_eq!(analyse(8, &position, 3, limits).lines.len(), 3);
    }
    let (query, stop) =
        (Query { lines: 3, also: None, limits: Limits::default() }, Stop::default());
    let mut stop_at_eight = |analysis: &Analysis<Point>| {
        if analysis.depth == 8 {
            stop.raise();
        }
    };
    let analysis =
        GomokuEngine::with_threads(8).analyse(&position, &query, &stop, &mut stop_at_eight);
    assert_eq!(analysis.depth, 8);
}
