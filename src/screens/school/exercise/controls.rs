//! An exercise's buttons, and who gets each event.

use super::action::Action;
use super::subject::Subject;
use super::{Exercise, Stage};
use crate::screens::board::{Demo, Look, desk};
use crate::screens::{Context, Request, launch};
use crate::teaching::Activity;
use crate::ui::{Button, Event, Key, Label, Reaction, label};
use crate::words::phrase;
use std::mem::take;

impl<R: Look> Exercise<R> {
    pub(super) fn buttons(&self) -> Vec<Button<Action>> {
        let is_lesson = self.subject.step::<R>().is_some();
        let next = match self.subject {
            _ if self.subject.ends_lesson::<R>() => phrase!(next_lesson),
            _ if self.result.is_some() || is_lesson => phrase!(next_exercise),
            _ => phrase!(skip_exercise),
        };
        let may_skip = !is_lesson
            && (self.result.is_some()
                || !matches!(self.subject, Subject::Problem(_, Activity::Mistakes)));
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
        buttons.extend(self.is_solved().then_some(study));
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
        if let Subject::Problem(problem, _) = &self.subject {
            self.shown.push(problem.id.clone());
        }
        match self.subject.next::<R>(&self.shown, context).and_then(Self::new) {
            Some(next) => {
                *self =
                    Self { shown: take(&mut self.shown), buttons: take(&mut self.buttons), ..next }
            }
            None => context.request(Request::Leave),
        }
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
            Action::Study => {
                let asked = self.earlier.first().unwrap_or(&self.task);
                let moves = asked.tree().number(asked.node());
                launch::study_line(self.task.tree().clone(), moves, context);
            }
            Action::Close => context.request(Request::Leave),
        }
    }
}
