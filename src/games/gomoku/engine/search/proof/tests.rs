//! The prover's wins, played out by the plain rules against every legal move.

use super::Proof;
use super::prover::Prover;
use crate::games::gomoku::engine::board::Board;
use crate::games::gomoku::engine::fours;
use crate::games::gomoku::engine::network::Network;
use crate::games::gomoku::engine::score::WIN;
use crate::games::gomoku::engine::search::{Context, Errors, Search};
use crate::games::gomoku::engine::table::HashTable;
use crate::games::gomoku::engine::tuning::Tuning;
use crate::games::gomoku::rules::{Point, Position, Rule, Size};
use crate::model::{Outcome, Rules, Side, Stop};
use std::collections::HashMap;

/// It trusts nothing of the engine's, which only suggests the attacker's moves.
struct Checker<'a> {
    table: &'a HashTable,
    known: HashMap<(Position, i32), bool>,
}

fn fives(position: &Position, side: Side) -> Vec<Point> {
    position.points().filter(|&point| position.wins_at(point, side)).collect()
}

impl Checker<'_> {
    /// Whether the mover makes a five within `plies`.
    fn wins(&mut self, position: &Position, plies: i32) -> bool {
        let side = position.turn();
        if position.outcome().is_some() || plies < 1 {
            return false;
        } else if !fives(position, side).is_empty() {
            return true;
        } else if let Some(&is_won) = self.known.get(&(position.clone(), plies)) {
            return is_won;
        }
        let mut moves = fives(position, side.other());
        if moves.is_empty() {
            let mut board = Board::new(position);
            let stored = self.table.get(board.key(side), 0).filter(|entry| entry.is_win());
            let quick = fours::quick_win(&mut board, side, &mut 0).map(|win| win.first);
            moves.extend(
                stored.and_then(|it| it.best).into_iter().chain(quick).map(|it| it.point()),
            );
        }
        // A defence that leaves a win by fours standing has no entry in the table.
        let fours = position.points().filter(|&point| position.threats(point, side).fours > 0);
        let is_won = plies > 2
            && (moves.into_iter().chain(fours))
                .any(|point| position.after(point).is_ok_and(|next| self.loses(&next, plies - 1)));
        self.known.insert((position.clone(), plies), is_won);
        is_won
    }

    /// Whether the opponent makes a five within `plies`, whatever the mover plays.
    fn loses(&mut self, position: &Position, plies: i32) -> bool {
        let (side, threats) = (position.turn(), fives(position, position.turn().other()));
        // A stone elsewhere does not stop a five.
        let replies = if threats.is_empty() { position.legal_moves() } else { threats };
        position.has_move()
            && fives(position, side).is_empty()
            && replies.into_iter().all(|reply| match position.after(reply) {
                Ok(next) if next.outcome() != Some(Outcome::Win(side.other())) => {
                    self.wins(&next, plies - 1)
                }
                _ => true,
            })
    }
}

/// Checks what the prover claims for `attacker` within so many `nodes`, and returns its plies.
fn checked(position: &Position, attacker: Side, nodes: u64) -> Option<i32> {
    let (table, network) =
        (&HashTable::new(200 * nodes as usize), Network::built_in(position.rule()));
    let (tuning, errors, stop) = (&Tuning::default(), &Errors::new(), &Stop::default());
    let context = Context { network, tuning, table, errors, stop, pool: None };
    let mut search = Search::new(context, position);
    search.node_limit = nodes;
    let value = Prover::new(attacker).prove(&mut search, 100 * nodes)?;
    let (plies, mut checker) = (WIN - value.abs(), Checker { table, known: HashMap::new() });
    let is_true = match position.turn() == attacker {
        true => value > 0 && checker.wins(position, plies),
        false => value < 0 && checker.loses(position, plies),
    };
    assert!(is_true, "{attacker} does not win in {plies}: {}", position.to_text());
    if let Some((Proof::Wins(stored) | Proof::Loses(stored), _)) =
        search.proof(search.board.key(search.turn))
    {
        assert_eq!(stored, plies);
    }
    Some(plies)
}

/// Plays at random until either side is proved to win. Returns the plies.
fn first_win(random: &mut fastrand::Rng, rule: Rule, size: u8, nodes: u64) -> Option<i32> {
    let mut position = Position::new(Size::new(size).unwrap(), rule);
    while position.has_move() {
        let win = Side::BOTH.into_iter().find_map(|side| checked(&position, side, nodes));
        if win.is_some() {
            return win;
        }
        position.play(random.choice(position.legal_moves()).unwrap()).unwrap();
    }
    None
}

#[test]
fn each_win_stands_against_every_legal_move_within_its_plies() {
    let mut random = fastrand::Rng::with_seed(1);
    for rule in Rule::ALL {
        let wins = (0..8).filter_map(|_| first_win(&mut random, rule, 9, 1_500));
        let long = wins.filter(|&plies| plies > 10).count();
        assert!(long >= 3, "{rule}: only {long} long wins were checked");
    }
}
