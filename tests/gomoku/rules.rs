use crate::{after, diagram, point, points};
use black_and_white_world::games::gomoku::rules::*;
use black_and_white_world::model::Side::{self, *};
use black_and_white_world::model::{NodeId, Outcome, Rules, Tree};

#[test]
fn points_are_named_from_the_bottom_left() {
    assert_eq!(Point::new(7, 7), Some(point("H8")));
    assert_eq!(Point::new(8, 0).unwrap().to_string(), "i1");
    for point in Size::LARGE.points() {
        assert_eq!(point.to_string().parse(), Ok(point));
    }
    for name in ["", "h", "8", "h0", "h21", "u1", "h+8", "h-1", "é8", "h 8", "h888", "88"] {
        assert!(name.parse::<Point>().is_err(), "{name}");
    }
    assert_eq!((point("a1").offset(-1, 0), point("t20").offset(0, 1)), (None, None));
    assert_eq!([4, 5, 20, 21].map(|lines| Size::new(lines).is_some()), [false, true, true, false]);
}

#[test]
fn an_overline_is_judged_by_the_rule_and_the_side() {
    let row = "c8 d8 e8 g8 h8";
    for (rule, side, expected) in [
        (Rule::Freestyle, Black, Ok(Some(Outcome::Win(Black)))),
        (Rule::Freestyle, White, Ok(Some(Outcome::Win(White)))),
        (Rule::Standard, Black, Ok(None)),
        (Rule::Standard, White, Ok(None)),
        (Rule::Renju, Black, Err(Illegal::Foul(Foul::Overline))),
        (Rule::Renju, White, Ok(Some(Outcome::Win(White)))),
    ] {
        let (black, white) = if side == Black { (row, "") } else { ("", row) };
        let mut position = diagram(rule, black, white, side);
        assert_eq!(position.fouls().is_empty(), expected.is_ok(), "{rule} {side}");
        assert_eq!(position.play(point("f8")).map(|()| position.outcome()), expected);
    }
}

#[test]
fn a_refused_move_gives_its_reason_and_changes_nothing() {
    let mut position = after(Rule::Renju, "d3 o15 e3 o13 f4 o11 f5 o9");
    let before = position.clone();
    for (name, reason) in [
        ("f3", "renju forbids a double three"),
        ("d3", "the point is taken"),
        ("p1", "the point is off the board"),
    ] {
        assert_eq!(position.play(point(name)).unwrap_err().to_string(), reason);
        assert_eq!(position, before);
        assert!(!position.legal_moves().contains(&point(name)));
    }
    let in_one_line = diagram(Rule::Renju, "b4 d4 f4 h4", "", Black);
    assert_eq!(in_one_line.foul(point("e4")), Some(Foul::DoubleFour));
}

#[test]
fn a_five_wins_even_where_it_also_makes_a_foul() {
    let mut position = diagram(Rule::Renju, "d4 e5 g7 h8 f3 f4 f5 f7 f8", "", Black);
    assert_eq!(position.play(point("f6")), Ok(()));
    assert_eq!(position.winning_line(), Some(points("d4 e5 f6 g7 h8")));
    assert_eq!(position.play(point("a1")), Err(Illegal::GameOver));
    assert!(position.legal_moves().is_empty());
}

#[test]
fn threats_count_fours_and_open_threes() {
    let made =
        |black, white| diagram(Rule::Freestyle, black, white, Black).threats(point("h8"), Black);
    let threats = |fours, open_four, open_threes| Threats { fours, open_four, open_threes };
    assert_eq!(made("e8 f8 g8", ""), threats(1, true, 0));
    assert_eq!(made("e8 f8 g8 h9 h11", "d8"), threats(1, false, 1));
    assert_eq!(made("f8 g8", "d8 j8"), threats(0, false, 0), "no room for an open four");
    assert_eq!(made("e8 f8 g8", "h8"), Threats::default(), "the point is taken");
}

/// A full 6x6 board with no five, less `gap`, and with Black's stones in the rest of row 1.
fn nearly_full(gap: &str, rule: Rule) -> Position {
    let size = Size::new(6).unwrap();
    let colour = |point: Point| match point.row() {
        0 => Black,
        row => Side::BOTH[usize::from(point.column() / 2 + row) % 2],
    };
    let stones = size.points().filter(|&at| at != point(gap)).map(|at| (at, colour(at)));
    Position::from_stones(size, rule, &stones.collect::<Vec<_>>(), Black).unwrap()
}

#[test]
fn black_passes_when_only_fouls_are_left_and_a_full_board_is_drawn() {
    let tree = Tree::new(nearly_full("c1", Rule::Renju));
    let passed = tree.position(NodeId::ROOT);
    assert_eq!((tree.passer(NodeId::ROOT), passed.legal_moves()), (Some(Black), points("c1")));
    assert_eq!(passed.passed().unwrap().outcome(), Some(Outcome::Draw));
    let mut position = nearly_full("c1", Rule::Standard);
    assert_eq!(position.legal_moves(), points("c1"));
    position.play(point("c1")).unwrap();
    assert_eq!((position.outcome(), position.winning_line()), (Some(Outcome::Draw), None));
}

#[test]
fn an_impossible_diagram_is_refused() {
    let set = |stones: &[_]| Position::from_stones(Size::STANDARD, Rule::Freestyle, stones, Black);
    let (a1, p1) = (point("a1"), point("p1"));
    assert_eq!(set(&[(a1, Black), (a1, White)]), Err(BadSetup::Twice(a1)));
    assert_eq!(set(&[(p1, Black)]), Err(BadSetup::OffBoard(p1)));
    let rows =
        points("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2").into_iter().zip(Side::BOTH.into_iter().cycle());
    assert_eq!(set(&rows.collect::<Vec<_>>()), Err(BadSetup::TwoWinners));
}
