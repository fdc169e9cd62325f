//! The help page of Snake.

use super::art::{self, Mood, Snake};
use crate::games::grid::Direction;
use crate::screens::Help;
use crate::screens::cell_art::Lattice;
use crate::ui::{Canvas, Pos};

pub const HELP: Help =
    Help { english: include_str!("en.txt"), chinese: include_str!("zh.txt"), diagram };

const WALL: i32 = 10;

/// `*` is food. The snake runs through the small letters from `a`, its head; `A` is a dead head.
fn diagram(canvas: &mut Canvas, top: Pos, rows: &[&str]) -> i32 {
    let (lattice, mut symbols) = Lattice::of_diagram(rows, art::PITCH, top.offset(0, WALL));
    art::draw_field(canvas, lattice.area.grown(WALL), lattice);
    let food = symbols.iter().find(|it| it.1 == '*').map(|it| lattice.centre(it.0));
    food.into_iter().for_each(|centre| art::draw_apple(canvas, centre, 1.0));
    symbols.retain(|it| it.1.is_ascii_alphabetic());
    symbols.sort_by_key(|it| it.1);
    if let [(head, symbol), (neck, _), ..] = symbols[..] {
        Snake {
            spine: symbols.iter().map(|it| lattice.centre(it.0)).collect(),
            facing: neck.direction_to(head).unwrap_or(Direction::Right),
            mood: if symbol == 'A' { Mood::Dead } else { Mood::Hungry },
            watching: food,
        }
        .draw(canvas);
    }
    lattice.area.height() + 2 * WALL
}
