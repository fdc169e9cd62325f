//! What is said in an exercise.

use super::subject::Subject;
use super::{Exercise, REFUTING, Stage};
use crate::model::Score;
use crate::screens::board::Look;
use crate::teaching::{Activity, Goal, Remark, Step, Task, Verdict, sentences};
use crate::ui::Colour;
use crate::words::{Phrase, coordinates, phrase};

impl<R: Look> Exercise<R> {
    /// The lesson's step, until its first move is found. Its words speak of that position alone.
    fn fresh_step(&self) -> Option<&'static Step> {
        self.subject.step::<R>().filter(|_| self.earlier.is_empty()).map(|(_, step)| step)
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
        let (mv, is_lesson) = (played.moves[0], self.subject.step::<R>().is_some());
        let line = match played.score {
            _ if is_lesson && verdict.grade.is_none() => &played.moves[..1],
            // A lesson's own words are about the reply, and what it leads to.
            _ if self.scripted(mv).is_some() => sentences::start(played, 1 + REFUTING),
            Score::Exact(_) if self.task.goal == Goal::Win => &played.moves,
            _ => &fault.line,
        };
        match self.scripted(mv) {
            Some(text) => Remark::new(text, line).ringing(self.rings()),
            None if is_lesson && verdict.grade.is_none() => {
                Remark::new(phrase!(beside_the_lesson, mv = coordinates(mv)), line)
            }
            None => Remark { line: line.into(), ..fault },
        }
    }

    pub(super) fn cost(&self, verdict: &Verdict<R::Move>) -> Phrase {
        let (mv, side) = (coordinates(verdict.played.moves[0]), verdict.side);
        match (verdict.played.score, verdict.discs) {
            (Score::LossIn(_), _) => phrase!(cost_lost, mv, side),
            (Score::Exact(0), _) => phrase!(cost_draw, mv),
            (Score::Exact(margin @ ..0), _) => phrase!(cost_margin, mv, side, discs = -margin),
            _ if self.subject.step::<R>().is_some() => Phrase::EMPTY,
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
        let Some((_, step)) = self.subject.step::<R>() else { return remark };
        let scripted = Task::<R>::moves(step.setting.line).unwrap_or_default();
        if let Some(&mv) = scripted.first().filter(|_| self.has_begun_otherwise()) {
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
        let (step, side) = (self.subject.step::<R>().map(|it| it.1), self.task.side);
        let title = match self.stage {
            Stage::Wrong(..) => (phrase!(wrong_title), Colour::Red),
            Stage::Solved(_) => (phrase!(right_title), Colour::Green),
            Stage::Shown(_) => (phrase!(answer_title), Colour::Green),
            Stage::Clue(..) => (phrase!(clue_title), Colour::Cyan),
            _ if step.is_some() && self.earlier.is_empty() => (phrase!(clue_title), Colour::Cyan),
            _ => (phrase!(side_moves, side), Colour::DarkGrey),
        };
        let text = match (self.demo(), step, &self.subject) {
            (Some(demo), ..) => demo.text.clone(),
            _ if !self.earlier.is_empty() => phrase!(go_on, other = side.other()),
            (_, Some(step), _) => step.script.tell.clone(),
            (.., Subject::Problem(_, Activity::Mistakes)) => phrase!(own_mistake_card),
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
            &Subject::Step(index, step) => {
                let steps = R::LESSONS[index].steps;
                (
                    phrase!(step_of, step = step + 1, count = steps.len()),
                    steps[step].script.ask.clone(),
                )
            }
            Subject::Problem(_, Activity::Mistakes) => (phrase!(own_mistake_title), goal),
            Subject::Problem(_, Activity::ProblemOfTheDay) => (phrase!(daily_title), goal),
            Subject::Problem(..) => (phrase!(problem_title), goal),
        };
        let outcome = match (&self.stage, self.result) {
            (Stage::Wrong(_, cost), _) => cost.clone(),
            (Stage::Solved(_), _) if self.subject.ends_lesson::<R>() => phrase!(lesson_done),
            (Stage::Solved(_), _) if self.subject.step::<R>().is_some() => Phrase::EMPTY,
            (Stage::Solved(_), Some(true)) => phrase!(solved_alone),
            (Stage::Solved(_), _) => phrase!(solved_with_help),
            _ => Phrase::EMPTY,
        };
        (title, phrase!(two_paragraphs, first = ask, second = outcome))
    }

    /// Above the board, with what follows it. A problem's theme would give too much away before
    /// it is solved.
    pub(super) fn heading(&self) -> (Phrase, Option<Phrase>) {
        match &self.subject {
            &Subject::Step(index, _) => (
                phrase!(lesson_title, number = index + 1, title = R::LESSONS[index].title.clone()),
                None,
            ),
            Subject::Problem(problem, activity) => {
                let Some(theme) = R::THEMES.iter().find(|theme| theme.key == problem.theme) else {
                    return (Phrase::EMPTY, None);
                };
                let is_known = self.is_solved() || matches!(activity, Activity::Problems(Some(_)));
                (
                    phrase!(problem_rating, rating = problem.rating),
                    is_known.then(|| theme.name.clone()),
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
