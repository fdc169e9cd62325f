//! The question which of the two-player games is meant.

use crate::screens::games::GAMES;
use crate::screens::{Context, Listing, Request, Screen};
use crate::ui::{Canvas, Dialog, Event, Reaction};
use crate::words::{Phrase, phrase};

/// Makes a game's study board or its school.
pub type Room = fn(&Listing, &mut Context) -> Option<Box<dyn Screen>>;

pub struct GameChoice {
    /// An answer is a place in [`GAMES`].
    dialog: Dialog<Option<usize>>,
    status: Phrase,
    room: Room,
}

impl GameChoice {
    pub fn new([title, question, status]: [Phrase; 3], room: Room) -> Self {
        let games = GAMES.iter().enumerate().filter(|(_, game)| game.two_player.is_some());
        let games = games.map(|(place, game)| (game.title.clone(), Some(place)));
        let choices: Vec<_> = games.chain([(phrase!(cancel), None)]).collect();
        Self { dialog: Dialog::new(title, question, &choices), status, room }
    }
}

impl Screen for GameChoice {
    fn name(&self) -> &'static str {
        "game choice"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Reaction::Fired(place) = self.dialog.handle(event) {
            let room = place.and_then(|place| (self.room)(&GAMES[place], context));
            context.request(room.map_or(Request::Close, Request::Play));
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        self.status.clone()
    }
}
