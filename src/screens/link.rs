//! The game that a link holds. It is a guest: the player's own game stays on its board.

use super::board::Look;
use super::files::picker::refusal;
use super::new_game::new_sheet;
use super::play::PlayScreen;
use super::{Context, Screen};
use crate::model::{Game, OpenGame, Study};
use crate::records::{self, Reading, Record, with_game};
use crate::words::{Phrase, phrase};

pub fn open(text: &str, context: &mut Context) -> Result<Box<dyn Screen>, Phrase> {
    let reading = records::read_text(text).and_then(|games| games.read_likely(0));
    let Reading { record, is_rule_assumed, caveat, .. } =
        reading.map_err(|error| refusal(&phrase!(this_link), (&error).into()))?;
    let screen = with_game!(record, game => screen_of(game, is_rule_assumed, context));
    context.confirm(phrase!(link_opened));
    caveat.into_iter().for_each(|caveat| context.tell(phrase!(open), caveat));
    Ok(screen)
}

fn screen_of<R: Look>(
    game: Game<R>,
    is_rule_assumed: bool,
    context: &mut Context,
) -> Box<dyn Screen> {
    let mut study = Study { is_rule_assumed, ..Study::new(new_sheet(game, context)) };
    study.info.is_guest = true;
    study.show_main(usize::MAX);
    Box::new(PlayScreen::new(OpenGame::Study(study), context))
}
