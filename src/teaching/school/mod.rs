//! Lessons, problems, ratings and a player's progress: no screen.

mod activity;
mod anatomy;
mod chapter;
mod course;
mod estimate;
mod lesson;
mod posing;
mod problem;
mod progress;
mod rating;
mod recall;
mod selection;
mod stakes;
mod strength;
mod task;
mod today;

pub use activity::{Activity, Difficulty, Wish};
pub use anatomy::{Anatomy, Dissect};
pub use chapter::Chapter;
pub use course::{TESTED, stars_for, test_steps};
pub use lesson::{Drill, Lesson, Script, Setting, Step};
pub(crate) use lesson::{drill, script};
pub use posing::{Solution, Standard};
pub use problem::{Goal, Problem, Theme};
pub(crate) use progress::Day;
pub use progress::{Progress, RatedGame, Try};
pub use rating::{Rating, Success};
pub use selection::{ThemeRecord, problem_of_the_day};
pub use stakes::{Counting, Unfair};
pub use task::{Ruling, Task};
pub use today::{Chore, Part, Today};
