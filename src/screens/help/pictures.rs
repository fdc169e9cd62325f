//! The pictures of the general pages: parts of the screen in miniature.

use crate::model::Level;
use crate::teaching::Grade;
use crate::ui::{Bevel, Canvas, Colour, Diagram, Font, Pos, Rect, Stone, dither};
use crate::words::{Phrase, coordinates, phrase, verbatim};

const WIDTH: i32 = 172;

/// A diagram's one row names a picture. Any other diagram is a Gomoku board.
pub fn draw(canvas: &mut Canvas, top: Pos, rows: &[&str]) -> i32 {
    let (height, face, paint): (_, _, fn(&mut Canvas, Rect)) = match rows {
        ["opponents"] => (92, Colour::LightGrey, opponents),
        ["mouse"] => (140, Colour::Cyan, mouse),
        ["levels"] => (200, Colour::Blue, levels),
        ["chances"] => (58, Colour::Brown, chances),
        ["margins"] => (58, Colour::Brown, margins),
        ["graph"] => (76, Colour::Brown, graph),
        ["fork"] => (84, Colour::LightGrey, fork),
        ["mistakes"] => (42, Colour::LightGrey, mistakes),
        _ => return Diagram::Crossings.draw(canvas, top, rows),
    };
    let area = Rect::sized(top.offset(-WIDTH / 2, 2), WIDTH, height);
    crate::ui::layout::draw_board(canvas, area, face);
    canvas.clipped(area, |canvas| paint(canvas, area));
    height + 4
}

fn opponents(canvas: &mut Canvas, area: Rect) {
    for (dx, opponent) in [(-41, phrase!(second_player)), (41, phrase!(computer_player))] {
        let centre = area.centre().offset(dx, 0);
        let button = Rect::centred(centre, 68, 72);
        canvas.bevel(button, Bevel::RAISED);
        canvas.outline(button.grown(2), Colour::Black);
        let lines = [
            (Font::Double, -20, phrase!(first_player)),
            (Font::Normal, -1, phrase!(versus)),
            (Font::Double, 20, opponent),
        ];
        for (font, dy, text) in lines {
            canvas.centred_text(font, centre.offset(0, dy), text, Colour::Black);
        }
    }
}

fn mouse(canvas: &mut Canvas, area: Rect) {
    let centre = area.centre().offset(0, 10);
    // The body is a rounded box. This is below 1 inside it.
    let reach = |at: Pos| (at.x as f32 / 35.0).abs().powi(3) + (at.y as f32 / 51.0).abs().powi(3);
    for at in Rect::around(Pos::default(), 60).positions() {
        let is_edge =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&(x, y)| reach(at.offset(x, y)) > 1.0);
        let colour = if reach(at) > 1.0 {
            (reach(at.offset(-5, -4)) < 1.0 && (at.x + at.y) & 1 == 0).then_some(Colour::Black)
        } else if is_edge || at.y == -8 || (at.x == 0 && at.y < -8) {
            Some(Colour::Black)
        } else {
            let shade = 1.5 - 0.75 * reach(at.offset(7, 7));
            Some(dither(&Colour::GREYS[1..], shade.max(0.4), at))
        };
        colour.inspect(|&colour| canvas.set(centre.offset(at.x, at.y), colour));
    }
    for rise in 0..32 {
        let sway = 14.0 * (1.0 - (rise as f32 / 9.0).cos());
        canvas.disc(centre.offset(sway as i32, -52 - rise), 2, Colour::Black);
    }
    canvas.stone(Stone::Black, centre.offset(-16, -26), 9);
    let arrow = centre.offset(8, -26);
    canvas.arrowhead(arrow, (-1, 0), 8, Colour::Red);
    canvas.fill(Rect::sized(arrow.offset(8, -2), 10, 5), Colour::Red);
}

/// A pile of stones for each level.
fn levels(canvas: &mut Canvas, area: Rect) {
    for (rank, level) in (0..).zip(Level::NAMED) {
        let row = area.top_left().offset(8, 8 + 38 * rank);
        canvas.label(row.offset(0, 12), Phrase::from(level), Colour::Yellow);
        let shelf = Rect::sized(row.offset(60, 3), 19 * rank + 23, 25);
        canvas.panel(shelf, Colour::Brown, Bevel(Colour::White, Colour::Black));
        for index in 0..=rank {
            canvas.stone(Stone::Black, shelf.top_left().offset(11 + 19 * index, 12), 8);
        }
    }
}

