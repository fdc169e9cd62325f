//! PlayOK, RIF, RenLib, Yixin, C5 and links.

use crate::reading::*;
use black_and_white_world::games::gomoku::rules::{Position, Rule};
use black_and_white_world::model::{Game, NodeId, Outcome, Rules, Side};
use black_and_white_world::records::{self, Record};
use encoding_rs::GBK;

#[track_caller]
fn gomoku(bytes: impl AsRef<[u8]>) -> Game<Position> {
    let Record::Gomoku(game) = read_one(bytes) else { panic!("it is Reversi") };
    game
}

/// Black, White, the winner and the rule.
fn about(game: &Game<Position>) -> (&str, &str, Option<Outcome>, Rule) {
    let outcome = game.ending().map(|it| it.outcome);
    (&game.details.black, &game.details.white, outcome, game.tree.start().rule())
}

const WHITE_WINS: Option<Outcome> = Some(Outcome::Win(Side::White));
const BLACK_WINS: Option<Outcome> = Some(Outcome::Win(Side::Black));

fn playok(moves: &str) -> String {
    format!("[Site \"PlayOK\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n[Result \"1-0\"]\n\n{moves} 1-0")
}

#[test]
fn playok_gives_the_colours_to_the_seats_that_took_them() {
    let kept = ("Ann", "Bob", BLACK_WINS, Rule::Freestyle);
    let swapped = ("Bob", "Ann", WHITE_WINS, Rule::Freestyle);
    for (moves, stones, seats) in [
        ("1. d3 c5 2. e4 white 3. -- f6 4. g7 b2", "d3 c5 e4 f6 g7 b2", kept),
        ("1. d3 c5\n2. e4 black\n3. f6 g7\n4. b2", "d3 c5 e4 f6 g7 b2", swapped),
        ("1. d3 c5 2. e4 black", "d3 c5 e4", swapped),
        ("1. d3 c5 2. e4 f6 3. -- g7 4. black b2", "d3 c5 e4 f6 g7 b2", kept),
    ] {
        assert_eq!(told(playok(moves)), format!("Gomoku {stones}"));
        assert_eq!(about(&gomoku(playok(moves))), seats, "{moves}");
        assert_eq!(told(moves), format!("Gomoku {stones}"), "without its tags");
    }
    assert_eq!(told(playok("1. f5 d6 2. c3 White resigns")), "Reversi f5 d6 c3");
    assert_eq!(told(playok("1. d3 c5 2. e4 black 4. f6 g7")), "line 6: move 4 is missing");
}

#[test]
fn playok_renju_plays_only_the_fifth_move_that_was_chosen() {
    let opening = "1. h8 -- 2. h9 -- 3. h6 white 4. -- i9 5. g9 -- 6. i7";
    let game = gomoku(playok(&format!("{opening} g9 7. -- j8")));
    assert_eq!((about(&game).3, game.details.imposed), (Rule::Renju, 3));
    assert_eq!(told(playok(&format!("{opening} g9 7. -- j8"))), "Gomoku h8 h9 h6 i9 g9 j8");
    assert_eq!(told(playok(opening)), "Gomoku h8 h9 h6 i9");
    assert!(told(playok(&format!("{opening} a1"))).contains("not one of the two fifth moves"));
}

const RIF: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<database>
<rules><rule id="1" name="Taraguchi-10"><info>Swaps & more</info></rule><rule id="7" name="Gomoku - Swap2"/></rules>
<players><player id="4" name="Ann" surname="O&apos;Neil"/><player id="9" name="Bob" surname=""/></players>
<tournaments><tournament id="2" name="Cup" year="2019" start="2019-08-03"/></tournaments>
<games>
<game id="1" tournament="2" rule="1" black="9" white="4" bresult="0" alt="j7"><move>h8 h9 h6</move><info>Time &lt; 1</info></game>
<game id="2" rule="7" black="4" white="9" bresult="0.5"><move>
b2 c3</move></game>
<game id="3" rule="1"><move>h8 h8</move></game>
<game id="4" rule="1"><move></move></game>
</games>
</database>"#;

#[test]
fn rif_gives_each_game_its_rule_names_and_result() {
    assert_eq!(
        told(RIF),
        "Gomoku h8 h9 h6 | Gomoku b2 c3 | game 3, line 10: move 2, h8, is illegal: the point is taken | Gomoku"
    );
    let games = read_all(RIF);
    let [Ok(Record::Gomoku(first)), Ok(Record::Gomoku(second)), ..] = &games[..] else { panic!() };
    assert_eq!(about(first), ("Bob", "Ann O'Neil", WHITE_WINS, Rule::Renju));
    assert_eq!([&first.details.event, &first.details.date], ["Cup", "2019-08-03"]);
    assert_eq!(first.tree.note(NodeId::ROOT).comment, "Time < 1");
    assert_eq!(about(second), ("Ann O'Neil", "Bob", Some(Outcome::Draw), Rule::Standard));
}

