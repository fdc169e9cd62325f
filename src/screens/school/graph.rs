//! The rating after each game, against the rungs of the ladder.

use crate::model::Level;
use crate::teaching::{RatedGame, Rating, Success, Teach};
use crate::ui::{Canvas, Colour, Font, Pos, Rect};

const MOST_GAMES: usize = 60;
/// A few games fill only the left of the graph, so that there is room to grow into.
const FEWEST_STEPS: usize = 10;
/// Above the highest rating and below the lowest.
const HEADROOM: i32 = 150;
const NAME_WIDTH: i32 = 62;
const NAME_HEIGHT: i32 = 11;

/// `ratings` are before the first of the `games`, and after each.
pub fn draw<R: Teach>(canvas: &mut Canvas, area: Rect, games: &[RatedGame], ratings: &[Rating]) {
    let first = games.len().saturating_sub(MOST_GAMES);
    let points: Vec<_> = ratings[first..].iter().map(|it| it.points()).collect();
    let low = points.iter().min().unwrap_or(&0) - HEADROOM;
    let high = points.iter().max().unwrap_or(&0) + HEADROOM;
    let plot = Rect { x0: area.x0 + NAME_WIDTH, ..area }.grown(-6);
    let y = |rating: i32| plot.y1 - (rating - low) * (plot.height() - 1) / (high - low);
    let mut last_name = i32::MAX;
    for (level, rating) in Level::LADDER.into_iter().zip(R::RATINGS) {
        if (low..=high).contains(&rating) && y(rating) <= last_name - NAME_HEIGHT {
            last_name = y(rating);
            canvas.veil(Rect { y0: last_name, y1: last_name, ..plot }, Colour::DarkGrey);
            let at = Pos::new(area.x0 + 4, last_name - 3);
            canvas.text(Font::Normal, at, level.creature(), Colour::LightGrey);
        }
    }
    let steps = FEWEST_STEPS.max(points.len() - 1) as i32;
    let at = |index: usize| {
        Pos::new(plot.x0 + index as i32 * (plot.width() - 1) / steps, y(points[index]))
    };
    (1..points.len()).for_each(|index| canvas.line(at(index - 1), at(index), Colour::Yellow));
    for (index, game) in (1..).zip(&games[first..]) {
        let ink = if game.result == Success::Won { Colour::LightGreen } else { Colour::LightRed };
        canvas.disc(at(index), 2, if game.result == Success::Drawn { Colour::White } else { ink });
    }
}
