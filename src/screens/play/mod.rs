//! The screen on which Gomoku and Reversi are played.

mod action;
mod coaching;
mod controls;
mod counting;
mod dialogs;
mod draw;
mod guide;
mod offer;
mod rating;
mod reply;
mod scores;
mod sounds;
mod timer;

use super::board::move_list::MoveList;
use super::board::{Cursor, Duel, FLIP_TIME, Spot};
use super::{Context, FRAME, Screen};
use crate::model::job::{Job, POLL};
use crate::model::shared::SharedEngine;
use crate::model::{Act, Filing, Level, Sitting};
use crate::store::saves::{self, Board, Entry};
use crate::teaching::school::Counting;
use crate::ui::{Buttons, Canvas, Dialog, Event};
use crate::words::{Phrase, coordinates, phrase};
use action::Action;
use coaching::Coaching;
pub use counting::tell_if_unrated;
use reply::Reply;
use scores::Scores;
use std::time::Duration;

pub struct PlayScreen<R: Duel> {
    sitting: Sitting<R>,
    engine: SharedEngine<R>,
    /// The computer's move, while it is on its way.
    reply: Option<Reply<R>>,
    /// A draw has been offered to this level, which is finding out whether it is fair.
    offer: Option<(Level, Job<Option<bool>>)>,
    /// When the running clock was last charged.
    running_since: Option<Duration>,
    scores: Scores<R>,
    coaching: Coaching<R>,
    result_box: Option<Dialog<Action>>,
    /// Nothing else happens until it is answered.
    question: Option<Dialog<Action>>,
    /// The position shown before this one, and when it was left, while discs turn over.
    flip: Option<(R, Duration)>,
    cursor: Cursor,
    buttons: Buttons<Action>,
    list: MoveList,
    shows_numbers: bool,
    /// Finding this out means looking at every node, which is too much for each frame.
    has_comments: bool,
    shows_comments: bool,
    /// While another screen has its place.
    is_paused: bool,
}

/// The screen of the game of `R` that the store keeps.
pub fn resume<R: Duel>(context: &mut Context) -> Option<Box<dyn Screen>> {
    let sitting = saves::resume::<R>(Board::Table, &mut context.store)?;
    let mut screen = PlayScreen {
        has_comments: sitting.tree().has_comments(),
        list: MoveList::new(R::LIST_TOP, sitting.position().may_pass()),
        sitting,
        engine: SharedEngine::default(),
        reply: None,
        offer: None,
        running_since: None,
        scores: Scores::new(false),
        coaching: Coaching::Silent,
        result_box: None,
        question: None,
        flip: None,
        cursor: Cursor::default(),
        buttons: Buttons::default(),
        shows_numbers: false,
        shows_comments: true,
        is_paused: false,
    };
    screen.settle(context);
    Some(Box::new(screen))
}

impl<R: Duel> PlayScreen<R> {
    pub fn sitting(&self) -> &Sitting<R> {
        &self.sitting
    }

    fn keep(&self, context: &mut Context) {
        saves::keep(Board::Table, &self.sitting, &mut context.store);
    }

    fn may_advise(&self) -> bool {
        self.reply.is_none() && !self.sitting.is_over() && !self.sitting.is_in_opening()
    }

    fn place(&mut self, spot: Spot, context: &mut Context) {
        let Some(mv) = self.sitting.position().move_at(spot) else { return };
        if self.coaching.is_warning() {
            context.say(phrase!(click_while_warned));
        } else if let Some(demo) = self.coaching.demo_mut().filter(|demo| !demo.shows_start()) {
            demo.rewind();
        } else if self.sitting.is_over() {
            context.say(phrase!(click_after_the_end));
        } else if self.reply.as_ref().is_some_and(Reply::has_failed) {
            self.settle(context);
        } else if self.reply.is_some() {
            context.say(phrase!(click_while_thinking));
        } else if self.sitting.is_in_opening() {
            context.say(phrase!(click_in_opening));
        } else if !self.sitting.is_persons_turn() {
            context.say(phrase!(click_on_computers_turn));
        } else if let Err(why) = self.sitting.position().after(mv) {
            context.say(phrase!(cannot_play, mv = coordinates(mv), why = why.into()));
        } else if self.sitting.allows(Act::Move(mv)) {
            self.play(Act::Move(mv), context);
        } else {
            context.say(phrase!(click_before_choice));
        }
    }

