//! A game as other programs are given it.

use crate::model::{Game, Origin, Sitting};
use crate::records::{Format, Omission, Record};
use crate::screens::board::Duel;
use crate::screens::board::diagram;
use crate::screens::duels::signed;
use crate::ui::Canvas;

pub struct Export {
    pub whole: Record,
    /// For a format that holds no variations: the line that is followed, to its end.
    pub line: Record,
    /// For the clipboard. In a game under way it stops at the position shown, since later moves
    /// were taken back.
    pub copy: Record,
    pub origin: Option<Origin>,
    /// Draws the position on the board.
    pub diagram: Box<dyn Fn() -> Canvas + Send + Sync>,
}

impl Export {
    /// `shown` is the same game, at the position that the screen shows.
    pub fn of<R: Duel>(
        record: fn(Game<R>) -> Record,
        sitting: &Sitting<R>,
        shown: &Sitting<R>,
    ) -> Self {
        let is_whole = sitting.is_finished() || sitting.filing.is_record;
        let game = sitting.game();
        let line = game.only_line(sitting.end());
        let copy = game.only_line(if is_whole { sitting.end() } else { sitting.shown() });
        let [whole, line, copy] =
            [game.clone(), line, copy].map(|it| record(signed(it, &sitting.filing)));
        let shown = shown.tree().only_line(shown.shown());
        Self {
            whole,
            line,
            copy,
            origin: sitting.filing.origin.clone(),
            diagram: Box::new(move || diagram(&shown, shown.main_end())),
        }
    }

    /// As much of the game as `format` holds.
    pub fn as_held_by(&self, format: Format) -> &Record {
        if format.holds_tree() { &self.whole } else { &self.line }
    }

    pub fn left_out_by(&self, format: Format) -> Option<Omission> {
        if format.holds_tree() { None } else { Omission::of(&self.whole) }
    }
}
