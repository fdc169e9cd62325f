//! Wins that are held to threats, and the defences, against the plain rules.

use crate::{TACTICS, after, answers, points};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::{
    Engine, Forcing, Limits, Line, Outcome, Rules, Score, Side, Stop,
};
use std::collections::HashSet;

fn nodes(count: u64) -> Limits {
    Limits { nodes: Some(count), ..Limits::default() }
}

fn force(position: &Position, forcing: Forcing, limits: Limits) -> Option<Line<Point>> {
    GomokuEngine::compact()
        .force(position, forcing, limits, &Stop::default(), &mut |_| {})
        .lines
        .pop()
}

fn fives(position: &Position, is_own: bool) -> Vec<Point> {
    let side = if is_own { position.turn() } else { position.turn().other() };
    position.points().filter(|&point| position.wins_at(point, side)).collect()
}

/// The plies of the shortest win by fours, if there is one within so many.
fn by_fours(position: &Position, most: u32) -> Option<u32> {
    let mut reached = HashSet::from([position.clone()]);
    for plies in (1..=most).step_by(2) {
        if reached.iter().any(|it| !fives(it, true).is_empty()) {
            return Some(plies);
        }
        let mut blocked = HashSet::new();
        for before in reached.iter().filter(|_| plies < most) {
            for four in before.points().filter(|&it| before.threats(it, before.turn()).fours > 0) {
                let next = before.after(four).unwrap();
                let Some(&block) = fives(&next, false).first() else { continue };
                match next.after(block) {
                    _ if !fives(&next, true).is_empty() => {}
                    Ok(after) => _ = blocked.insert(after),
                    Err(_) => return Some(plies + 2),
                }
            }
        }
        reached = blocked;
    }
    None
}

/// Of random games on a small board, under each rule.
fn positions(games: usize) -> Vec<Position> {
    let (mut random, mut all) = (fastrand::Rng::with_seed(1), Vec::new());
    for rule in Rule::ALL.into_iter().cycle().take(games) {
        let mut position = Position::new(Size::new(9).unwrap(), rule);
        while position.has_move() && position.stones() < 30 {
            all.extend((position.stones() > 14).then(|| position.clone()));
            position.play(random.choice(position.legal_moves()).unwrap()).unwrap();
        }
    }
    all
}

#[test]
fn a_win_by_fours_is_found_exactly_where_there_is_one() {
    let mut long = 0;
    for position in positions(30) {
        let line = force(&position, Forcing::Fours, Limits::default());
        let expected = by_fours(&position, 41);
        assert_eq!(line.is_some(), expected.is_some(), "{}", position.to_text());
        let Some(Line { moves, score: Score::WinIn(plies), .. }) = line else { continue };
        assert!(Some(plies) >= expected && moves.len() == plies as usize);
        let end = moves.iter().fold(position.clone(), |it, &mv| it.after(mv).unwrap());
        assert_eq!(end.outcome(), Some(Outcome::Win(position.turn())));
        long += usize::from(plies > 3);
    }
    assert!(long > 20, "{long}");
}

#[test]
fn a_win_by_threes_begins_with_a_threat_and_stands_against_every_reply() {
    let mut wins = 0;
    let under = |rule, tactic: &str| {
        let start = Position::new(Size::STANDARD, rule);
        points(tactic.split(';').next()?).into_iter().try_fold(start, |it, mv| it.after(mv).ok())
    };
    let tactics =
        TACTICS.lines().zip(Rule::ALL.into_iter().cycle()).filter_map(|(it, rule)| under(rule, it));
    for position in tactics.filter(|it| force(it, Forcing::Fours, Limits::default()).is_none()) {
        let Some(line) = force(&position, Forcing::Threes, nodes(30_000)) else { continue };
        let made = position.threats(line.moves[0], position.turn());
        assert!(made.fours + made.open_threes > 0 || !fives(&position, false).is_empty());
        let next = position.after(line.moves[0]).unwrap();
        for reply in next.legal_moves() {
            let win = force(&next.after(reply).unwrap(), Forcing::Threes, nodes(3_000_000));
            assert!(win.is_some(), "{} {line:?} {reply}", position.to_text());
        }
        wins += 1;
    }
    assert!(wins > 3, "{wins}");
}

