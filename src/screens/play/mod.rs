//! The screen on which a two-player game is played, or a record is played through.

mod action;
mod clock;
mod coaching;
mod controls;
mod counting;
mod dialogs;
mod draw;
mod goal;
mod keeping;
mod parting;
mod rivals;

use super::board::{BoardPane, Glossary, LiveAnalysis, Look, MoveList, Notes, sounds, table_parts};
use super::setup::preferences::Preferences;
use super::table::{Reply, Table};
use super::{Context, GameScreen, Screen};
use crate::model::{Act, Due, Happened, Match, NodeId, OpenGame, Player, Refusal, SaveInfo, Seat};
use crate::store::saves::{self, Board, Saved};
use crate::teaching::Progress;
use crate::ui::{Buttons, Canvas, Dialog, Event, Sound};
use crate::words::{Phrase, phrase};
use action::Action;
use coaching::Coaching;
use parting::Parting;
use rivals::Rivals;
use std::time::Duration;

/// Scores deepen for this long, and then the program goes idle.
const SCORES_TIME: Duration = Duration::from_secs(5);

pub struct PlayScreen<R: Look> {
    table: Table<R>,
    shows_scores: bool,
    scores: LiveAnalysis<R>,
    coaching: Coaching<R>,
    glossary: Glossary,
    notes: Notes<R>,
    result_box: Option<Dialog<Action>>,
    /// It goes with the result box.
    parting: Option<Parting<R>>,
    rivals: Option<Rivals>,
    /// Whether the player has yet to finish a game of this kind.
    is_first_game: bool,
    /// Nothing else happens until it is answered.
    question: Option<Dialog<Action>>,
    pane: BoardPane<R>,
    buttons: Buttons<Action>,
    list: MoveList,
    shows_numbers: bool,
    /// Finding this out means looking at every node, which is too much for each frame.
    has_comments: bool,
    shows_comments: bool,
    /// Whether the review has its place.
    is_reviewed: bool,
}

/// The screen of the game of `R` that the store keeps.
pub fn resume<R: Look>(context: &mut Context) -> Option<Box<dyn Screen>> {
    let game = saves::resume::<R>(Board::Table, &mut context.store)?;
    Some(Box::new(PlayScreen::new(game, context)))
}

impl<R: Look> PlayScreen<R> {
    pub fn new(game: OpenGame<R>, context: &mut Context) -> Self {
        let mut screen = Self {
            has_comments: game.tree().has_comments(),
            list: MoveList::new(R::LIST_TOP, game.position().may_pass()),
            rivals: game.as_match().and_then(|it| Rivals::of(it, &mut context.store)),
            table: Table::new(game),
            shows_scores: false,
            scores: LiveAnalysis::default(),
            coaching: Coaching::Silent,
            glossary: Glossary::default(),
            notes: Notes::default(),
            result_box: None,
            parting: None,
            is_first_game: !context.store.load::<Preferences<R>>().has_finished_one,
            question: None,
            pane: BoardPane::default(),
            buttons: Buttons::default(),
            shows_numbers: false,
            shows_comments: true,
            is_reviewed: false,
        };
        screen.change(|_| {}, context);
        screen
    }

    pub fn open_game(&self) -> &OpenGame<R> {
        self.table.game()
    }

    fn shows_goal(&self) -> bool {
        self.is_first_game && goal::is_due(self.open_game())
    }

    fn may_advise(&self) -> bool {
        let is_given = self.open_game().as_match().is_some_and(Match::is_in_given_opening);
        self.table.reply.is_none() && !self.open_game().is_over() && !is_given
    }

    fn click(&mut self, mv: R::Move, context: &mut Context) {
        let game = self.table.game();
        if self.coaching.is_warning() {
            context.refuse(phrase!(click_while_warned));
        } else if let Some(demo) = self.coaching.demo_mut().filter(|demo| !demo.shows_start()) {
            demo.rewind();
        } else if game.is_over() {
            context.refuse(phrase!(click_after_the_end));
        } else if self.table.reply.as_ref().is_some_and(Reply::has_failed) {
            self.change(|_| {}, context);
        } else if self.table.reply.is_some() {
            context.refuse(phrase!(click_while_thinking));
        } else {
            let is_watched = context.settings().coach_watches && game.due().1 == Due::Move;
            let before = game.position().clone();
            let play = table_parts::play_at(game, mv);
            match self.send(Act::Play(play), context) {
                Ok(()) if is_watched && !self.open_game().is_over() => {
                    self.coaching = Coaching::watch(before, mv, context);
                }
                Ok(()) => {}
                Err(refusal) => context.refuse(table_parts::refused_click(mv, refusal)),
            }
        }
    }

    /// An act of the person at the mouse.
    fn send(&mut self, act: Act<R::Move>, context: &mut Context) -> Result<(), Refusal> {
        // A friend answers an offer at the same mouse.
        let offer = self.open_game().as_match().and_then(Match::draw_offer);
        let answerer = offer.filter(|_| matches!(act, Act::AcceptDraw | Act::DeclineDraw));
        self.table.act(answerer.map_or(self.table.person(), Player::other), act, context)?;
        self.show_news(context);
        Ok(())
    }

