//! What an exercise's buttons do.

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Clue,
    Show,
    Step,
    Again,
    Next,
    Study,
    /// From a drill, back to the lesson at this place.
    Lesson(usize),
    Close,
}
