//! Bringing a game to the table or to the study board.

use super::board::{Look, Notes};
use super::files::export::signed;
use super::new_game::{new_sheet, new_study};
use super::play::PlayScreen;
use super::study::StudyScreen;
use super::{Context, Detour};
use crate::model::{Conduct, Game, Match, NodeId, OpenGame, Origin, Rules, Seat, Study, Tree};
use crate::records::{Reading, Record, with_game};
use crate::store::saves::{self, Board, Saved};
use crate::teaching::Progress;
use crate::words::{Phrase, phrase};

pub fn play<R: Look>(game: OpenGame<R>, context: &mut Context) {
    saves::claim::<R>(Board::Table, game.info.id, &mut context.store);
    let screen = PlayScreen::new(game, context);
    context.play(screen);
}

/// To begin a match is to walk away from any rated one that is unfinished.
pub fn begin<R: Look>(game: Game<R>, conduct: Conduct, context: &mut Context) {
    let mut game = Match::new(new_sheet(game, context));
    game.conduct = conduct;
    if Progress::<R>::leave_games(&mut context.store, |_| true) {
        context.confirm(phrase!(walked_away));
    }
    play(OpenGame::Match(game), context);
}

pub fn study<R: Look>(study: Study<R>, context: &mut Context) {
    saves::claim::<R>(Board::Study, study.info.id, &mut context.store);
    let screen = StudyScreen::new(study, context);
    context.play(screen);
}

/// Begins a study of the line of `tree`, after so many of its moves.
pub fn study_line<R: Look>(tree: Tree<R>, moves: usize, context: &mut Context) {
    let mut line = new_study(Game::new(tree, Seat::FRIENDS), context);
    line.show_main(moves);
    study(line, context);
}

/// A record is a study already. Of a match the study gets a copy, so that the match stays as it
/// was played.
pub fn to_study<R: Look>(game: OpenGame<R>, context: &mut Context) -> Study<R> {
    if let OpenGame::Study(mut study) = game {
        study.info.is_guest = false;
        return study;
    }
    let mut copy = signed(&game);
    if !game.is_on_main_line() {
        copy.tree.make_main(game.end());
        copy.result = None;
    }
    let study = new_study(copy, context);
    Study { sheet: study.sheet.at(game.shown(), game.end()), ..study }
}

/// Studies the game on the table, with the notes of any review, at the position that is on show.
pub fn study_reviewed<R: Look>(
    game: OpenGame<R>,
    notes: &Notes<R>,
    detour: Option<Detour>,
    context: &mut Context,
) {
    let mut copy = to_study(game, context);
    notes.add_to(&mut copy);
    detour.inspect(|detour| detour.show_in(&mut copy));
    study(copy, context);
}

/// Studies one of My games, after so many moves of its main line.
pub fn study_stored<R: Look>(mut game: OpenGame<R>, moves: usize, context: &mut Context) {
    if let OpenGame::Match(played) = &mut game
        && !played.is_finished()
    {
        played.take_advice();
        context.store.save_game(played.info.id, &played.entry());
    }
    game.show_main(moves);
    study(to_study(game, context), context);
}

/// A study opens where it was. While the study board is in use, it takes any game that is not one
/// to go on with.
pub fn open<R: Look>(game: OpenGame<R>, context: &mut Context) {
    match game {
        OpenGame::Study(it) if it.is_on_study_board || context.is_studying => study(it, context),
        _ if context.is_studying && game.is_finished() => study_stored(game, usize::MAX, context),
        _ => play(game, context),
    }
}

/// Why a board with no moves cannot be studied.
fn impossibility<R: Look>(game: &Game<R>) -> Option<Phrase> {
    game.tree.start().impossibility().filter(|_| game.tree.children(NodeId::ROOT).is_empty())
}

/// Opens it after so many moves of its main line.
pub fn open_record(reading: Reading, origin: Option<Origin>, moves: usize, context: &mut Context) {
    if let Some(why) =
        with_game!(&reading.record, game => impossibility(game)).filter(|_| context.is_studying)
    {
        return context.tell(phrase!(open), phrase!(impossible_position, why));
    }
    let rule = with_game!(&reading.record, game => game.tree.start().variant());
    with_game!(reading.record, game => {
        let mut study = Study::new(new_sheet(game, context));
        study.info.origin = origin;
        study.is_rule_assumed = reading.is_rule_assumed;
        study.show_main(moves);
        open(OpenGame::Study(study), context);
    });
    if reading.is_rule_assumed {
        context.confirm(phrase!(rule_assumed, rule));
    } else if !context.is_studying {
        context.confirm(phrase!(record_opened));
    }
    if let Some(caveat) = reading.caveat {
        context.tell(phrase!(open), caveat);
    }
}
