//! A set's problems in turn, with their answers hidden.

use super::unpacked::Unpacked;
use crate::model::{Job, News};
use crate::screens::board::{
    Annotations, BoardPane, Demo, FirstMove, Look, Mark, Scene, cannot_play, desk, marked,
};
use crate::screens::overlay::{self, Notice};
use crate::screens::{Context, Request, Screen};
use crate::teaching::Remark;
use crate::teaching::sets::{Answering, Attempt, Call, End, Go, Results};
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Key, Label, Reaction, Rect, Sound, label};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::time::Duration;

const BRIEF: Rect = Rect { y1: desk::PANEL.y0 + 130, ..desk::PANEL };
const CARD: Rect = desk::space(BRIEF.y1 + 6, 4);
/// Before each reply.
const PAUSE: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Show,
    Again,
    Step,
    Read,
    Next,
    Close,
}

enum Stage<R: Look> {
    Asking,
    Judging(R::Move, Job<Option<Call<R::Move>>>),
    /// The replies that are still to come, and when the next does.
    Replying(Vec<R::Move>, Duration),
    Seeking(Job<Option<Remark<R::Move>>>),
    /// With how the problem has ended. It has not after a wrong move.
    Told(Demo<R>, Option<End>),
}

pub struct Solving<R: Look> {
    set: Unpacked<R>,
    place: usize,
    attempt: Attempt<R>,
    stage: Stage<R>,
    pane: BoardPane<R>,
    buttons: Buttons<Action>,
}

impl<R: Look> Solving<R> {
    pub(super) fn new(set: Unpacked<R>, place: usize) -> Self {
        let (attempt, (pane, buttons)) =
            (Attempt::new(set.problems[place].1.clone()), Default::default());
        Self { set, place, attempt, stage: Stage::Asking, pane, buttons }
    }

    pub fn position(&self) -> &R {
        self.attempt.position()
    }

    /// Whether the solver is at work, or the other side is to reply.
    pub fn is_busy(&self) -> bool {
        !matches!(self.stage, Stage::Asking | Stage::Told(..))
    }

    fn turn_to(&mut self, place: usize, context: &mut Context) {
        let Some((_, question)) = self.set.problems.get(place) else {
            return context.request(Request::Close);
        };
        (self.place, self.attempt, self.stage) =
            (place, Attempt::new(question.clone()), Stage::Asking);
        self.pane.animate(None, context);
    }

    fn demo(&self) -> Option<&Demo<R>> {
        if let Stage::Told(demo, _) = &self.stage { Some(demo) } else { None }
    }

    fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Told(_, Some(_)))
    }

    fn click(&mut self, mv: R::Move, context: &mut Context) {
        match &self.stage {
            Stage::Asking => {}
            // The board may show a later position than the one in which the click would count.
            Stage::Told(demo, None) if !demo.shows_start() || demo.first_move() == Some(mv) => {
                return self.stage = Stage::Asking;
            }
            Stage::Told(_, None) => {}
            _ => return,
        }
        if let Err(why) = self.position().after(mv) {
            return context.refuse(cannot_play(mv, why));
        }
        context.sound(Sound::Stone);
        match self.attempt.judge(mv) {
            Ok(call) => self.follow(mv, call, context),
            Err(request) => self.stage = Stage::Judging(mv, context.ask(&request)),
        }
    }

    fn follow(&mut self, mv: R::Move, call: Call<R::Move>, context: &mut Context) {
        match call {
            Call::GoesOn(replies) => self.play(mv, replies, context),
            Call::Right(remark) => {
                context.sound(Sound::Win);
                self.record(None, Some(End::Solved), context);
                self.tell(remark, FirstMove::Good, Some(End::Solved));
            }
            Call::Wrong(remark) => {
                context.sound(Sound::Refusal);
                self.record(Some(mv), None, context);
                self.tell(remark, FirstMove::Bad, None);
            }
        }
    }

    fn play(&mut self, mv: R::Move, replies: Vec<R::Move>, context: &mut Context) {
        self.pane.animate(Some(self.attempt.position()), context);
        self.attempt.play(mv);
        self.stage = Stage::Asking;
        if !replies.is_empty() {
            self.stage = Stage::Replying(replies, context.now + PAUSE);
        } else if self.position().outcome().is_some() {
            // The other side has had to fill the board, or to foul.
            self.follow(mv, Call::Right(Remark::new(self.position().ending(), &[])), context);
        }
    }

    /// The points that the teacher has marked after the move are ringed.
    fn tell(&mut self, remark: Remark<R::Move>, shown_as: FirstMove, end: Option<End>) {
        let note = remark.line.first().and_then(|&mv| self.attempt.note(mv));
        let marks = note.iter().flat_map(|note| &note.properties);
        let remark =
            remark.ringing(marks.filter_map(|it| self.position().move_at(marked(&it.0, &it.1)?.0)));
        self.stage = Stage::Told(Demo::new(self.position(), remark, shown_as), end);
    }

    fn record(&self, wrong: Option<R::Move>, end: Option<End>, context: &mut Context) {
        let spell = |mv| {
            let line = self.attempt.moves().into_iter().chain([mv]);
            line.map(|mv: R::Move| mv.to_string()).collect::<Vec<_>>().join(" ")
        };
        let go = Go { at: context.wall, wrong: wrong.map(spell).into_iter().collect(), end };
        Results::add(&mut context.store, &self.set.id, &self.set.problems[self.place].0, go);
    }

    fn show_answer(&mut self, answer: Remark<R::Move>, context: &mut Context) {
        self.record(None, Some(End::Shown), context);
        self.tell(answer, FirstMove::Offered, Some(End::Shown));
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let next = match self.has_ended() {
            _ if self.place + 1 == self.set.problems.len() => phrase!(finish_series),
            true => phrase!(next_exercise),
            false => phrase!(skip_exercise),
        };
        let has_begun = self.demo().is_some() || !self.attempt.moves().is_empty();
        let mut buttons = vec![
            desk::button(3, 0, label!(try_again, 't', exercise_again_tip), Action::Again)
                .enabled(has_begun),
            desk::button(2, 0, label!(show_answer, 'a', show_answer_tip), Action::Show)
                .enabled(!self.is_busy() && !self.has_ended()),
            desk::button(1, 0, Label::new(next, 'n', phrase!(next_exercise_tip)), Action::Next),
            desk::button(0, 1, label!(close, Key::Escape, close_exercise_tip), Action::Close),
        ];
        buttons.extend(self.demo().and_then(|it| it.step_button(desk::cell(3, 1), Action::Step)));
        buttons.extend(Notice::button(&self.notices(), desk::cell(2, 1), Action::Read));
        buttons
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.stage) {
            (Action::Show, _) => match self.attempt.answer() {
                Some(answer) => self.show_answer(answer, context),
                None => {
                    self.stage = Stage::Seeking(context.ask(&Answering(self.position().clone())))
                }
            },
            (Action::Again, Stage::Told(_, None)) => self.stage = Stage::Asking,
            (Action::Again, _) => self.turn_to(self.place, context),
            (Action::Step, Stage::Told(demo, _)) => demo.step(context),
            (Action::Step, _) => {}
            (Action::Read, _) => Notice::read(&self.notices(), context),
            (Action::Next, _) => self.turn_to(self.place + 1, context),
            (Action::Close, _) => context.request(Request::Close),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.pane.tick(context);
        let has_failed = match &mut self.stage {
            Stage::Judging(mv, job) => match (*mv, job.poll()) {
                (mv, Some(News::Done(Some(call)))) => {
                    return self.follow(mv, self.attempt.conclude(mv, call), context);
                }
                (_, news) => news.is_some(),
            },
            Stage::Seeking(job) => match job.poll() {
                Some(News::Done(Some(answer))) => return self.show_answer(answer, context),
                news => news.is_some(),
            },
            Stage::Replying(replies, due) if context.now >= *due => {
                let (mv, rest) = (replies.remove(0), std::mem::take(replies));
                context.sound(Sound::Reply);
                return self.play(mv, rest, context);
            }
            Stage::Told(demo, _) => return demo.tick(context),
            _ => false,
        };
        if has_failed {
            self.stage = Stage::Asking;
            context.refuse(phrase!(advice_failed));
        }
    }

    /// The question, and under it what is said of the last move.
    fn notices(&self) -> [Notice; 2] {
        let question = self.attempt.question();
        let (number, count, side) = (self.place + 1, self.set.problems.len(), question.side());
        let (first, second) = (phrase!(side_to_move, side), verbatim(question.caption()));
        let brief = Notice {
            area: BRIEF,
            title: phrase!(problem_of, number, count),
            colour: Colour::Magenta,
            text: phrase!(one_above_another, first, second),
        };
        let (title, colour) = match self.stage {
            Stage::Told(_, None) => (phrase!(wrong_title), Colour::Red),
            Stage::Told(_, Some(End::Solved)) => (phrase!(right_title), Colour::Green),
            Stage::Told(_, Some(End::Shown)) => (phrase!(answer_label), Colour::Cyan),
            _ => (phrase!(side_moves, side), Colour::DarkGrey),
        };
        let text = match self.demo() {
            Some(demo) => demo.text.clone(),
            None if self.attempt.moves().is_empty() => phrase!(set_problem_card),
            None => phrase!(right_so_far),
        };
        [brief, Notice { area: CARD, title, colour, text }]
    }
}