    fn show_news(&mut self, context: &mut Context) {
        let mut has_moved = false;
        for news in std::mem::take(&mut self.table.news) {
            let game = self.table.game();
            let is_person = |player| game.game().seat(player) == Seat::Person;
            has_moved |= matches!(news, Happened::Played(_) | Happened::Ended(_));
            match news {
                Happened::Played(by) => {
                    let before =
                        game.tree().parent(game.shown()).map(|it| game.tree().position(it));
                    before.inspect(|before| sounds::of_move(*before, is_person(by), game, context));
                    self.pane.animate(before, context);
                }
                Happened::Ended(ending) => {
                    context.sound(sounds::of_ending(
                        ending,
                        Seat::challenge(game.sides()).map(|it| it.1),
                    ));
                    self.announce_result(context);
                }
                Happened::TimeLow(player) if is_person(player) => context.sound(Sound::Hurry),
                Happened::DrawOffered(by) if is_person(by.other()) => {
                    self.ask(Some(dialogs::ask_for_draw(game.position().turn())));
                }
                _ => {}
            }
        }
        if has_moved {
            self.refresh(context);
        }
    }

    fn announce_result(&mut self, context: &mut Context) {
        let Some(game) = self.table.game().as_match() else { return };
        let score = self.rivals.as_ref().and_then(|it| it.settle(game, &mut context.store));
        let progress = context.store.load::<Progress<R>>();
        let is_pupil = R::LESSONS.iter().any(|lesson| progress.has_done(lesson));
        self.result_box = dialogs::result_box(game, self.table.rated, score, is_pupil);
        self.parting = Parting::of(game, context);
        if std::mem::take(&mut self.is_first_game) {
            context.store.change(|it: &mut Preferences<R>| it.has_finished_one = true);
        }
    }

    fn ask(&mut self, question: Option<Dialog<Action>>) {
        (self.question, self.buttons) = (question, Buttons::default());
    }

    /// Goes to `node`, and stays on the line that is followed if that passes through it.
    fn show(&mut self, node: NodeId, context: &mut Context) {
        if node != self.open_game().shown() {
            self.travel(|game| game.show(node), context);
        }
    }

    /// Goes wherever `go` leads in the tree.
    fn travel(&mut self, go: impl FnOnce(&mut OpenGame<R>), context: &mut Context) {
        let from = self.open_game().shown();
        self.change(go, context);
        let (tree, to) = (self.table.game().tree(), self.table.game().shown());
        let is_near = |above, below| tree.ancestry(below).take(3).any(|node| node == above);
        let is_step = is_near(from, to) || is_near(to, from);
        self.pane.animate(is_step.then(|| tree.position(from)), context);
        self.result_box = None;
    }

    fn change(&mut self, change: impl FnOnce(&mut OpenGame<R>), context: &mut Context) {
        self.table.change(change, context);
        self.refresh(context);
    }

    /// Drops all advice on the last position, and starts on this one.
    fn refresh(&mut self, context: &mut Context) {
        self.coaching = Coaching::Silent;
        self.list.follow(self.table.game());
        self.advise(context);
    }

    fn advise(&mut self, context: &mut Context) {
        self.scores = LiveAnalysis::default();
        if self.may_advise() && self.shows_scores {
            self.table.take_advice(context);
            let position = self.open_game().position();
            self.scores =
                LiveAnalysis::start(position, R::SCORED_MOVES, Some(SCORES_TIME), context);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.pane.tick(context);
        self.shows_scores &= self.scores.poll(context);
        if self.coaching.tick(self.table.game().position(), context) {
            self.table.take_advice(context);
            self.buttons = Buttons::default();
        }
        self.table.hear_computer(!self.coaching.holds_play(), context);
        self.show_news(context);
    }
}

impl<R: Look> Screen for PlayScreen<R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn keep_time(&mut self, context: &mut Context) {
        self.table.keep_time(context.is_game_covered || self.is_paused(context), context);
        self.show_news(context);
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if std::mem::take(&mut self.is_reviewed) {
            self.change(|_| {}, context);
        }
        let before = counting::of(self.open_game());
        self.route(event, context);
        self.parting.take_if(|_| self.result_box.is_none());
        counting::tell_if_unrated(before, self.open_game(), context);
        if event == Event::FocusLost
            && self.open_game().as_match().and_then(Match::timed_side).is_some()
        {
            self.table.save(context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_table(canvas, context);
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        self.comment_banner().inspect(|banner| banner.draw(canvas));
        self.parting.iter().for_each(|parting| parting.draw(canvas));
        self.coaching.banner().inspect(|banner| banner.draw(canvas));
        self.glossary.draw(canvas);
    }

    fn has_banner(&self) -> bool {
        self.parting.is_some()
            || self.coaching.banner().is_some()
            || self.comment_banner().is_some()
    }

    fn status(&self, context: &Context) -> Phrase {
        self.status_line(context)
    }

    fn snapshot(&self) -> Option<String> {
        // A running clock is saved only now and then.
        let mut entry = self.open_game().entry();
        entry.spent.clear();
        Some(format!("{:?}", (entry, self.open_game().position().to_text())))
    }

    fn game(&self) -> Option<&dyn GameScreen> {
        Some(self)
    }

    fn infos(&mut self) -> Vec<&mut SaveInfo> {
        vec![self.table.info_mut()]
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        let is_replying = self.table.reply.as_ref().is_some_and(|reply| !reply.has_failed());
        let is_busy = self.scores.is_busy()
            || self.table.offer.is_some()
            || self.coaching.is_busy()
            || self.parting.as_ref().is_some_and(Parting::is_busy)
            || (is_replying && !self.coaching.is_warning());
        let wake = self.pane.wake_after(self.coaching.demo(), is_busy);
        wake.or(self.next_second(context)).filter(|_| self.question.is_none())
    }
}
