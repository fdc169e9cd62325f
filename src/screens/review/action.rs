//! What the buttons of the review do.

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Previous,
    Next,
    Try,
    Clue,
    Fault,
    Remedy,
    Step,
    Summary,
    /// From the summary to one of its moves, by that move's index.
    Visit(usize),
    /// From the summary to the first of them.
    Start,
    AllMoves,
    PlayOn,
    /// By its place among the lessons.
    Lesson(usize),
    Close,
}
