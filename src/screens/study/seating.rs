//! Bringing a game to the study board.

use crate::model::{Game, Seat, Sitting, Tree};
use crate::screens::Context;
use crate::screens::board::Duel;
use crate::screens::seating::{new_sitting, put_on_board};
use crate::store::saves::Board;

/// A study with no moves yet.
pub fn blank<R: Duel>(start: R, context: &mut Context) -> Sitting<R> {
    new_study(Game::new(Tree::new(start), Seat::FRIENDS), context)
}

pub fn new_study<R: Duel>(game: Game<R>, context: &mut Context) -> Sitting<R> {
    let mut sitting = new_sitting(game.for_study(), context);
    sitting.filing.is_record = true;
    sitting.filing.is_study = true;
    sitting
}

/// Begins a study of `game`, after so many moves of its main line.
pub fn put_in_study<R: Duel>(game: Game<R>, moves: usize, context: &mut Context) {
    let mut sitting = new_study(game, context);
    sitting.show_main(moves);
    put_on_board(Board::Study, &sitting, context);
}
