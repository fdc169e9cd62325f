//! What the menus do with the game on the table.

use super::{PlayScreen, counting};
use crate::model::Scoresheet;
use crate::records::Record;
use crate::screens::board::Look;
use crate::screens::files::export::{Export, signed};
use crate::screens::{Context, Detour, GameScreen, launch};
use crate::store::saves::{self, Board};

impl<R: Look> GameScreen for PlayScreen<R> {
    fn save(&self, context: &mut Context) {
        self.table.save(context);
    }

    fn clear(&self, context: &mut Context) {
        saves::clear::<R>(Board::Table, &mut context.store);
    }

    fn export(&self, detour: Option<Detour>) -> Option<Export> {
        let noted = self
            .notes
            .added_to(signed(self.open_game()), self.open_game().end())
            .and_then(Record::of);
        Some(Export { noted, ..Export::of(self.open_game(), detour)? })
    }

    fn study(&self, detour: Option<Detour>, context: &mut Context) -> bool {
        let mut game = self.open_game().clone();
        game.take_advice();
        saves::keep(Board::Table, &game, &mut context.store);
        counting::tell_if_unrated(counting::of(self.open_game()), &game, context);
        let mut study = launch::to_study(game, context);
        if let Some(noted) = self.notes.added_to(study.game().clone(), study.end()) {
            study.sheet = Scoresheet::new(noted, study.info.clone()).at(study.shown(), study.end());
        }
        detour.inspect(|detour| detour.show_in(&mut study));
        launch::study(study, context);
        true
    }
}
