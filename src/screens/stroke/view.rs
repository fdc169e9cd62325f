//! The board on the screen: the line, its hints, and the claim that there is none.

use super::art::{self, Line};
use super::pen::{self, Pen};
use crate::games::grid::{Cell, Direction, Size};
use crate::games::puzzle::{Attempt, Source};
use crate::games::stroke::round::{HasLine, Hint, Move, Round};
use crate::games::stroke::{Drawing, Impossible};
use crate::model::{Job, News};
use crate::screens::Context;
use crate::screens::cell_art::{Lattice, along, between};
use crate::screens::puzzle::{Scores, View};
use crate::ui::layout::{BOARD, RIGHT_PANEL, draw_caption};
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Key, Pos, Reaction, Rect, Sound};
use crate::words::{Phrase, phrase};
use std::time::Duration;

const WIDEST_CELL: i32 = 72;
/// The board draws back to here while a proof is shown below it.
const PROOF_BOARD: Rect = Rect::new(BOARD.x0, BOARD.y0, BOARD.x1, BOARD.y0 + 244);
const PROOF_BOX: Pos = BOARD.centre().offset(0, 134);
const CLAIM: Rect = Rect::sized(Pos::new(531, 286), 95, 22);
/// How many circles a hint shows.
const HINT_STEPS: usize = 4;
const STEP_TIME: Duration = Duration::from_millis(70);
const WAVE_TIME: Duration = Duration::from_millis(900);

pub struct StrokeView {
    lattice: Lattice,
    pen: Pen,
    /// The line as it was last seen, to tell what has changed.
    line: Vec<Cell>,
    /// When the line last grew, and for how long that is shown.
    grown: Option<(Duration, Duration)>,
    /// Inside, `None` is the hint that there is no line.
    hint: Option<Option<Hint>>,
    buttons: Buttons<()>,
    /// Answers whether the board has a line after all.
    claim: Option<Job<bool>>,
}

fn fit(size: Size, area: Rect) -> Lattice {
    let room = |pixels: i32, cells: i8| (pixels - 20) / i32::from(cells);
    let pitch = room(area.width(), size.width).min(room(area.height(), size.height));
    Lattice::new(size, pitch.min(WIDEST_CELL), area.centre())
}

/// Only the boards that are not known to have a line offer the claim.
fn claim_button(attempt: &Attempt<Round>) -> Vec<Button<()>> {
    let is_doubtful = matches!(attempt.source, Source::Challenge | Source::File(_));
    let button = Button::new(CLAIM, phrase!(impossible_button), ()).key(Key::Char('i'));
    is_doubtful.then(|| button.enabled(attempt.stars().is_none())).into_iter().collect()
}

impl StrokeView {
    fn hear_claim(&mut self, attempt: &mut Attempt<Round>, context: &mut Context) {
        let Some(news) = self.claim.as_ref().and_then(Job::poll) else { return };
        self.claim = None;
        match news {
            News::Done(false) => _ = attempt.play(Move::Claim),
            News::Done(true) => context.refuse(phrase!(claim_wrong)),
            _ => context.refuse(phrase!(claim_failed)),
        }
    }

    /// How many steps the hint says to take back.
    fn steps_astray(&self) -> usize {
        let Some(Some(hint)) = &self.hint else { return 0 };
        if hint.solution.starts_with(&self.line) { 0 } else { self.line.len() - hint.keep }
    }

