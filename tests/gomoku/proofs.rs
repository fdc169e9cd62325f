//! The prover's part in an analysis, on the wins that it was tuned on.

use crate::{after, point};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule};
use black_and_white_world::model::{Engine, Limits, Line, Outcome, Query, Rules, Stop};
use black_and_white_world::teaching::{Task, Teach};
use clap::ValueEnum;

pub fn wins() -> impl Iterator<Item = Position> {
    include_str!("data/wins-tuning.txt").lines().map(|line| {
        let (rule, moves) = line.split(';').next().unwrap().split_once(' ').unwrap();
        after(Rule::from_str(rule, true).unwrap(), moves)
    })
}

fn lines(
    mut engine: GomokuEngine,
    position: &Position,
    lines: usize,
    nodes: u64,
) -> Vec<Line<Point>> {
    let query = Query { lines, also: None, limits: Limits::untimed(None, Some(nodes)) };
    engine.analyse(position, &query, &Stop::default(), &mut |_| {}).lines
}

#[test]
fn the_prover_finds_wins_that_alpha_beta_misses_in_as_many_nodes() {
    let count = |engine: fn() -> GomokuEngine| {
        wins().filter(|it| lines(engine(), it, 1, 10_000)[0].is_won()).count()
    };
    let (with, without) =
        (count(GomokuEngine::compact), count(|| GomokuEngine::compact().without_prover()));
    assert!(with >= without + 5, "{with} and {without}");
}

#[test]
fn a_win_is_played_out_and_its_first_move_leaves_no_defence() {
    let mut proved = 0;
    for position in wins().take(15) {
        let best = lines(GomokuEngine::compact(), &position, 3, 30_000);
        assert!(best.is_sorted_by_key(|line| std::cmp::Reverse(line.score.rank())), "{best:?}");
        if best[0].is_won() {
            let end = best[0].moves.iter().fold(position.clone(), |it, &mv| it.after(mv).unwrap());
            assert_eq!(end.outcome(), Some(Outcome::Win(position.turn())), "{best:?}");
            let (next, limits) =
                (position.after(best[0].moves[0]).unwrap(), Limits::untimed(None, Some(1_000_000)));
            let each =
                GomokuEngine::compact().weigh_each(&next, limits, &Stop::default(), &mut |_| {});
            assert!(each.lines.iter().all(Line::is_lost), "{best:?}");
            proved += 1;
        }
    }
    assert!(proved >= 5, "{proved}");
}

#[test]
fn no_move_that_a_lesson_on_defence_accepts_is_lost() {
    let is_lost = |position: &Position, block| {
        lines(GomokuEngine::compact(), &position.after(block).unwrap(), 1, 100_000)[0].is_won()
    };
    let lessons = ["block-three", "closed-three", "counter", "stop-fours"]
        .map(|key| Position::LESSONS.iter().find(|lesson| lesson.key == key).unwrap());
    for step in lessons.iter().flat_map(|lesson| lesson.steps) {
        let task = Task::<Position>::set(step.setting).unwrap();
        assert!(
            !task.answers().iter().any(|&block| is_lost(task.position(), block)),
            "{}",
            step.setting.moves
        );
    }
    // The search is long enough to see a wrong end.
    assert!(is_lost(&after(Rule::Freestyle, "h8 h9 i8 i9 j8"), point("g8")));
}
