//! The questions that opening a record can raise: which of its games, and which kind of game.

use super::game_list::{self, Action, GameList};
use crate::model::{Game, Origin};
use crate::records::{Collection, Error, Fault, GameKind, Reading, Record, with_game};
use crate::screens::board::Look;
use crate::screens::{Context, Prompt, Request, Screen, habits, launch};
use crate::ui::{Canvas, Column, Dialog, Event};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::sync::Arc;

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

/// The list of a file's games. Only those in view are read.
pub struct Picker {
    source: Phrase,
    games: Arc<Collection>,
    list: GameList,
}

impl Picker {
    pub fn new(source: Phrase, games: Collection) -> Self {
        let mut list = GameList::new(COLUMNS, 17).with_habits();
        list.set_length(games.count());
        Self { source, games: Arc::new(games), list }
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

    fn cells(&self, index: usize) -> Vec<Phrase> {
        let number = Phrase::from(index + 1);
        let record = match self.games.main_line(index, None) {
            Ok(record) => record,
            Err(error) => return vec![number, phrase!(unreadable_game, fault = &error.fault)],
        };
        let details = record.details();
        let result = record.ending().map_or(Phrase::EMPTY, |ending| ending.outcome.into());
        let (black, white) = match (details.black.clone(), details.white.clone()) {
            (black, white) if black.is_empty() && white.is_empty() => {
                let squares = record.squares();
                (
                    phrase!(unnamed_game, game = record.kind(), count = squares.len()),
                    coordinates(squares.join(" ")),
                )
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
            Some((_, index)) => open(&self.source, &self.games, index, context),
            None => {}
        }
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
        self.list.draw(canvas, title, footer, |row| self.cells(row));
    }

    fn status(&self, _: &Context) -> Phrase {
        game_list::STATUS
    }
}
