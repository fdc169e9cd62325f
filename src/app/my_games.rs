//! My games: every game that was finished or replaced, and the score against each level.

use super::duels;
use super::game_list::{self, Action, GameList, WINDOW};
use crate::games;
use crate::gfx::{Canvas, Colour, Pos};
use crate::job::{Job, News, POLL};
use crate::model::{Cause, Details, Ending, Level, Outcome, Seat};
use crate::saves::{self, Entry};
use crate::ui::{Column, Context, Dialog, Event, MessageBox, Reaction, Screen};
use crate::words::{Phrase, phrase, verbatim};
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

const COLUMNS: &[Column] = &[
    (phrase!(date_column), 16),
    (phrase!(game_column), 7),
    (phrase!(opponent_column), 16),
    (phrase!(moves_column), 5),
    (phrase!(result_column), 10),
    (phrase!(help_column), 11),
];
const TALLY_LENGTH: usize = 11;

#[derive(Clone, Copy, Default)]
struct Tally {
    won: usize,
    lost: usize,
    helped_wins: usize,
}

impl Tally {
    /// The count in brackets gives way when a column cannot hold it too.
    fn text(&self) -> String {
        let Self { won, lost, helped_wins } = *self;
        let full = format!("{won}({helped_wins})-{lost}");
        if helped_wins > 0 && full.len() <= TALLY_LENGTH { full } else { format!("{won}-{lost}") }
    }
}

#[derive(Default)]
struct PastGames {
    games: Vec<Entry>,
    tallies: BTreeMap<(String, Level), Tally>,
}

pub struct MyGames {
    loading: Option<Job<PastGames>>,
    past: PastGames,
    list: GameList,
    /// Whether to delete the game of this row.
    question: Option<(usize, Dialog<bool>)>,
}

impl PastGames {
    fn new(games: Vec<Entry>) -> Self {
        let mut tallies = BTreeMap::<_, Tally>::new();
        // One result can be listed twice, if its line was made the main one a second time.
        let mut counted = HashSet::new();
        for game in &games {
            if let Some((level, human)) = Seat::challenge(game.seats)
                && let Some(Ending { outcome: Outcome::Win(winner), .. }) = game.result
                && counted.insert((&game.id, game.length, winner))
            {
                let tally = tallies.entry((game.game.clone(), level)).or_default();
                tally.won += usize::from(winner == human);
                tally.lost += usize::from(winner != human);
                tally.helped_wins += usize::from(winner == human && (game.hints || game.undo));
            }
        }
        Self { games, tallies }
    }
}

impl MyGames {
    pub fn new(context: &mut Context) -> Self {
        duels::file_orphans(&mut context.store);
        let read = saves::my_games(&context.store);
        let loading = Some(Job::start(context.pace, move |_, _| PastGames::new(read())));
        let list = GameList::new(COLUMNS, 13).with_delete();
        Self { loading, past: PastGames::default(), list, question: None }
    }

    fn ask_to_delete(&mut self, row: usize) {
        let Entry { game, date, .. } = &self.past.games[row];
        let text = phrase!(delete_game_question, game = title(game), date = verbatim(date));
        let choices = [(phrase!(delete), true), (phrase!(cancel), false)];
        self.question = Some((row, Dialog::new(phrase!(my_games), text, &choices).focused(false)));
    }

    fn delete(&mut self, row: usize, context: &mut Context) {
        let mut games = std::mem::take(&mut self.past.games);
        saves::delete(&games.remove(row), &mut context.store);
        self.list.set_length(games.len());
        self.past = PastGames::new(games);
    }

    fn draw_tallies(&self, canvas: &mut Canvas) {
        let at = |column: i32, row: i32| {
            Pos::new(WINDOW.x0 + 160 + 96 * column, WINDOW.y0 + 35 + 18 * row)
        };
        let label = |row| Pos::new(WINDOW.x0 + 14, at(0, row).y - 3);
        canvas.label(label(0), phrase!(tally_heading), Colour::Black);
        for (column, level) in (0..).zip(Level::NAMED) {
            canvas.centred_label(at(column, 0), Phrase::from(level), Colour::Black);
        }
        for (row, name) in (1..).zip(duels::NAMES) {
            canvas.label(label(row), title(name), Colour::Black);
            for (column, level) in (0..).zip(Level::NAMED) {
                let tally = self.past.tallies.get(&(name.into(), level));
                let text = tally.map_or("-".into(), Tally::text);
                canvas.centred_label(at(column, row), &text, Colour::Blue);
            }
        }
        if self.past.tallies.values().any(|tally| tally.helped_wins > 0) {
            let key = phrase!(tally_key);
            canvas.label(label(3), key, Colour::DarkGrey);
        }
    }
}

