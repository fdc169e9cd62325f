//! Guess the move: a game is played through, and each move of one side is asked for first.

mod saving;
mod score;

use super::board::{BoardPane, Demo, FirstMove, Look, Mark, Scene, cannot_play, desk};
use super::overlay::{self, Notice};
use super::{Context, Prompt, Request, Screen};
use crate::model::{Details, Game, Job, News, NodeId, Side, Tree};
use crate::records::{Record, with_game};
use crate::teaching::Remark;
use crate::teaching::sets::{Bar, Call, Umpire};
use crate::ui::{
    Button, Buttons, Canvas, Colour, Dialog, Event, Key, Reaction, Rect, Sound, label,
};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use score::{Guess, Score, Worth};
use std::time::Duration;

const TALLY: Rect = Rect { y1: desk::PANEL.y0 + 94, ..desk::PANEL };
const CARD: Rect = desk::space(TALLY.y1 + 6, 3);
/// Before each move that is only watched.
const PAUSE: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// To the game's own move, with no guess or after one.
    Next,
    Step,
    Read,
    Results,
    Close,
}

enum Stage<R: Look> {
    /// Until then.
    Watching(Duration),
    Asking,
    Judging(R::Move, Job<Option<Call<R::Move>>>),
    /// The guess was another move than the game's.
    Told(Demo<R>, Worth),
    Over,
}

pub struct Guessing<R: Look> {
    /// One line.
    tree: Tree<R>,
    details: Details,
    /// `None` is both.
    side: Option<Side>,
    node: NodeId,
    stage: Stage<R>,
    score: Score<R::Move>,
    pane: BoardPane<R>,
    buttons: Buttons<Action>,
}

/// Asks for a side, and plays through the line that ends at `end`: from the node `from`, or from
/// the start if that is the end.
pub fn offer<R: Look>(game: &Game<R>, end: NodeId, from: NodeId, context: &mut Context) {
    let first =
        if game.tree.number(from) == game.tree.number(end) { 0 } else { game.tree.depth(from) };
    let (tree, mut details) = (game.tree.only_line(end), game.details.clone());
    details.imposed = game.imposed(end);
    if tree.number(tree.main_end()) <= details.imposed {
        return context.tell(phrase!(guess_title), phrase!(nothing_to_guess));
    }
    let choices = [
        (Side::Black.into(), Some(Some(Side::Black))),
        (Side::White.into(), Some(Some(Side::White))),
        (phrase!(both_sides), Some(None)),
        (phrase!(cancel), None),
    ];
    let dialog = Dialog::new(phrase!(guess_title), phrase!(whose_moves), &choices);
    context.show(Prompt::new(
        "guess-side",
        dialog,
        phrase!(question_status),
        move |side, context| {
            let Some(side) = side else { return };
            let mut screen = Guessing {
                node: tree.line(tree.main_end()).get(first).copied().unwrap_or(NodeId::ROOT),
                tree: tree.clone(),
                details: details.clone(),
                side,
                stage: Stage::Asking,
                score: Score::default(),
                pane: BoardPane::default(),
                buttons: Buttons::default(),
            };
            screen.settle(context);
            context.show(screen);
        },
    ));
}

/// The same for the whole of a record's main line.
pub fn offer_record(record: &Record, context: &mut Context) {
    with_game!(record, game => offer(game, game.tree.main_end(), NodeId::ROOT, context));
}

