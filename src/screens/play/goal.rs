//! The card that states the goal, in the first moves of a player's first game.

use crate::model::OpenGame;
use crate::screens::board::{Card, Look};
use crate::ui::layout::RIGHT_PANEL;
use crate::ui::{Canvas, Colour, Rect};
use crate::words::phrase;

/// It lies over the foot of the move list.
pub const AREA: Rect = Rect { y0: 294, ..RIGHT_PANEL };
const CARD: Rect = Rect::new(526, AREA.y0 + 3, 630, 453);
const MOVES: usize = 6;

/// Whoever has gone back to try another move needs the list more.
pub fn is_due<R: Look>(game: &OpenGame<R>) -> bool {
    let is_early = game.tree().number(game.end()) < MOVES && !game.tree().has_forks();
    is_early
        && game.as_match().is_some_and(|it| !it.is_over() && it.game().opening_rule().is_none())
}

pub fn draw<R: Look>(canvas: &mut Canvas) {
    canvas.hide(AREA);
    canvas.fill(AREA, Colour::Blue);
    Card::new(CARD, (phrase!(goal_title), Colour::Magenta), &R::GOAL, &[]).draw(canvas);
}
