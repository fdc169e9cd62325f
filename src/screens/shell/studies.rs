//! The way to the two study boards, and the databases that they keep open.

use super::which_duel::WhichDuel;
use crate::games::gomoku::rules::Position as Gomoku;
use crate::games::reversi::rules::Position as Reversi;
use crate::model::Sitting;
use crate::screens::boards::show_as_on_screen;
use crate::screens::duels::{Kind, signed};
use crate::screens::play::tell_if_unrated;
use crate::screens::search::Search;
use crate::screens::seating::put_on_board;
use crate::screens::study::{Services, Shelf, StudyScreen, new_study};
use crate::screens::{Context, Desktop, Screen};
use crate::store::saves::{self, Board, Storable};
use crate::teaching::school::Counting;
use crate::words::phrase;
use std::sync::Arc;

pub struct Studies {
    desktop: Arc<dyn Desktop>,
    gomoku: Shelf<Gomoku>,
    reversi: Shelf<Reversi>,
}

impl Studies {
    pub fn new(desktop: Arc<dyn Desktop>) -> Self {
        Self { desktop, gomoku: Shelf::default(), reversi: Shelf::default() }
    }

    /// The study board of this name, as the store keeps it.
    pub fn resume(&self, name: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
        match name {
            Gomoku::STUDY => Some(self.board(&self.gomoku, context)),
            Reversi::STUDY => Some(self.board(&self.reversi, context)),
            _ => None,
        }
    }

    fn board<R: Kind>(&self, shelf: &Shelf<R>, context: &mut Context) -> Box<dyn Screen> {
        let (shared, desktop) = (shelf.clone(), Arc::clone(&self.desktop));
        let search = Box::new(move |position: &R, context: &mut Context| {
            let dialog =
                Search::new(shared.clone(), position.clone(), Arc::clone(&desktop), context);
            context.show(dialog);
        });
        Box::new(StudyScreen::resume(Services { shelf: shelf.clone(), search }, context))
    }
}

/// Studies what is on the screen, if that is one of the two games. Otherwise it asks which is meant.
pub fn start(table: &[Box<dyn Screen>], context: &mut Context) {
    match table.first().map_or("", |game| game.name()) {
        Gomoku::NAME => take_from_table::<Gomoku>(table, context),
        Reversi::NAME => take_from_table::<Reversi>(table, context),
        _ => {
            let words = [phrase!(study), phrase!(which_study), phrase!(study_summary)];
            context.show(WhichDuel::new(words, [Gomoku::STUDY, Reversi::STUDY]));
        }
    }
}

/// A record moves to the study board. Of a game that was played here the study gets a copy, so
/// that the game stays as it was played.
fn take_from_table<R: Kind>(table: &[Box<dyn Screen>], context: &mut Context) {
    let Some(mut sitting) = saves::kept::<R>(Board::Table, &mut context.store) else { return };
    if !sitting.filing.is_record {
        let counting = Counting::of(&sitting);
        sitting.take_advice();
        saves::keep(Board::Table, &sitting, &mut context.store);
        tell_if_unrated(counting, &sitting, context);
        sitting = copy_to_study(&sitting, context);
    }
    show_as_on_screen(&mut sitting, table);
    put_on_board(Board::Study, &sitting, context);
}

fn copy_to_study<R: Kind>(sitting: &Sitting<R>, context: &mut Context) -> Sitting<R> {
    let mut game = signed(sitting.game().clone(), &sitting.filing);
    if !sitting.is_on_main_line() {
        game.tree.make_main(sitting.end());
        game.result = None;
    }
    new_study(game, context).at(sitting.shown(), sitting.end())
}
