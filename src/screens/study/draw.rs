//! What the study board shows, and what its status line says.

use super::StudyScreen;
use super::action::Tab;
use super::notepad::Notepad;
use crate::model::Side;
use crate::model::marks::judgement;
use crate::screens::Context;
use crate::screens::board::{
    Annotations, Board, Look, Mark, Scene, desk, draw_opening, draw_pairing, draw_pass,
};
use crate::teaching::steps;
use crate::ui::layout;
use crate::ui::{Canvas, Colour, Font, Pos};
use crate::words::{Phrase, phrase};

const FIRST_COUNT: Pos = Pos::new(538, 61);
/// How much of a line is shown on the board, while the pointer is on it.
const PREVIEW: usize = 8;

impl<R: Look> StudyScreen<R> {
    pub(super) fn draw_study(&self, canvas: &mut Canvas, context: &Context) {
        let (study, position) = (&self.study, self.study.position());
        if let Some(notepad) = &self.notepad {
            desk::draw_board(canvas, |canvas| self.draw_board(canvas, context));
            return notepad.draw(canvas, judgement(study.tree().note(study.shown())));
        }
        self.draw_board(canvas, context);
        layout::draw_title(canvas, phrase!(study));
        draw_opening(canvas, study.tree(), study.shown());
        self.draw_page(canvas);
        draw_sides(canvas, position);
        self.draw_pane(canvas);
        self.list.draw(canvas, study);
        draw_pairing(canvas, &study.game().details);
        draw_pass(canvas, study.tree(), study.shown());
        self.buttons.draw(canvas, &self.buttons());
        self.nameplate.iter().for_each(|nameplate| nameplate.draw(canvas));
        self.question.iter().for_each(|question| question.draw(canvas));
    }

    fn draw_board(&self, canvas: &mut Canvas, context: &Context) {
        let position = self.study.position();
        if let Some(line) = self.row.and_then(|row| self.pane_line(row)) {
            self.pane.draw_empty(canvas, position, true);
            return draw_preview(canvas, position, line);
        }
        let scene = Scene {
            may_play: !self.is_marking && self.notepad.is_none(),
            has_numbers: self.shows_numbers,
            last: (!self.shows_numbers).then_some(Mark::Last),
            scores: if self.is_marking { &[] } else { self.analysis.lines() },
            are_defences: self.analysis.has_defences(),
            annotations: Annotations::Stored,
            ..Scene::new(self.study.tree(), self.study.shown(), true, context)
        };
        self.pane.draw(canvas, &scene, context);
    }

    pub(super) fn status_line(&self, context: &Context) -> Phrase {
        let position = self.study.position();
        let overlay = (self.notepad.as_ref().map(Notepad::status))
            .or(self.nameplate.as_ref().map(|_| phrase!(names_status)))
            .or(self.question.as_ref().map(|_| phrase!(question_status)));
        let solver = || self.analysis.solver_status(position.turn(), context.now);
        let tip = || self.buttons.tip(&self.buttons()).or_else(|| self.list.tip());
        overlay.or_else(|| self.pane_tip()).or_else(solver).or_else(tip).unwrap_or_else(|| {
            match position.outcome() {
                _ if self.is_marking => phrase!(marking_status),
                Some(outcome) => phrase!(ending_status, outcome, cause = position.ending()),
                None if self.tab == Tab::Games => {
                    let side = position.turn();
                    phrase!(
                        games_status,
                        side,
                        scorer = self.reached.as_ref().map_or(side, |it| it.1.side)
                    )
                }
                None => (self.analysis.defences_status(position.turn()))
                    .unwrap_or(phrase!(study_status, side = position.turn())),
            }
        })
    }
}

/// Each side's stones, with a ring round the side to move.
pub fn draw_sides<R: Look>(canvas: &mut Canvas, position: &R) {
    let stones = position.all_stones();
    for side in Side::BOTH {
        let at = FIRST_COUNT.offset(52 * side as i32, 0);
        let has_turn = position.turn() == side && position.outcome().is_none();
        let (radius, colour) = if has_turn { (9, Colour::Yellow) } else { (7, Colour::LightBlue) };
        canvas.disc(at, radius, colour);
        canvas.stone(side.into(), at, 6);
        let count = stones.iter().filter(|stone| stone.1 == side).count();
        canvas.text(Font::Normal, at.offset(13, -3), count, Colour::White);
    }
}

/// The position after the first moves of `line`, with those numbered.
fn draw_preview<R: Look>(canvas: &mut Canvas, position: &R, line: &[R::Move]) {
    let made: Vec<_> =
        steps(position, line).filter(|it| R::place(it.1).is_some()).take(PREVIEW).collect();
    let end =
        made.last().and_then(|(before, mv)| before.after(*mv).ok()).unwrap_or(position.clone());
    let board = Board::new(&end);
    board.draw_stones(canvas, &end, 1.0);
    for (number, &(_, mv)) in (1..).zip(&made) {
        board.mark(canvas, mv, Mark::Number(number));
    }
}
