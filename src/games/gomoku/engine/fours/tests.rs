//! Quick wins and threats, held to the plain rules.

use super::{quick_win, threat};
use crate::games::gomoku::engine::board::Board;
use crate::games::gomoku::engine::shape::Shape;
use crate::games::gomoku::engine::tests::{crowded_game, games, scattered};
use crate::games::gomoku::rules::{Point, Position, Rule};
use crate::model::{Outcome, Rules, Side};
use fastrand::Rng;

fn fives(position: &Position, side: Side) -> Vec<Point> {
    position.points().filter(|&point| position.wins_at(point, side)).collect()
}

fn is_quiet(position: &Position) -> bool {
    Side::BOTH.iter().all(|&side| fives(position, side).is_empty())
}

/// Whether the mover wins within `plies` by fours alone, by the plain rules.
fn wins_by_fours(position: &Position, plies: i32) -> bool {
    let side = position.turn();
    let wins_with = |point| {
        let mut next = position.clone();
        next.play(point).unwrap();
        let blocks = fives(&next, side);
        next.outcome() != Some(Outcome::Draw)
            && fives(&next, side.other()).is_empty()
            && (blocks.len() > 1
                || next.play(blocks[0]).is_err()
                || wins_by_fours(&next, plies - 2))
    };
    !fives(position, side).is_empty()
        || plies > 2
            && position.points().filter(|&at| position.threats(at, side).fours > 0).any(wins_with)
}

#[test]
fn every_move_outside_the_defences_loses_to_fours() {
    let mut checked = 0;
    for (position, moves) in games(5, 900).filter(|(position, _)| position.size().get() < 12) {
        let mut board = Board::new(&position);
        if Side::BOTH.iter().any(|&side| board.can_make(side, Shape::Five)) {
            continue;
        }
        let found = threat(&mut board, position.turn(), &mut 0);
        let Some(threat) = found.filter(|threat| threat.plies <= 7) else { continue };
        for point in position.legal_moves() {
            let mut next = position.clone();
            next.play(point).unwrap();
            if !threat.defences.contains(point.into()) {
                assert!(wins_by_fours(&next, threat.plies), "{point} defends after {moves:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 1_000, "only {checked} moves were checked");
}

#[test]
fn a_four_whose_block_is_a_foul_is_a_quick_win() {
    let (mut random, mut seen) = (Rng::with_seed(6), 0);
    for _ in 0..3_000 {
        let (position, moves) = crowded_game(&mut random, Rule::Renju);
        let mut board = Board::new(&position);
        let has_five = Side::BOTH.iter().any(|&side| board.can_make(side, Shape::Five));
        if has_five || position.turn() == Side::Black {
            continue;
        }
        let fouls = position.fouls();
        let is_trap = |four| {
            let next = position.after(four).unwrap();
            let is_barred = |&block: &Point| {
                block != four && next.wins_at(block, Side::White) && next.after(block).is_err()
            };
            next.outcome().is_none() && fouls.iter().any(is_barred)
        };
        if position.legal_moves().into_iter().any(is_trap) {
            assert!(quick_win(&mut board, Side::White, &mut 0).is_some(), "{moves:?}");
            seen += 1;
        }
    }
    assert!(seen > 10, "only {seen} traps were met");
}

#[test]
fn nearly_every_win_by_three_fours_is_a_quick_win() {
    let (mut wins, mut missed) = (0, 0);
    for (position, _) in games(7, 4_000).filter(|(position, _)| is_quiet(position)) {
        if wins_by_fours(&position, 7) && !wins_by_fours(&position, 5) {
            let win = quick_win(&mut Board::new(&position), position.turn(), &mut 0);
            (wins, missed) = (wins + 1, missed + usize::from(win.is_none()));
        }
    }
    assert!(wins > 30 && missed * 20 <= wins, "{missed} of {wins} were missed");
}

/// Whether the move at `first` wins within `plies`, whatever is answered.
fn wins_by_threats(position: &Position, first: Point, plies: i32) -> bool {
    let side = position.turn();
    let goes_on = |next: Position| {
        let threatens = |&point: &Point| {
            next.wins_at(point, side.other()) || next.threats(point, side).open_threes > 0
        };
        wins_by_fours(&next, plies - 2)
            || plies > 6
                && next.points().filter(threatens).any(|it| wins_by_threats(&next, it, plies - 2))
    };
    position.after(first).is_ok_and(|next| {
        let answers = next.legal_moves().into_iter().map(|answer| next.after(answer).unwrap());
        next.has_move() && fives(&next, side.other()).is_empty() && answers.into_iter().all(goes_on)
    })
}

#[test]
fn a_trap_by_a_three_stands_against_every_defence() {
    let (mut random, mut seen) = (Rng::with_seed(8), 0);
    for _ in 0..20_000 {
        // More of Black's stones, for the sake of fouls.
        let (position, stones) = scattered(&mut random, 7..=10, [14, 10]);
        if position.outcome().is_some() || !is_quiet(&position) {
            continue;
        }
        let win = quick_win(&mut Board::new(&position), Side::White, &mut 0);
        let Some(win) = win.filter(|win| win.plies <= 9) else { continue };
        let made = position.threats(win.first.point(), Side::White);
        if made.fours == 0 && made.open_threes == 1 {
            assert!(wins_by_threats(&position, win.first.point(), win.plies), "{stones:?}");
            seen += 1;
        }
    }
    assert!(seen > 20, "only {seen} traps were met");
}
