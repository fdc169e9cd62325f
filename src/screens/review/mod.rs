//! The review: where a game was won and lost, and another try at each mistake.

mod action;
mod choices;
mod controls;
mod discussion;
mod draw;
mod graph;
mod mistakes;
mod retry;
mod summary;
mod talk;

use super::board::{Glossary, Look, Notes, desk};
use super::setup::preferences::Preferences;
use super::{Context, Detour, Screen, launch};
use crate::model::{Conduct, Game, NodeId, OpenGame, SaveInfo, Seat, Side};
use crate::store::saves::{self, Board};
use crate::teaching::{Findings, Progress, Pupil, Scrutiny, Summary};
use crate::ui::{Buttons, Canvas, Event, List, Rect};
use crate::words::{Phrase, phrase};
use action::Action;
use choices::Choices;
use discussion::Discussion;
pub use discussion::lesson_label;
use mistakes::Mistakes;
pub use retry::{Example, Retry};
use std::time::Duration;

const CARD: Rect = desk::space(graph::WHOLE.y1 + 4, 4);
/// It has the card's place beside the summary.
const LIST: Rect = desk::space(CARD.y0, 3);
const ROW_HEIGHT: i32 = 20;

/// How the player is going through the game.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    Summary,
    /// The summary's moves in turn.
    Tour,
    /// Any move, and every mistake in turn.
    Free,
}

pub struct ReviewScreen<R: Look> {
    game: OpenGame<R>,
    /// The moves of the line that was followed, in the order of their verdicts.
    moves: Vec<NodeId>,
    /// Of the move under discussion.
    index: usize,
    findings: Findings<R>,
    choices: Choices,
    notes: Notes<R>,
    /// Whose summary was asked for.
    chosen: Option<Side>,
    mistakes: Mistakes<R>,
    route: Route,
    discussion: Discussion<R>,
    glossary: Glossary,
    list: List,
    buttons: Buttons<Action>,
}

impl<R: Look> ReviewScreen<R> {
    /// The line that `game` follows must have a move.
    pub(super) fn new(game: OpenGame<R>, notes: Notes<R>, context: &mut Context) -> Self {
        let challenger = Seat::challenge(game.game().sides(game.end())).map(|(_, person)| person);
        let side = challenger.or(game.info.own);
        // The rating is that of whoever plays here, and says nothing of anyone else.
        let stage = side.and_then(|_| context.store.load::<Progress<R>>().stage());
        let mut findings = Findings::new(game.game(), game.end(), Pupil { side, stage });
        findings.start(Scrutiny::Usual, &*context.runner);
        let steps = game.tree().steps(game.end());
        let choices = Choices::new(&game, context);
        // Their button takes the place of the last row.
        let list = if choices.is_empty() { LIST } else { desk::space(LIST.y0, 4) };
        Self {
            choices,
            discussion: Discussion::new(game.tree().position(steps[0][0]), findings.moves[0], None),
            findings,
            notes,
            chosen: None,
            moves: steps.into_iter().map(|[_, node]| node).collect(),
            index: 0,
            game,
            mistakes: Mistakes::default(),
            route: Route::Summary,
            glossary: Glossary::default(),
            list: List::new(list, ROW_HEIGHT),
            buttons: Buttons::focused(Action::Start),
        }
    }

    pub fn findings(&self) -> &Findings<R> {
        &self.findings
    }

    pub fn is_busy(&self) -> bool {
        self.findings.is_busy()
            || self.choices.is_busy()
            || self.mistakes.is_busy()
            || self.discussion.is_busy()
    }

    /// The side whose summary is shown.
    fn pupil(&self) -> Side {
        self.chosen.unwrap_or_else(|| self.findings.pupils()[0])
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.findings.summary(self.pupil())
    }

    /// The node before the move with this index.
    fn before(&self, index: usize) -> NodeId {
        self.game.tree().parent(self.moves[index]).unwrap_or(NodeId::ROOT)
    }

    fn position(&self) -> &R {
        self.game.tree().position(self.before(self.index))
    }

    /// The moves of the summary, the most useful first, and then the one that is praised.
    fn tour(&self) -> Vec<usize> {
        self.summary()
            .iter()
            .flat_map(|it| it.moments.iter().copied().chain(it.good_move))
            .collect()
    }

