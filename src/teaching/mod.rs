//! Verdicts, lessons, problems, ratings and named openings, for any two-player game.

mod book;
mod coach;
mod openings;
mod requests;
mod school;
pub mod sets;
mod teach;

pub use book::Book;
pub use coach::{
    Analyst, Case, Effort, Findings, Grade, Habit, Habits, Hint, Idea, JudgeChoice, Merit, Nodes,
    Pupil, Reason, Recurring, Remark, Report, Review, Scrutiny, Stage, Subtlety, Summary, Term,
    Topic, Trend, Verdict, is_even, opening_hint, sentences, steps,
};
pub use openings::Opening;
pub use requests::{
    Advise, Analyse, Choose, IsEven, Judge, Pose, Question, RuleOn, Thought, handlers,
};
pub use school::{
    Activity, Anatomy, Chapter, Chore, Counting, Difficulty, Dissect, Drill, Goal, Lesson, Part,
    Problem, Progress, RatedGame, Rating, Ruling, Script, Setting, Solution, Standard, Step,
    Success, TESTED, Task, Theme, ThemeRecord, Today, Try, Unfair, Wish, problem_of_the_day,
    stars_for, test_steps,
};
pub(crate) use school::{Day, drill, script};
pub use teach::{Teach, drawn_opening, opening_at};
