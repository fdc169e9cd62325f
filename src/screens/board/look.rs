//! What a two-player game supplies to be shown.

use super::grid::{Grid, Spot};
use crate::model::{Line, Place, RUNGS, Side};
use crate::teaching::Teach;
use crate::ui::{Canvas, Pos};
use crate::words::Phrase;

/// Implemented by the game's position.
pub trait Look: Teach {
    /// Where the move list begins, below whatever [`Self::draw_panel`] draws.
    const LIST_TOP: i32;
    /// Whether stones stay put, so that numbering them tells the game.
    const HAS_NUMBERS: bool;
    /// For a first game, in a few words.
    const GOAL: Phrase;
    /// How each rung plays, in a line.
    const STYLES: [Phrase; RUNGS];
    /// How many moves the Scores toggle shows.
    const SCORED_MOVES: usize;
    /// What those scores mean, for the status line.
    const SCORES_KEY: Phrase;
    /// What a handicap gives, and what Solve finds, for the status line.
    const HANDICAP_TIP: Phrase;
    const SOLVE_TIP: Phrase;

    fn grid(&self) -> Grid;

    /// `None` for a pass.
    fn spot(&self, mv: Self::Move) -> Option<Spot> {
        let Place(column, row) = Self::place(mv)?;
        self.grid().facing(column, row).map(|row| Spot { column, row })
    }

    fn move_at(&self, Spot { column, row }: Spot) -> Option<Self::Move> {
        Self::move_to(Place(column, self.grid().facing(column, row)?))
    }

    /// The stones that won, which nothing may hide.
    fn winning_stones(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    fn stone_at(&self, spot: Spot) -> Option<Side> {
        self.stone(Self::place(self.move_at(spot)?)?)
    }

    fn draw_lines(&self, canvas: &mut Canvas, grid: Grid);

    /// Shows the side to move where it may or may not play. `legal_moves` is the option.
    fn draw_guides(&self, canvas: &mut Canvas, grid: Grid, legal_moves: bool);

    /// Its own part of the right panel.
    fn draw_panel(&self, _canvas: &mut Canvas) {}

    fn draw_score(canvas: &mut Canvas, centre: Pos, line: &Line<Self::Move>, is_best: bool);
}
