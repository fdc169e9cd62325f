//! The Reversi board and the original's score panel.

use crate::games::reversi::rules::{Move, Position};
use crate::model::{Line, RUNGS, Score, Side};
use crate::screens::board::{Grid, Look, Spot};
use crate::ui::layout::draw_score_panel;
use crate::ui::{Canvas, Colour, Font, Pos, Rect};
use crate::words::{Phrase, phrase};

const GRID: Grid = Grid {
    first: Pos::new(180, 113),
    pitch: 40,
    count: 8,
    radius: 16,
    label_gap: 31,
    counts_from_bottom: false,
};

impl Look for Position {
    const LIST_TOP: i32 = 297;
    const HAS_NUMBERS: bool = false;
    const GOAL: Phrase = phrase!(reversi_goal);
    const STYLES: [Phrase; RUNGS] = [
        phrase!(reversi_style_1),
        phrase!(reversi_style_2),
        phrase!(reversi_style_3),
        phrase!(reversi_style_4),
        phrase!(reversi_style_5),
        phrase!(reversi_style_6),
        phrase!(reversi_style_7),
        phrase!(reversi_style_8),
        phrase!(reversi_style_9),
        phrase!(reversi_style_10),
        phrase!(reversi_style_11),
        phrase!(reversi_style_12),
        phrase!(reversi_style_13),
        phrase!(reversi_style_14),
        phrase!(reversi_style_15),
    ];
    const SCORED_MOVES: usize = 64;
    const HANDICAP_TIP: Phrase = phrase!(corners_tip);
    const SOLVE_TIP: Phrase = phrase!(solve_reversi_tip);
    const SCORES_KEY: Phrase = phrase!(reversi_scores_key);

    fn grid(&self) -> Grid {
        GRID
    }

    fn draw_lines(&self, canvas: &mut Canvas, grid: Grid) {
        canvas.lattice(grid.first.offset(-grid.pitch / 2, -grid.pitch / 2), grid.pitch, 8);
    }

    fn draw_guides(&self, canvas: &mut Canvas, grid: Grid, legal_moves: bool) {
        for square in self.moves().into_iter().filter(|_| legal_moves) {
            let centre = grid.centre(Spot { column: square.column(), row: square.row() });
            canvas.ring(centre.offset(1, 1), 4, 2, Colour::Black);
            canvas.ring(centre, 4, 2, Colour::Yellow);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas) {
        let count = |side| format!("{:02}", self.count(side));
        let counts = [
            (phrase!(black_label), count(Side::Black)),
            (phrase!(white_label), count(Side::White)),
        ];
        draw_score_panel(canvas, 130, &counts);
    }

    /// An exact figure stands in a box.
    fn draw_score(canvas: &mut Canvas, centre: Pos, line: &Line<Move>, is_best: bool) {
        let signed = |discs: i32| if discs == 0 { "0".into() } else { format!("{discs:+}") };
        let ink = if is_best { Colour::LightGreen } else { Colour::White };
        let text = match line.score {
            Score::Exact(margin) => {
                canvas.fill(Rect::centred(centre, 31, 15), Colour::Blue);
                canvas.outline(Rect::centred(centre, 31, 15), ink);
                signed(margin)
            }
            Score::Estimate(hundredths) => signed((hundredths as f32 / 100.0).round() as i32),
            Score::WinIn(_) | Score::LossIn(_) => return,
        };
        canvas.centred_text(Font::Normal, centre.offset(1, 1), &text, Colour::Black);
        canvas.centred_text(Font::Normal, centre, &text, ink);
        if is_best {
            canvas.arrowhead(centre.offset(0, -10), (0, 1), 4, ink);
        }
    }
}
