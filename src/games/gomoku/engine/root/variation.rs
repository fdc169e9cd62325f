//! The play that is expected to follow a move.

use super::{Root, RootMove};
use crate::games::gomoku::engine::board::Fives;
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::score::{WIN, is_proved};
use crate::games::gomoku::engine::search::Search;
use crate::games::gomoku::engine::shape::Shape;
use crate::games::gomoku::rules::Point;
use crate::model::Side;

impl Root<'_> {
    /// `mv` and the play expected to follow it: to the five if that is proved and still known.
    pub fn variation(&mut self, mv: RootMove, depth: u32) -> Vec<Point> {
        let length = if is_proved(mv.value) { WIN - mv.value.abs() } else { depth as i32 + 1 };
        let search = &mut self.search;
        let mover = search.turn;
        let winner = is_proved(mv.value).then(|| if mv.value > 0 { mover } else { mover.other() });
        let (nodes, mut line, mut next) = (search.nodes, Vec::new(), Some(mv.cell));
        while let Some(cell) = next.filter(|_| line.len() < length as usize) {
            let wins = search.board.directions(cell, search.turn, Shape::Five) != 0;
            search.play(cell);
            line.push(cell.point());
            next = if wins { None } else { expected_move(search, winner) };
        }
        line.iter().for_each(|_| search.undo());
        search.nodes = nodes;
        line
    }
}

/// The move that the search expects here. In a proof the loser always gets one, and the `winner`
/// only one that is still known to win.
fn expected_move(search: &mut Search, winner: Option<Side>) -> Option<Cell> {
    let turn = search.turn;
    if let Fives::One(five) | Fives::Many(five, _) = search.board.fives(turn) {
        return Some(five);
    }
    let cells =
        |search: &Search, shape| search.board.cells(turn.other(), shape).collect::<Vec<_>>();
    let mut choices = cells(search, Shape::Five);
    if choices.is_empty() {
        let entry = search.context.table.get(search.board.key(turn), 0);
        let stored =
            entry.filter(|entry| entry.is_win()).map(|entry| (WIN - entry.value, entry.best));
        let found = search.quick_win().map(|win| (win.plies, Some(win.first)));
        let shortest = found.into_iter().chain(stored).min_by_key(|&(plies, _)| plies);
        let guess = entry.and_then(|entry| entry.best).filter(|_| winner != Some(turn));
        choices.extend(shortest.map_or(guess, |(_, cell)| cell));
        if winner == Some(turn.other()) {
            choices.extend(cells(search, Shape::Double));
        }
    } else {
        choices.extend(search.board.candidates().iter());
    }
    let board = &mut search.board;
    choices.into_iter().find(|&cell| board.free().contains(cell) && board.allows(cell, turn))
}
