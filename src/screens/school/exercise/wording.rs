//! What is said in an exercise.

use super::subject::{Series, Subject};
use super::tally::{PLACING_TRIES, Standing};
use super::{Exercise, REFUTING, Stage};
use crate::model::Score;
use crate::screens::board::Look;
use crate::teaching::{Activity, Goal, Remark, Step, Task, Verdict, Wish, sentences};
use crate::ui::Colour;
use crate::words::{Phrase, coordinates, phrase, verbatim};

impl<R: Look> Exercise<R> {
    /// The lesson's step, until its first move is found. Its words speak of that position alone.
    fn fresh_step(&self) -> Option<&Step> {
        self.subject.step().filter(|_| self.earlier.is_empty())
    }

    /// The lesson's own answer to `mv`, if it foresaw that.
    pub(super) fn scripted(&self, mv: R::Move) -> Option<Phrase> {
        self.fresh_step()?.slip(mv)
    }

    /// The points that the lesson's words call ringed.
    pub(super) fn rings(&self) -> Vec<R::Move> {
        self.fresh_step().and_then(|step| Task::<R>::moves(step.setting.rings)).unwrap_or_default()
    }

    /// Why a move is wrong, with the play that shows it.
    pub(super) fn refutation(&self, verdict: &Verdict<R::Move>) -> Remark<R::Move> {
        let (played, fault) = (&verdict.played, sentences::fault(verdict));
        let (mv, is_lesson) = (played.moves[0], self.subject.step().is_some());
        let line = match played.score {
            _ if is_lesson && verdict.grade.is_none() => &played.moves[..1],
            // A lesson's own words are about the reply, and what it leads to.
            _ if self.scripted(mv).is_some() => sentences::start(played, 1 + REFUTING),
            Score::Exact(_) if self.task.goal == Goal::Win => &played.moves,
            _ => &fault.line,
        };
        match self.scripted(mv) {
            Some(text) => Remark::new(text, line).ringing(self.rings()),
            None if is_lesson && (verdict.grade.is_none() || self.runs_ahead(verdict)) => {
                Remark::new(phrase!(beside_the_lesson, mv = coordinates(mv)), &line[..1])
            }
            None => Remark { line: line.into(), ..fault },
        }
    }

    /// Whether the coach would speak of more than the course has taught by this step.
    fn runs_ahead(&self, verdict: &Verdict<R::Move>) -> bool {
        let Some(Series::Lesson(index) | Series::Drill(index)) = self.subject.series() else {
            return false;
        };
        let needed = verdict.reason().and_then(|reason| R::lesson_on(&reason.code));
        self.task.goal != Goal::Win && needed.is_none_or(|needed| needed > index)
    }

    pub(super) fn cost(&self, verdict: &Verdict<R::Move>) -> Phrase {
        let (mv, side) = (coordinates(verdict.played.moves[0]), verdict.side);
        match (verdict.played.score, verdict.discs) {
            _ if self.subject.step().is_some() && self.task.goal != Goal::Win => Phrase::EMPTY,
            (Score::LossIn(_), _) => phrase!(cost_lost, mv, side),
            (Score::Exact(0), _) => phrase!(cost_draw, mv),
            (Score::Exact(margin @ ..0), _) => phrase!(cost_margin, mv, side, discs = -margin),
            _ if self.subject.step().is_some() => Phrase::EMPTY,
            _ if self.task.goal == Goal::Win => phrase!(cost_win, mv),
            (_, Some(discs @ 2..)) => phrase!(cost_discs, mv, discs),
            _ => Phrase::EMPTY,
        }
    }

    /// Whether a game that was played out began with a move of which the lesson does not speak.
    fn has_begun_otherwise(&self) -> bool {
        let moves = |task: &Task<R>| task.tree().moves(task.node());
        self.earlier.first().is_some_and(|asked| {
            moves(&self.task)
                .get(moves(asked).len())
                .is_some_and(|mv| !asked.answers().contains(mv))
        })
    }

    /// `remark` is the coach's on the move, or names the end of a game that was played out.
    pub(super) fn praise(&self, remark: Remark<R::Move>) -> Remark<R::Move> {
        let Some(step) = self.subject.step() else { return remark };
        let scripted = Task::<R>::moves(step.setting.line).unwrap_or_default();
        let is_lesson = matches!(self.subject.series(), Some(Series::Lesson(_)));
        if let Some(&mv) = scripted.first().filter(|_| is_lesson && self.has_begun_otherwise()) {
            return Remark::new(phrase!(another_win, mv = coordinates(mv)), &[]);
        }
        let line = match remark.line.first() {
            first if first == scripted.first() => &scripted,
            _ => &remark.line[..remark.line.len().min(1)],
        };
        Remark::new(step.script.praise.clone(), line)
    }

