//! A position with its moves numbered, as a picture.

use super::look::Look;
use super::marks::draw_marks;
use super::widget::{Board, colour_of};
use crate::model::{NodeId, Tree};
use crate::ui::layout::BOARD;
use crate::ui::{Canvas, Colour, Font, Pos};

const RIM: i32 = 4;

pub fn diagram<R: Look>(tree: &Tree<R>, node: NodeId) -> Canvas {
    let (position, mut screen) = (tree.position(node), Canvas::screen());
    let board = Board::new(position);
    board.draw_table(&mut screen);
    board.draw_coordinates(&mut screen, None);
    board.draw_stones(&mut screen, position, 1.0);
    board.draw_win(&mut screen);
    if R::HAS_NUMBERS {
        board.draw_numbers(&mut screen, tree, node);
    } else {
        draw_numbers_as_played(&mut screen, &board, tree, node);
    }
    draw_marks(&mut screen, position.grid(), tree.note(node));
    let area = BOARD.grown(2);
    let mut picture = Canvas::new(area.width(), area.height(), Colour::Black);
    picture.blit(&screen, Pos::new(-area.x0, -area.y0));
    picture
}

/// Each number stands on the colour of the side that played it. A disc that has since changed
/// hands keeps a rim of its last owner's, so the picture is still the position.
fn draw_numbers_as_played<R: Look>(
    canvas: &mut Canvas,
    board: &Board<R>,
    tree: &Tree<R>,
    end: NodeId,
) {
    let radius = tree.position(end).grid().radius - RIM;
    for node in tree.ancestry(end) {
        let Some((mv, side)) = tree.last_move(node).zip(tree.mover(node)) else { continue };
        let Some(centre) = board.centre(mv) else { continue };
        if board.stone(mv) != Some(side) {
            canvas.disc(centre, radius, colour_of(side));
        }
        canvas.centred_text(Font::Normal, centre, tree.number(node), colour_of(side.other()));
    }
}