#[test]
fn a_rif_file_that_is_cut_anywhere_says_so_and_invents_no_move() {
    for end in RIF.find("<game id=\"2").unwrap()..RIF.find("c3</move></game>").unwrap() + 15 {
        let games = read_all(&RIF[..end]);
        assert!(matches!(games[..], [Ok(_), Err(_)]), "{}", &RIF[..end]);
    }
}

pub fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], nodes].concat()
}

#[test]
fn renlib_gives_its_whole_tree_with_comments_and_labels() {
    // h8, with i9 j10 and h9 after it. h9 has a label, and g9 is only a label.
    let comment = [&GBK.encode("花月\u{8}黑方必胜").0[..], b"\0"].concat();
    let nodes =
        [b"\0\0\x78\x08", &comment[..], b"\x69\x80\x5a\x40\x68\xc1\0\x01A\0\x67\x43\0\x01B\0"];
    let game = gomoku(library(&nodes.concat()));
    let tree = &game.tree;
    let moves: Vec<_> = tree.nodes(NodeId::ROOT).filter_map(|it| tree.last_move(it)).collect();
    assert_eq!(format!("{moves:?} {:?}", game.moves()), "[h8, i9, j10, h9] [h8, i9, j10]");
    let note = tree.note(tree.children(NodeId::ROOT)[0]);
    assert_eq!((&*note.comment, tree.start().rule()), ("花月\n黑方必胜", Rule::Renju));
    assert_eq!(note.properties.iter().map(|it| &*it.1).collect::<Vec<_>>(), ["hg:A", "gg:B"]);
}

#[test]
fn yixin_counts_rows_first_from_the_top_and_keeps_to_its_count() {
    assert_told(&[
        ("15\r\n15\r\n2\r\n0 1\r\n14 7\r\n", "Gomoku b15 h1"),
        ("Saved game\n20\n20\n1\n0\t19", "Gomoku t20"),
        ("15\n15\n0\n", "Gomoku"),
        ("15\n15\n3\n7 7\n6 8\n", "line 5: the record breaks off before the game's end"),
        (
            "15\n15\n1\n7 7\n6 8\n",
            "line 5: \"6 8\" is not among the moves, of which the third line counts 1",
        ),
        ("15\n20\n1\n7 7\n", "line 2: \"20\" is not the size of a square board"),
    ]);
}

#[test]
fn c5_is_read_in_gbk_with_its_marks() {
    let text =
        "{[C5][东队][西队;}][后手胜][2017.07.29 14:00 重庆][杯];B(J,10)MARK[1];W(L,10);B（h，8）}";
    let game = gomoku(GBK.encode(text).0);
    assert_eq!(about(&game), ("东队", "西队;}", WHITE_WINS, Rule::Renju));
    assert_eq!(format!("{:?} {}", game.moves(), game.details.date), "[j10, l10, h8] 2017-07-29");
    assert_told(&[
        (
            "{[C5][a][b];B(H,8)}\n{[C5];B(A,1);W(A,1",
            "Gomoku h8 | game 2, line 2: the record breaks off before the game's end",
        ),
        ("{[C5];B(H,8);B(H,9)}", "line 1: move 2, h9, is illegal: it is White's turn"),
        ("{[C5];B(H,8)W(H,9)}", "line 1: \"B(H,8)W(H,9)\" is not a move such as B(H,8)"),
    ]);
}

#[test]
fn a_link_gives_the_position_that_it_holds() {
    assert_told(&[
        ("Look at <https://gomocalc.com/#/h8g7f6>, it is lost", "Gomoku h8 g7 f6"),
        (
            "https://renju-note.com/#gid:5,g:H8G7F6,c:2,p:A1\nwww.gomocalc.com/#/a1",
            "Gomoku h8 g7 f6 | Gomoku a1",
        ),
        ("From https://example.org/a1?v=b2c3#d4\nh8 i9", "Gomoku h8 i9"),
        ("https://gomocalc.com/#/h8g7f", "line 1: \"f\" is not a move"),
    ]);
    assert!(told("https://example.org/game/5").contains("this link holds no moves"));
    let game = gomoku("https://renju-note.com/#g%3AG7%2Co%3Ai%2Cb%3AH8H9%2Cw%3AA1");
    let start = game.tree.start();
    assert_eq!((start.rule(), start.stones(), start.turn()), (Rule::Renju, 3, Side::White));
}

#[test]
fn a_rule_is_assumed_only_where_gomoku_names_none() {
    let is_assumed =
        |bytes: &[u8]| records::read(bytes).unwrap().read(0, None).unwrap().is_rule_assumed;
    for text in ["h8 i9", "(;GM[4];B[hh])", "(;GM[4]RU[House];B[hh])", "15\n15\n1\n7 7\n"] {
        assert!(is_assumed(text.as_bytes()), "{text}");
    }
    assert!(is_assumed(&library(b"\x78\x40")));
    for text in ["freestyle h8 i9", "(;GM[4]RU[0];B[hh])", "Renju club\nh8 i9", "reversi f5", RIF] {
        assert!(!is_assumed(text.as_bytes()), "{text}");
    }
}
