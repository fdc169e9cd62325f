//! An exercise's buttons, and who gets each event.

use super::action::Action;
use super::subject::{Series, Subject};
use super::{Exercise, Stage};
use crate::screens::board::{Demo, Look, desk};
use crate::screens::{Context, Request, launch};
use crate::teaching::Activity;
use crate::ui::{Button, Event, Key, Label, Reaction, label};
use crate::words::phrase;
use std::mem::take;

impl<R: Look> Exercise<R> {
    pub(super) fn buttons(&self) -> Vec<Button<Action>> {
        let (series, is_last) = (self.subject.series(), self.subject.is_last());
        let is_lesson = series.is_some();
        let next = match series {
            Some(Series::Lesson(_)) if is_last => phrase!(to_drill),
            Some(_) if is_last => phrase!(finish_series),
            None if self.subject.is_in_run() && self.result == Some(false) => phrase!(new_run),
            None if self.result.is_none() && !self.subject.is_in_run() => phrase!(skip_exercise),
            _ => phrase!(next_exercise),
        };
        let must_try = self.subject.is_own_mistake() || self.subject.is_in_run();
        let may_skip = !is_lesson && (self.result.is_some() || !must_try);
        let mut buttons = vec![
            desk::button(1, 0, Label::new(next, 'n', phrase!(next_exercise_tip)), Action::Next)
                .enabled(self.is_solved() || may_skip),
            desk::button(0, 1, label!(close, Key::Escape, close_exercise_tip), Action::Close),
        ];
        buttons.push(match self.stage {
            Stage::Wrong(..) | Stage::Solved(_) => {
                desk::button(2, 0, label!(try_again, 't', exercise_again_tip), Action::Again)
            }
            Stage::Asking if !is_lesson => {
                desk::button(2, 0, label!(clue_button, 'c', clue_tip), Action::Clue)
            }
            _ => desk::button(2, 0, label!(show_move, 's', show_move_tip), Action::Show)
                .enabled(matches!(self.stage, Stage::Asking | Stage::Clue(..))),
        });
        buttons
            .extend(self.demo().and_then(|demo| demo.step_button(desk::cell(2, 1), Action::Step)));
        let study = Button::new(desk::cell(1, 1), phrase!(study), Action::Study)
            .tip(phrase!(study_exercise_tip));
        match series {
            _ if self.is_solved() => buttons.push(study),
            Some(Series::Drill(index)) => {
                let label = label!(lesson_link, 'l', back_to_lesson_tip);
                buttons.push(desk::button(1, 1, label, Action::Lesson(index)));
            }
            _ => {}
        }
        buttons
    }

    pub(super) fn route(&mut self, event: Event, context: &mut Context) {
        let texts = self.cards().map(|card| card.prose);
        if self.glossary.handle(event, || texts.into()) {
            return;
        }
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if event.is_undo() => self.take_back(context),
            Reaction::Ignored if event == Event::Key(Key::Enter) && self.is_solved() => {
                self.act(Action::Next, context)
            }
            Reaction::Ignored => {
                if let Some(mv) = self.pane.handle(desk::on_board(event), self.task.position()) {
                    self.click(mv, context);
                }
            }
        }
    }

    /// While a line is on show, a click tries another move if it can be one, and else puts the
    /// position back.
    fn click(&mut self, mv: R::Move, context: &mut Context) {
        let is_try = self.task.position().after(mv).is_ok() || self.scripted(mv).is_some();
        if self.is_refuted() {
            let is_same = self.demo().and_then(Demo::first_move) == Some(mv);
            self.take_back(context);
            if is_try && !is_same {
                self.try_move(mv, context);
            }
        } else if self.is_asking() && (is_try || self.demo().is_none_or(Demo::is_at_start)) {
            self.try_move(mv, context);
        } else if let Some(demo) = self.demo_mut().filter(|demo| !demo.is_at_start()) {
            demo.rewind();
            self.due = None;
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        let id = self.problem().map(|problem| problem.id.clone());
        self.tally.shown.extend(id);
        let next = self.subject.next::<R>(self.result == Some(true), &self.tally.shown, context);
        self.turn_to(next, context);
    }

    fn turn_to(&mut self, subject: Option<Subject>, context: &mut Context) {
        let Some(next) = subject.and_then(Self::new) else {
            return context.request(Request::Leave);
        };
        self.tally.begin::<R>(&next.subject, context);
        *self = Self { tally: take(&mut self.tally), buttons: take(&mut self.buttons), ..next };
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Clue | Action::Show => self.seek_hint(action == Action::Show, context),
            Action::Step => {
                self.due = None;
                self.demo_mut().into_iter().for_each(|demo| demo.step(context));
            }
            Action::Again => {
                self.earlier.truncate(if self.is_solved() { 1 } else { usize::MAX });
                self.take_back(context);
            }
            Action::Next => self.go_on(context),
            Action::Lesson(index) => {
                let lesson = Subject::of::<R>(Activity::Lesson(index), &[], context);
                self.turn_to(lesson, context);
            }
            Action::Study => {
                let asked = self.earlier.first().unwrap_or(&self.task);
                let moves = asked.tree().number(asked.node());
                launch::study_line(self.task.tree().clone(), moves, context);
            }
            Action::Close => context.request(Request::Leave),
        }
    }
}
