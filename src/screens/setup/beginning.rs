//! A new game, on the terms that were chosen for it.

use super::preferences::Preferences;
use crate::lots::Lots;
use crate::model::{Beginning, Conduct, Game, NodeId, Player, Tree, lines};
use crate::screens::board::Look;
use crate::screens::{Context, launch};
use crate::words::phrase;

/// Puts a game with no moves on the table. Its start has any handicap on it already.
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

/// Another game between the same players, on the same terms. Two with names change places,
/// unless one of them has a handicap.
pub fn begin_again<R: Look>(game: &Game<R>, context: &mut Context) {
    let start = match game.terms.beginning {
        Beginning::WhiteFirst | Beginning::Handicap => game.tree.start().clone(),
        _ => game.tree.start().restart(),
    };
    let mut terms = game.terms;
    if terms.beginning == Beginning::Continued {
        terms.beginning = Beginning::Usual;
    }
    let mut names = Player::BOTH.map(|player| game.name_of(player).to_owned());
    if terms.beginning != Beginning::Handicap {
        names.reverse();
    }
    begin(Game { terms, ..Game::new(Tree::new(start), game.seats) }.between(names), context);
}

/// The opening that has been played with one colour only, or else a new one.
fn next_opening<R: Look>(start: &R, context: &mut Context) -> (Tree<R>, Beginning) {
    let owed = context.store.load::<Preferences<R>>().owed.remove(&start.to_text());
    let owed = owed.and_then(|moves| lines::read(start.clone(), &moves).ok());
    let (tree, beginning) = match owed {
        Some((tree, _)) => (tree, Beginning::Return),
        None => (drawn_opening(start, context), Beginning::Balanced),
    };
    let (key, moves) = (start.to_text(), lines::write(&tree));
    context.store.change(move |chosen: &mut Preferences<R>| match beginning {
        Beginning::Return => _ = chosen.owed.remove(&key),
        _ => _ = chosen.owed.insert(key.clone(), moves.clone()),
    });
    (tree, beginning)
}

/// One of the list, turned or mirrored at random.
fn drawn_opening<R: Look>(start: &R, context: &mut Context) -> Tree<R> {
    let line = context.rng.pick(start.balanced_openings()).unwrap_or_default();
    let (symmetry, mut tree) = (start.symmetry(context.rng.u8(..8)), Tree::new(start.clone()));
    let mut moves = line.split_whitespace().filter_map(|word| word.parse().ok());
    _ = moves.try_fold(NodeId::ROOT, |node, mv| tree.add(node, start.turned(mv, symmetry)));
    tree
}
