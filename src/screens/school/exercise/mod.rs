//! A position to solve: a step of a lesson or a drill, a problem, or a mistake of the player's own.

mod action;
mod controls;
mod draw;
mod subject;
mod tally;
mod wording;

use crate::model::{Job, News};
use crate::screens::board::{BoardPane, Demo, FirstMove, Glossary, Look, cannot_play, desk};
use crate::screens::{Context, Screen};
use crate::teaching::{Activity, Advise, Hint, Problem, Remark, RuleOn, Ruling, Task};
use crate::ui::{Buttons, Canvas, Colour, Event, Sound};
use crate::words::{Phrase, phrase};
use action::Action;
pub use draw::CARD;
use std::time::Duration;
use subject::Subject;
pub use tally::PLACING_TRIES;
use tally::Tally;

/// Before each move that the player only watches.
const PAUSE: Duration = Duration::from_millis(600);
const PAUSE_TO_READ: Duration = Duration::from_millis(1_200);

/// The moves after a wrong one that play by themselves.
const REFUTING: usize = 2;

enum Stage<R: Look> {
    Asking,
    /// Looking for a hint, and whether all of it was asked for.
    Seeking(Job<Option<Hint<R::Move>>>, bool),
    /// With the answer that it holds back.
    Clue(Demo<R>, Remark<R::Move>),
    Shown(Demo<R>),
    Judging(R::Move, Job<Option<Ruling<R::Move>>>),
    /// The opponent is to defend.
    Replying,
    /// With what the move has cost.
    Wrong(Demo<R>, Phrase),
    Solved(Demo<R>),
}

pub struct Exercise<R: Look> {
    subject: Subject,
    tally: Tally,
    task: Task<R>,
    /// The task at each of the player's earlier turns.
    earlier: Vec<Task<R>>,
    stage: Stage<R>,
    /// Once the try has been recorded: whether as solved.
    result: Option<bool>,
    /// When the next move comes that the player only watches.
    due: Option<Duration>,
    pane: BoardPane<R>,
    glossary: Glossary,
    buttons: Buttons<Action>,
}

impl<R: Look> Exercise<R> {
    pub fn open(activity: Activity, context: &mut Context) -> Option<Self> {
        let mut exercise = Self::new(Subject::of::<R>(activity, &[], context)?)?;
        exercise.tally.begin::<R>(&exercise.subject, context);
        Some(exercise)
    }

    fn new(subject: Subject) -> Option<Self> {
        Some(Self {
            task: subject.task()?,
            subject,
            tally: Tally::default(),
            earlier: Vec::new(),
            stage: Stage::Asking,
            result: None,
            due: None,
            pane: BoardPane::default(),
            glossary: Glossary::default(),
            buttons: Buttons::default(),
        })
    }

    pub fn task(&self) -> &Task<R> {
        &self.task
    }

