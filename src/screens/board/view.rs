//! What a game supplies to be drawn on the board.

use super::grid::{Grid, Spot};
use crate::model::engine::Line;
use crate::model::{Rules, Side};
use crate::ui::{Canvas, Pos};
use crate::words::Phrase;

/// From moves to places on the screen, and back.
pub trait BoardView: Rules {
    /// Where the move list begins, below whatever [`Self::draw_panel`] draws.
    const LIST_TOP: i32;
    /// Whether stones stay put, so that numbering them tells the game.
    const HAS_NUMBERS: bool;
    /// How many moves the Scores toggle shows.
    const SCORED_MOVES: usize;
    /// What those scores mean, for the status line.
    const SCORES_KEY: Phrase;

    fn grid(&self) -> Grid;

    /// `None` for a pass.
    fn spot(&self, mv: Self::Move) -> Option<Spot>;

    fn move_at(&self, spot: Spot) -> Option<Self::Move>;

    fn stone_at(&self, spot: Spot) -> Option<Side>;

    /// The stones that won, in order, which nothing may hide.
    fn winning_spots(&self) -> Vec<Spot> {
        Vec::new()
    }

    fn draw_lines(&self, canvas: &mut Canvas, grid: Grid);

    /// Shows the side to move where it may or may not play. `legal_moves` is the option.
    fn draw_guides(&self, canvas: &mut Canvas, grid: Grid, legal_moves: bool);

    /// Its own part of the right panel.
    fn draw_panel(&self, _canvas: &mut Canvas) {}

    fn draw_score(canvas: &mut Canvas, centre: Pos, line: &Line<Self::Move>, is_best: bool);
}
