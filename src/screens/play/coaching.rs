//! The coach at the table: a hint that was asked for, or a word after a blunder.

use super::action::Action;
use crate::model::{Job, News, Scoresheet};
use crate::screens::Context;
use crate::screens::board::{Card, Demo, FirstMove, Look};
use crate::teaching::{Advise, Hint, Judge, Progress, Remark, Verdict, sentences};
use crate::ui::{Button, Colour, Key, Pos, Rect, Sound, label};
use crate::words::{Phrase, coordinates, phrase};

/// They take the places of HINT and the buttons under it.
const FIRST_BUTTON: Rect = Rect::sized(Pos::new(12, 295), 98, 17);
const BUTTON_PITCH: i32 = 28;

pub enum Coaching<R: Look> {
    Silent,
    Seeking(Job<Option<Hint<R::Move>>>),
    /// With the answer that it holds back.
    Idea(Demo<R>, Remark<R::Move>),
    Answer(Demo<R>),
    /// The position before the move that was just made, and the verdict to come.
    Watching(R, Job<Option<Verdict<R::Move>>>),
    Warning(Demo<R>),
}

impl<R: Look> Coaching<R> {
    /// Goes one step further toward the move.
    pub fn hint(&mut self, game: &Scoresheet<R>, context: &mut Context) {
        let position = game.position();
        match self {
            Self::Idea(_, answer) => {
                *self = Self::Answer(Demo::new(position, answer.clone(), FirstMove::Offered));
            }
            Self::Silent | Self::Watching(..) => {
                let request = Advise::Game(
                    position.clone(),
                    game.ask(),
                    context.store.load::<Progress<R>>().stage_so_far(),
                );
                *self = Self::Seeking(context.ask(&request));
            }
            _ => {}
        }
    }

    pub fn watch(before: R, mv: R::Move, context: &Context) -> Self {
        let job = context.ask(&Judge { position: before.clone(), mv, best: None });
        Self::Watching(before, job)
    }

    /// Returns whether the coach has just begun to speak.
    pub fn tick(&mut self, position: &R, context: &mut Context) -> bool {
        self.demo_mut().into_iter().for_each(|demo| demo.tick(context));
        *self = match self {
            Self::Seeking(job) => match job.poll() {
                None => return false,
                Some(News::Done(Some(Hint { idea, answer }))) => {
                    Self::Idea(Demo::new(position, idea, FirstMove::Offered), answer)
                }
                Some(_) => {
                    context.refuse(phrase!(advice_failed));
                    Self::Silent
                }
            },
            Self::Watching(before, job) => match job.poll() {
                None => return false,
                Some(News::Done(Some(verdict))) => match verdict
                    .told(context.store.load::<Progress<R>>().stage_so_far())
                {
                    told if told.calls_for_warning() => {
                        context.sound(Sound::Refusal);
                        Self::Warning(Demo::new(before, sentences::fault(&told), FirstMove::Bad))
                    }
                    _ => Self::Silent,
                },
                Some(_) => Self::Silent,
            },
            _ => return false,
        };
        self.demo().is_some()
    }

    pub fn is_silent(&self) -> bool {
        matches!(self, Self::Silent)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Seeking(_) | Self::Watching(..))
    }

    pub fn is_warning(&self) -> bool {
        matches!(self, Self::Warning(_))
    }

    /// Whether the computer must wait with its answer.
    pub fn holds_play(&self) -> bool {
        matches!(self, Self::Watching(..) | Self::Warning(_))
    }

    pub fn demo(&self) -> Option<&Demo<R>> {
        match self {
            Self::Idea(demo, _) | Self::Answer(demo) | Self::Warning(demo) => Some(demo),
            _ => None,
        }
    }

    pub fn demo_mut(&mut self) -> Option<&mut Demo<R>> {
        match self {
            Self::Idea(demo, _) | Self::Answer(demo) | Self::Warning(demo) => Some(demo),
            _ => None,
        }
    }

    /// `None` unless the coach is speaking.
    pub fn buttons(&self) -> Option<Vec<Button<Action>>> {
        let (demo, area) = (self.demo()?, |row| FIRST_BUTTON.offset(0, BUTTON_PITCH * row));
        let first = |label, action| Some(Button::new(area(0), label, action));
        let close = || label!(close, Key::Escape, close_hint_tip);
        let (first, close) = match self {
            Self::Warning(_) => (
                first(label!(take_back, 't', take_back_tip), Action::Undo),
                label!(keep_move, Key::Escape, keep_move_tip),
            ),
            Self::Idea(_, answer) if answer.line.is_empty() => {
                (first(label!(show_choice, 'h', show_move_tip), Action::Hint), close())
            }
            Self::Idea(..) => (first(label!(show_move, 'h', show_move_tip), Action::Hint), close()),
            _ => (None, close()),
        };
        let close = Button::new(area(1), close, Action::Hush);
        Some(
            first
                .into_iter()
                .chain([close])
                .chain(demo.step_button(area(2), Action::Step))
                .collect(),
        )
    }

    pub fn title(&self) -> Option<(Phrase, Colour)> {
        match self {
            Self::Idea(..) => Some((phrase!(clue_title), Colour::Cyan)),
            Self::Answer(_) => Some((phrase!(answer_title), Colour::Green)),
            Self::Warning(_) => Some((phrase!(warning_title), Colour::Red)),
            _ => None,
        }
    }

    pub fn banner(&self) -> Option<Card> {
        Some(Card::banner(self.title()?.1, &self.demo()?.text, R::TERMS))
    }

    pub fn status(&self) -> Option<Phrase> {
        Some(match self {
            Self::Silent | Self::Watching(..) => return None,
            Self::Seeking(_) => phrase!(hint_wait),
            Self::Answer(demo) | Self::Warning(demo) if !demo.is_at_start() => phrase!(line_status),
            Self::Idea(..) => phrase!(idea_status),
            Self::Answer(demo) => phrase!(answer_status, mv = coordinates(demo.first_move()?)),
            Self::Warning(_) => phrase!(warning_status),
        })
    }
}
