//! My games: every game and study that the player has made, to open, rename or delete.

mod row;
mod tally;

use super::files::game_list::{self, Action, GameList};
use super::naming::Naming;
use super::{Context, Request, Screen, games};
use crate::model::{Job, News, POLL, Stake};
use crate::store::saves::{self, Entry};
use crate::ui::{Canvas, Dialog, Event, Font, Reaction};
use crate::words::{Phrase, phrase, verbatim};
use std::time::Duration;
use tally::Tally;

/// The room for a title in the question whether to delete its game.
const QUESTION_WIDTH: i32 = 400;

pub struct MyGames {
    loading: Option<Job<Vec<Entry>>>,
    games: Vec<Entry>,
    tally: Tally,
    list: GameList,
    /// What is being asked about the game of this row.
    question: Option<(usize, Question)>,
}

enum Question {
    Delete(Dialog<bool>),
    Title(Naming),
}

impl MyGames {
    pub fn new(context: &Context) -> Self {
        let read = saves::my_games(&context.store);
        Self {
            loading: Some(context.start(move |_, _, _| read())),
            games: Vec::new(),
            tally: Tally::of(&[]),
            list: GameList::new(row::COLUMNS, 13).with(&[
                Action::Habits,
                Action::Rename,
                Action::Delete,
            ]),
            question: None,
        }
    }

    fn recount(&mut self) {
        self.list.set_length(self.games.len());
        self.sort();
        self.tally = Tally::of(&self.games);
    }

    fn sort(&mut self) {
        self.list.sort(usize::MAX, |row, column| row::CELLS[column](&self.games[row]));
    }

    fn act(&mut self, action: Action, row: usize, context: &mut Context) {
        let game = &self.games[row];
        match action {
            Action::Delete => self.question = Some((row, Question::Delete(ask_to_delete(game)))),
            Action::Rename => {
                self.question =
                    Some((row, Question::Title(Naming::new(phrase!(rename_title), &game.title))))
            }
            Action::Habits => {
                context.request(Request::Close);
                games::of_entry(game).into_iter().for_each(|its| (its.habits)(context));
            }
            // The list may be older than the game.
            _ => match saves::hold(game.id, &mut context.store) {
                None => self.miss(row, context),
                Some(game) => {
                    if let Err(why) =
                        games::of_entry(&game).and_then(|its| (its.open)(&game, context))
                    {
                        let text = phrase!(cannot_open_entry, why);
                        context.tell(phrase!(my_games), text);
                    }
                }
            },
        }
    }

    fn miss(&mut self, row: usize, context: &mut Context) {
        if !context.store.has_game(self.games[row].id) {
            self.games.remove(row);
            self.recount();
            context.tell(phrase!(my_games), phrase!(deleted_in_other_window));
        }
    }

    /// To delete a rated game that is unfinished is to walk away from it.
    fn delete(&mut self, row: usize, context: &mut Context) {
        let game = self.games.remove(row);
        games::of_entry(&game)
            .into_iter()
            .for_each(|its| (its.forfeit)(game.id, &mut context.store));
        context.store.delete_game(game.id);
        context.request(Request::Deleted(game.id));
        self.recount();
    }

    fn rename(&mut self, row: usize, title: &str, context: &mut Context) {
        let Some(game) = saves::rename(self.games[row].id, title, &mut context.store) else {
            return self.miss(row, context);
        };
        let title = game.title.clone();
        context
            .request(Request::Edit(game.id, Box::new(move |info| info.title.clone_from(&title))));
        self.games[row] = game;
    }
}

fn ask_to_delete(game: &Entry) -> Dialog<bool> {
    let (kind, date) = (row::game_title(&game.game), row::date(game));
    let mut text = phrase!(delete_game_question, game = kind, date);
    if game.stake == Stake::Open {
        text = phrase!(delete_rated_question, question = text);
    }
    if !game.title.is_empty() {
        let first = verbatim(Font::Tall.shorten(&game.title, QUESTION_WIDTH));
        text = phrase!(one_above_another, first, second = text);
    }
    let choices = [(phrase!(delete), true), (phrase!(cancel), false)];
    Dialog::new(phrase!(my_games), text, &choices).focused(false)
}

impl Screen for MyGames {
    fn name(&self) -> &'static str {
        "my games"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Some(news) = self.loading.as_ref().and_then(Job::poll) {
            self.loading = None;
            match news {
                News::Done(games) => self.games = games,
                _ => context.tell(phrase!(my_games), phrase!(my_games_failed)),
            }
            self.recount();
        }
        let Some((row, mut question)) = self.question.take() else {
            if let Some((action, row)) = self.list.handle(event, context) {
                self.act(action, row, context);
            }
            return self.sort();
        };
        let answer = match &mut question {
            Question::Delete(dialog) => dialog.handle(event),
            Question::Title(naming) => naming.handle(event),
        };
        match (answer, question) {
            (Reaction::Fired(true), Question::Delete(_)) => self.delete(row, context),
            (Reaction::Fired(true), Question::Title(it)) => self.rename(row, it.title(), context),
            (Reaction::Fired(false), _) => {}
            (_, question) => self.question = Some((row, question)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let footer = match self.games.len() {
            _ if self.loading.is_some() => phrase!(my_games_loading),
            count => phrase!(game_count, count),
        };
        self.list.draw(canvas, phrase!(my_games), footer, |row| {
            row::CELLS.map(|cell| cell(&self.games[row])).into()
        });
        self.tally.draw(canvas);
        match &self.question {
            Some((_, Question::Delete(dialog))) => dialog.draw(canvas),
            Some((_, Question::Title(naming))) => naming.draw(canvas),
            None => {}
        }
    }

    fn status(&self, _: &Context) -> Phrase {
        match (&self.question, self.list.selected().map(|row| &self.games[row])) {
            (Some((_, Question::Delete(_))), _) => phrase!(question_status),
            (Some(_), _) => phrase!(rename_status),
            (_, None) => phrase!(my_games_empty),
            // The title has taken the players' place in the row.
            (_, Some(game)) if !game.title.is_empty() => row::players(game),
            _ => game_list::STATUS,
        }
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.loading.as_ref().map(|_| POLL)
    }

    fn takes_text(&self) -> bool {
        matches!(self.question, Some((_, Question::Title(_))))
    }
}
