//! The study board: any position, with the engine or the masters' games beside it.

mod action;
mod analysis;
mod arrangement;
mod buttons;
mod choices;
mod controls;
mod draw;
mod drill;
mod editor;
mod nameplate;
mod notepad;
mod openings;
mod pane;
mod shelf;

use super::board::{BoardPane, CommentBanner, Look, MoveList, Notes, cannot_play, mark};
use super::files::export::Export;
use super::new_game::blank_study;
use super::{Context, Detour, FRAME, GameScreen, Screen};
use crate::model::{NodeId, OpenGame, Play, SaveInfo, Study};
use crate::records::index::Reached;
use crate::store::saves::{self, Board};
use crate::ui::{Buttons, Canvas, Dialog, Event, Sound};
use crate::words::{Phrase, phrase};
use action::{Action, Page, Tab};
use analysis::Analysis;
use nameplate::Nameplate;
use notepad::Notepad;
pub use shelf::{Database, Shelf, Source};
use std::time::Duration;

const LIST_TOP: i32 = 297;

pub struct StudyScreen<R: Look> {
    study: Study<R>,
    shelf: Shelf<R>,
    tab: Tab,
    analysis: Analysis<R>,
    /// The games of the position shown, and the edition of the shelf in which they were found.
    reached: Option<(u64, Reached<R::Move>)>,
    page: Page,
    notepad: Option<Notepad>,
    nameplate: Option<Nameplate>,
    notes: Notes<R>,
    /// Whether the review has its place.
    is_reviewed: bool,
    question: Option<Dialog<Action>>,
    pane: BoardPane<R>,
    buttons: Buttons<Action>,
    /// Of the pane, under the pointer.
    row: Option<usize>,
    list: MoveList,
    /// Whether a click marks a point, and places no stone.
    is_marking: bool,
    shows_numbers: bool,
}

impl<R: Look> StudyScreen<R> {
    /// On the study of `R` that the store keeps, or else on an empty one.
    pub fn resume(context: &mut Context) -> Self {
        match saves::resume::<R>(Board::Study, &mut context.store) {
            Some(OpenGame::Study(study)) => Self::new(study, context),
            _ => Self::new(blank_study(R::default(), context), context),
        }
    }

    pub fn new(study: Study<R>, context: &mut Context) -> Self {
        let shelf: Shelf<R> = context.shared();
        let mut screen = Self {
            list: MoveList::new(LIST_TOP, false),
            study: Study { is_on_study_board: true, ..study },
            tab: shelf.tab(),
            shelf,
            analysis: Analysis::new(context.store.load()),
            reached: None,
            page: Page::Main,
            notepad: None,
            nameplate: None,
            notes: Notes::default(),
            is_reviewed: false,
            question: None,
            pane: BoardPane::default(),
            buttons: Buttons::default(),
            row: None,
            is_marking: false,
            shows_numbers: false,
        };
        screen.settle(context);
        screen
    }

    pub fn open_study(&self) -> &Study<R> {
        &self.study
    }

    fn click(&mut self, mv: R::Move, context: &mut Context) {
        if let Some(spot) = self.study.position().spot(mv).filter(|_| self.is_marking) {
            mark(self.study.note_mut(), spot);
            return self.save(context);
        }
        match self.study.position().after(mv) {
            Ok(_) => self.play(&[mv], context),
            Err(why) => context.refuse(cannot_play(mv, why)),
        }
    }

    /// Adds `line` to the tree, and shows its first move.
    fn play(&mut self, line: &[R::Move], context: &mut Context) {
        let (before, mut first) = (self.study.position().clone(), None);
        for &mv in line.iter().filter(|&&mv| R::place(mv).is_some()) {
            if self.study.play(Play::Move(mv)).is_err() {
                break;
            }
            first.get_or_insert(self.study.shown());
        }
        first.inspect(|&first| self.study.show(first));
        context.sound(Sound::Stone);
        self.pane.animate(Some(&before), context);
        self.settle(context);
    }

    fn go_to(&mut self, node: NodeId, context: &mut Context) {
        if node != self.study.shown() {
            self.study.show(node);
            self.settle(context);
        }
    }

