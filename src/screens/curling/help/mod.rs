//! The help page of Curling.

use super::art;
use crate::games::grid::Direction;
use crate::screens::Help;
use crate::screens::cell_art::Lattice;
use crate::ui::{Canvas, Colour, Pos};

pub const HELP: Help =
    Help { english: include_str!("en.txt"), chinese: include_str!("zh.txt"), diagram };

/// `#` is a block, `*` one that shatters, `o` the stone, `>` where it slides to, `G` the goal.
fn diagram(canvas: &mut Canvas, top: Pos, rows: &[&str]) -> i32 {
    let (lattice, symbols) = Lattice::of_diagram(rows, 28, top.offset(0, 3));
    art::draw_ice(canvas, lattice);
    let mut stone = None;
    for (cell, symbol) in symbols {
        let centre = lattice.centre(cell);
        match (symbol, stone) {
            ('#', _) => canvas.sprite(&art::block(lattice), lattice.square(cell).top_left()),
            ('*', _) => art::draw_shards(canvas, lattice, centre, Direction::Right, 0.08),
            ('G', _) => art::draw_goal(canvas, lattice, centre),
            ('>', Some(stone)) => art::draw_track(canvas, lattice, [stone, centre], Colour::Yellow),
            ('o', _) => art::draw_stone(canvas, *stone.insert(centre), 11.5, 0.0),
            _ => {}
        }
    }
    lattice.area.height() + 11
}
