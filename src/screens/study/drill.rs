//! Practising lines against a computer that varies its replies.

use crate::model::marks::{judgement, suggest};
use crate::model::{Analysis, Game, Job, News, NodeId, Play, Scoresheet, Seat, Side, Study, Tree};
use crate::screens::board::{BoardPane, Card, Look, Mark, Scene, Stored, cannot_play, desk};
use crate::screens::setup::Setup;
use crate::screens::{Context, Request, Screen};
use crate::teaching::{Analyse, Book, Opening, opening_at};
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Key, Reaction, Rect, Sound, label};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::time::Duration;

/// An opening is drilled for at least this many moves past its name. Where the named lines end
/// sooner, the line is the engine's best moves.
const BEYOND: usize = 6;
/// Those are the ones within this chance of the best, among its first few.
const TOLERANCE: f32 = 0.06;
const CANDIDATES: usize = 6;
const THINKING: Duration = Duration::from_millis(700);
const PAUSE: Duration = Duration::from_millis(450);
const CARD: Rect = Rect { y1: desk::PANEL.y0 + 200, ..desk::PANEL };
const MOVES: Rect = desk::space(CARD.y1 + 6, 2);
/// The latest moves that fit there.
const MOVES_SHOWN: usize = 36;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Show,
    Again,
    PlayOn,
    Close,
}

pub struct Drill<R: Look> {
    book: Book,
    /// A tree that is too large for a book, which then holds one position at a time.
    library: Option<Tree<R>>,
    /// Of the opening that was chosen. It shows until its moves have been made.
    name: Option<Phrase>,
    /// The moves that each round starts after.
    start: Tree<R>,
    /// The number of the move up to which the engine goes on from the book.
    length: usize,
    side: Side,
    study: Study<R>,
    job: Option<Job<Analysis<R::Move>>>,
    /// What the lines allow here. It is empty at their end, and while the engine thinks.
    moves: Vec<R::Move>,
    is_engines: bool,
    /// The player's move that left the line, or one that waits for the engine's verdict.
    tried: Option<R::Move>,
    shows_answer: bool,
    slips: usize,
    /// When the last move was made.
    moved_at: Duration,
    pane: BoardPane<R>,
    buttons: Buttons<Action>,
}

impl<R: Look> Drill<R> {
    /// The opening from its first move, and every named line that goes on from it.
    pub fn of_opening(opening: &Opening<R>, side: Side, context: &mut Context) -> Self {
        let mut book = Book::default();
        book.add(&opening.tree, NodeId::ROOT, side);
        for later in R::openings().iter().filter(|later| opening.leads_to(later)) {
            book.add(&later.tree, later.tree.line(later.tree.main_end())[opening.length()], side);
        }
        let (start, length) = (opening.tree.only_line(NodeId::ROOT), opening.length() + BEYOND);
        Self {
            name: Some(opening.name.clone()),
            ..Self::new((book, None), start, length, side, context)
        }
    }

    /// The lines after the position shown, or if there are none, all of them.
    pub fn of_study(study: &Study<R>, side: Side, context: &mut Context) -> Self {
        let (tree, mut book) = (study.tree(), Book::default());
        let from =
            if tree.children(study.shown()).is_empty() { NodeId::ROOT } else { study.shown() };
        if !tree.is_packed() {
            book.add(tree, from, side);
        }
        let library = tree.is_packed().then(|| tree.clone());
        Self::new((book, library), tree.only_play(from), 0, side, context)
    }

    fn new(
        (book, library): (Book, Option<Tree<R>>),
        start: Tree<R>,
        length: usize,
        side: Side,
        context: &mut Context,
    ) -> Self {
        let mut drill = Self {
            study: Self::round(&start),
            moved_at: context.now,
            book,
            library,
            name: None,
            start,
            length,
            side,
            job: None,
            moves: Vec::new(),
            is_engines: false,
            tried: None,
            shows_answer: false,
            slips: 0,
            pane: BoardPane::default(),
            buttons: Buttons::default(),
        };
        drill.settle(context);
        drill
    }

