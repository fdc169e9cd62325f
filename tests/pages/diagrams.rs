//! The diagrams, held to the rules that they teach.

use black_and_white_world::games::gomoku::rules::{self as gomoku, Foul, Point, Rule, Size};
use black_and_white_world::games::reversi::rules::{self as reversi, Bitboard, Square};
use black_and_white_world::model::{Rules, Side};
use black_and_white_world::screens::help::chapters;
use black_and_white_world::words::Language;

/// The column and row of each of `symbols` in the diagram with this caption.
fn places(caption: &str, symbols: &str) -> Vec<(u8, u8)> {
    let pages = chapters(Language::English).into_iter().flatten();
    let diagram = pages.flat_map(|page| page.diagrams).find(|d| d.caption == caption).unwrap();
    let mut places = Vec::new();
    for (row, text) in (0..).zip(diagram.rows) {
        let found = (0..).zip(text.chars()).filter(|&(_, c)| symbols.contains(c));
        places.extend(found.map(|(column, _)| (column, row)));
    }
    places
}

fn points(caption: &str, symbols: &str) -> Vec<Point> {
    places(caption, symbols).into_iter().map(|(x, y)| Point::new(x + 3, y + 3).unwrap()).collect()
}

fn renju(caption: &str) -> gomoku::Position {
    let stones = [("X", Side::Black), ("O", Side::White)].into_iter().flat_map(|(symbol, side)| {
        points(caption, symbol).into_iter().map(move |point| (point, side))
    });
    gomoku::Position::from_stones(
        Size::STANDARD,
        Rule::Renju,
        &stones.collect::<Vec<_>>(),
        Side::Black,
    )
    .unwrap()
}

fn squares(caption: &str, symbols: &str) -> Bitboard {
    Bitboard(places(caption, symbols).into_iter().map(|(x, y)| 1 << (8 * y + x)).sum())
}

fn reversi(caption: &str, turn: Side) -> reversi::Position {
    reversi::Position::from_discs(squares(caption, "X"), squares(caption, "O"), turn).unwrap()
}

#[test]
fn each_sign_is_the_foul_that_its_caption_names() {
    for (caption, foul) in [
        ("Double three", Foul::DoubleThree),
        ("Double four", Foul::DoubleFour),
        ("Overline", Foul::Overline),
    ] {
        let (position, signs) = (renju(caption), points(caption, "!"));
        assert_eq!(position.fouls(), signs);
        assert_eq!(position.foul(signs[0]), Some(foul));
    }
    assert_eq!(renju("A four and a three").fouls(), []);
}

#[test]
fn the_reversi_move_flips_the_discs_that_are_picked_out() {
    let (before, after) = ("Black plays here...", "...and flips 4 discs");
    let (column, row) = places(before, "*")[0];
    let flips = reversi(before, Side::Black).flips(Square::new(column, row).unwrap());
    assert_eq!((flips, flips.len()), (squares(after, "#"), 4));
}

#[test]
fn the_rings_are_the_legal_moves_and_the_pass_is_forced() {
    let start = "Black's first moves";
    assert_eq!(reversi(start, Side::Black).moves(), squares(start, "+"));
    assert!(reversi("White must pass", Side::White).forced_pass().is_some());
}