    fn play(&mut self, act: Act<R::Move>, context: &mut Context) {
        let (before, is_persons) =
            (self.sitting.position().clone(), self.sitting.is_persons_turn());
        let is_watched =
            is_persons && context.settings().coach_watches && self.sitting.swap2().is_none();
        self.sitting.act(act);
        sounds::of_move(&before, is_persons, &self.sitting, context);
        self.flip = Some((before.clone(), context.now));
        self.after_move(context);
        if let Some(mv) = act.mv().filter(|_| is_watched && !self.sitting.is_over()) {
            self.coaching = Coaching::watch(before, mv, context.pace);
        }
    }

    fn after_move(&mut self, context: &mut Context) {
        sounds::of_ending(&self.sitting, context);
        let rated = rating::rate(&mut self.sitting, context);
        if !self.sitting.filing.is_record && self.sitting.is_over() {
            self.result_box = dialogs::result_box(&self.sitting, rated);
        }
        self.settle(context);
    }

    /// Goes wherever `go` leads in the tree.
    fn travel(&mut self, go: impl FnOnce(&mut Sitting<R>), context: &mut Context) {
        let (from, end) = (self.sitting.shown(), self.sitting.end());
        go(&mut self.sitting);
        let (tree, to) = (self.sitting.tree(), self.sitting.shown());
        if (from, end) != (to, self.sitting.end()) {
            let is_near = |above, below| tree.ancestry(below).take(3).any(|node| node == above);
            let is_step = is_near(from, to) || is_near(to, from);
            self.flip = is_step.then(|| (tree.position(from).clone(), context.now));
            self.result_box = None;
            self.settle(context);
        }
    }

    /// Saves the game, drops all thought about the last position, and starts on this one.
    fn settle(&mut self, context: &mut Context) {
        self.scores.forget();
        (self.reply, self.offer, self.coaching) = (None, None, Coaching::Silent);
        // With moves still to redo, the player is only looking back.
        if let Some(level) = self.sitting.computer_to_move().filter(|_| self.sitting.is_at_end()) {
            self.sitting.set_spent(Duration::ZERO);
            self.reply = Some(Reply::new(&self.sitting, level, &self.engine, context));
        }
        self.list.follow(&self.sitting);
        self.advise(context);
    }

    fn advise(&mut self, context: &mut Context) {
        if self.may_advise() && self.scores.is_on() {
            self.sitting.take_advice();
            self.scores.seek(self.sitting.position(), &self.engine, context);
        }
        self.keep(context);
    }

    fn tick(&mut self, context: &mut Context) {
        self.flip.take_if(|(_, start)| context.progress(*start, FLIP_TIME) >= 1.0);
        self.scores.poll(context);
        self.poll_offer(context);
        if self.coaching.tick(self.sitting.position(), context) {
            self.sitting.take_advice();
            self.keep(context);
            self.buttons = Buttons::default();
        }
        if self.coaching.holds_play() {
            return;
        }
        let act = self.reply.as_mut().and_then(|reply| reply.poll(&mut self.sitting, context.now));
        if self.sitting.call_flag() {
            self.after_move(context);
        } else if let Some(act) = act {
            context.clear_refusal();
            self.play(act, context);
        }
    }
}

impl<R: Duel> Screen for PlayScreen<R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if std::mem::take(&mut self.is_paused) {
            self.settle(context);
        }
        let counting = Counting::of(&self.sitting);
        self.run_clock(context);
        self.route(event, context);
        tell_if_unrated(counting, &self.sitting, context);
        self.restart_clock(event, context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_table(canvas, context);
    }

    fn status(&self, context: &Context) -> Phrase {
        self.status_line(context)
    }

    fn progress(&self) -> Option<String> {
        // A running clock is saved only now and then.
        let mut entry = Entry::of(&self.sitting);
        entry.spent.clear();
        Some(format!("{:?}", (entry, self.sitting.position().to_text())))
    }

    fn filings(&mut self) -> Vec<&mut Filing> {
        vec![&mut self.sitting.filing]
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        let is_replying = self.reply.as_ref().is_some_and(|reply| !reply.has_failed());
        let is_busy = self.scores.is_busy()
            || self.offer.is_some()
            || self.coaching.is_busy()
            || (is_replying && !self.coaching.is_warning());
        let is_moving =
            self.flip.is_some() || self.coaching.demo().is_some_and(|it| it.is_moving());
        let wake = is_moving.then_some(FRAME).or(is_busy.then_some(POLL));
        wake.or(self.next_second(context)).filter(|_| self.question.is_none())
    }
}