    fn round(start: &Tree<R>) -> Study<R> {
        Study::new(Scoresheet::new(Game::new(start.clone(), Seat::FRIENDS), Default::default()))
    }

    fn is_over(&self) -> bool {
        self.moves.is_empty() && self.job.is_none()
    }

    fn is_players_turn(&self) -> bool {
        self.study.position().turn() == self.side
    }

    fn settle(&mut self, context: &mut Context) {
        let position = self.study.position();
        if let Some(library) = &self.library {
            self.book = page(library, position, self.side);
        }
        (self.moves, self.tried, self.shows_answer) = (self.book.moves(position), None, false);
        // A line that has only a bad move here leaves the player to find a good one.
        self.is_engines = self.moves.is_empty()
            && (self.study.number() < self.length || self.book.has_fault_at(position))
            && position.outcome().is_none();
        let request = Analyse::lines(position.clone(), CANDIDATES, Some(THINKING));
        self.job = self.is_engines.then(|| context.ask(&request));
        self.moved_at = context.now;
        if self.is_over() {
            context.sound(Sound::Win);
        }
    }

    fn play(&mut self, mv: R::Move, context: &mut Context) {
        self.pane.animate(Some(self.study.position()), context);
        context.sound(if self.is_players_turn() { Sound::Stone } else { Sound::Reply });
        _ = self.study.play(Play::Move(mv));
        self.settle(context);
    }

    fn try_move(&mut self, mv: R::Move, context: &mut Context) {
        let position = self.study.position();
        // Only one of the moves that mirror each other is listed.
        let canonical_hash = |mv| position.after(mv).ok().map(|it| it.canonical_hash());
        if let Err(why) = position.after(mv) {
            context.refuse(cannot_play(mv, why));
        } else if self.moves.iter().any(|&known| canonical_hash(known) == canonical_hash(mv)) {
            self.play(mv, context);
        } else {
            self.tried = Some(mv);
            if self.job.is_none() {
                self.slips += 1;
                context.sound(Sound::Refusal);
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.pane.tick(context);
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                News::Progress(_) => continue,
                News::Done(Analysis { mut lines, .. }) => {
                    let position = self.study.position();
                    lines.retain(|line| self.book.fault(position, line.moves[0]).is_none());
                    let good =
                        lines.iter().filter(|line| line.chance + TOLERANCE >= lines[0].chance);
                    self.moves = good.map(|line| line.moves[0]).collect();
                }
                News::Failed => context.refuse(phrase!(advice_failed)),
            }
            self.job = None;
            self.tried.take().into_iter().for_each(|mv| self.try_move(mv, context));
        }
        if !self.is_players_turn()
            && context.now >= self.moved_at + PAUSE
            && let Some(&mv) = context.rng.choice(&self.moves)
        {
            self.play(mv, context);
        }
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        vec![
            desk::button(1, 0, label!(show_move, 's', drill_show_tip), Action::Show)
                .enabled(self.is_players_turn() && !self.moves.is_empty()),
            desk::button(1, 1, label!(again_button, 'a', drill_again_tip), Action::Again),
            desk::button(0, 0, label!(play_on, 'p', play_on_tip), Action::PlayOn)
                .enabled(self.study.position().outcome().is_none()),
            desk::button(0, 1, label!(close, Key::Escape, editor_cancel_tip), Action::Close),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show => {
                (self.shows_answer, self.slips) =
                    (true, self.slips + usize::from(self.tried.is_none() && !self.shows_answer))
            }
            Action::Again => {
                (self.study, self.slips) = (Self::round(&self.start), 0);
                self.pane.animate(None, context);
                self.settle(context);
            }
            Action::PlayOn => Setup::play_on(&self.study, context),
            Action::Close => context.request(Request::Leave),
        }
    }

    /// Back to the player's last turn.
    fn take_back(&mut self, context: &mut Context) {
        let (tree, first) = (self.study.tree(), self.start.number(self.start.main_end()));
        let earlier = (tree.ancestry(self.study.shown()).skip(1))
            .take_while(|&node| tree.number(node) >= first)
            .find(|&node| tree.position(node).turn() == self.side);
        let Some(node) = earlier else {
            return context.refuse(phrase!(nothing_to_undo));
        };
        self.study = Self::round(&tree.only_line(node));
        self.pane.animate(None, context);
        self.settle(context);
    }