    fn draw_play(&self, canvas: &mut Canvas, game: &Drawing, context: &Context) {
        let lattice = self.lattice;
        let since_growth =
            |length| self.grown.map_or(1.0, |(start, _)| context.animation(start, length));
        let mut beads: Vec<Pos> = game.line().iter().map(|&cell| lattice.centre(cell)).collect();
        if let [.., neck, head] = &mut beads[..] {
            *head = between(*neck, *head, since_growth(STEP_TIME));
        }
        let hint = self.hint.as_ref().and_then(Option::as_ref);
        let is_uncovered = |&cell: &Cell| game.is_open(cell) || game.head() == Some(cell);
        art::draw_grid(canvas, lattice, game.board());
        art::draw_open(canvas, lattice, lattice.size.cells().filter(is_uncovered));
        match hint {
            Some(hint) if self.steps_astray() == 0 => self.draw_hinted(canvas, hint),
            Some(_) => {}
            None => self.draw_guides(canvas, game, context),
        }
        let head = beads.last().copied();
        let spoilt_from = beads.len() - self.steps_astray();
        let wave = if game.is_won() { since_growth(WAVE_TIME) } else { 1.0 };
        Line { beads, full: game.board().circles(), spoilt_from, wave }.draw(canvas, lattice);

        if let Some(head) = head.filter(|_| !game.is_won()) {
            let colour = if game.is_stuck() { Colour::LightRed } else { Colour::White };
            canvas.ring(head, lattice.share(0.45), 2, colour);
        }
        let target = match hint {
            Some(hint) if self.steps_astray() > 0 => hint.solution[..hint.keep].last().copied(),
            _ => self.pen.cursor.filter(|_| head.is_none()),
        };
        if let Some(cell) = target {
            canvas.brackets(lattice.square(cell).grown(-1), lattice.share(0.25), Colour::Yellow);
        }
    }

    fn draw_hinted(&self, canvas: &mut Canvas, hint: &Hint) {
        let steps = hint.solution.iter().skip(hint.keep).take(HINT_STEPS);
        for (number, &cell) in (1..).zip(steps).skip(self.line.len() - hint.keep) {
            let (centre, radius) = (self.lattice.centre(cell), art::radius(self.lattice));
            canvas.ring(centre, radius + 2, 3, Colour::LightGreen);
            canvas.disc(centre, self.lattice.share(0.2).max(7), Colour::Green);
            art::draw_number(canvas, self.lattice, cell, number, Colour::White);
        }
    }

    /// The steps that are open, and those that a click would take.
    fn draw_guides(&self, canvas: &mut Canvas, game: &Drawing, context: &Context) {
        let lattice = self.lattice;
        if let Some(head) = game.head().filter(|_| context.settings().legal_moves) {
            for direction in Direction::ALL.into_iter().filter(|&it| game.is_open(head.step(it))) {
                let length = lattice.share(0.12);
                let tip = along(lattice.centre(head), direction, lattice.pitch + length / 2, 0);
                canvas.arrowhead(tip, direction.offset(), length, Colour::DarkGrey);
            }
        }
        for cell in self.pen.hovered.into_iter().flat_map(|cell| pen::route(game, cell)) {
            canvas.ring(lattice.centre(cell), art::radius(lattice) + 2, 2, Colour::Yellow);
        }
    }
}

fn draw_proof(canvas: &mut Canvas, game: &Drawing, proof: Impossible) {
    let (board, lattice) = (game.board(), fit(game.board().size(), PROOF_BOARD));
    art::draw_grid(canvas, lattice, board);
    if matches!(proof, Impossible::Colours { .. }) {
        return art::draw_chequered(canvas, lattice, board);
    }
    art::draw_open(canvas, lattice, board.free.cells());
    if matches!(proof, Impossible::DeadEnds(_)) {
        for (number, cell) in (1..).zip(board.free.dead_ends().cells()) {
            art::draw_number(canvas, lattice, cell, number, Colour::Red);
        }
    }
}

impl View for StrokeView {
    type Puzzle = Round;

    const TITLE: Phrase = phrase!(stroke);
    const TIPS: Phrase = phrase!(stroke_tips);

    fn new(round: &Round) -> Self {
        Self {
            lattice: fit(round.game.board().size(), BOARD),
            pen: Pen::default(),
            line: round.game.line().to_vec(),
            grown: None,
            hint: None,
            buttons: Buttons::default(),
            claim: None,
        }
    }

    fn handle(&mut self, event: Event, attempt: &mut Attempt<Round>, context: &mut Context) {
        if event == Event::Tick {
            self.hear_claim(attempt, context);
        }
        match self.buttons.handle(event, &claim_button(attempt)) {
            Reaction::Fired(()) if self.claim.is_none() => {
                self.claim = Some(context.ask(&HasLine(attempt.board.clone())));
            }
            Reaction::Ignored => self.pen.handle(event, self.lattice, attempt, context),
            _ => {}
        }
    }

