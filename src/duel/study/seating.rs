//! Bringing a game to the study board.

use crate::duel::{Duel, new_sitting};
use crate::model::{Game, Seat, Sitting, Tree};
use crate::saves;
use crate::ui::{Context, Request};

/// A study with no moves yet.
pub fn blank<R: Duel>(start: R, context: &mut Context) -> Sitting<R> {
    of(Game::new(Tree::new(start), Seat::FRIENDS), context)
}

fn of<R: Duel>(game: Game<R>, context: &mut Context) -> Sitting<R> {
    let mut sitting = new_sitting(game.for_study(), context);
    sitting.filing.is_record = true;
    sitting
}

/// Shows `game` after so many moves of its main line. The study that it replaces goes to My games,
/// if it was changed.
pub fn put_in_study<R: Duel>(game: Game<R>, moves: usize, context: &mut Context) {
    let mut sitting = of(game, context);
    let shown = sitting.line().into_iter().rfind(|&node| sitting.tree().number(node) <= moves);
    shown.inspect(|&node| sitting.show(node));
    saves::study::replace(&sitting, &mut context.store);
    context.request(Request::Resume(R::STUDY));
}
