//! What the review shows.

use super::summary::Page;
use super::{CARD, LIST, ReviewScreen, Route, graph};
use crate::screens::Context;
use crate::screens::board::{Board, Look, desk};
use crate::teaching::{Grade, Scrutiny, opening_at, sentences};
use crate::ui::{Canvas, Colour, Font, Pos, Rect};
use crate::words::{Phrase, coordinates, phrase};

impl<R: Look> ReviewScreen<R> {
    pub(super) fn page(&self) -> Page<'_, R> {
        Page::new(&self.findings, self.pupil(), !self.choices.is_empty())
    }

    pub(super) fn draw_panels(&self, canvas: &mut Canvas) {
        let is_summary = self.route == Route::Summary;
        graph::draw::<R>(canvas, &self.findings, Some(self.index).filter(|_| !is_summary));
        if is_summary {
            self.draw_list(canvas);
            self.page().draw(canvas);
        } else {
            self.discussion.card(CARD, &self.commentary()).draw(canvas);
        }
        self.buttons.draw(canvas, &self.buttons());
    }

    pub(super) fn draw_board(&self, canvas: &mut Canvas, context: &Context) {
        let tree = self.game.tree();
        if self.route != Route::Summary {
            return self.discussion.draw_board(canvas, tree, self.before(self.index), context);
        }
        let end = tree.position(self.game.end());
        desk::draw_board(canvas, |canvas| {
            let board = Board::new(end);
            board.draw_table(canvas);
            board.draw_stones(canvas, end, 1.0);
        });
    }

    /// The progress, which gives way to the name of the move under discussion.
    pub(super) fn draw_heading(&self, canvas: &mut Canvas) {
        let [done, length] = self.findings.progress();
        let (number, side) = (self.index + 1, self.position().turn());
        let is_summary = self.route == Route::Summary;
        let (text, ink) = match (self.findings.is_busy(), self.findings.scrutiny()) {
            (true, Scrutiny::Usual) => (phrase!(reviewing, done, length), Colour::Blue),
            (true, Scrutiny::Deep) => (phrase!(looking_deeper, done, length), Colour::Blue),
            _ if is_summary => (phrase!(review_heading, game = R::TITLE), Colour::Black),
            _ if self.findings.turning_point() == Some(self.index) => {
                (phrase!(turning_move, number), Colour::Red)
            }
            _ => (phrase!(reviewed_move, number, side), Colour::Black),
        };
        let node = if is_summary { self.game.end() } else { self.moves[self.index] };
        let opening = opening_at(self.game.tree(), node).filter(|_| !self.findings.is_busy());
        desk::draw_heading(canvas, text, opening.map(|it| it.name.clone()), ink);
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        let (mistakes, turning_point) = (self.findings.mistakes(), self.findings.turning_point());
        self.list.draw(canvas, Colour::LightGrey, |canvas, row, area| {
            let index = mistakes[row];
            let Some(verdict) = self.findings.get(index) else { return };
            let Some(grade) = verdict.grade else { return };
            let ink = if grade == Grade::Blunder { Colour::Red } else { Colour::Black };
            canvas.fill(Rect { y0: area.y1, ..area }, Colour::DarkGrey);
            let (at, cost) = (area.top_left().offset(2, 6), sentences::cost(verdict));
            let mv = coordinates(verdict.played.moves[0]);
            canvas.text(Font::Normal, at, format!("{:>3}", index + 1), ink);
            canvas.stone(verdict.side.into(), at.offset(34, 3), 5);
            if turning_point == Some(index) {
                canvas.ring(at.offset(34, 3), 8, 2, Colour::Red);
            }
            canvas.text(Font::Normal, at.offset(46, 0), mv, ink);
            canvas.label(at.offset(78, 0), Phrase::from(grade), ink);
            canvas.text(
                Font::Normal,
                Pos::new(area.x1 - 2 - Font::Normal.width(&cost), at.y),
                cost,
                ink,
            );
        });
        if mistakes.is_empty() && !self.findings.is_busy() {
            let text = phrase!(no_mistakes).to_string();
            canvas.paragraph(Font::Tall, LIST.grown(-6), &text, Colour::Black);
        }
    }

    /// What is said of the move under discussion, or of the player's try.
    pub fn commentary(&self) -> Phrase {
        match self.discussion.verdict() {
            None if !self.findings.is_busy() => phrase!(never_judged),
            _ => self.discussion.text(),
        }
    }

    pub(super) fn status_line(&self) -> Phrase {
        let has_discs = self.findings.judged().any(|it| it.1.discs.is_some());
        let on_graph =
            (has_discs && self.buttons.is_over(graph::WHOLE)).then_some(phrase!(discs_key));
        self.buttons.tip(&self.buttons()).or(on_graph).unwrap_or(match self.route {
            Route::Summary if self.summary().is_none() => phrase!(reviewing_status),
            Route::Summary if self.tour().is_empty() => phrase!(all_moves_tip),
            Route::Summary if self.mistakes.kept > 0 => {
                phrase!(mistakes_kept, count = self.mistakes.kept)
            }
            Route::Summary => phrase!(summary_status),
            _ => self.discussion.status().unwrap_or(phrase!(review_status)),
        })
    }
}
