//! A remark of the coach's, shown on the board: its rings, and its line a step at a time.

use super::widget::{FLIP_TIME, Mark};
use super::{Board, Look};
use crate::screens::Context;
use crate::teaching::{Remark, steps};
use crate::ui::{Button, Canvas, Key, Label, Rect, Sound};
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// How the first move of the line is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstMove {
    /// Made, and crossed out.
    Bad,
    /// Made, in brackets.
    Good,
    /// Made, with no word for or against.
    Made,
    /// In brackets, and still to be made.
    Offered,
}

pub struct Demo<R: Look> {
    pub text: Phrase,
    marks: Vec<R::Move>,
    /// The points that the text names.
    named: Vec<R::Move>,
    /// Without passes.
    moves: Vec<R::Move>,
    /// Before the first move, and after each.
    positions: Vec<R>,
    shown_as: FirstMove,
    /// How many of the moves are on the board.
    shown: usize,
    /// When the last of those was made, while its discs turn over.
    flip: Option<Duration>,
}

impl<R: Look> Demo<R> {
    pub fn new(start: &R, remark: Remark<R::Move>, shown_as: FirstMove) -> Self {
        let (named, Remark { text, marks, line }) = (remark.named(), remark);
        let (mut moves, mut positions) = (Vec::new(), vec![start.clone()]);
        for (position, mv) in steps(start, &line).filter(|&(_, mv)| start.spot(mv).is_some()) {
            moves.push(mv);
            positions.extend(position.after_recorded(mv));
        }
        let mut demo =
            Self { text, marks, named, moves, positions, shown_as, shown: 0, flip: None };
        demo.shown = demo.first();
        demo
    }

    fn first(&self) -> usize {
        usize::from(self.shown_as != FirstMove::Offered).min(self.moves.len())
    }

    pub fn first_move(&self) -> Option<R::Move> {
        self.moves.first().copied()
    }

    pub fn moves_made(&self) -> &[R::Move] {
        &self.moves[..self.shown]
    }

    pub fn is_at_start(&self) -> bool {
        self.shown == self.first()
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.moves.len()
    }

    pub fn position(&self) -> &R {
        &self.positions[self.shown]
    }

    /// Whether a click on the board can be taken as a move in the position that it began from.
    pub fn shows_start(&self) -> bool {
        self.shown == 0 || (self.is_at_start() && R::HAS_NUMBERS)
    }

    pub fn has_line(&self) -> bool {
        self.moves.len() > self.first()
    }

    /// The next move, or after the last, the start again.
    pub fn step(&mut self, context: &mut Context) {
        if self.is_at_end() {
            return self.rewind();
        }
        (self.shown, self.flip) = (self.shown + 1, Some(context.now));
        context.sound(Sound::Stone);
    }

    pub fn step_back(&mut self) {
        (self.shown, self.flip) = (self.shown.saturating_sub(1).max(self.first()), None);
    }

    pub fn rewind(&mut self) {
        (self.shown, self.flip) = (self.first(), None);
    }

    pub fn tick(&mut self, context: &Context) {
        self.flip.take_if(|start| context.animation(*start, FLIP_TIME) >= 1.0);
    }

    pub fn is_moving(&self) -> bool {
        self.flip.is_some()
    }

    /// There is none unless it has a line to step through.
    pub fn step_button<A>(&self, area: Rect, action: A) -> Option<Button<A>> {
        let (done, count) = (self.shown - self.first(), self.moves.len() - self.first());
        let label = Label::new(phrase!(step_button, done, count), Key::Space, phrase!(step_tip));
        self.has_line().then(|| Button::new(area, label, action))
    }

    /// The stones and every mark, on a board that is already ruled.
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let board = Board::new(self.position());
        let progress = self.flip.map_or(1.0, |start| context.animation(start, FLIP_TIME));
        board.draw_stones(canvas, &self.positions[self.shown.saturating_sub(1)], progress);
        // The words are about the board after the first move, so a mark goes when its point changes.
        let meant = Board::new(&self.positions[self.shown.min(1)]);
        let is_meant = |mv: &&R::Move| board.stone(**mv) == meant.stone(**mv);
        self.marks.iter().filter(is_meant).for_each(|&mark| board.mark(canvas, mark, Mark::Ring));
        for &mv in self.named.iter().filter(|&&mv| board.stone(mv).is_none()) {
            board.mark(canvas, mv, Mark::Named);
        }
        board.draw_win(canvas);
        for (index, &mv) in self.moves[..self.shown].iter().enumerate() {
            let Some(side) = board.stone(mv) else { continue };
            let number = index + usize::from(self.shown_as != FirstMove::Bad);
            let mark = if number == 0 { Mark::Cross(side) } else { Mark::Number(number) };
            board.mark(canvas, mv, mark);
        }
        let is_advised = matches!(self.shown_as, FirstMove::Good | FirstMove::Offered);
        if let Some(mv) = self.first_move().filter(|_| is_advised) {
            board.mark(canvas, mv, Mark::Best);
        }
    }
}
