//! A new game, on the terms that were chosen for it.

use super::preferences::Preferences;
use crate::model::{Beginning, Conduct, Game, Player, Tree, lines};
use crate::screens::board::Look;
use crate::screens::{Context, launch};
use crate::teaching::drawn_opening;
use crate::words::phrase;

/// Puts a game on the table. Its start has any handicap on it already.
pub fn begin<R: Look>(mut game: Game<R>, context: &mut Context) {
    if matches!(game.terms.beginning, Beginning::Balanced | Beginning::Return) {
        (game.tree, game.terms.beginning) = next_opening(game.tree.start(), context);
        game.details.imposed = game.tree.number(game.tree.main_end());
        context.confirm(match game.terms.beginning {
            Beginning::Return => phrase!(return_game),
            _ => phrase!(balanced_game),
        });
    }
    launch::begin(game, Conduct::default(), context);
}

/// Another game between the same players, on the same terms.
pub fn begin_again<R: Look>(game: &Game<R>, context: &mut Context) {
    let mut names = Player::BOTH.map(|player| game.name_of(player).to_owned());
    if game.terms.beginning.changes_places() {
        names.reverse();
    }
    begin(game.again().between(names), context);
}

/// The opening that has been played with one colour only, or else a new one.
fn next_opening<R: Look>(start: &R, context: &mut Context) -> (Tree<R>, Beginning) {
    let owed = context.store.load::<Preferences<R>>().owed.remove(&start.to_text());
    let owed = owed.and_then(|moves| lines::read(start.clone(), &moves).ok());
    let (tree, beginning) = match owed {
        Some((tree, _)) => (tree, Beginning::Return),
        None => (drawn_opening(start, &mut context.rng), Beginning::Balanced),
    };
    let (key, moves) = (start.to_text(), lines::write(&tree));
    context.store.change(move |chosen: &mut Preferences<R>| match beginning {
        Beginning::Return => _ = chosen.owed.remove(&key),
        _ => _ = chosen.owed.insert(key.clone(), moves.clone()),
    });
    (tree, beginning)
}
