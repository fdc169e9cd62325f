//! Practising lines against a computer that varies its replies.

use super::draw::draw_sides;
use crate::model::engine::{Analysis, Limits, Query};
use crate::model::job::{Job, News, POLL};
use crate::model::shared::SharedEngine;
use crate::model::{Game, NodeId, Seat, Side, Sitting, Tree};
use crate::screens::board::move_list::MoveList;
use crate::screens::board::{Board, Cursor, Duel, FLIP_TIME, card};
use crate::screens::setup::Setup;
use crate::screens::{Context, FRAME, Request, Screen};
use crate::teaching::{Book, Opening, opening_at};
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Key, Reaction, Sound};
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
const LIST_TOP: i32 = 81;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Show,
    Again,
    PlayOn,
    Close,
}

pub struct Drill<R: Duel> {
    book: Book,
    /// Of the opening that was chosen. It shows until its moves have been made.
    name: Option<Phrase>,
    /// The moves that each round starts after.
    start: Tree<R>,
    /// The number of the move up to which the engine goes on from the book.
    length: usize,
    side: Side,
    sitting: Sitting<R>,
    engine: SharedEngine<R>,
    job: Option<Job<Analysis<R::Move>>>,
    /// What the lines allow here. It is empty at their end, and while the engine thinks.
    moves: Vec<R::Move>,
    is_engines: bool,
    /// The player's move that left the line, or one that waits for the engine's verdict.
    tried: Option<R::Move>,
    shows_answer: bool,
    slips: usize,
    /// The position before the last move, and when that was made.
    flip: (R, Duration),
    cursor: Cursor,
    list: MoveList,
    buttons: Buttons<Action>,
}

impl<R: Duel> Drill<R> {
    /// The opening from its first move, and every named line that goes on from it.
    pub fn of_opening(opening: &Opening<R>, side: Side, context: &mut Context) -> Self {
        let mut book = Book::default();
        book.add(&opening.tree, NodeId::ROOT, side);
        for later in R::openings().iter().filter(|later| opening.leads_to(later)) {
            book.add(&later.tree, later.tree.line(later.tree.main_end())[opening.length()], side);
        }
        let (start, length) = (opening.tree.only_line(NodeId::ROOT), opening.length() + BEYOND);
        Self { name: Some(opening.name.clone()), ..Self::new(book, start, length, side, context) }
    }

    /// The lines after the position shown, or if there are none, all of them.
    pub fn of_study(study: &Sitting<R>, side: Side, context: &mut Context) -> Self {
        let (tree, mut book) = (study.tree(), Book::default());
        let from =
            if tree.children(study.shown()).is_empty() { NodeId::ROOT } else { study.shown() };
        book.add(tree, from, side);
        Self::new(book, tree.only_play(from), 0, side, context)
    }

    fn new(book: Book, start: Tree<R>, length: usize, side: Side, context: &mut Context) -> Self {
        let sitting = Self::round(&start);
        let mut drill = Self {
            flip: (sitting.position().clone(), context.now),
            book,
            name: None,
            start,
            length,
            side,
            sitting,
            engine: SharedEngine::default(),
            job: None,
            moves: Vec::new(),
            is_engines: false,
            tried: None,
            shows_answer: false,
            slips: 0,
            cursor: Cursor::default(),
            list: MoveList::new(LIST_TOP, false),
            buttons: Buttons::default(),
        };
        drill.settle(context);
        drill
    }

    fn round(start: &Tree<R>) -> Sitting<R> {
        Sitting::new(Game::new(start.clone(), Seat::FRIENDS), Default::default())
    }

    fn is_over(&self) -> bool {
        self.moves.is_empty() && self.job.is_none()
    }

    fn is_players_turn(&self) -> bool {
        self.sitting.position().turn() == self.side
    }

    fn settle(&mut self, context: &mut Context) {
        let position = self.sitting.position();
        (self.moves, self.tried, self.shows_answer) = (self.book.moves(position), None, false);
        // A line that has only a bad move here leaves the player to find a good one.
        self.is_engines = self.moves.is_empty()
            && (self.sitting.number() < self.length || self.book.has_fault_at(position))
            && position.outcome().is_none();
        let query =
            Query { lines: CANDIDATES, also: None, limits: Limits::at(context.pace, THINKING) };
        self.job = self.is_engines.then(|| self.engine.analyse(position, query, context.pace));
        self.list.follow(&self.sitting);
        if self.is_over() {
            context.sound(Sound::Win);
        }
    }

    fn play(&mut self, mv: R::Move, context: &mut Context) {
        self.flip = (self.sitting.position().clone(), context.now);
        context.sound(if self.is_players_turn() { Sound::Stone } else { Sound::Reply });
        _ = self.sitting.play(mv);
        self.settle(context);
    }