impl<R: Look> Guessing<R> {
    pub fn position(&self) -> &R {
        self.tree.position(self.node)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::Watching(_) | Stage::Judging(..))
    }

    fn next(&self) -> Option<NodeId> {
        self.tree.children(self.node).first().copied()
    }

    /// The game's next move, if it is one to guess.
    fn wanted(&self) -> Option<R::Move> {
        let is_own = self.side.is_none_or(|side| side == self.position().turn());
        let is_chosen = self.tree.number(self.node) >= self.details.imposed;
        self.tree.last_move(self.next()?).filter(|_| is_own && is_chosen)
    }

    fn settle(&mut self, context: &Context) {
        self.stage = match self.next() {
            None => Stage::Over,
            Some(_) if self.wanted().is_some() => Stage::Asking,
            // An opening rule's choice has nothing to show.
            Some(next) if self.tree.mover(next).is_none() => Stage::Watching(context.now),
            Some(_) => Stage::Watching(context.now + PAUSE),
        };
    }

    fn advance(&mut self, context: &mut Context) {
        self.pane.animate(Some(self.tree.position(self.node)), context);
        self.node = self.next().unwrap_or(self.node);
        if self.tree.last_move(self.node).is_some() {
            context.sound(Sound::Stone);
        }
        self.settle(context);
    }

    fn count(&mut self, guess: Option<R::Move>, worth: Worth) {
        let (number, side) = (self.tree.number(self.node) + 1, self.position().turn());
        let guess = self.wanted().map(|played| Guess { number, side, played, guess, worth });
        self.score.0.extend(guess);
    }

    fn click(&mut self, mv: R::Move, context: &mut Context) {
        let Some(played) = self.wanted() else { return };
        let hash = |mv| self.position().after_recorded(mv).ok().map(|it| it.canonical_hash());
        match (&self.stage, self.position().after(mv)) {
            (Stage::Told(..), _) => self.advance(context),
            // On a symmetrical board, a mirrored move is the same move.
            (Stage::Asking, _) if hash(mv) == hash(played) => {
                self.count(Some(mv), Worth::Same);
                self.advance(context);
            }
            (Stage::Asking, Ok(_)) => {
                let request =
                    Umpire { position: self.position().clone(), mv, bar: Bar::Near(played) };
                self.stage = Stage::Judging(mv, context.ask(&request));
            }
            (Stage::Asking, Err(why)) => context.refuse(cannot_play(mv, why)),
            _ => {}
        }
    }

    fn tell(&mut self, guess: R::Move, call: Call<R::Move>) {
        let Some(played) = self.wanted().map(coordinates) else { return };
        let (remark, shown_as, worth) = match call {
            Call::Wrong(fault) => (
                fault.within(|why| phrase!(guess_worse, played, why)),
                FirstMove::Bad,
                Worth::Worse,
            ),
            _ => {
                let text = phrase!(guess_as_good, played, mv = coordinates(guess));
                (Remark::new(text, &[guess]), FirstMove::Made, Worth::AsGood)
            }
        };
        self.count(Some(guess), worth);
        self.stage = Stage::Told(Demo::new(self.position(), remark, shown_as), worth);
    }

    fn demo(&self) -> Option<&Demo<R>> {
        if let Stage::Told(demo, _) = &self.stage { Some(demo) } else { None }
    }

    fn tick(&mut self, context: &mut Context) {
        self.pane.tick(context);
        match &mut self.stage {
            Stage::Watching(due) if context.now >= *due => self.advance(context),
            Stage::Judging(mv, job) => match (*mv, job.poll()) {
                (_, None) => {}
                (mv, Some(News::Done(Some(call)))) => self.tell(mv, call),
                _ => {
                    self.stage = Stage::Asking;
                    context.refuse(phrase!(advice_failed));
                }
            },
            Stage::Told(demo, _) => demo.tick(context),
            _ => {}
        }
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let next = match self.stage {
            Stage::Told(..) => label!(next_exercise, 'n', next_guess_tip),
            _ => label!(show_move, 's', skip_guess_tip),
        };
        let mut buttons = vec![
            desk::button(2, 0, next, Action::Next)
                .enabled(matches!(self.stage, Stage::Asking | Stage::Told(..))),
            desk::button(1, 0, label!(results_button, 'u', results_tip), Action::Results)
                .enabled(!self.score.0.is_empty()),
            desk::button(0, 1, label!(close, Key::Escape, close_guess_tip), Action::Close),
        ];
        buttons.extend(self.demo().and_then(|it| it.step_button(desk::cell(2, 1), Action::Step)));
        buttons.extend(Notice::button(&[self.card()], desk::cell(1, 1), Action::Read));
        buttons
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.stage) {
            (Action::Next, Stage::Asking) => {
                self.count(None, Worth::Skipped);
                self.advance(context);
            }
            (Action::Next, _) => self.advance(context),
            (Action::Step, Stage::Told(demo, _)) => demo.step(context),
            (Action::Step, _) => {}
            (Action::Read, _) => Notice::read(&[self.card()], context),
            (Action::Results, _) => self.save_results(context),
            (Action::Close, _) => context.request(Request::Close),
        }
    }

    fn card(&self) -> Notice {
        let notice = |title, colour, text| Notice { area: CARD, title, colour, text };
        let last = self.score.0.last().filter(|it| it.worth == Worth::Same);
        let first =
            last.map_or(Phrase::EMPTY, |it| phrase!(guess_same, mv = coordinates(it.played)));
        // What is said of the game as a whole may tell how it went.
        let is_shown = self.node != NodeId::ROOT;
        let second = verbatim(if is_shown { &*self.tree.note(self.node).comment } else { "" });
        let news = phrase!(two_paragraphs, first, second);
        let (number, side) = (self.tree.number(self.node) + 1, self.position().turn());
        match &self.stage {
            Stage::Told(demo, Worth::Worse) => {
                notice(phrase!(wrong_title), Colour::Red, demo.text.clone())
            }
            Stage::Told(demo, _) => notice(phrase!(as_good_title), Colour::Cyan, demo.text.clone()),
            Stage::Over => notice(phrase!(guess_over), Colour::Green, news),
            _ if self.score.0.is_empty() => {
                notice(phrase!(guess_of, number, side), Colour::DarkGrey, phrase!(guess_card))
            }
            _ => notice(phrase!(guess_of, number, side), Colour::DarkGrey, news),
        }
    }

    fn heading(&self) -> String {
        overlay::pairing(&self.details).unwrap_or_else(|| phrase!(guess_title).to_string())
    }
}

