//! The questions that opening a record can raise: which of its games, and which kind of game.

use super::game_list::{self, Action, GameList};
use crate::model::{Game, Origin};
use crate::records::{Collection, Error, Fault, GameKind, Reading, Record, with_game};
use crate::screens::board::Look;
use crate::screens::{Context, Prompt, Request, Screen, guess, habits, launch, sets};
use crate::ui::{Canvas, Column, Dialog, Event};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::sync::Arc;
use std::time::Duration;

/// So many games are read between two looks at the player, while the list is sorted.
const SORTED_AT_ONCE: usize = 1_000;

const COLUMNS: &[Column] = &[
    (phrase!(number_column), 6),
    (phrase!(black_column), 19),
    (phrase!(white_column), 19),
    (phrase!(date_column), 10),
    (phrase!(result_column), 11),
];

pub fn refusal(source: &Phrase, why: Phrase) -> Phrase {
    phrase!(cannot_open, source = source.clone(), why)
}

/// Opens one game, asks which kind it is, or says what is wrong with it.
pub fn open(source: &Phrase, games: &Collection, index: usize, context: &mut Context) {
    let origin = games.origin(index);
    match games.read(index, None) {
        Err(Error { fault: Fault::EitherGame { likely }, .. }) => {
            let other =
                if likely == GameKind::Reversi { GameKind::Gomoku } else { GameKind::Reversi };
            let choices =
                [(likely.into(), Some(0)), (other.into(), Some(1)), (phrase!(cancel), None)];
            let text = phrase!(which_game);
            let readings = [likely, other].map(|kind| games.read(index, Some(kind)));
            let dialog = Dialog::new(phrase!(open), text, &choices);
            let (source, status) = (source.clone(), phrase!(which_game_status));
            context.show(Prompt::new("which game", dialog, status, move |choice, context| {
                choice
                    .inspect(|&it| present(&source, readings[it].clone(), origin.clone(), context));
            }));
        }
        reading => present(source, reading, origin, context),
    }
}

fn present(
    source: &Phrase,
    reading: Result<Reading, Error>,
    origin: Option<Origin>,
    context: &mut Context,
) {
    match reading {
        Ok(reading) => launch::open_record(reading, origin, usize::MAX, context),
        Err(error) => context.tell(phrase!(open), refusal(source, (&error).into())),
    }
}

/// Lists the games, or opens the only one.
pub fn list(source: Phrase, games: Arc<Collection>, context: &mut Context) {
    match games.count() {
        1 => open(&source, &games, 0, context),
        _ => context.show(Picker::new(source, games)),
    }
}

/// The list of a file's games. Only those in view are read.
pub struct Picker {
    source: Phrase,
    games: Arc<Collection>,
    list: GameList,
}

impl Picker {
    fn new(source: Phrase, games: Arc<Collection>) -> Self {
        let mut list =
            GameList::new(COLUMNS, 16).with(&[Action::Problems, Action::Guess, Action::Habits]);
        list.set_length(games.count());
        Self { source, games, list }
    }

    /// In the file's games of the same kind as this one.
    fn show_habits(&self, index: usize, context: &mut Context) {
        fn show<R: Look>(_: &Game<R>, file: Arc<Collection>, context: &mut Context) {
            context.request(Request::Close);
            habits::show::<R>(Some(file), context);
        }
        match self.games.main_line(index, None) {
            Ok(record) => with_game!(&record, game => show(game, Arc::clone(&self.games), context)),
            Err(error) => context.tell(phrase!(open), refusal(&self.source, (&error).into())),
        }
    }

    fn guess(&self, index: usize, context: &mut Context) {
        match self.games.read_likely(index) {
            Ok(reading) => guess::offer_record(&reading.record, context),
            Err(error) => context.tell(phrase!(open), refusal(&self.source, (&error).into())),
        }
    }

    fn cells(games: &Collection, index: usize) -> Vec<Phrase> {
        let number = Phrase::from(index + 1);
        let record = match games.main_line(index, None) {
            Ok(record) => record,
            Err(error) => return vec![number, phrase!(unreadable_game, fault = &error.fault)],
        };
        let details = record.details();
        let result = game_list::result_of(&record);
        let (black, white) = match (details.black.clone(), details.white.clone()) {
            (black, white) if black.is_empty() && white.is_empty() => {
                (game_list::title_of(&record), coordinates(record.squares().join(" ")))
            }
            (black, white) => (verbatim(black), verbatim(white)),
        };
        vec![number, black, white, verbatim(format_args!("{:.10}", details.date)), result]
    }
}

impl Screen for Picker {
    fn name(&self) -> &'static str {
        "picker"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.list.handle(event, context) {
            Some((Action::Habits, index)) => self.show_habits(index, context),
            Some((Action::Guess, index)) => self.guess(index, context),
            Some((Action::Problems, index)) => {
                sets::take_in(&self.source, &self.games, index, context)
            }
            Some((_, index)) => open(&self.source, &self.games, index, context),
            None => {}
        }
        let cell = |index, column| Self::cells(&self.games, index).into_iter().nth(column);
        self.list
            .sort(SORTED_AT_ONCE, |index, column| cell(index, column).unwrap_or(Phrase::EMPTY));
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let games = phrase!(game_count, count = self.games.count());
        let footer = match self.games.decoding().filter(|it| it.is_guessed && it.doubt().is_some())
        {
            Some(guess) => {
                phrase!(games_in_guessed, games, encoding = verbatim(guess.encoding.name()))
            }
            None => games,
        };
        let title = phrase!(picker_title, source = self.source.clone());
        self.list.draw(canvas, title, footer, |row| Self::cells(&self.games, row));
    }

    fn status(&self, _: &Context) -> Phrase {
        game_list::STATUS
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.list.wake_after()
    }
}
