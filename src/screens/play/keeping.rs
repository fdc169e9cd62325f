//! What the menus do with the game on the table.

use super::{PlayScreen, counting};
use crate::screens::board::Look;
use crate::screens::files::export::Export;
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
        Export::noted(self.open_game(), &self.notes, detour)
    }

    fn study(&self, detour: Option<Detour>, context: &mut Context) -> bool {
        let mut game = self.open_game().clone();
        game.take_advice();
        saves::keep(Board::Table, &game, &mut context.store);
        counting::tell_if_unrated(counting::of(self.open_game()), &game, context);
        launch::study_reviewed(game, &self.notes, detour, context);
        true
    }
}
