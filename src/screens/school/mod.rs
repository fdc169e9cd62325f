//! The school: one page of progress, and the way to each thing that can be done there.

mod activity;
mod draw;
mod exercise;
mod graph;
mod lessons;

use super::board::Look;
use super::{Context, Request, Screen};
use crate::model::Level;
use crate::teaching::{Activity, Progress, Standing, Success};
use crate::ui::{Button, Buttons, Canvas, Event, Label, Pos, Reaction, Rect, label};
use crate::words::{Phrase, phrase};
pub use activity::begin;
pub use exercise::{CARD, Exercise};
use lessons::LessonList;

const FIRST_BUTTON: Rect = Rect::sized(Pos::new(13, 128), 98, 17);
const NEXT: Rect = Rect::new(440, 84, 506, 107);
const LESSON_BOXES: Rect = Rect::new(130, 285, 512, 300);
const FIRST_THEME: Rect = Rect::sized(Pos::new(132, 333), 98, 16);
const TOP_RUNG: Rect = Rect::sized(Pos::new(544, 78), 82, 17);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Next,
    Begin(Activity),
    /// As [`Self::Begin`] with the opponent that is suggested, whose rung is another button.
    Play,
    Lessons,
    OtherGame,
    Quit,
}

pub struct SchoolScreen<R: Look> {
    progress: Progress<R>,
    standing: Standing,
    /// The title of the next game that has a school.
    other: Phrase,
    buttons: Buttons<Action>,
    /// While another screen has its place.
    is_paused: bool,
}

fn rung_area(level: Level) -> Rect {
    TOP_RUNG.offset(0, 25 * i32::from(Level::MASTER.rung() - level.rung()))
}

fn theme_area(index: usize) -> Rect {
    FIRST_THEME.offset(index as i32 % 2 * 192, index as i32 / 2 * 24)
}

impl<R: Look> SchoolScreen<R> {
    pub fn new(other: Phrase, context: &mut Context) -> Self {
        let progress: Progress<R> = context.store.load();
        let standing = progress.standing(context.wall.date());
        Self {
            progress,
            standing,
            other,
            buttons: Buttons::focused(Action::Next),
            is_paused: false,
        }
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let (due, level) = (self.standing.due_mistakes, self.standing.opponent);
        let begin = Action::Begin;
        let button = |row: i32, label: Label, action| {
            Button::new(FIRST_BUTTON.offset(0, 25 * row), label, action)
        };
        let mistakes_tip = if due > 0 { phrase!(mistakes_tip) } else { phrase!(no_mistakes_tip) };
        let play = Label::new(phrase!(school_play), 'p', phrase!(school_play_tip, level));
        let mistakes = Label::new(phrase!(mistakes_button, due), 'm', mistakes_tip);
        let other = Label::new(self.other.clone(), 'o', phrase!(other_school_tip));
        let mut buttons = vec![
            Button::new(NEXT, phrase!(go), Action::Next).tip(phrase!(go_tip)),
            button(0, play, Action::Play),
            button(1, label!(lessons_button, 'l', lessons_tip), Action::Lessons),
            button(2, label!(problems_button, 'r', problems_tip), begin(Activity::Problems(None))),
            button(3, label!(daily_button, 't', daily_tip), begin(Activity::ProblemOfTheDay)),
            button(4, mistakes, begin(Activity::Mistakes)).enabled(due > 0),
            button(12, label!(quit, 'q', school_quit_tip), Action::Quit),
            button(11, other, Action::OtherGame),
        ];
        let pitch = (LESSON_BOXES.width() + 6) / R::LESSONS.len().max(1) as i32;
        buttons.extend(R::LESSONS.iter().enumerate().map(|(index, lesson)| {
            let at = LESSON_BOXES.top_left().offset(pitch * index as i32, 0);
            let area = Rect::sized(at, pitch - 6, LESSON_BOXES.height());
            Button::new(area, Phrase::from(index + 1), begin(Activity::Lesson(index)))
                .on(self.progress.has_done(lesson))
                .tip(lesson.title.clone())
        }));
        buttons.extend(R::THEMES.iter().enumerate().map(|(index, theme)| {
            let action = begin(Activity::Problems(Some(theme)));
            Button::new(theme_area(index), theme.name.clone(), action).tip(phrase!(theme_tip))
        }));
        buttons.extend(Level::LADDER.map(|rung| {
            Button::new(rung_area(rung), Phrase::from(rung), begin(Activity::Play(rung)))
                .on(rung == level)
                .tip(self.rung_tip(rung))
        }));
        buttons
    }

    fn count(&self, level: Level, result: Success) -> usize {
        self.progress.games.iter().filter(|it| (it.level, it.result) == (level, result)).count()
    }

    fn rung_tip(&self, level: Level) -> Phrase {
        let [won, lost] = [Success::Won, Success::Lost].map(|result| self.count(level, result));
        phrase!(rung_tip, level, rating = R::RATINGS[level.index()], won, lost)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.is_paused = true;
        match action {
            Action::Next => begin::<R>(self.standing.next, context),
            Action::Begin(activity) => begin::<R>(activity, context),
            Action::Play => begin::<R>(Activity::Play(self.standing.opponent), context),
            Action::Lessons => context.show(LessonList::new(self.progress.clone())),
            Action::OtherGame => context.request(Request::OtherSchool),
            Action::Quit => context.request(Request::Home),
        }
    }
}

impl<R: Look> Screen for SchoolScreen<R> {
    fn name(&self) -> &'static str {
        R::SCHOOL
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if event == Event::Tick && (self.is_paused || self.standing.day != context.wall.date()) {
            *self = Self::new(self.other.clone(), context);
        } else if let Reaction::Fired(action) = self.buttons.handle(event, &self.buttons()) {
            self.act(action, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.draw_page(canvas);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(school_status))
    }
}
