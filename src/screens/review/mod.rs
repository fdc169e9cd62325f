//! The review: where a game was won and lost, and another try at each mistake.

mod action;
mod controls;
mod draw;
mod graph;
mod mistakes;
mod summary;
mod talk;

use super::board::{BoardPane, Look};
use super::setup::preferences::Preferences;
use super::{Context, Detour, Screen, launch};
use crate::model::{Conduct, Game, News, NodeId, OpenGame, SaveInfo, Seat};
use crate::store::saves::{self, Board};
use crate::teaching::{Findings, Verdict};
use crate::ui::{Buttons, Canvas, Event, List, Rect, Sound};
use crate::words::{Phrase, phrase};
use action::Action;
use mistakes::Mistakes;
use std::time::Duration;
use talk::Talk;

const LIST: Rect = Rect::new(526, 249, 630, 352);
const ROW_HEIGHT: i32 = 26;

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
    mistakes: Mistakes<R>,
    route: Route,
    talk: Talk<R>,
    pane: BoardPane<R>,
    list: List,
    buttons: Buttons<Action>,
}

impl<R: Look> ReviewScreen<R> {
    /// The line that `game` follows must have a move.
    pub(super) fn new(game: OpenGame<R>, context: &Context) -> Self {
        Self {
            findings: Findings::start(game.game(), game.end(), &*context.runner),
            moves: game.tree().steps(game.end()).into_iter().map(|[_, node]| node).collect(),
            index: 0,
            game,
            mistakes: Mistakes::default(),
            route: Route::Summary,
            talk: Talk::Waiting,
            pane: BoardPane::default(),
            list: List::new(LIST, ROW_HEIGHT),
            buttons: Buttons::focused(Action::Start),
        }
    }

    pub fn findings(&self) -> &Findings<R> {
        &self.findings
    }

    pub fn is_busy(&self) -> bool {
        self.findings.is_busy() || self.mistakes.is_busy() || matches!(self.talk, Talk::Judging(..))
    }

    fn verdict(&self) -> Option<&Verdict<R::Move>> {
        self.findings.get(self.index)
    }

    /// The node before the move under discussion.
    fn on_board(&self) -> NodeId {
        self.game.tree().parent(self.moves[self.index]).unwrap_or(NodeId::ROOT)
    }

    fn position(&self) -> &R {
        self.game.tree().position(self.on_board())
    }

    /// The moves that Previous and Next go to, in order.
    fn stops(&self, route: Route) -> Vec<usize> {
        let Some(summary) = self.findings.summary().filter(|_| route == Route::Tour) else {
            return self.findings.mistakes();
        };
        let mut stops: Vec<_> = summary.moments.iter().copied().chain(summary.good_move).collect();
        stops.sort_unstable();
        stops
    }

    fn select(&mut self, index: usize, route: Route) {
        if self.route == Route::Summary {
            self.buttons = Buttons::default();
        }
        (self.index, self.route) = (index.min(self.moves.len() - 1), route);
        self.talk = Talk::begin(self.position(), self.verdict());
        if let Ok(row) = self.findings.mistakes().binary_search(&self.index) {
            self.list.reveal(row);
        }
    }

    /// A new game against the computer, with the player as the side to move.
    fn play_on(&mut self, context: &mut Context) {
        let mut tree = self.game.tree().only_play(self.on_board());
        // A try that ends the game leaves nothing to play, so that one is left to make.
        let goes_on =
            |&mv: &R::Move| self.position().after(mv).is_ok_and(|it| it.outcome().is_none());
        if let Some(mv) = self.talk.tried().filter(goes_on) {
            _ = tree.add(tree.main_end(), mv);
        }
        let level = self.game.game().seats.into_iter().find_map(Seat::level);
        let level = level.unwrap_or_else(|| context.store.load::<Preferences<R>>().level);
        let seats = Seat::against(level, self.position().turn());
        let mut game = Game::new(tree, seats);
        game.details.imposed = self.game.game().imposed(self.game.end()).min(self.index);
        // So that even a record is in My games, where the player is told to find it.
        self.game.info.has_work = true;
        saves::keep(Board::Table, &self.game, &mut context.store);
        context.confirm(phrase!(playing_on));
        let helped = Conduct { used_hints: true, used_undo: true, ..Conduct::default() };
        launch::begin(game, helped, context);
    }

    /// A player's own mistakes come back. In a record, only those that they have stopped at.
    fn offer_mistakes(&mut self, context: &Context) {
        let (game, summary) = (self.game.game(), self.findings.summary());
        let moments =
            summary.iter().filter(|_| self.game.as_match().is_some()).flat_map(|it| &it.moments);
        for &index in moments.chain((self.route != Route::Summary).then_some(&self.index)) {
            let node = game.tree.parent(self.moves[index]).unwrap_or(NodeId::ROOT);
            if let Some(verdict) =
                self.findings.get(index).filter(|_| game.actor(node) == Seat::Person)
            {
                self.mistakes.offer(&game.tree, node, verdict, context);
            }
        }
    }

    /// The place of the lesson on the reason that has been given for the move under discussion.
    fn lesson(&self) -> Option<usize> {
        let reason = self.verdict()?.reason.as_ref().filter(|_| !self.talk.is_asking())?;
        R::lesson_on(&reason.code)
    }

    fn tick(&mut self, context: &mut Context) {
        self.mistakes.poll(context);
        if self.findings.is_busy() {
            self.findings.poll();
            self.list.set_length(self.findings.mistakes().len());
            if matches!(self.talk, Talk::Waiting) {
                self.talk = Talk::begin(self.position(), self.verdict());
            }
        }
        self.talk.demo_mut().into_iter().for_each(|demo| demo.tick(context));
        let Talk::Judging(_, job) = &self.talk else { return };
        match job.poll() {
            None => {}
            Some(News::Done(Some(tried))) => {
                context.sound(if tried.grade.is_none() { Sound::Win } else { Sound::Refusal });
                self.talk = Talk::marked(self.position(), &tried);
            }
            Some(_) => {
                self.talk = Talk::Question;
                context.refuse(phrase!(try_failed));
            }
        }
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

    fn status(&self, _: &Context) -> Phrase {
        self.status_line()
    }

    fn detour(&self) -> Option<Detour> {
        let node = if self.route == Route::Summary { self.game.end() } else { self.on_board() };
        let moves = self.talk.demo().map_or(&[][..], |demo| demo.moves_made());
        let places = moves.iter().filter(|_| self.route != Route::Summary);
        Some(Detour { node, places: places.filter_map(|&mv| R::place(mv)).collect() })
    }

    fn infos(&mut self) -> Vec<&mut SaveInfo> {
        vec![&mut self.game.info]
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.pane.wake_after(self.talk.demo(), self.is_busy())
    }
}
