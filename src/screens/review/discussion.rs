//! One move talked over at the board, with the player's tries at a better one.

use super::talk::Talk;
use crate::model::{News, NodeId, Tree};
use crate::screens::Context;
use crate::screens::board::{BoardPane, Card, Look, Mark, Scene, cannot_play, desk};
use crate::teaching::Verdict;
use crate::ui::{Button, Canvas, Event, Label, Rect, Sound, label};
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// What the player asks of the coach.
#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    Try,
    Clue,
    Fault,
    Remedy,
    Step,
}

pub struct Discussion<R: Look> {
    /// The position before the move.
    position: R,
    played: R::Move,
    /// `None` while the move is still to be judged.
    verdict: Option<Verdict<R::Move>>,
    talk: Talk<R>,
    pane: BoardPane<R>,
}

impl<R: Look> Discussion<R> {
    pub fn new(position: &R, played: R::Move, verdict: Option<&Verdict<R::Move>>) -> Self {
        let (talk, pane) = (Talk::begin(position, verdict), BoardPane::default());
        Self { position: position.clone(), played, verdict: verdict.cloned(), talk, pane }
    }

    pub fn verdict(&self) -> Option<&Verdict<R::Move>> {
        self.verdict.as_ref()
    }

    fn is_graded(&self) -> bool {
        self.verdict().is_some_and(|verdict| verdict.grade.is_some())
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.talk, Talk::Judging(..))
    }

    /// Up and Down wake the keyboard's cursor at a question, and it then has all four arrows.
    pub fn has_arrow_keys(&self) -> bool {
        self.talk.is_asking() && self.pane.has_arrow_keys()
    }

    pub fn tried(&self) -> Option<R::Move> {
        self.talk.tried()
    }

    /// Those of the coach's line that are on the board.
    pub fn moves_made(&self) -> &[R::Move] {
        self.talk.demo().map_or(&[], |demo| demo.moves_made())
    }

    /// The button for the lesson on the reason, once that has been given.
    pub fn lesson_button<A>(&self, row: i32, action: fn(usize) -> A) -> Option<Button<A>> {
        let reason = self.verdict()?.reason().filter(|_| !self.talk.is_asking())?;
        let index = R::lesson_on(&reason.code)?;
        Some(desk::button(row, 0, lesson_label::<R>(index), action(index)))
    }

    /// They fill one `row`.
    pub fn buttons<A>(&self, row: i32, action: fn(Ask) -> A) -> Vec<Button<A>> {
        let first = |label, ask| desk::button(row, 0, label, action(ask));
        let mut buttons = vec![match self.talk {
            Talk::Question | Talk::Clue(_) if self.is_graded() => {
                first(label!(show_fault, 's', show_fault_tip), Ask::Fault)
            }
            Talk::Marked(_, true) | Talk::Remedy(_) if self.is_graded() => {
                first(label!(show_played, 'm', show_fault_tip), Ask::Fault)
            }
            Talk::Question | Talk::Clue(_) if !self.is_graded() => {
                first(label!(show_move, 's', show_move_tip), Ask::Remedy)
            }
            Talk::Fault(_) => first(label!(show_remedy, 'b', show_remedy_tip), Ask::Remedy),
            _ => first(label!(try_again, 't', try_again_tip), Ask::Try)
                .enabled(self.verdict().is_some_and(|verdict| !verdict.is_imposed)),
        }];
        buttons.extend(match self.talk {
            Talk::Question => {
                Some(desk::button(row, 1, label!(clue_button, 'c', clue_tip), action(Ask::Clue)))
            }
            ref talk => {
                talk.demo().and_then(|it| it.step_button(desk::cell(row, 1), action(Ask::Step)))
            }
        });
        buttons
    }

    pub fn act(&mut self, ask: Ask, context: &mut Context) {
        let Some(verdict) = &self.verdict else { return };
        self.talk = match ask {
            Ask::Try => Talk::Question,
            Ask::Clue => Talk::clue(&self.position, verdict),
            Ask::Fault => Talk::fault(&self.position, verdict),
            Ask::Remedy => Talk::remedy(&self.position, verdict),
            Ask::Step => return self.talk.demo_mut().into_iter().for_each(|it| it.step(context)),
        };
    }

    /// Takes back a step of the line, or else what was said since the question. Returns whether
    /// there was either.
    pub fn go_back(&mut self) -> bool {
        let is_opening = match self.talk {
            Talk::Question => self.is_graded(),
            ref talk => matches!(talk, Talk::Waiting | Talk::Approval(_)),
        };
        match self.talk.demo_mut().filter(|demo| !demo.is_at_start()) {
            Some(demo) => demo.step_back(),
            None if is_opening => return false,
            None => self.talk = Talk::begin(&self.position, self.verdict.as_ref()),
        }
        true
    }

    /// A click on the board is a try, whether or not the player was asked for one.
    pub fn try_move(&mut self, event: Event, context: &mut Context) {
        if !self.talk.is_asking() && matches!(event, Event::Key(_)) {
            return;
        }
        let Some(mv) = self.pane.handle(desk::on_board(event), &self.position) else { return };
        let Some(known) = &self.verdict else { return context.refuse(phrase!(try_too_soon)) };
        if known.is_imposed {
            context.refuse(phrase!(imposed_status));
        } else if self.talk.demo().is_some_and(|demo| !demo.shows_start()) {
            self.talk = Talk::Question;
        } else if let Err(why) = self.position.after(mv) {
            context.refuse(cannot_play(mv, why));
        } else {
            self.talk = Talk::judge(&self.position, known, mv, context);
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.talk.demo_mut().into_iter().for_each(|demo| demo.tick(context));
        let (Talk::Judging(_, job), Some(known)) = (&self.talk, &self.verdict) else { return };
        match job.poll() {
            None => {}
            Some(News::Done(Some(tried))) => {
                let tried = tried.as_try_at(known);
                context.sound(if tried.grade.is_none() { Sound::Win } else { Sound::Refusal });
                self.talk = Talk::marked(&self.position, &tried);
            }
            Some(_) => {
                self.talk = Talk::Question;
                context.refuse(phrase!(try_failed));
            }
        }
    }

    /// `node` is that of the position before the move.
    pub fn draw_board(&self, canvas: &mut Canvas, tree: &Tree<R>, node: NodeId, context: &Context) {
        let mark = match self.talk {
            Talk::Waiting => Some((self.played, Mark::Ghost)),
            Talk::Judging(mv, _) => Some((mv, Mark::Ghost)),
            Talk::Question | Talk::Clue(_) if self.is_graded() => {
                Some((self.played, Mark::Cross(self.position.turn().other())))
            }
            _ => None,
        };
        let scene = Scene {
            demo: self.talk.demo(),
            marks: mark.into_iter().collect(),
            has_cursor: self.talk.is_asking(),
            ..Scene::new(tree, node, self.talk.is_asking(), context)
        };
        desk::draw_board(canvas, |canvas| self.pane.draw(canvas, &scene, context));
    }

    /// What is said of the move, or of the player's try.
    pub fn text(&self) -> Phrase {
        self.talk.text(&self.position, self.verdict())
    }

    pub fn card(&self, area: Rect, text: &Phrase) -> Card {
        Card::new(area, self.talk.title(&self.position, self.verdict()), text, R::TERMS)
    }

    /// `None` where there is nothing to try or to play out.
    pub fn status(&self) -> Option<Phrase> {
        match &self.talk {
            Talk::Waiting | Talk::Approval(_) => None,
            talk if talk.demo().is_some_and(|it| it.has_line()) => Some(phrase!(stepping_status)),
            _ => Some(phrase!(trying_status)),
        }
    }

    pub fn wake_after(&self, is_busy: bool) -> Option<Duration> {
        self.pane.wake_after(self.talk.demo(), is_busy || self.is_busy())
    }
}

/// For the lesson at this place.
pub fn lesson_label<R: Look>(index: usize) -> Label {
    let tip = phrase!(lesson_title, number = index + 1, title = R::LESSONS[index].title.clone());
    Label::new(phrase!(lesson_link), 'l', tip)
}