    /// The coach's card: its title, and its text.
    pub fn commentary(&self) -> ((Phrase, Colour), Phrase) {
        let (step, side) = (self.subject.step(), self.task.side);
        let is_test = matches!(self.subject.series(), Some(Series::Test(_)));
        let step = step.filter(|_| !is_test);
        let title = match self.stage {
            Stage::Wrong(..) => (phrase!(wrong_title), Colour::Red),
            Stage::Solved(_) => (phrase!(right_title), Colour::Green),
            Stage::Shown(_) => (phrase!(answer_title), Colour::Green),
            Stage::Clue(..) => (phrase!(clue_title), Colour::Cyan),
            _ if step.is_some() && self.earlier.is_empty() => (phrase!(clue_title), Colour::Cyan),
            _ => (phrase!(side_moves, side), Colour::DarkGrey),
        };
        let text = match (self.demo(), step) {
            (Some(demo), _) => demo.text.clone(),
            _ if !self.earlier.is_empty() => phrase!(go_on, other = side.other()),
            (_, Some(step)) => step.script.tell.clone(),
            _ if is_test => phrase!(test_card),
            _ if self.subject.is_own_mistake() => phrase!(own_mistake_card),
            _ if self.subject.is_in_run() => phrase!(run_card),
            _ => phrase!(problem_card),
        };
        (title, text)
    }

    /// The other card, which keeps the question in view.
    pub(super) fn brief(&self) -> (Phrase, Phrase) {
        let side = self.task.side;
        let goal = match self.task.goal {
            Goal::Win => phrase!(goal_win, side),
            Goal::Defend => phrase!(goal_defend, side),
            Goal::Best => phrase!(goal_best, side),
        };
        let (title, ask) = match &self.subject {
            Subject::Step { series, place, count, step } => {
                let (number, count) = (place + 1, *count);
                let title = match series {
                    Series::Lesson(_) => phrase!(step_of, step = number, count),
                    Series::Drill(_) => phrase!(drill_of, number, count),
                    Series::Test(_) => phrase!(test_of, number, count),
                };
                (title, step.script.ask.clone())
            }
            _ if self.subject.is_own_mistake() => (phrase!(own_mistake_title), goal),
            Subject::Problem(_, Activity::ProblemOfTheDay) => (phrase!(daily_title), goal),
            Subject::Problem(_, Activity::Run) => {
                (phrase!(run_title, length = self.tally.solved()), goal)
            }
            Subject::Problem(..) => (phrase!(problem_title), goal),
        };
        (title, phrase!(two_paragraphs, first = ask, second = self.outcome()))
    }

    fn outcome(&self) -> Phrase {
        let (length, best) = (self.tally.solved(), self.tally.best_run);
        let has_run_out = self.subject.is_in_run() && self.result == Some(false);
        match (&self.stage, self.subject.series()) {
            _ if has_run_out && length >= best.max(1) => phrase!(best_run_over, length),
            _ if has_run_out => phrase!(run_over, length, best),
            (Stage::Wrong(_, cost), _) => cost.clone(),
            (Stage::Solved(_), None) if self.result == Some(true) => phrase!(solved_alone),
            (Stage::Solved(_), None) => phrase!(solved_with_help),
            (Stage::Solved(_), Some(series)) if self.subject.is_last() => match series {
                Series::Lesson(_) => phrase!(lesson_done),
                Series::Drill(_) => phrase!(drill_done),
                Series::Test(chapter) => {
                    phrase!(test_done, passed = self.tally.stops_passed(chapter).count())
                }
            },
            _ => Phrase::EMPTY,
        }
    }

    /// The player's rating at problems, once this one has been tried.
    pub(super) fn rating_line(&self) -> Option<Phrase> {
        Some(match self.tally.standing? {
            Standing::Placing(tries) => phrase!(finding_level, tries, count = PLACING_TRIES),
            Standing::Moved { before, after } => {
                let change = verbatim(format_args!("({:+})", after.points() - before.points()));
                phrase!(problem_rating_moved, points = after.points(), change)
            }
        })
    }

    /// Above the board, with what follows it. A problem's theme would give too much away before
    /// it is solved.
    pub(super) fn heading(&self) -> (Phrase, Option<Phrase>) {
        match &self.subject {
            &Subject::Step { series: Series::Lesson(index) | Series::Drill(index), .. } => (
                phrase!(lesson_title, number = index + 1, title = R::LESSONS[index].title.clone()),
                None,
            ),
            &Subject::Step { series: Series::Test(chapter), .. } => {
                (R::CHAPTERS[chapter].name.clone(), None)
            }
            Subject::Problem(problem, activity) => {
                let Some(theme) = R::THEMES.iter().find(|theme| theme.key == problem.theme) else {
                    return (Phrase::EMPTY, None);
                };
                let is_chosen = matches!(activity, Activity::Problems(Wish { theme: Some(_), .. }));
                (
                    phrase!(problem_rating, rating = problem.rating),
                    (self.is_solved() || is_chosen).then(|| theme.name.clone()),
                )
            }
        }
    }

    pub(super) fn status_line(&self) -> Phrase {
        let side = self.task.side;
        match &self.stage {
            Stage::Seeking(..) => phrase!(hint_wait),
            Stage::Judging(mv, _) => phrase!(judging_try, mv = coordinates(mv)),
            Stage::Replying => phrase!(defending_status, other = side.other()),
            Stage::Wrong(..) => phrase!(refuted_status),
            Stage::Solved(_) => phrase!(solved_status),
            _ => match self.task.tree().passer(self.task.node()) {
                Some(passer) => phrase!(pass_status, side = passer, other = passer.other()),
                None => phrase!(exercise_status, side),
            },
        }
    }
}
