//! The coach at the table: a hint that was asked for, or a word after a blunder.

use super::action::Action;
use crate::model::{Job, News, Scoresheet};
use crate::screens::Context;
use crate::screens::board::{Demo, FirstMove, Look, card};
use crate::teaching::{Advise, Grade, Hint, Judge, Remark, Verdict, sentences};
use crate::ui::{Button, Canvas, Colour, Key, Sound, label};
use crate::words::{Phrase, coordinates, phrase};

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
    pub fn hint(&mut self, game: &Scoresheet<R>, context: &Context) {
        let (position, (_, due)) = (game.position(), game.due());
        match self {
            Self::Idea(_, answer) => {
                *self = Self::Answer(Demo::new(position, answer.clone(), FirstMove::Offered));
            }
            Self::Silent | Self::Watching(..) => {
                *self = Self::Seeking(context.ask(&Advise::Game(position.clone(), due)));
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
                Some(News::Done(Some(it)))
                    if it.grade == Some(Grade::Blunder) || it.is_oversight =>
                {
                    context.sound(Sound::Refusal);
                    Self::Warning(Demo::new(before, sentences::fault(&it), FirstMove::Bad))
                }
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

    /// Those below the card, if it is up.
    pub fn buttons(&self) -> Option<Vec<Button<Action>>> {
        let demo = self.demo()?;
        let close = card::button(3, label!(close, Key::Escape, close_hint_tip), Action::Hush);
        let show = |label| card::button(0, label, Action::Hint);
        let mut buttons = match self {
            Self::Warning(_) => vec![
                card::button(2, label!(take_back, 't', take_back_tip), Action::Undo),
                card::button(3, label!(keep_move, Key::Escape, keep_move_tip), Action::Hush),
            ],
            Self::Idea(_, answer) if answer.line.is_empty() => {
                vec![show(label!(show_choice, 'h', show_move_tip)), close]
            }
            Self::Idea(..) => vec![show(label!(show_move, 'h', show_move_tip)), close],
            _ => vec![close],
        };
        buttons.extend(demo.step_button(Action::Step));
        Some(buttons)
    }

    pub fn draw_card(&self, canvas: &mut Canvas) {
        let (title, demo) = match self {
            Self::Idea(demo, _) => ((phrase!(clue_title), Colour::Cyan), demo),
            Self::Answer(demo) => ((phrase!(answer_title), Colour::Green), demo),
            Self::Warning(demo) => ((phrase!(warning_title), Colour::Red), demo),
            _ => return,
        };
        card::draw(canvas, title, &demo.text);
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
