//! The list of a player's sets, both those that they made and those that they were given.

use super::workbook::Workbook;
use crate::games::{gomoku, reversi};
use crate::model::Rules;
use crate::screens::files::game_list::{Action, GameList};
use crate::screens::naming::ask_for_text;
use crate::screens::{Context, FRAME, Prompt, Screen};
use crate::teaching::sets::{Results, Set, Sets};
use crate::ui::{Canvas, Column, Dialog, Event, Font};
use crate::words::{Phrase, phrase, verbatim};
use std::time::Duration;

type Gomoku = gomoku::rules::Position;
type Reversi = reversi::rules::Position;

const COLUMNS: &[Column] = &[
    (phrase!(date_column), 10),
    (phrase!(game_column), 7),
    (phrase!(set_label), 26),
    (phrase!(problems_button), 9),
    (phrase!(done_column), 5),
    (phrase!(solved_column), 7),
];
const QUESTION_WIDTH: i32 = 400;

pub struct SetList {
    /// The latest first.
    sets: Vec<Set>,
    results: Results,
    list: GameList,
    /// While another screen lies over it, which may change what it lists.
    is_stale: bool,
}

impl SetList {
    pub fn show(context: &mut Context) {
        let list = GameList::new(COLUMNS, 17).with(&[Action::File, Action::Rename, Action::Delete]);
        let mut screen =
            Self { sets: Vec::new(), results: Results::default(), list, is_stale: false };
        screen.refresh(context);
        context.show(screen);
    }

    fn refresh(&mut self, context: &mut Context) {
        self.sets = context.store.load::<Sets>().sets.into_iter().rev().collect();
        (self.results, self.is_stale) = (context.store.load(), false);
        self.list.set_length(self.sets.len());
    }

    fn act(&mut self, action: Action, index: usize, context: &mut Context) {
        let Some(set) = self.sets.get(index).filter(|_| action != Action::File) else {
            return self.open_file(context);
        };
        let id = set.id.clone();
        match action {
            Action::Rename => {
                ask_for_text(phrase!(set_title), &set.title, context, move |title, it| {
                    if !title.is_empty() {
                        Sets::rename(&mut it.store, &id, title.into());
                    }
                })
            }
            Action::Delete => {
                let title = verbatim(Font::Tall.shorten(&set.title, QUESTION_WIDTH));
                let choices = [(phrase!(delete), true), (phrase!(cancel), false)];
                let dialog =
                    Dialog::new(phrase!(sets), phrase!(delete_set_question, title), &choices);
                let delete = move |is_sure: bool, context: &mut Context| {
                    is_sure.then(|| Sets::delete(&mut context.store, &id));
                };
                let status = phrase!(question_status);
                context.show(Prompt::new("delete-set", dialog.focused(false), status, delete));
            }
            _ if set.game == Reversi::NAME => Workbook::<Reversi>::show(set, context),
            _ => Workbook::<Gomoku>::show(set, context),
        }
    }
}

fn cells(set: &Set, results: &Results) -> Vec<Phrase> {
    let game = if set.game == Reversi::NAME { Reversi::TITLE } else { Gomoku::TITLE };
    let [solved, done] = results.count(set).map(Phrase::from);
    vec![verbatim(set.date), game, verbatim(&set.title), set.problems.len().into(), done, solved]
}

impl Screen for SetList {
    fn name(&self) -> &'static str {
        "sets"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if event == Event::FocusLost {
            self.is_stale = true;
        } else if self.is_stale {
            self.refresh(context);
        }
        if let Some((action, index)) = self.list.handle(event, context) {
            self.act(action, index, context);
        }
        let Self { list, sets, results, .. } = self;
        list.sort(usize::MAX, |index, column| cells(&sets[index], results).swap_remove(column));
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let cells = |index: usize| cells(&self.sets[index], &self.results);
        self.list.draw(canvas, phrase!(sets), Phrase::EMPTY, cells);
    }

    fn status(&self, _: &Context) -> Phrase {
        if self.sets.is_empty() { phrase!(no_sets_status) } else { phrase!(sets_status) }
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.is_stale.then_some(FRAME)
    }
}