    fn card(&self) -> ((Phrase, Colour), Phrase) {
        let reached = opening_at(self.study.tree(), self.study.shown()).map(|it| &it.name);
        let chosen = self.name.as_ref().filter(|_| self.study.number() + BEYOND < self.length);
        let position = self.study.position();
        let wrong = self.tried.filter(|_| self.job.is_none());
        let wrong = wrong.map(|mv| (coordinates(mv), self.book.fault(position, mv)));
        let (face, text) = match wrong {
            _ if self.is_over() => (Colour::Green, phrase!(drill_over, slips = self.slips)),
            Some((mv, Some(sign))) => (Colour::Red, phrase!(marked_bad, mv, sign = verbatim(sign))),
            Some((mv, None)) if self.is_engines => (Colour::Red, phrase!(left_engine_line, mv)),
            Some((mv, None)) => (Colour::Red, phrase!(left_line, mv)),
            None if self.is_engines && self.book.has_fault_at(position) => {
                (Colour::Cyan, phrase!(drill_find_better, side = self.side))
            }
            None if self.is_engines => (Colour::Cyan, phrase!(drill_past_names, side = self.side)),
            None => (Colour::Cyan, phrase!(drill_prompt, side = self.side)),
        };
        let opening = chosen.or(reached).cloned();
        let text = opening.map_or(text.clone(), |opening| phrase!(drill_card, opening, text));
        ((phrase!(drill_title), face), text)
    }
}

/// The moves that `library` has for `position`, with their signs.
fn page<R: Look>(library: &Tree<R>, position: &R, learner: Side) -> Book {
    let (mut page, mut book) = (Tree::new(position.clone()), Book::default());
    for (mv, stored) in Stored::of_position(library, position).moves() {
        if let Ok(node) = page.add(NodeId::ROOT, mv) {
            suggest(page.note_mut(node), judgement(&library.read_note(stored)));
        }
    }
    book.add(&page, NodeId::ROOT, learner);
    book
}

impl<R: Look> Screen for Drill<R> {
    fn name(&self) -> &'static str {
        "drill"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if event == Event::Tick => self.tick(context),
            Reaction::Ignored if event.is_undo() => self.take_back(context),
            Reaction::Ignored => {
                let mv = self.pane.handle(desk::on_board(event), self.study.position());
                if let Some(mv) = mv.filter(|_| self.is_players_turn() && !self.is_over()) {
                    self.try_move(mv, context);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let may_play = self.is_players_turn() && !self.is_over();
        let mut scene = Scene::new(self.study.tree(), self.study.shown(), may_play, context);
        scene.guides.get_or_insert(false);
        let tried = if self.job.is_some() { Mark::Ghost } else { Mark::Cross(self.side.other()) };
        let answers = self.moves.iter().filter(|_| self.shows_answer).map(|&mv| (mv, Mark::Best));
        scene.marks.extend(self.tried.zip(Some(tried)).into_iter().chain(answers));
        desk::draw_board(canvas, |canvas| self.pane.draw(canvas, &scene, context));
        let (title, text) = self.card();
        Card::new(CARD, title, &text, &[]).draw(canvas);
        let moves = self.study.tree().moves(self.study.shown());
        let latest =
            moves[moves.len().saturating_sub(MOVES_SHOWN)..].iter().map(|it| it.to_string());
        let latest = coordinates(latest.collect::<Vec<_>>().join(" "));
        Card::new(MOVES, (phrase!(line_column), Colour::DarkGrey), &latest, &[]).draw(canvas);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(match () {
            _ if self.is_over() => phrase!(drill_over_status),
            _ if self.is_players_turn() => phrase!(turn_status, side = self.side),
            _ => phrase!(drill_reply_status),
        })
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.pane.wake_after(None, self.job.is_some() || !self.is_players_turn() && !self.is_over())
    }
}
