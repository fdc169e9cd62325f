//! The help page of One Stroke.

use super::art::{self, Line};
use crate::games::stroke::rules::Board;
use crate::screens::Help;
use crate::screens::cell_art::Lattice;
use crate::ui::layout::draw_board;
use crate::ui::{Canvas, Colour, Pos};

pub const HELP: Help =
    Help { english: include_str!("en.txt"), chinese: include_str!("zh.txt"), diagram };

/// `X` is blocked and `.` is open. The line runs through the small letters, in their order.
fn diagram(canvas: &mut Canvas, top: Pos, rows: &[&str]) -> i32 {
    let (lattice, mut symbols) = Lattice::of_diagram(rows, 30, top.offset(0, 8));
    symbols.retain(|&(_, symbol)| symbol != 'X');
    symbols.sort_by_key(|&(_, symbol)| symbol);
    let board = Board { size: lattice.size, free: symbols.iter().map(|it| it.0).collect() };
    let (open, line) = symbols.split_at(symbols.partition_point(|&(_, symbol)| symbol == '.'));
    draw_board(canvas, lattice.area.grown(6), Colour::Brown);
    art::draw_grid(canvas, lattice, &board);
    art::draw_open(canvas, lattice, open.iter().map(|it| it.0));
    let beads = line.iter().map(|it| lattice.centre(it.0)).collect();
    Line { beads, full: board.circles(), spoilt_from: line.len(), wave: 1.0 }.draw(canvas, lattice);
    lattice.area.height() + 16
}
