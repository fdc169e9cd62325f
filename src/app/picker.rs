//! The questions that opening a record can raise: which of its games, and which kind of game.

use super::duels;
use super::game_list::{self, Column, GameList};
use crate::gfx::Canvas;
use crate::records::{Collection, Error, Fault, Kind, Record};
use crate::ui::{Context, Dialog, Event, MessageBox, Reaction, Request, Screen};
use std::fmt::Display;

const COLUMNS: &[Column] =
    &[("No.", 6), ("Black", 19), ("White", 19), ("Date", 10), ("Result", 11)];

pub fn refusal(source: &str, why: impl Display) -> String {
    format!("Cannot open {source}: {}.", why.to_string().trim_end_matches('.'))
}

/// Opens one game, asks which kind it is, or says what is wrong with it.
pub fn open(source: &str, games: &Collection, index: usize, context: &mut Context) {
    match games.game(index, None) {
        Err(Error { fault: Fault::EitherGame { likely }, .. }) => {
            let other = if likely == Kind::Reversi { Kind::Gomoku } else { Kind::Reversi };
            let names = [likely, other].map(|kind| kind.to_string());
            let choices = [(&*names[0], Some(0)), (&*names[1], Some(1)), ("Cancel", None)];
            let text = "These moves could be Reversi or Gomoku. Which game is it?";
            let readings = [likely, other].map(|kind| games.game(index, Some(kind)));
            let dialog = Dialog::new("Open", text, &choices);
            context.show(WhichGame { source: source.into(), readings, dialog });
        }
        reading => present(source, reading, context),
    }
}

fn present(source: &str, reading: Result<Record, Error>, context: &mut Context) {
    match reading {
        Ok(record) => duels::open_record(record, context),
        Err(error) => context.show(MessageBox::new("Open", &refusal(source, error))),
    }
}

struct WhichGame {
    source: String,
    readings: [Result<Record, Error>; 2],
    dialog: Dialog<Option<usize>>,
}

impl Screen for WhichGame {
    fn name(&self) -> &'static str {
        "which game"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Reaction::Fired(choice) = self.dialog.handle(event) {
            context.request(Request::Close);
            choice.inspect(|&index| present(&self.source, self.readings[index].clone(), context));
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }

    fn status(&self, _: &Context) -> String {
        "Choose the game that these moves belong to.".into()
    }
}

/// The list of a file's games. Only those in view are read.
pub struct Picker {
    source: String,
    games: Collection,
    list: GameList,
}

impl Picker {
    pub fn new(source: String, games: Collection) -> Self {
        let mut list = GameList::new(COLUMNS, 17);
        list.set_length(games.count());
        Self { source, games, list }
    }

    fn cells(&self, index: usize) -> Vec<String> {
        let number = (index + 1).to_string();
        let record = match self.games.game(index, None) {
            Ok(record) => record,
            Err(error) => return vec![number, format!("({})", error.fault)],
        };
        let details = record.details();
        let result = record.result().map(|outcome| outcome.to_string()).unwrap_or_default();
        let (black, white) = match (details.black.clone(), details.white.clone()) {
            (black, white) if black.is_empty() && white.is_empty() => {
                let squares = record.squares();
                (format!("{}, {} moves", record.kind(), squares.len()), squares.join(" "))
            }
            names => names,
        };
        vec![number, black, white, details.date.chars().take(10).collect(), result]
    }
}

impl Screen for Picker {
    fn name(&self) -> &'static str {
        "picker"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Some(index) = self.list.handle(event, context) {
            open(&self.source, &self.games, index, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let footer = format!("{} games", self.games.count());
        self.list
            .draw(canvas, &format!("Games in {}", self.source), &footer, |row| self.cells(row));
    }

    fn status(&self, _: &Context) -> String {
        game_list::STATUS.into()
    }
}