    /// `None` in a lesson, a drill or a test.
    pub fn problem(&self) -> Option<&Problem> {
        if let Subject::Problem(problem, _) = &self.subject { Some(problem) } else { None }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Clue(..) | Stage::Shown(_))
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved(_))
    }

    pub fn is_refuted(&self) -> bool {
        matches!(self.stage, Stage::Wrong(..))
    }

    fn demo(&self) -> Option<&Demo<R>> {
        match &self.stage {
            Stage::Clue(demo, _) | Stage::Shown(demo) => Some(demo),
            Stage::Wrong(demo, _) | Stage::Solved(demo) => Some(demo),
            _ => None,
        }
    }

    fn demo_mut(&mut self) -> Option<&mut Demo<R>> {
        match &mut self.stage {
            Stage::Clue(demo, _) | Stage::Shown(demo) => Some(demo),
            Stage::Wrong(demo, _) | Stage::Solved(demo) => Some(demo),
            _ => None,
        }
    }

    fn record(&mut self, is_solved: bool, context: &mut Context) {
        if self.result.is_none() {
            self.result = Some(is_solved);
            self.tally.add_try::<R>(&self.subject, is_solved, context);
        }
    }

    fn try_move(&mut self, mv: R::Move, context: &mut Context) {
        let task = self.task.clone();
        match (task.position().after(mv), self.scripted(mv)) {
            (Ok(_), _) => {
                context.sound(Sound::Stone);
                self.stage = Stage::Judging(mv, context.ask(&RuleOn(task, mv)));
            }
            (Err(_), Some(text)) => {
                context.sound(Sound::Refusal);
                let demo = Demo::new(
                    task.position(),
                    Remark::new(text, &[]).ringing([mv]),
                    FirstMove::Bad,
                );
                self.stage = Stage::Wrong(demo, Phrase::EMPTY);
            }
            (Err(why), None) => context.refuse(cannot_play(mv, why)),
        }
    }

    fn seek_hint(&mut self, is_whole: bool, context: &mut Context) {
        self.record(false, context);
        let task = self.task.clone();
        self.stage = match &self.stage {
            Stage::Clue(_, answer) => {
                Stage::Shown(Demo::new(task.position(), answer.clone(), FirstMove::Offered))
            }
            _ => Stage::Seeking(context.ask(&Advise::Task(task)), is_whole),
        };
    }

    fn show_hint(&mut self, Hint { idea, answer }: Hint<R::Move>, is_whole: bool) {
        let demo = |remark| Demo::new(self.task.position(), remark, FirstMove::Offered);
        self.stage = match self.subject.step() {
            // The lesson's own words stay, since the coach would run ahead of them.
            Some(step) => {
                Stage::Shown(demo(Remark::new(step.script.tell.clone(), &answer.line[..1])))
            }
            None if is_whole => Stage::Shown(demo(answer)),
            None => Stage::Clue(demo(idea), answer),
        };
    }

    fn follow_ruling(&mut self, ruling: Ruling<R::Move>, context: &mut Context) {
        match ruling {
            Ruling::GoesOn(line) => {
                self.earlier.push(self.task.clone());
                self.task.follow(line);
                self.advance(context);
            }
            Ruling::Solved(remark) => self.finish(remark, context),
            Ruling::Wrong(verdict) => {
                context.sound(Sound::Refusal);
                self.record(false, context);
                let demo =
                    Demo::new(self.task.position(), self.refutation(&verdict), FirstMove::Bad);
                self.stage = Stage::Wrong(demo, self.cost(&verdict));
                self.due = Some(context.now + PAUSE_TO_READ);
            }
        }
    }

    /// Makes the next move of a win that is being played out, whoever's it is.
    fn advance(&mut self, context: &mut Context) {
        self.pane.animate(Some(self.task.position()), context);
        let is_made = self.task.advance();
        if self.task.is_won() {
            self.finish(Remark::new(self.task.position().ending(), &[]), context);
        } else if !is_made {
            self.take_back(context);
        } else if self.task.is_players_turn() {
            self.stage = Stage::Asking;
        } else {
            (self.stage, self.due) = (Stage::Replying, Some(context.now + PAUSE));
        }
    }

    fn finish(&mut self, remark: Remark<R::Move>, context: &mut Context) {
        context.sound(Sound::Win);
        self.record(true, context);
        self.tally.add_step::<R>(&self.subject, context);
        self.stage =
            Stage::Solved(Demo::new(self.task.position(), self.praise(remark), FirstMove::Good));
        self.due = self.subject.step().map(|_| context.now + PAUSE_TO_READ);
    }

    /// Back to the last question.
    fn take_back(&mut self, context: &mut Context) {
        let has_moved = match self.stage {
            Stage::Asking | Stage::Replying => true,
            _ => self.task.is_won(),
        };
        match self.earlier.pop_if(|_| has_moved) {
            Some(task) => self.task = task,
            None if matches!(self.stage, Stage::Asking) => context.refuse(phrase!(nothing_to_undo)),
            None => {}
        }
        (self.stage, self.due) = (Stage::Asking, None);
        self.pane.animate(None, context);
    }

    fn tick(&mut self, context: &mut Context) {
        self.pane.tick(context);
        self.demo_mut().into_iter().for_each(|demo| demo.tick(context));
        let is_due = self.due.take_if(|due| context.now >= *due).is_some();
        let has_failed = match &mut self.stage {
            Stage::Seeking(job, is_whole) => match (job.poll(), *is_whole) {
                (Some(News::Done(Some(hint))), is_whole) => return self.show_hint(hint, is_whole),
                (news, _) => news.is_some(),
            },
            Stage::Judging(_, job) => match job.poll() {
                Some(News::Done(Some(ruling))) => return self.follow_ruling(ruling, context),
                news => news.is_some(),
            },
            Stage::Replying if is_due => {
                context.sound(Sound::Reply);
                return self.advance(context);
            }
            // The rest of a refutation is there to step through, for whoever wants it.
            Stage::Wrong(demo, _) if demo.moves_made().len() > REFUTING => false,
            Stage::Wrong(demo, _) | Stage::Solved(demo) if is_due && !demo.is_at_end() => {
                demo.step(context);
                return self.due = Some(context.now + PAUSE);
            }
            _ => false,
        };
        if has_failed {
            self.stage = Stage::Asking;
            context.refuse(phrase!(advice_failed));
        }
    }
}

impl<R: Look> Screen for Exercise<R> {
    fn name(&self) -> &'static str {
        "exercise"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Tick => self.tick(context),
            _ => self.route(event, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        desk::draw_board(canvas, |canvas| self.draw_board(canvas, context));
        self.draw_panels(canvas);
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        let (heading, aside) = self.heading();
        desk::draw_heading(canvas, heading, aside, Colour::Black);
        self.glossary.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or_else(|| self.status_line())
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        let is_busy = matches!(self.stage, Stage::Seeking(..) | Stage::Judging(..));
        let due = self.due.map(|due| due.saturating_sub(context.now));
        self.pane.wake_after(self.demo(), is_busy).or(due)
    }
}
