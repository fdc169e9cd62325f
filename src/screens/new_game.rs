//! A game that begins, or is opened, now.

use super::Context;
use crate::model::{Game, Rules, SaveInfo, Scoresheet, Seat, Study, Tree};

pub fn new_sheet<R: Rules>(game: Game<R>, context: &mut Context) -> Scoresheet<R> {
    let mut id = context.fresh_id();
    while context.store.has_game(id) {
        id = id.wrapping_add(1);
    }
    let date = context.wall.format("%Y-%m-%d %H:%M:%S").to_string();
    Scoresheet::new(game, SaveInfo { id, date, ..SaveInfo::default() })
}

pub fn new_study<R: Rules>(game: Game<R>, context: &mut Context) -> Study<R> {
    Study { is_on_study_board: true, ..Study::new(new_sheet(game.for_study(), context)) }
}

/// A study with no moves yet.
pub fn blank_study<R: Rules>(start: R, context: &mut Context) -> Study<R> {
    new_study(Game::new(Tree::new(start), Seat::FRIENDS), context)
}
