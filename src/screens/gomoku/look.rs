//! The Gomoku board, at any size.

use crate::games::gomoku::rules::{Point, Position, Rule};
use crate::model::{Line, RUNGS, Rules, Score, Side};
use crate::screens::board::{Grid, Look, Spot};
use crate::ui::layout::BOARD;
use crate::ui::{Canvas, Colour, Font, Pos};
use crate::words::{Phrase, phrase};

/// The original's 15 lines are 25 pixels apart. More lines share the same span.
const PITCH: i32 = 25;
const SPAN: i32 = 14 * PITCH;

impl Look for Position {
    const LIST_TOP: i32 = 129;
    const HAS_NUMBERS: bool = true;
    const GOAL: Phrase = phrase!(gomoku_goal);
    const STYLES: [Phrase; RUNGS] = [
        phrase!(gomoku_style_1),
        phrase!(gomoku_style_2),
        phrase!(gomoku_style_3),
        phrase!(gomoku_style_4),
        phrase!(gomoku_style_5),
        phrase!(gomoku_style_6),
        phrase!(gomoku_style_7),
        phrase!(gomoku_style_8),
        phrase!(gomoku_style_9),
        phrase!(gomoku_style_10),
        phrase!(gomoku_style_11),
        phrase!(gomoku_style_12),
        phrase!(gomoku_style_13),
        phrase!(gomoku_style_14),
        phrase!(gomoku_style_15),
    ];
    const SCORED_MOVES: usize = 4;
    const HANDICAP_TIP: Phrase = phrase!(extra_stones_tip);
    const SOLVE_TIP: Phrase = phrase!(solve_gomoku_tip);
    const SCORES_KEY: Phrase = phrase!(gomoku_scores_key);

    fn grid(&self) -> Grid {
        let count = self.size().get();
        let gaps = i32::from(count) - 1;
        let pitch = PITCH.min(SPAN / gaps);
        let first = BOARD.centre().offset(-pitch * gaps / 2, -pitch * gaps / 2);
        Grid {
            first,
            pitch,
            count,
            radius: (pitch - 2) / 2,
            label_gap: 18,
            counts_from_bottom: true,
        }
    }

    fn winning_stones(&self) -> Vec<Point> {
        self.winning_line().unwrap_or_default()
    }

    fn draw_lines(&self, canvas: &mut Canvas, grid: Grid) {
        let last = grid.count - 1;
        canvas.lattice(grid.first, grid.pitch, last.into());
        let (near, far) = (3, last - 3);
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        let corners = corners.into_iter().filter(|_| grid.count >= 11);
        for (column, row) in corners.chain(last.is_multiple_of(2).then_some((last / 2, last / 2))) {
            canvas.disc(grid.centre(Spot { column, row }), 3, Colour::Black);
        }
    }

    /// Renju's forbidden points are part of the rules, so no option hides them.
    fn draw_guides(&self, canvas: &mut Canvas, grid: Grid, _: bool) {
        if self.rule() != Rule::Renju || self.turn() != Side::Black {
            return;
        }
        for spot in self.fouls().into_iter().filter_map(|point| self.spot(point)) {
            let (centre, radius) = (grid.centre(spot), grid.radius - 3);
            canvas.disc(centre, radius + 1, Colour::White);
            canvas.disc(centre, radius, Colour::Red);
            let left = centre.offset(2 - radius, 0);
            canvas.thick_line(left, centre.offset(radius - 2, 0), Colour::White);
        }
    }

    /// The chance of winning in per cent, or W and the moves to a forced win.
    fn draw_score(canvas: &mut Canvas, centre: Pos, line: &Line<Point>, is_best: bool) {
        let (text, face) = match line.score {
            Score::WinIn(plies) => (format!("W{}", plies.div_ceil(2)), Colour::Magenta),
            Score::LossIn(_) => ("0".into(), Colour::Blue),
            _ => (((100.0 * line.chance).round() as i32).clamp(1, 99).to_string(), Colour::Blue),
        };
        let rim = if is_best { Colour::LightGreen } else { face };
        canvas.disc(centre, if is_best { 10 } else { 8 }, rim);
        canvas.disc(centre, 8, face);
        canvas.centred_text(Font::Tiny, centre, &text, Colour::White);
    }
}