fn title(name: &str) -> Phrase {
    games::find(name).map_or_else(|| verbatim(name), |game| game.title.clone())
}

fn cells(game: &Entry) -> Vec<Phrase> {
    let (challenge, Details { black, white, .. }) = (Seat::challenge(game.seats), &game.details);
    let opponent = match (challenge, game.seats[0]) {
        (Some((level, person)), _) => phrase!(opponent_computer, level, side = person.other()),
        (_, Seat::Computer(level)) => phrase!(opponent_watched, level),
        _ if !black.is_empty() || !white.is_empty() => verbatim(format_args!("{black} - {white}")),
        _ if game.record => phrase!(opponent_record),
        _ => phrase!(opponent_friend),
    };
    let result = match (game.result, challenge) {
        (None, _) => phrase!(unfinished),
        (Some(Ending { outcome: Outcome::Win(side), cause }), Some((_, person))) => match cause {
            Cause::Time if side == person => phrase!(you_won_on_time),
            _ if side == person => phrase!(you_won),
            Cause::Time => phrase!(you_lost_on_time),
            Cause::Resignation => phrase!(you_resigned),
            _ => phrase!(you_lost),
        },
        (Some(Ending { cause: Cause::Agreement, .. }), _) => phrase!(draw_agreed_cell),
        (Some(ending), _) => ending.outcome.into(),
    };
    let help = match (game.hints, game.undo) {
        (true, true) => phrase!(used_both),
        (true, false) => phrase!(used_hints),
        (false, true) => phrase!(used_undo),
        (false, false) => Phrase::EMPTY,
    };
    let length = verbatim(format_args!("{:>4}", game.length));
    vec![verbatim(&game.date), title(&game.game), opponent, length, result, help]
}

impl Screen for MyGames {
    fn name(&self) -> &'static str {
        "my games"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Some(news) = self.loading.as_ref().and_then(Job::poll) {
            self.loading = None;
            match news {
                News::Done(past) => self.past = past,
                _ => context.show(MessageBox::new(phrase!(my_games), phrase!(my_games_failed))),
            }
            self.list.set_length(self.past.games.len());
        }
        if let Some((row, question)) = &mut self.question {
            if let (row, Reaction::Fired(is_yes)) = (*row, question.handle(event)) {
                self.question = None;
                if is_yes {
                    self.delete(row, context);
                }
            }
            return;
        }
        match self.list.handle(event, context) {
            Some((Action::Delete, row)) => self.ask_to_delete(row),
            Some((_, row)) => {
                if let Err(why) = duels::open_entry(&self.past.games[row], context) {
                    context
                        .show(MessageBox::new(phrase!(my_games), phrase!(cannot_open_entry, why)));
                }
            }
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let footer = match self.past.games.len() {
            _ if self.loading.is_some() => phrase!(my_games_loading),
            count => phrase!(game_count, count),
        };
        self.list.draw(canvas, phrase!(my_games), footer, |row| cells(&self.past.games[row]));
        self.draw_tallies(canvas);
        self.question.iter().for_each(|(_, question)| question.draw(canvas));
    }

    fn status(&self, _: &Context) -> Phrase {
        match self.question {
            Some(_) => phrase!(question_status),
            None if self.past.games.is_empty() => phrase!(my_games_empty),
            None => game_list::STATUS,
        }
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.loading.as_ref().map(|_| POLL)
    }
}

#[test]
fn a_tally_fits_its_column() {
    assert_eq!(Tally { won: 12, lost: 3, helped_wins: 2 }.text(), "12(2)-3");
    assert_eq!(Tally { won: 1000, lost: 1000, helped_wins: 143 }.text(), "1000-1000");
}
