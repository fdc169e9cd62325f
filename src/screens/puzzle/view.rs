//! What a puzzle supplies to be shown.

use crate::games::puzzle::{Attempt, Puzzle};
use crate::screens::Context;
use crate::ui::{Canvas, Event, Pos};
use crate::words::Phrase;

/// One puzzle's board on the screen, and what the pointer and the keys do on it.
pub trait View: 'static {
    type Puzzle: Puzzle;

    const TITLE: Phrase;
    /// How to play, at the foot of the left panel.
    const TIPS: Phrase;

    fn new(position: &Self::Puzzle) -> Self;

    fn handle(&mut self, event: Event, attempt: &mut Attempt<Self::Puzzle>, context: &mut Context);

    /// Moves were made or taken back. It sounds those that were made.
    fn follow(&mut self, position: &Self::Puzzle, context: &mut Context);

    fn show_hint(&mut self, hint: <Self::Puzzle as Puzzle>::Hint);

    /// Draws the board, and what it has to add to the right panel.
    fn draw(&self, canvas: &mut Canvas, attempt: &Attempt<Self::Puzzle>, context: &Context);

    /// What stands below the level's number. `best` is the fewest moves that ever solved it.
    fn scores(position: &Self::Puzzle, best: Option<usize>) -> Scores;

    fn status(&self, attempt: &Attempt<Self::Puzzle>) -> Phrase;

    /// What the result box says once the game is over, and where its middle goes if the board
    /// has made room for it.
    fn result(&self, attempt: &Attempt<Self::Puzzle>) -> Option<(Phrase, Option<Pos>)>;

    /// Whether it needs frames. The result box waits until it does not.
    fn is_busy(&self, context: &Context) -> bool;
}

pub struct Scores {
    pub boxes: Vec<(Phrase, String)>,
    /// Under the stars.
    pub best: Option<Phrase>,
}