    fn follow(&mut self, round: &Round, context: &mut Context) {
        let line = round.game.line();
        let has_grown = line.len() > self.line.len();
        let shown_for = if round.game.is_won() { WAVE_TIME } else { STEP_TIME };
        self.grown = has_grown.then_some((context.now, shown_for));
        if has_grown {
            context.sound(Sound::Step(100 * line.len() / round.game.board().circles()));
        }
        if has_grown && round.game.is_stuck() {
            context.sound(Sound::Refusal);
        }
        // A hint stays for as long as the player is doing as it says.
        self.hint.take_if(|hint| {
            !hint.as_ref().is_some_and(|hint| {
                let is_going_back = line.len() >= hint.keep && self.line.starts_with(line);
                let shown = hint.keep..hint.solution.len().min(hint.keep + HINT_STEPS);
                is_going_back || (hint.solution.starts_with(line) && shown.contains(&line.len()))
            })
        });
        if line.is_empty() {
            let hinted = self.hint.iter().flatten().flat_map(|hint| &hint.solution).next();
            self.pen.cursor = hinted.or(self.pen.cursor.and(self.line.first())).copied();
        }
        self.line = line.to_vec();
    }

    fn show_hint(&mut self, hint: Option<Hint>) {
        if let Some(hint) = hint.as_ref().filter(|_| self.line.is_empty()) {
            self.pen.cursor = hint.solution.first().copied();
        }
        self.hint = Some(hint);
    }

    fn draw(&self, canvas: &mut Canvas, attempt: &Attempt<Round>, context: &Context) {
        let Round { game, proof } = attempt.position();
        match proof {
            Some(proof) => draw_proof(canvas, game, *proof),
            None => self.draw_play(canvas, game, context),
        }
        let buttons = claim_button(attempt);
        if !buttons.is_empty() {
            draw_caption(canvas, RIGHT_PANEL, 244, phrase!(impossible_caption), Colour::LightCyan);
        }
        self.buttons.draw(canvas, &buttons);
    }

    fn scores(round: &Round, _: Option<usize>) -> Scores {
        let left = round.game.board().circles() - round.game.line().len();
        Scores { boxes: vec![(phrase!(to_go_label), format!("{left:02}"))], best: None }
    }

    fn status(&self, attempt: &Attempt<Round>) -> Phrase {
        let Round { game, proof } = attempt.position();
        if let Some(Impossible::Colours { more, fewer }) = proof {
            return phrase!(proof_colours_status, more = *more, fewer = *fewer);
        }
        match (&self.hint, self.steps_astray()) {
            _ if attempt.stars().is_some() => phrase!(stroke_solved),
            _ if self.claim.is_some() => phrase!(claim_wait),
            (Some(None), _) => phrase!(stroke_hint_impossible),
            (_, 1) if game.line().len() > 1 => phrase!(stroke_hint_one_back),
            (_, back) if back > 0 && back == game.line().len() => phrase!(stroke_hint_restart),
            (_, back @ 1..) => phrase!(stroke_hint_back, back),
            (Some(_), _) => phrase!(stroke_hint),
            _ if game.is_stuck() => phrase!(stroke_stuck),
            _ if game.head().is_some() => phrase!(stroke_status),
            _ if self.pen.cursor.is_some() => phrase!(stroke_choose),
            _ => phrase!(stroke_start),
        }
    }

    fn result(&self, attempt: &Attempt<Round>) -> Option<(Phrase, Option<Pos>)> {
        let Round { game, proof } = attempt.position();
        let Some(proof) = proof else {
            let text = phrase!(stroke_won, count = game.board().circles());
            return game.is_won().then_some((text, None));
        };
        let text = match proof {
            Impossible::Colours { more, fewer } => {
                phrase!(proof_colours, more = *more, fewer = *fewer)
            }
            Impossible::DeadEnds(ends) => phrase!(proof_dead_ends, ends = *ends),
            Impossible::Split => phrase!(proof_split),
            Impossible::Exhausted => phrase!(proof_exhausted),
        };
        Some((text, Some(PROOF_BOX)))
    }

    fn is_busy(&self, context: &Context) -> bool {
        let is_growing = |(start, length)| context.animation(start, length) < 1.0;
        self.claim.is_some() || self.grown.is_some_and(is_growing)
    }
}
