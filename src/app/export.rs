//! A game as other programs are given it.

use super::duels::signed;
use crate::duel::{self, Duel};
use crate::gfx::Canvas;
use crate::model::{Game, Origin, Sitting};
use crate::records::Record;

pub struct Export {
    pub whole: Record,
    /// For a format that holds no variations: the line on the board.
    pub line: Record,
    pub origin: Option<Origin>,
    /// Draws the position on the board.
    pub diagram: Box<dyn Fn() -> Canvas + Send + Sync>,
}

impl Export {
    pub fn of<R: Duel>(record: fn(Game<R>) -> Record, sitting: &Sitting<R>) -> Self {
        // In a game under way, later moves were taken back; in any other, they are only out of view.
        let is_whole = sitting.is_finished() || sitting.filing.is_record;
        let line = sitting.game().only_line(if is_whole { sitting.end() } else { sitting.shown() });
        let [whole, line] =
            [sitting.game().clone(), line].map(|it| record(signed(it, &sitting.filing)));
        let shown = sitting.tree().only_line(sitting.shown());
        Self {
            whole,
            line,
            origin: sitting.filing.origin.clone(),
            diagram: Box::new(move || duel::diagram(&shown, shown.main_end())),
        }
    }
}
