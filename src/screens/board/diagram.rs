//! A position with its moves numbered, as a picture.

use super::look::Look;
use super::marks::draw_marks;
use super::widget::Board;
use crate::model::{NodeId, Tree};
use crate::ui::layout::BOARD;
use crate::ui::{Canvas, Colour, Pos};

pub fn diagram<R: Look>(tree: &Tree<R>, node: NodeId) -> Canvas {
    let (position, mut screen) = (tree.position(node), Canvas::screen());
    let board = Board::new(position);
    board.draw_table(&mut screen);
    board.draw_coordinates(&mut screen, None);
    board.draw_stones(&mut screen, position, 1.0);
    board.draw_win(&mut screen);
    board.draw_numbers(&mut screen, tree, node);
    draw_marks(&mut screen, position.grid(), tree.note(node));
    let area = BOARD.grown(2);
    let mut picture = Canvas::new(area.width(), area.height(), Colour::Black);
    picture.blit(&screen, Pos::new(-area.x0, -area.y0));
    picture
}
