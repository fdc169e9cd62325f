//! Random RenLib libraries of any size.

use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::{Rules, Side};
use fastrand::Rng;

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
/// Moves are drawn from a square of this side, round the centre.
const SPREAD: u8 = 9;
const LONGEST_TAIL: usize = 12;

/// It has exactly so many `moves` from h8 on, as a proof has them: one for Black and up to fifty
/// for White. Each is labelled, and one in a hundred has a comment.
pub fn library(moves: usize) -> Vec<u8> {
    let (mut bytes, start) = (HEADER.to_vec(), Position::new(Size::STANDARD, Rule::Renju));
    add(&mut bytes, &start, Size::STANDARD.centre(), moves, false, &mut Rng::with_seed(1));
    bytes
}

/// Adds `mv`, and the rest of so many `moves` after it.
fn add(
    bytes: &mut Vec<u8>,
    before: &Position,
    mv: Point,
    moves: usize,
    has_sibling: bool,
    rng: &mut Rng,
) {
    let (position, rest) = (before.after(mv).unwrap(), moves - 1);
    let (has_comment, is_black) = (rng.u8(..100) == 0, before.turn() == Side::Black);
    let flags = [(has_sibling, 0x80), (rest == 0, 0x40), (has_comment, 0x08), (true, 0x01)];
    let flags = flags.iter().filter(|it| it.0).map(|it| it.1).sum();
    bytes.extend([16 * (14 - mv.row()) + mv.column() + 1, flags, 0, 1]);
    bytes.extend(if has_comment { &b"The only way to hold.\0"[..] } else { b"" });
    bytes.extend(if is_black { b"a\0" } else { b"c\0" });

    let width = if is_black { rest.div_ceil(LONGEST_TAIL).min(50) } else { rest.min(1) };
    let mut replies = Vec::new();
    while replies.len() < width {
        let [column, row] = [(); 2].map(|()| 7 - SPREAD / 2 + rng.u8(..SPREAD));
        let goes_on = |&it: &Point| position.after(it).is_ok_and(|it| it.outcome().is_none());
        replies.extend(Point::new(column, row).filter(|it| !replies.contains(it) && goes_on(it)));
    }
    for (index, reply) in replies.into_iter().enumerate() {
        add(bytes, &position, reply, (rest + index) / width, index + 1 < width, rng);
    }
}
