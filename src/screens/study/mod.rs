//! The study board: any position, with the engine or the masters' games beside it.

mod action;
mod analysis;
mod arrangement;
mod controls;
mod draw;
mod drill;
mod editor;
mod notepad;
mod openings;
mod pane;
mod seating;
mod shelf;

use super::board::move_list::MoveList;
use super::board::{Cursor, Duel, FLIP_TIME, Spot, mark};
use super::{Context, FRAME, Screen};
use crate::model::job::POLL;
use crate::model::{Filing, NodeId, Sitting};
use crate::records::index::Reached;
use crate::store::saves::{self, Board};
use crate::ui::{Buttons, Canvas, Dialog, Event, Sound};
use crate::words::{Phrase, coordinates, phrase};
use action::{Action, Tab};
use analysis::Analysis;
use notepad::Notepad;
pub use seating::{new_study, put_in_study};
pub use shelf::{Database, Services, Shelf, Source};
use std::time::Duration;

const LIST_TOP: i32 = 297;

pub struct StudyScreen<R: Duel> {
    sitting: Sitting<R>,
    services: Services<R>,
    tab: Tab,
    analysis: Analysis<R>,
    /// The games of the position shown, and the edition of the shelf in which they were found.
    reached: Option<(u64, Reached<R::Move>)>,
    notepad: Option<Notepad>,
    question: Option<Dialog<Action>>,
    /// The position shown before this one, and when it was left, while discs turn over.
    flip: Option<(R, Duration)>,
    cursor: Cursor,
    buttons: Buttons<Action>,
    /// Of the pane, under the pointer.
    row: Option<usize>,
    list: MoveList,
    /// Whether a click marks a point, and places no stone.
    is_marking: bool,
    shows_numbers: bool,
}

impl<R: Duel> StudyScreen<R> {
    /// On the study of `R` that the store keeps, or else on an empty one.
    pub fn resume(services: Services<R>, context: &mut Context) -> Self {
        let kept = saves::resume::<R>(Board::Study, &mut context.store);
        let mut sitting = kept.unwrap_or_else(|| seating::blank(R::default(), context));
        sitting.filing.is_study = true;
        let tab = services.shelf.tab();
        let mut screen = Self {
            list: MoveList::new(LIST_TOP, false),
            sitting,
            services,
            tab,
            analysis: Analysis::default(),
            reached: None,
            notepad: None,
            question: None,
            flip: None,
            cursor: Cursor::default(),
            buttons: Buttons::default(),
            row: None,
            is_marking: false,
            shows_numbers: false,
        };
        screen.settle(context);
        screen
    }

    pub fn sitting(&self) -> &Sitting<R> {
        &self.sitting
    }

    fn place(&mut self, spot: Spot, context: &mut Context) {
        let Some(mv) = self.sitting.position().move_at(spot) else { return };
        if self.is_marking {
            mark(self.sitting.note_mut(), spot);
            return self.keep(context);
        }
        match self.sitting.position().after(mv) {
            Ok(_) => self.play(&[mv], context),
            Err(why) => context.say(phrase!(cannot_play, mv = coordinates(mv), why = why.into())),
        }
    }

    /// Adds `line` to the tree, and shows its first move.
    fn play(&mut self, line: &[R::Move], context: &mut Context) {
        let (before, mut first) = (self.sitting.position().clone(), None);
        for &mv in line.iter().filter(|&&mv| R::place(mv).is_some()) {
            if self.sitting.play(mv).is_err() {
                break;
            }
            first.get_or_insert(self.sitting.shown());
        }
        first.inspect(|&first| self.sitting.show(first));
        context.sound(Sound::Stone);
        self.flip = Some((before, context.now));
        self.settle(context);
    }

    fn go_to(&mut self, node: NodeId, context: &mut Context) {
        if node != self.sitting.shown() {
            self.sitting.show(node);
            self.settle(context);
        }
    }

    fn take_comment(&mut self, context: &mut Context) {
        let comment = &self.sitting.tree().note(self.sitting.shown()).comment;
        if let Some(text) = self.notepad.as_ref().map(Notepad::text).filter(|it| it != comment) {
            self.sitting.note_mut().comment = text.into();
            self.keep(context);
        }
    }

    fn keep(&self, context: &mut Context) {
        saves::keep(Board::Study, &self.sitting, &mut context.store);
    }

    /// Saves the study, drops all thought about the last position, and starts on this one.
    fn settle(&mut self, context: &mut Context) {
        self.keep(context);
        self.list.follow(&self.sitting);
        self.reached = None;
        self.analysis.forget();
        if !self.is_half_set_up() {
            self.fill_pane(context);
        }
    }

    /// Whether its stones were left where no game could have put them.
    fn is_half_set_up(&self) -> bool {
        let tree = self.sitting.tree();
        tree.children(NodeId::ROOT).is_empty() && tree.start().impossibility().is_some()
    }

    fn fill_pane(&mut self, context: &Context) {
        let (shelf, position) = (&self.services.shelf, self.sitting.position());
        match self.tab {
            Tab::Engine => self.analysis.follow(position, context),
            Tab::Games => self.reached = shelf.search(position).map(|it| (shelf.edition(), it)),
        }
    }

    /// Whether a dialog has changed the database or its filter.
    fn is_stale(&self) -> bool {
        let shelf = &self.services.shelf;
        let is_old =
            self.reached.as_ref().map(|it| it.0) != shelf.is_loaded().then(|| shelf.edition());
        self.tab != shelf.tab() || self.tab == Tab::Games && is_old
    }

    fn tick(&mut self, context: &mut Context) {
        self.flip.take_if(|(_, start)| context.progress(*start, FLIP_TIME) >= 1.0);
        self.analysis.poll(context);
        if self.is_stale() {
            self.tab = self.services.shelf.tab();
            self.settle(context);
        }
    }
}

impl<R: Duel> Screen for StudyScreen<R> {
    fn name(&self) -> &'static str {
        R::STUDY
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if !self.is_half_set_up() {
            self.route(event, context);
        } else if event != Event::FocusLost {
            self.set_up(context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_study(canvas, context);
    }

    fn status(&self, context: &Context) -> Phrase {
        self.status_line(context)
    }

    fn progress(&self) -> Option<String> {
        Some(arrangement::progress(&self.sitting))
    }

    fn takes_text(&self) -> bool {
        self.notepad.is_some()
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if self.notepad.as_mut().is_some_and(|notepad| !notepad.paste(text)) {
            context.say(phrase!(comment_too_long));
        }
        self.take_comment(context);
    }

    fn filings(&mut self) -> Vec<&mut Filing> {
        vec![&mut self.sitting.filing]
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        (self.flip.is_some() || self.is_stale() || self.is_half_set_up())
            .then_some(FRAME)
            .or(self.analysis.is_busy().then_some(POLL))
    }
}