    fn try_move(&mut self, mv: R::Move, context: &mut Context) {
        let position = self.sitting.position();
        // Only one of the moves that mirror each other is listed.
        let likeness = |mv| position.after(mv).ok().map(|it| it.likeness());
        if let Err(why) = position.after(mv) {
            context.say(phrase!(cannot_play, mv = coordinates(mv), why = why.into()));
        } else if self.moves.iter().any(|&known| likeness(known) == likeness(mv)) {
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
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                News::Progress(_) => continue,
                News::Done(Analysis { mut lines, .. }) => {
                    let position = self.sitting.position();
                    lines.retain(|line| self.book.fault(position, line.moves[0]).is_none());
                    let good =
                        lines.iter().filter(|line| line.chance + TOLERANCE >= lines[0].chance);
                    self.moves = good.map(|line| line.moves[0]).collect();
                }
                News::Failed => context.say(phrase!(advice_failed)),
            }
            self.job = None;
            self.tried.take().into_iter().for_each(|mv| self.try_move(mv, context));
        }
        if !self.is_players_turn()
            && context.now >= self.flip.1 + PAUSE
            && let Some(&mv) = context.rng.choice(&self.moves)
        {
            self.play(mv, context);
        }
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let letter = |row, label, action, letter, tip| {
            card::button(row, label, action, Key::Char(letter), tip)
        };
        vec![
            letter(0, phrase!(show_move), Action::Show, 's', phrase!(drill_show_tip))
                .enabled(self.is_players_turn() && !self.moves.is_empty()),
            letter(1, phrase!(again_button), Action::Again, 'a', phrase!(drill_again_tip)),
            letter(2, phrase!(play_on), Action::PlayOn, 'p', phrase!(play_on_tip))
                .enabled(!self.sitting.is_over()),
            card::button(3, phrase!(close), Action::Close, Key::Escape, phrase!(editor_cancel_tip)),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show => {
                (self.shows_answer, self.slips) =
                    (true, self.slips + usize::from(self.tried.is_none() && !self.shows_answer))
            }
            Action::Again => {
                (self.sitting, self.slips) = (Self::round(&self.start), 0);
                self.flip = (self.sitting.position().clone(), context.now);
                self.settle(context);
            }
            Action::PlayOn => {
                let dialog =
                    Setup::playing_on(self.sitting.tree().only_play(self.sitting.shown()), context);
                context.show(dialog);
            }
            Action::Close => context.request(Request::Leave),
        }
    }

    /// Back to the player's last turn.
    fn take_back(&mut self, context: &mut Context) {
        let (tree, first) = (self.sitting.tree(), self.start.number(self.start.main_end()));
        let earlier = (tree.ancestry(self.sitting.shown()).skip(1))
            .take_while(|&node| tree.number(node) >= first)
            .find(|&node| tree.position(node).turn() == self.side);
        let Some(node) = earlier else {
            return context.say(phrase!(nothing_to_undo));
        };
        self.sitting = Self::round(&tree.only_line(node));
        self.flip = (self.sitting.position().clone(), context.now);
        self.settle(context);
    }

    fn card(&self) -> ((Phrase, Colour), Phrase) {
        let reached = opening_at(self.sitting.tree(), self.sitting.shown()).map(|it| &it.name);
        let chosen = self.name.as_ref().filter(|_| self.sitting.number() + BEYOND < self.length);
        let position = self.sitting.position();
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

impl<R: Duel> Screen for Drill<R> {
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
                let position = self.sitting.position();
                let mv =
                    self.cursor.handle(event, position.grid()).and_then(|it| position.move_at(it));
                if let Some(mv) = mv.filter(|_| self.is_players_turn() && !self.is_over()) {
                    self.try_move(mv, context);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (position, may_play) =
            (self.sitting.position(), self.is_players_turn() && !self.is_over());
        let board = Board::new(position);
        board.draw_table(canvas);
        board.draw_coordinates(canvas, self.cursor.spot);
        board.draw_guides(canvas, may_play && context.settings().legal_moves);
        board.draw_stones(canvas, &self.flip.0, context.progress(self.flip.1, FLIP_TIME));
        self.sitting
            .tree()
            .last_move(self.sitting.shown())
            .inspect(|&it| board.mark_last(canvas, it));
        board.draw_cursor(canvas, &self.cursor, may_play);
        match self.tried {
            Some(mv) if self.job.is_some() => board.draw_ghost(canvas, mv),
            Some(mv) => board.cross_out(canvas, mv, self.side.other()),
            None => {}
        }
        self.moves.iter().filter(|_| self.shows_answer).for_each(|&mv| board.mark_best(canvas, mv));
        draw_sides(canvas, position);
        self.list.draw(canvas, &self.sitting);
        let (title, text) = self.card();
        card::draw(canvas, title, &text);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(match () {
            _ if self.is_over() => phrase!(drill_over_status),
            _ if self.is_players_turn() => phrase!(turn_status, side = self.side),
            _ => phrase!(drill_reply_status),
        })
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        let is_waiting = self.job.is_some() || !self.is_players_turn() && !self.is_over();
        (context.now < self.flip.1 + FLIP_TIME + FRAME)
            .then_some(FRAME)
            .or(is_waiting.then_some(POLL))
    }
}
