//! Diagrams of a board with stones, for the games that have one.

use super::layout::draw_board;
use super::{Canvas, Colour, Font, Pos, Rect, Stone};

const PITCH: i32 = 19;
const RADIUS: i32 = 8;

/// A small board for a help page, by where its stones lie.
#[derive(Clone, Copy)]
pub enum Diagram {
    Crossings,
    Squares,
}

impl Diagram {
    /// A diagram painter. `X` and `O` are stones, `#` is a black one picked out, and `*` a place
    /// to look at. The table's own marks are `!` forbidden, `+` legal, `[` best, `x` a bad move,
    /// and digits for a line that Black begins.
    pub fn draw(self, canvas: &mut Canvas, top: Pos, rows: &[&str]) -> i32 {
        let columns = rows.first().map_or(0, |row| row.len()) as i32;
        let (width, height) = (columns * PITCH + 1, rows.len() as i32 * PITCH + 1);
        let board = Rect::sized(top.offset(-width / 2, 2), width, height);
        draw_board(canvas, board, Colour::Brown);

        let first_line = match self {
            Self::Crossings => PITCH / 2 + 1,
            Self::Squares => PITCH,
        };
        for x in (board.x0 + first_line..board.x1).step_by(PITCH as usize) {
            canvas.fill(Rect { x0: x, x1: x, ..board }, Colour::Black);
        }
        for y in (board.y0 + first_line..board.y1).step_by(PITCH as usize) {
            canvas.fill(Rect { y0: y, y1: y, ..board }, Colour::Black);
        }
        let first = board.top_left().offset(PITCH / 2 + 1, PITCH / 2 + 1);
        for (row, symbols) in (0..).zip(rows) {
            for (column, symbol) in (0..).zip(symbols.chars()) {
                draw_symbol(canvas, first.offset(column * PITCH, row * PITCH), symbol);
            }
        }
        height + 4
    }
}

fn draw_symbol(canvas: &mut Canvas, at: Pos, symbol: char) {
    match symbol {
        'X' => canvas.stone(Stone::Black, at, RADIUS),
        'O' => canvas.stone(Stone::White, at, RADIUS),
        '#' => {
            canvas.stone(Stone::Black, at, RADIUS);
            canvas.ring(at, RADIUS + 1, 2, Colour::Yellow);
        }
        '*' => canvas.ring(at, RADIUS - 2, 2, Colour::LightGreen),
        '+' => {
            canvas.ring(at.offset(1, 1), 3, 2, Colour::Black);
            canvas.ring(at, 3, 2, Colour::Yellow);
        }
        '!' => {
            canvas.disc(at, RADIUS - 1, Colour::White);
            canvas.disc(at, RADIUS - 2, Colour::Red);
            canvas.thick_line(at.offset(-4, 0), at.offset(4, 0), Colour::White);
        }
        '[' => canvas.brackets(Rect::around(at, RADIUS + 1), 6, Colour::LightGreen),
        'x' => {
            canvas.stone(Stone::Black, at, RADIUS);
            for dy in [-4, 4] {
                canvas.thick_line(at.offset(-4, -dy), at.offset(4, dy), Colour::LightRed);
            }
        }
        '1'..='9' => {
            let mut colours = [Colour::White, Colour::Black];
            colours.rotate_left(symbol as usize % 2);
            canvas.disc(at, RADIUS, Colour::LightGreen);
            canvas.disc(at, RADIUS - 1, colours[0]);
            canvas.centred_text(Font::Normal, at, symbol, colours[1]);
        }
        _ => {}
    }
}