fn chances(canvas: &mut Canvas, area: Rect) {
    Diagram::Crossings.draw(canvas, Pos::new(area.centre().x, area.y0 - 2), &["........."; 3]);
    let figures = [
        (-57, verbatim("W3"), Colour::Magenta),
        (0, verbatim(64), Colour::Blue),
        (57, verbatim(41), Colour::Blue),
    ];
    canvas.disc(area.centre().offset(-57, 0), 10, Colour::LightGreen);
    for (dx, text, face) in figures {
        canvas.disc(area.centre().offset(dx, 0), 8, face);
        canvas.centred_text(Font::Tiny, area.centre().offset(dx, 0), text, Colour::White);
    }
}

fn margins(canvas: &mut Canvas, area: Rect) {
    let cell = |column: i32| Rect::around(area.centre().offset(40 * column, 0), 20);
    for (column, row) in (-2..=2).flat_map(|column| [(column, -40), (column, 0), (column, 40)]) {
        canvas.outline(cell(column).offset(0, row), Colour::Black);
    }
    canvas.stone(Stone::White, area.centre(), 17);
    let exact = Rect::centred(cell(1).centre(), 31, 15);
    canvas.fill(exact, Colour::Blue);
    canvas.outline(exact, Colour::White);
    canvas.centred_text(Font::Normal, exact.centre(), "-2", Colour::White);
    canvas.centred_text(Font::Normal, cell(-1).centre(), "+4", Colour::White);
}

fn graph(canvas: &mut Canvas, area: Rect) {
    /// Black's chance of winning in per cent, at even steps.
    const CHANCES: [i32; 20] =
        [52, 55, 54, 58, 44, 46, 45, 68, 70, 74, 78, 85, 88, 36, 33, 30, 22, 14, 6, 2];
    const STEP: i32 = 9;
    let middle = area.centre().y;
    let point = |dx: i32| {
        let (index, part) = ((dx / STEP) as usize, dx % STEP);
        let (from, to) = (CHANCES[index], *CHANCES.get(index + 1).unwrap_or(&0));
        let chance = from + (to - from) * part / STEP;
        Pos::new(area.x0 + dx, middle - (chance - 50) * area.height() / 110)
    };
    for Pos { x, y } in (0..area.width()).map(point) {
        let colour = if y < middle { Colour::Black } else { Colour::White };
        canvas.fill(Rect::new(x, y.min(middle), x, y.max(middle)), colour);
    }
    canvas.fill(Rect { y0: middle, y1: middle, ..area }, Colour::Yellow);
    for (side, y) in [(Stone::Black, area.y0 + 9), (Stone::White, area.y1 - 9)] {
        canvas.stone(side, Pos::new(area.x0 + 9, y), 6);
    }
    for index in [4, 7, 13] {
        canvas.red_dot(point(index * STEP));
    }
    canvas.ring(point(13 * STEP), 7, 2, Colour::LightRed);
}

/// The move list, following the second of three moves that were tried at move 3.
fn fork(canvas: &mut Canvas, area: Rect) {
    let rows = [
        (1, "h8", Colour::LightGrey, Colour::Black),
        (2, "i9", Colour::LightGrey, Colour::Black),
        (3, "j10", Colour::White, Colour::Black),
        (3, "g9", Colour::LightGrey, Colour::Blue),
        (3, "i7", Colour::White, Colour::Blue),
        (4, "f10", Colour::Cyan, Colour::White),
    ];
    for (row, (number, mv, face, ink)) in (0..).zip(rows) {
        let at = area.top_left().offset(0, 14 * row);
        canvas.fill(Rect::sized(at, area.width(), 14), face);
        canvas.text(Font::Normal, at.offset(20, 3), format!("{number}  {}", coordinates(mv)), ink);
        let stone = if number % 2 == 1 { Stone::Black } else { Stone::White };
        canvas.stone(stone, at.offset(35, 6), 4);
        if number == 3 {
            canvas.fill(Rect::sized(at.offset(4, 6), 6, 2), Colour::Red);
        }
    }
    canvas.fill(Rect::sized(area.top_left().offset(4, 34), 2, 30), Colour::Red);
}

fn mistakes(canvas: &mut Canvas, area: Rect) {
    let rows = [
        (Stone::Black, " 5  g7", Grade::Slip, 14, Colour::Black),
        (Stone::White, " 8  j9", Grade::Mistake, 23, Colour::Black),
        (Stone::Black, "13  f6", Grade::Blunder, 52, Colour::Red),
    ];
    for (row, (stone, mv, grade, cost, ink)) in (0..).zip(rows) {
        let at = area.top_left().offset(8, 3 + 14 * row);
        canvas.text(Font::Normal, at, coordinates(mv), ink);
        canvas.text(Font::Normal, at.offset(56, 0), Phrase::from(grade), ink);
        canvas.text(Font::Normal, at.offset(120, 0), format!("-{cost}%"), ink);
        canvas.stone(stone, at.offset(23, 3), 4);
    }
}