impl<R: Look> Screen for Guessing<R> {
    fn name(&self) -> &'static str {
        "guess"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.buttons.handle(event, &self.buttons()) {
            _ if event == Event::Tick => self.tick(context),
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored => {
                let position = self.tree.position(self.node);
                if let Some(mv) = self.pane.handle(desk::on_board(event), position) {
                    self.click(mv, context);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut scene =
            Scene::new(&self.tree, self.node, matches!(self.stage, Stage::Asking), context);
        scene.demo = self.demo();
        match self.stage {
            Stage::Judging(mv, _) => scene.marks.push((mv, Mark::Ghost)),
            Stage::Told(..) => scene.marks.extend(self.wanted().map(|mv| (mv, Mark::Best))),
            _ => {}
        }
        overlay::draw_board(canvas, &self.pane, &scene, context);
        let (title, text) = (phrase!(guess_title), self.score.summary());
        Notice { area: TALLY, title, colour: Colour::Magenta, text }.draw(canvas);
        self.card().draw(canvas);
        let shown = self.demo().map_or(self.position(), Demo::position);
        overlay::draw_sides(canvas, shown, self.side.unwrap_or(self.position().turn()));
        self.buttons.draw(canvas, &self.buttons());
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        overlay::draw_heading(canvas, &self.heading());
    }

    fn status(&self, _: &Context) -> Phrase {
        let side = self.position().turn();
        self.buttons.tip(&self.buttons()).unwrap_or(match self.stage {
            Stage::Watching(_) => phrase!(replying_status, other = side),
            Stage::Asking => phrase!(guess_status, side),
            Stage::Judging(mv, _) => phrase!(judging_try, mv = coordinates(mv)),
            Stage::Told(..) => phrase!(guess_told_status),
            Stage::Over => phrase!(guess_over_status),
        })
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        let due = if let Stage::Watching(due) = self.stage { Some(due) } else { None };
        let is_judging = matches!(self.stage, Stage::Judging(..));
        self.pane
            .wake_after(self.demo(), is_judging)
            .or(due.map(|it| it.saturating_sub(context.now)))
    }
}