    fn select(&mut self, index: usize, route: Route) {
        if self.route == Route::Summary {
            self.buttons = Buttons::default();
        }
        (self.index, self.route) = (index.min(self.moves.len() - 1), route);
        self.discuss();
        if let Ok(row) = self.findings.mistakes().binary_search(&self.index) {
            self.list.reveal(row);
        }
    }

    fn discuss(&mut self) {
        let (played, verdict) = (self.findings.moves[self.index], self.findings.get(self.index));
        self.discussion = Discussion::new(self.position(), played, verdict);
    }

    /// After any change of the verdicts, or of how they are told.
    fn follow_findings(&mut self) {
        self.list.set_length(self.findings.mistakes().len());
        if self.discussion.verdict() != self.findings.get(self.index) {
            self.discuss();
        }
        self.notes.keep(&self.findings);
    }

    /// A new game against the computer, with the player as the side to move.
    fn play_on(&mut self, context: &mut Context) {
        let mut tree = self.game.tree().only_play(self.before(self.index));
        // A try that ends the game leaves nothing to play, so that one is left to make.
        let goes_on =
            |&mv: &R::Move| self.position().after(mv).is_ok_and(|it| it.outcome().is_none());
        if let Some(mv) = self.discussion.tried().filter(goes_on) {
            _ = tree.add(tree.main_end(), mv);
        }
        let level = self.game.game().seats.into_iter().find_map(Seat::level);
        let level = level.or_else(|| context.store.load::<Preferences<R>>().level);
        let level = level.unwrap_or_else(|| context.store.load::<Progress<R>>().opponent());
        let seats = Seat::against(level, self.position().turn());
        let mut game = Game::new(tree, seats);
        game.details.imposed = self.game.game().imposed(self.game.end()).min(self.index);
        // So that even a record is in My games, where the player is told to find it. A room has
        // put the player's own game there already.
        let info = &mut self.game.info;
        info.has_work |= !(info.is_guest && info.own.is_some());
        saves::keep(Board::Table, &self.game, &mut context.store);
        context.confirm(phrase!(playing_on));
        let helped = Conduct { used_hints: true, used_undo: true, ..Conduct::default() };
        launch::begin(game, helped, context);
    }

    /// A player's own mistakes come back. In a record, only those that they have stopped at.
    fn offer_mistakes(&mut self, context: &Context) {
        let (game, pupils) = (self.game.game(), self.findings.pupils());
        let summaries = pupils.iter().filter_map(|&side| self.findings.summary(side));
        let moments =
            summaries.filter(|_| self.game.as_match().is_some()).flat_map(|it| &it.moments);
        for &index in moments.chain((self.route != Route::Summary).then_some(&self.index)) {
            let node = self.before(index);
            // Those of a friend at another screen are theirs to practise.
            let is_own = game.actor(node) == Seat::Person
                && self.game.info.own.is_none_or(|own| own == game.tree.turn(node));
            if let Some(verdict) = self.findings.get(index).filter(|_| is_own) {
                self.mistakes.offer(&game.tree, node, verdict, context);
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.mistakes.poll(context);
        self.choices.poll();
        if self.findings.poll() {
            self.follow_findings();
        }
        self.discussion.tick(context);
    }
}

impl<R: Look> Screen for ReviewScreen<R> {
    fn name(&self) -> &'static str {
        "review"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Tick => self.tick(context),
            _ => self.route_event(event, context),
        }
        self.offer_mistakes(context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_board(canvas, context);
        self.draw_panels(canvas);
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        self.draw_heading(canvas);
        self.glossary.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        self.status_line()
    }

    fn detour(&self) -> Option<Detour> {
        if self.route == Route::Summary {
            return Some(Detour { node: self.game.end(), places: Vec::new() });
        }
        let places = self.discussion.moves_made().iter().filter_map(|&mv| R::place(mv));
        Some(Detour { node: self.before(self.index), places: places.collect() })
    }

    fn infos(&mut self) -> Vec<&mut SaveInfo> {
        vec![&mut self.game.info]
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.discussion.wake_after(self.is_busy())
    }
}
