//! The list of named openings, each to be studied or drilled.

use super::analysis::{score_text, spelled};
use super::drill::Drill;
use crate::model::{NodeId, POLL, Side, Study, Tree};
use crate::screens::board::{LiveAnalysis, Look};
use crate::screens::{Context, Request, Screen, launch};
use crate::teaching::{Opening, opening_at};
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
pub struct OpeningList<R: Look> {
    study: Study<R>,
    list: ColumnList,
    buttons: Buttons<Action>,
    /// The row that the engine was last asked about, and what it says.
    judged: (usize, LiveAnalysis<R>),
}

fn moves<R: Look>(tree: &Tree<R>) -> Phrase {
    coordinates(spelled::<R>(&tree.moves(tree.main_end())).join(" "))
}

impl<R: Look> OpeningList<R> {
    pub fn new(study: Study<R>) -> Self {
        let mut list = ColumnList::new(COLUMNS, LIST);
        list.set_length(1 + R::openings().len());
        let now = opening_at(study.tree(), study.shown());
        let row = R::openings().iter().position(|it| now.is_some_and(|now| now.name == it.name));
        list.select(row.map_or(1, |row| row + 1));
        Self { study, list, buttons: Buttons::default(), judged: Default::default() }
    }

    fn row(&self) -> usize {
        self.list.selected.unwrap_or(0)
    }

    fn opening(&self) -> Option<&'static Opening<R>> {
        R::openings().get(self.row().checked_sub(1)?)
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
        context.request(Request::Close);
        let drill = match (action, self.opening()) {
            (Action::Show, Some(it)) => {
                return launch::study_line(it.tree.clone(), usize::MAX, context);
            }
            (Action::Drill(side), Some(opening)) => Drill::of_opening(opening, side, context),
            (Action::Drill(side), None) => Drill::of_study(&self.study, side, context),
            _ => return,
        };
        context.request(Request::Enter(Box::new(drill)));
    }

    fn judge(&mut self, context: &mut Context) {
        if self.judged.0 != self.row() {
            let start =
                |it: &Opening<R>| LiveAnalysis::start(it.position(), 1, Some(TIME), context);
            self.judged = (self.row(), self.opening().map(start).unwrap_or_default());
        }
        self.judged.1.poll(context);
    }

    fn verdict(&self) -> Option<Phrase> {
        let (side, analysis) = (self.opening()?.position().turn(), &self.judged.1);
        let (best, depth) = (analysis.lines().first()?, analysis.depth()?);
        let (mv, score) = (coordinates(best.moves[0]), score_text::<R>(best));
        Some(phrase!(opening_verdict, side, mv, score, depth))
    }
}

impl<R: Look> Screen for OpeningList<R> {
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
        if let Some(opening) = self.opening() {
            canvas.label(Pos::new(LIST.x0, LIST.y1 + 13), moves(&opening.tree), Colour::Black);
        }
        let verdict = self.verdict().unwrap_or(Phrase::EMPTY);
        canvas.label(Pos::new(LIST.x0, LIST.y1 + 32), verdict, Colour::Blue);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(openings_status))
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        (self.judged.1.is_busy() || self.judged.0 != self.row()).then_some(POLL)
    }
}
