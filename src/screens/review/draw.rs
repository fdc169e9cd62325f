//! What the review shows.

use super::talk::Talk;
use super::{LIST, ReviewScreen, Route, graph, summary};
use crate::screens::Context;
use crate::screens::board::{Board, Look, Mark, Scene, card, draw_opening, draw_strip};
use crate::teaching::{Grade, opening_at, sentences};
use crate::ui::{Canvas, Colour, Font, Pos, Rect, layout};
use crate::words::{Phrase, coordinates, phrase};

const KEPT: Rect = Rect::new(14, 300, 112, 450);

impl<R: Look> ReviewScreen<R> {
    pub(super) fn draw_panels(&self, canvas: &mut Canvas) {
        let is_summary = self.route == Route::Summary;
        self.draw_title(canvas);
        graph::draw(canvas, &self.findings, Some(self.index).filter(|_| !is_summary));
        self.draw_list(canvas);
        if is_summary {
            layout::draw_title(canvas, R::TITLE);
            draw_opening(canvas, self.game.tree(), self.game.end());
            if let count @ 1.. = self.mistakes.kept {
                let text = phrase!(mistakes_kept, count).to_string();
                canvas.paragraph(Font::Tall, KEPT, &text, Colour::LightCyan);
            }
            summary::draw(canvas, &self.findings);
        } else {
            card::draw(canvas, self.talk.title(self.position()), &self.commentary());
        }
        self.buttons.draw(canvas, &self.buttons());
    }

    pub(super) fn draw_board(&self, canvas: &mut Canvas, context: &Context) {
        let tree = self.game.tree();
        if self.route == Route::Summary {
            let end = tree.position(self.game.end());
            let board = Board::new(end);
            board.draw_table(canvas);
            return board.draw_stones(canvas, end, 1.0);
        }
        let played = tree.last_move(self.moves[self.index]);
        let is_graded = self.verdict().is_some_and(|verdict| verdict.grade.is_some());
        let mark = match self.talk {
            Talk::Waiting => played.zip(Some(Mark::Ghost)),
            Talk::Judging(mv, _) => Some((mv, Mark::Ghost)),
            Talk::Question | Talk::Clue(_) if is_graded => {
                played.zip(Some(Mark::Cross(self.position().turn().other())))
            }
            _ => None,
        };
        let scene = Scene {
            demo: self.talk.demo(),
            marks: mark.into_iter().collect(),
            has_cursor: self.talk.is_asking(),
            ..Scene::new(tree, self.on_board(), self.talk.is_asking(), context)
        };
        self.pane.draw(canvas, &scene, context);
    }

    /// A progress bar, which gives way to the name of the move under discussion.
    fn draw_title(&self, canvas: &mut Canvas) {
        let (done, length) = self.findings.progress();
        let (number, side) = (self.index + 1, self.position().turn());
        let (title, face) = match self.findings.turning_point() {
            _ if self.findings.is_busy() => (phrase!(reviewing, done, length), Colour::Black),
            _ if self.route == Route::Summary => return,
            Some(index) if index == self.index => (phrase!(turning_move, number), Colour::Red),
            _ => (phrase!(reviewed_move, number, side), Colour::DarkGrey),
        };
        let opening = opening_at(self.game.tree(), self.moves[self.index])
            .filter(|_| !self.findings.is_busy());
        let title = opening
            .map_or(title.clone(), |it| phrase!(with_opening, title, opening = it.name.clone()));
        draw_strip(canvas, face, title, [if self.findings.is_busy() { done } else { 0 }, length]);
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        let (mistakes, turning_point) = (self.findings.mistakes(), self.findings.turning_point());
        self.list.draw(canvas, Colour::LightGrey, |canvas, row, area| {
            let index = mistakes[row];
            let Some(verdict) = self.findings.get(index) else { return };
            let Some(grade) = verdict.grade else { return };
            let mut ink = if grade == Grade::Blunder { Colour::Red } else { Colour::Black };
            if index == self.index && self.route != Route::Summary {
                canvas.fill(area, Colour::Cyan);
                ink = Colour::White;
            }
            canvas.fill(Rect { y0: area.y1, ..area }, Colour::DarkGrey);
            let (at, cost) = (area.top_left().offset(2, 3), sentences::cost(verdict));
            let mv = coordinates(verdict.played.moves[0]);
            canvas.text(Font::Normal, at, format!("{:>3}  {mv}", index + 1), ink);
            canvas.stone(verdict.side.into(), at.offset(31, 3), 4);
            if turning_point == Some(index) {
                canvas.ring(Pos::new(area.x1 - 9, at.y + 3), 5, 2, ink);
            }
            canvas.text(Font::Normal, at.offset(0, 12), Phrase::from(grade), ink);
            let right = Pos::new(area.x1 - Font::Normal.width(&cost), at.y + 12);
            canvas.text(Font::Normal, right, cost, ink);
        });
        if mistakes.is_empty() && !self.findings.is_busy() {
            let text = phrase!(no_mistakes).to_string();
            canvas.paragraph(Font::Tall, LIST.grown(-6), &text, Colour::Black);
        }
    }

    /// What is said of the move under discussion, or of the player's try.
    pub fn commentary(&self) -> Phrase {
        match self.verdict() {
            None if !self.findings.is_busy() => phrase!(never_judged),
            verdict => self.talk.text(self.position(), verdict),
        }
    }

    pub(super) fn status_line(&self) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(match &self.talk {
            _ if self.route == Route::Summary && self.findings.is_busy() => {
                phrase!(reviewing_status)
            }
            _ if self.route == Route::Summary && self.stops(Route::Tour).is_empty() => {
                phrase!(all_moves_tip)
            }
            _ if self.route == Route::Summary => phrase!(summary_status),
            Talk::Waiting | Talk::Approval(_) => phrase!(review_status),
            talk if talk.demo().is_some_and(|demo| demo.has_line()) => phrase!(stepping_status),
            _ => phrase!(trying_status),
        })
    }
}
