//! One player's habits: the faults that recur in their latest games, and how each is changing.

mod draw;
mod layout;
mod source;

use super::board::{Glossary, Look};
use super::review::{Example, Retry, lesson_label};
use super::{Context, Request, Screen, school};
use crate::model::{Job, News, POLL, Side};
use crate::records::Collection;
use crate::store::saves;
use crate::teaching::{Activity, Findings, Habits, Progress, Pupil, Report, Scrutiny};
use crate::ui::{Button, Buttons, Canvas, Event, Key, Label, Reaction, TextField, label};
use crate::words::{Phrase, phrase, verbatim};
use source::{Found, Played};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Find,
    /// The examples of the fault in this row.
    Retry(usize),
    Lesson(usize),
    Close,
}

pub struct HabitsScreen<R: Look> {
    /// With none, the games are My games.
    file: Option<Arc<Collection>>,
    name: TextField,
    search: Option<Job<Found<R>>>,
    /// The games that are still to be reviewed. The last is the latest, and is reviewed first.
    waiting: Found<R>,
    review: Option<Findings<R>>,
    /// The oldest first.
    reviewed: Vec<(Played<R>, Report<R::Move>)>,
    habits: Habits,
    glossary: Glossary,
    buttons: Buttons<Action>,
}

pub fn show_mine<R: Look>(context: &mut Context) {
    show::<R>(None, context);
}

pub fn show<R: Look>(file: Option<Arc<Collection>>, context: &mut Context) {
    let mut screen = HabitsScreen::<R> {
        file,
        name: TextField::new(layout::NAME),
        search: None,
        waiting: Found { name: String::new(), games: Vec::new() },
        review: None,
        reviewed: Vec::new(),
        habits: Habits::default(),
        glossary: Glossary::default(),
        buttons: Buttons::default(),
    };
    screen.find(context);
    context.request(Request::Enter(Box::new(screen)));
}

impl<R: Look> HabitsScreen<R> {
    pub fn habits(&self) -> &Habits {
        &self.habits
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some() || self.review.is_some()
    }

    fn find(&mut self, context: &Context) {
        let (name, file) = (self.name.text().trim().to_owned(), self.file.clone());
        let entries = saves::my_games(&context.store);
        self.search = Some(context.start(move |_, stop, _| match file {
            Some(file) => source::in_file(&file, name, stop),
            None => source::in_my_games(entries(), name),
        }));
        (self.review, self.reviewed, self.habits) = (None, Vec::new(), Habits::default());
    }

    fn review_next(&mut self, context: &mut Context) {
        // The rating is that of whoever plays the computer here, and says nothing of anyone else.
        let is_own = self.file.is_none() && self.waiting.name.is_empty();
        let stage = context.store.load::<Progress<R>>().stage().filter(|_| is_own);
        self.review = self.waiting.games.last().map(|&Played { ref game, side, .. }| {
            let pupil = Pupil { side: Some(side), stage };
            let mut findings = Findings::new(game, game.tree.main_end(), pupil).only(side);
            findings.start(Scrutiny::Usual, &*context.runner);
            findings
        });
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(news) = self.search.as_ref().and_then(Job::poll) {
            self.search = None;
            let News::Done(found) = news else { return context.refuse(phrase!(errand_failed)) };
            if self.name.text().is_empty() {
                self.name.offer(found.name.clone());
            }
            self.waiting = found;
            self.review_next(context);
        }
        self.review.iter_mut().for_each(|findings| _ = findings.poll());
        if let Some(findings) = self.review.take_if(|findings| !findings.is_busy()) {
            let played = self.waiting.games.pop().map(|it| (it, Report::clone(&findings)));
            self.reviewed.splice(..0, played);
            let games: Vec<(Side, _)> = self.reviewed.iter().map(|it| (it.0.side, &it.1)).collect();
            self.habits = Habits::across(&games);
            self.review_next(context);
        }
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let mut buttons = vec![
            Button::new(layout::FIND, label!(find_games, Key::Enter, find_games_tip), Action::Find),
            Button::new(layout::CLOSE, phrase!(close), Action::Close).key(Key::Escape),
        ];
        for (row, fault) in self.habits.faults.iter().take(layout::ROWS).enumerate() {
            let retry = phrase!(retry_button, count = fault.examples.len());
            buttons.push(
                Button::new(layout::button(row, 0), retry, Action::Retry(row))
                    .tip(phrase!(retry_tip)),
            );
            buttons.extend(R::lesson_on(&fault.code).map(|index| {
                // Letters go to the name.
                let label: Label = lesson_label::<R>(index).without_key();
                Button::new(layout::button(row, 1), label, Action::Lesson(row))
            }));
        }
        buttons
    }

    fn retry(&self, row: usize) -> Option<Retry<R>> {
        let fault = self.habits.faults.get(row)?;
        let example = |&(game, index): &(usize, usize)| {
            let (Played { game, date, .. }, report) = &self.reviewed[game];
            let [node, _] = game.tree.steps(game.tree.main_end())[index];
            let mut verdict = report.whole(index)?.told(self.habits.stage);
            verdict.reasons.sort_by_key(|reason| reason.topic != fault.topic);
            let date = verbatim(format_args!("{date:.10}"));
            Some(Example { line: game.tree.only_play(node), verdict, date })
        };
        Retry::new(fault.topic.clone(), fault.examples.iter().filter_map(example).collect())
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Find => self.find(context),
            Action::Retry(row) => {
                self.retry(row)
                    .into_iter()
                    .for_each(|it| context.request(Request::Enter(Box::new(it))));
            }
            Action::Lesson(row) => {
                let lesson = self.habits.faults.get(row).and_then(|it| R::lesson_on(&it.code));
                lesson.into_iter().for_each(|it| school::begin::<R>(Activity::Lesson(it), context));
            }
            Action::Close => context.request(Request::Leave),
        }
    }
}

impl<R: Look> Screen for HabitsScreen<R> {
    fn name(&self) -> &'static str {
        "habits"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let texts = self.texts();
        if self.glossary.handle(event, || texts) {
            return;
        }
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if event == Event::Tick => self.tick(context),
            Reaction::Ignored => _ = self.name.handle(event),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.draw_page(canvas);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        self.glossary.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(habits_status))
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.is_busy().then_some(POLL)
    }

    fn takes_text(&self) -> bool {
        true
    }
}
