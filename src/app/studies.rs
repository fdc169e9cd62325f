//! The way to the two study boards, and the databases that they keep open.

use super::Desktop;
use super::duels::{Kind, signed};
use super::search::Search;
use super::which_duel::WhichDuel;
use crate::duel::{Services, Shelf, StudyScreen, put_in_study};
use crate::games::gomoku::rules::Position as Gomoku;
use crate::games::reversi::rules::Position as Reversi;
use crate::saves::{self, Storable};
use crate::ui::{Context, Screen};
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

/// Studies the game on the table, if it is one of the two. Otherwise it asks which is meant.
pub fn start(on_table: &str, context: &mut Context) {
    match on_table {
        Gomoku::NAME => take_from_table::<Gomoku>(context),
        Reversi::NAME => take_from_table::<Reversi>(context),
        _ => {
            let words = [phrase!(study), phrase!(which_study), phrase!(study_summary)];
            context.show(WhichDuel::new(words, [Gomoku::STUDY, Reversi::STUDY]));
        }
    }
}

/// The study gets a copy, so the game itself stays as it was left.
fn take_from_table<R: Kind>(context: &mut Context) {
    let Some(mut sitting) = saves::kept::<R>(&mut context.store) else { return };
    sitting.take_advice();
    saves::keep(&sitting, &mut context.store);
    let mut game = signed(sitting.game().clone(), &sitting.filing);
    if !sitting.is_on_main_line() {
        game.tree.make_main(sitting.end());
        game.result = None;
    }
    put_in_study(game, sitting.number(), context);
}