#[test]
fn the_limits_hold_however_many_fours_the_defender_can_waste() {
    // Black has a fork, and White can put it off by fourteen fours in any order.
    let at = |column, row, side| (Point::new(column, row).unwrap(), side);
    let edges = (0..20).step_by(3).flat_map(|row| [0, 1, 2, 17, 18, 19].map(|it| (it, row)));
    let fork = [(8, 10), (9, 10), (10, 8), (10, 9)].map(|(x, y)| at(x, y, Side::Black));
    let stones: Vec<_> = edges.map(|(x, y)| at(x, y, Side::White)).chain(fork).collect();
    let position = Position::from_stones(Size::LARGE, Rule::Freestyle, &stones, Side::Black);
    let (mut engine, stop) = (GomokuEngine::compact(), Stop::default());
    let analysis =
        engine.force(&position.unwrap(), Forcing::Threes, nodes(2_000), &stop, &mut |_| {});
    assert_eq!((analysis.depth, analysis.lines.len()), (1, 0));
}

#[test]
fn no_point_that_loses_to_fours_is_a_defence_and_each_loss_is_true() {
    let (mut engine, stop, mut losses) = (GomokuEngine::compact(), Stop::default(), 0);
    for position in positions(3).into_iter().step_by(3) {
        let lines = engine.weigh_each(&position, nodes(20_000), &stop, &mut |_| {}).lines;
        assert_eq!(lines.len(), position.legal_moves().len());
        for line in lines {
            let next = position.after(line.moves[0]).unwrap();
            let shortest = next.outcome().is_none().then(|| by_fours(&next, 5)).flatten();
            assert!(shortest.is_none() || line.is_lost(), "{} {line:?}", position.to_text());
            if let Score::LossIn(plies @ ..=4) = line.score {
                assert!(shortest.is_some_and(|it| it < plies), "{} {line:?}", position.to_text());
                losses += 1;
            }
        }
    }
    assert!(losses > 100, "{losses}");
}

#[test]
fn threads_that_help_leave_the_same_defences() {
    let position = after(Rule::Freestyle, "h8 a1 i8 a15 j8");
    let limits = Limits { depth: Some(3), ..Limits::default() };
    let lines = GomokuEngine::with_threads(3)
        .weigh_each(&position, limits, &Stop::default(), &mut |_| {})
        .lines;
    let held: Vec<_> =
        lines.iter().filter(|it| !it.is_lost()).map(|it| it.moves[0].to_string()).collect();
    assert!(lines.len() == 220 && held.iter().all(|it| ["g8", "k8"].contains(&&**it)), "{held:?}");
}

#[test]
fn the_console_lists_defences_and_holds_a_solve_to_threats() {
    let input =
        "h8 g8 i8 a1 j8 a3 k8\nh8 a1 i8 a3 j8 a5 k8\nh8 a1 i8 a3 j8 a5 k8 a7 l8\nh8 a1 i8 o15 j8";
    assert_eq!(answers(&["defences", "--time-ms", "0"], input), ["l8", "none", "none", "g8 k8"]);
    let losses = answers(&["defences", "--time-ms", "0", "--losses"], "h8 g8 i8 a1 j8 a3 k8");
    assert!(losses[0].starts_with("l8 ; ") && losses[0].contains(" o15:2"), "{losses:?}");

    let fork = "h8 a1 i8 a15 j9 o1 j10 o15";
    assert_eq!(answers(&["solve", "--only", "fours"], fork), ["unknown"]);
    assert!(answers(&["solve", "--only", "threes"], fork)[0].starts_with("win "));
    let tactic = TACTICS.lines().nth(1).unwrap();
    assert!(answers(&["solve", "--only", "threes"], tactic)[0].starts_with("win "));
}
