//! The list of named openings, each to be studied or drilled.

use super::analysis::{score_text, spelled};
use super::drill::Drill;
use super::seating::put_in_study;
use crate::model::engine::{Analysis, Limits, Query};
use crate::model::job::{Job, News, POLL};
use crate::model::shared::SharedEngine;
use crate::model::{Game, NodeId, Seat, Side, Sitting, Tree};
use crate::screens::board::Duel;
use crate::screens::{Context, Request, Screen};
use crate::teaching::opening_at;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Column, ColumnList, Event, Key, Pick, Pos, Reaction, Rect,
    draw_window,
};
use crate::words::{Phrase, coordinates, phrase};
use std::time::Duration;

const WINDOW: Rect = Rect::new(40, 62, 597, 444);
const LIST: Rect = Rect::sized(Pos::new(50, 92), 538, 15 * ColumnList::ROW_HEIGHT);
const COLUMNS: &[Column] = &[(phrase!(name_column), 25), (phrase!(line_column), 38)];
const FIRST_BUTTON: Rect = Rect::sized(Pos::new(52, 416), 126, 18);
/// For the engine's view of the opening that is selected.
const TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Show,
    Drill(Side),
    Close,
}

/// Its first row is the study's own tree.
pub struct OpeningList<R: Duel> {
    study: Sitting<R>,
    list: ColumnList,
    buttons: Buttons<Action>,
    engine: SharedEngine<R>,
    job: Option<Job<Analysis<R::Move>>>,
    /// The row that the engine was last asked about, and what it has said.
    verdict: (usize, Phrase),
}

fn moves<R: Duel>(tree: &Tree<R>) -> Phrase {
    coordinates(spelled::<R>(&tree.moves(tree.main_end())).join(" "))
}

impl<R: Duel> OpeningList<R> {
    pub fn new(study: Sitting<R>) -> Self {
        let mut list = ColumnList::new(COLUMNS, LIST);
        list.set_length(1 + R::openings().len());
        let now = opening_at(study.tree(), study.shown());
        let row = R::openings().iter().position(|it| now.is_some_and(|now| now.name == it.name));
        list.select(row.map_or(1, |row| row + 1));
        let (buttons, engine) = Default::default();
        Self { study, list, buttons, engine, job: None, verdict: (0, Phrase::EMPTY) }
    }

    fn row(&self) -> usize {
        self.list.selected.unwrap_or(0)
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let button = |column: i32, label, action, key| {
            Button::new(FIRST_BUTTON.offset(136 * column, 0), label, action).key(key)
        };
        let has_lines = self.row() > 0 || !self.study.tree().children(NodeId::ROOT).is_empty();
        let drill = |column, side, letter| {
            button(column, phrase!(drill_as, side), Action::Drill(side), Key::Char(letter))
                .tip(phrase!(drill_tip, side))
                .enabled(has_lines)
        };
        vec![
            button(0, phrase!(show_opening), Action::Show, Key::Enter)
                .tip(phrase!(show_opening_tip))
                .enabled(self.row() > 0),
            drill(1, Side::Black, 'b'),
            drill(2, Side::White, 'w'),
            button(3, phrase!(close), Action::Close, Key::Escape),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let opening = self.row().checked_sub(1).map(|number| &R::openings()[number]);
        context.request(Request::Close);
        let drill = match (action, opening) {
            (Action::Show, Some(it)) => {
                return put_in_study(
                    Game::new(it.tree.clone(), Seat::FRIENDS),
                    usize::MAX,
                    context,
                );
            }
            (Action::Drill(side), Some(opening)) => Drill::of_opening(opening, side, context),
            (Action::Drill(side), None) => Drill::of_study(&self.study, side, context),
            _ => return,
        };
        context.request(Request::Enter(Box::new(drill)));
    }

    fn judge(&mut self, context: &Context) {
        let position = self.row().checked_sub(1).map(|number| R::openings()[number].position());
        if self.verdict.0 != self.row() {
            let query = Query { lines: 1, also: None, limits: Limits::at(context.pace, TIME) };
            self.job = position.map(|position| self.engine.analyse(position, query, context.pace));
            self.verdict = (self.row(), Phrase::EMPTY);
        }
        while let Some((news, position)) = self.job.as_ref().and_then(Job::poll).zip(position) {
            self.job.take_if(|_| !matches!(news, News::Progress(_)));
            if let News::Progress(found) | News::Done(found) = news
                && let Some(best) = found.lines.first()
            {
                let (side, mv) = (position.turn(), coordinates(best.moves[0]));
                self.verdict.1 = phrase!(
                    opening_verdict,
                    side,
                    mv,
                    score = score_text::<R>(best),
                    depth = found.depth
                );
            }
        }
    }
}

impl<R: Duel> Screen for OpeningList<R> {
    fn name(&self) -> &'static str {
        "openings"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match (self.buttons.handle(event, &self.buttons()), self.list.handle(event, context.now)) {
            (Reaction::Fired(action), _) => self.act(action, context),
            (_, Some(Pick::DoubleClicked(1..))) => self.act(Action::Show, context),
            _ => self.judge(context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_window(canvas, WINDOW, phrase!(openings_title));
        self.list.draw(canvas, |_, row, _| match row.checked_sub(1).map(|it| &R::openings()[it]) {
            Some(it) => vec![it.name.clone(), moves(&it.tree)],
            None => vec![phrase!(own_tree), phrase!(own_tree_moves)],
        });
        // A row has no room for the longest.
        if let Some(opening) = self.row().checked_sub(1).map(|it| &R::openings()[it]) {
            canvas.label(Pos::new(LIST.x0, LIST.y1 + 13), moves(&opening.tree), Colour::Black);
        }
        canvas.label(Pos::new(LIST.x0, LIST.y1 + 32), &self.verdict.1, Colour::Blue);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(openings_status))
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        (self.job.is_some() || self.verdict.0 != self.row()).then_some(POLL)
    }
}
