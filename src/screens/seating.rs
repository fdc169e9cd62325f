//! Bringing a game to the table.

use super::{Context, Request};
use crate::model::{Filing, Game, Rules, Sitting};
use crate::store::saves::{self, Board, Storable};
use crate::teaching::school::{Progress, Teach};
use crate::words::phrase;

/// A game that begins, or is opened, now.
pub fn new_sitting<R: Rules>(game: Game<R>, context: &mut Context) -> Sitting<R> {
    // The clock keeps games apart when the seed is fixed.
    let time = context.wall.and_utc().timestamp_micros() as u64;
    let mut id = context.rng.u64(..) ^ time;
    while context.store.has_game(id) {
        id = id.wrapping_add(1);
    }
    let date = context.wall.format("%Y-%m-%d %H:%M:%S").to_string();
    Sitting::new(game, Filing { id, date, ..Filing::default() })
}

pub fn put_on_board<R: Storable>(board: Board, sitting: &Sitting<R>, context: &mut Context) {
    saves::put(board, sitting, &mut context.store);
    context.request(Request::Resume(board.name::<R>()));
}

/// To begin a game is to walk away from any rated one that is unfinished.
pub fn begin_on_table<R: Teach>(sitting: &Sitting<R>, context: &mut Context) {
    if Progress::<R>::leave_games(&mut context.store, |_| true) {
        context.confirm(phrase!(walked_away));
    }
    put_on_board(Board::Table, sitting, context);
}
