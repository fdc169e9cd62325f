//! Lessons, problems, ratings and a player's progress: no screen.

mod estimate;
mod lesson;
mod plan;
mod posing;
mod problem;
mod progress;
mod rating;
mod recall;
mod selection;
mod stakes;
mod strength;
mod task;

pub(crate) use lesson::script;
pub use lesson::{Lesson, Script, Setting, Step};
pub use plan::{Activity, Standing};
pub use posing::{Solution, Standard};
pub use problem::{Goal, Problem, Theme};
pub use progress::{Progress, RatedGame, Try};
pub use rating::{Rating, Success};
pub use selection::{ThemeRecord, problem_of_the_day};
pub use stakes::{Counting, Unfair};
pub use task::{Ruling, Task};