impl<R: Look> Screen for Solving<R> {
    fn name(&self) -> &'static str {
        "solving"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.buttons.handle(event, &self.buttons()) {
            _ if event == Event::Tick => self.tick(context),
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if event.is_undo() => self.act(Action::Again, context),
            Reaction::Ignored if event == Event::Key(Key::Enter) && self.has_ended() => {
                self.act(Action::Next, context)
            }
            Reaction::Ignored => {
                if let Some(mv) = self.pane.handle(desk::on_board(event), self.attempt.position()) {
                    self.click(mv, context);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let board = self.attempt.board();
        let mut scene =
            Scene::new(board, board.main_end(), matches!(self.stage, Stage::Asking), context);
        (scene.demo, scene.annotations) = (self.demo(), Annotations::Own);
        if let Stage::Judging(mv, _) = self.stage {
            scene.marks.push((mv, Mark::Ghost));
        }
        overlay::draw_board(canvas, &self.pane, &scene, context);
        self.notices().iter().for_each(|notice| notice.draw(canvas));
        let shown = self.demo().map_or(self.position(), Demo::position);
        overlay::draw_sides(canvas, shown, self.attempt.question().side());
        self.buttons.draw(canvas, &self.buttons());
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        overlay::draw_heading(canvas, &self.set.title);
    }

    fn status(&self, _: &Context) -> Phrase {
        let side = self.attempt.question().side();
        self.buttons.tip(&self.buttons()).unwrap_or(match self.stage {
            Stage::Asking => phrase!(exercise_status, side),
            Stage::Judging(mv, _) => phrase!(judging_try, mv = coordinates(mv)),
            Stage::Replying(..) => phrase!(replying_status, other = side.other()),
            Stage::Seeking(_) => phrase!(hint_wait),
            Stage::Told(_, None) => phrase!(wrong_status),
            Stage::Told(..) => phrase!(next_problem_status),
        })
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        match self.stage {
            Stage::Replying(_, due) => {
                self.pane.wake_after(None, false).or(Some(due.saturating_sub(context.now)))
            }
            _ => self.pane.wake_after(self.demo(), self.is_busy()),
        }
    }
}