    fn take_typing(&mut self, context: &mut Context) {
        let comment = &self.study.tree().note(self.study.shown()).comment;
        if let Some(text) = self.notepad.as_ref().map(Notepad::text).filter(|it| it != comment) {
            self.study.note_mut().comment = text.into();
            self.save(context);
        }
        let details = &self.study.game().details;
        let typed = self.nameplate.as_ref().map(|nameplate| nameplate.over(details));
        if let Some(typed) = typed.filter(|typed| typed != details) {
            *self.study.details_mut() = typed;
            self.save(context);
        }
    }

    /// The notepad has the whole comment.
    fn banner(&self) -> Option<CommentBanner> {
        self.notepad.is_none().then(|| CommentBanner::of(&self.study))?
    }

    /// Saves the study, drops all thought about the last position, and starts on this one.
    fn settle(&mut self, context: &mut Context) {
        self.save(context);
        self.list.follow(&self.study);
        self.reached = None;
        self.analysis.forget();
        if !self.is_half_set_up() {
            self.fill_pane(context);
        }
    }

    /// Whether its stones were left where no game could have put them.
    fn is_half_set_up(&self) -> bool {
        let tree = self.study.tree();
        tree.children(NodeId::ROOT).is_empty() && tree.start().impossibility().is_some()
    }

    fn fill_pane(&mut self, context: &Context) {
        let (shelf, position) = (&self.shelf, self.study.position());
        match self.tab {
            Tab::Engine => {
                let played =
                    self.study.ahead().next().and_then(|it| self.study.tree().last_move(it));
                self.analysis.follow(position, played, context)
            }
            Tab::Games => self.reached = shelf.search(position).map(|it| (shelf.edition(), it)),
        }
    }

    /// Whether a dialog has changed the database or its filter.
    fn is_stale(&self) -> bool {
        let shelf = &self.shelf;
        let is_old =
            self.reached.as_ref().map(|it| it.0) != shelf.is_loaded().then(|| shelf.edition());
        self.tab != shelf.tab() || self.tab == Tab::Games && is_old
    }

    fn tick(&mut self, context: &mut Context) {
        self.pane.tick(context);
        self.analysis.poll(self.study.position(), context);
        if std::mem::take(&mut self.is_reviewed) || self.is_stale() {
            self.tab = self.shelf.tab();
            self.settle(context);
        }
    }
}

impl<R: Look> Screen for StudyScreen<R> {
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

    fn draw_above(&self, canvas: &mut Canvas) {
        self.banner().inspect(|banner| banner.draw(canvas));
    }

    fn has_banner(&self) -> bool {
        self.banner().is_some()
    }

    fn status(&self, context: &Context) -> Phrase {
        self.status_line(context)
    }

    fn snapshot(&self) -> Option<String> {
        Some(arrangement::snapshot(&self.study))
    }

    fn takes_text(&self) -> bool {
        self.notepad.is_some() || self.nameplate.is_some()
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if self.notepad.as_mut().is_some_and(|notepad| !notepad.paste(text)) {
            context.refuse(phrase!(comment_too_long));
        }
        self.nameplate.iter_mut().for_each(|nameplate| nameplate.paste(text));
        self.take_typing(context);
    }

    fn game(&self) -> Option<&dyn GameScreen> {
        Some(self)
    }

    fn infos(&mut self) -> Vec<&mut SaveInfo> {
        vec![&mut self.study.info]
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        let is_due = self.is_stale() || self.is_half_set_up();
        is_due.then_some(FRAME).or(self.pane.wake_after(None, self.analysis.is_busy()))
    }
}

impl<R: Look> GameScreen for StudyScreen<R> {
    fn save(&self, context: &mut Context) {
        saves::keep(Board::Study, &self.study, &mut context.store);
    }

    fn clear(&self, context: &mut Context) {
        saves::clear::<R>(Board::Study, &mut context.store);
    }

    fn export(&self, detour: Option<Detour>) -> Option<Export> {
        Export::noted(&OpenGame::Study(self.study.clone()), &self.notes, detour)
    }

    /// From its review, which makes the `detour`, it comes back with the notes.
    fn study(&self, detour: Option<Detour>, context: &mut Context) -> bool {
        let (Some(detour), mut study) = (detour, self.study.clone()) else { return false };
        self.notes.add_to(&mut study);
        detour.show_in(&mut study);
        let screen = Self::new(study, context);
        context.play(screen);
        true
    }
}
