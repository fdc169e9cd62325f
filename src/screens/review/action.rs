//! What the buttons of the review do.

use super::discussion::Ask;
use crate::model::Side;
use crate::teaching::Stage;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Previous,
    Next,
    Ask(Ask),
    Summary,
    /// From the summary to one of its moves, by that move's index.
    Visit(usize),
    /// From the summary to the first of them.
    Start,
    /// Whose summary is shown.
    Pupil(Side),
    Stage(Stage),
    AllMoves,
    LookDeeper,
    Study,
    Habits,
    /// Of an opening rule.
    Choices,
    PlayOn,
    Collect,
    /// By its place among the lessons.
    Lesson(usize),
    Close,
}
