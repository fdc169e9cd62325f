//! Puzzle books, score sheets, lists of openings, links, and renju's two older formats.

use crate::reading::{assert_told, read_all, read_one, told};
use black_and_white_world::games::gomoku::rules::Rule;
use black_and_white_world::model::{NodeId, Outcome, Rules, Side};
use black_and_white_world::records::{self, Format, Record};

fn sgf(record: &Record) -> String {
    records::write(record, Format::Sgf).unwrap()
}

/// A board of 9 lines with a black stone in this column of the third row, and a white one below.
fn board(column: usize) -> String {
    let row = |index| {
        let mut points = vec!['┼'; 9];
        points[column] =
            [(2, '●'), (3, '○')].iter().find(|it| it.0 == index).map_or('┼', |it| it.1);
        format!("{:02}{}\n", 9 - index, String::from_iter(points))
    };
    (0..9).map(row).collect::<String>() + "　ＡＢＣＤＥＦＧＨＩ\n"
}

fn stones_and_titles(text: &str) -> Vec<String> {
    let tell = |game: Result<Record, _>| match game {
        Ok(Record::Gomoku(game)) => {
            let title = game.tree.note(NodeId::ROOT).properties.first().map_or("", |it| &it.1);
            format!("{} {title}", game.tree.start().to_text())
        }
        other => format!("{}", other.unwrap_err()),
    };
    read_all(text).into_iter().map(tell).collect()
}

#[test]
fn each_board_of_a_book_is_a_game_with_its_own_title_and_turn() {
    let [first, second] = [board(1), board(2)];
    let expected = [
        "freestyle 9 black white:b6 black:b7 One 黒先",
        "freestyle 9 white white:c6 black:c7 Two 白先",
    ];
    for text in [
        format!("One 黒先\n{first}\nTwo 白先\n{second}"),
        format!("My book\n=======\n\nOne 黒先\n\n{first}Two 白先\n\n{second}"),
        format!("{first}\nOne 黒先\n\n{second}\nTwo 白先"),
        format!("One 黒先\n{first}Two 白先\n{second}").replace('\n', "\r\n\r\n"),
    ] {
        assert_eq!(stones_and_titles(&text), expected, "{text}");
    }
    let bare = |text: &str| text.replace("　ＡＢＣＤＥＦＧＨＩ\n", "");
    assert_eq!(
        read_all(bare(&[&*first, &second].repeat(200).concat())).iter().flatten().count(),
        400
    );
    let ruled = stones_and_titles(&format!("Rule: renju\n\nOne\n{first}\nTwo\n{second}"));
    assert!(ruled.iter().all(|it| it.starts_with("renju")), "{ruled:?}");
}

#[test]
fn a_board_with_a_wrong_row_is_refused_and_costs_no_other() {
    let book =
        |second: String| stones_and_titles(&format!("A\n{}B\n{second}C\n{}", board(0), board(4)));
    let games = book(board(1).replacen("05┼", "05", 1));
    assert_eq!(games[1], "game 2, line 17: this row of the board is 8 long, and the others are 9");
    assert_eq!((games.len(), &*games[2]), (3, "freestyle 9 black white:e6 black:e7 C"));
    let games = book(board(1).replacen("05┼", "05◎", 1));
    assert!(
        games[1].ends_with("the board has 4 rows of 9 points, and must be square"),
        "{games:?}"
    );
    let answered = format!("A\n{}h8 i9\n\nB\n{}", board(0), board(1));
    let games = records::read_text(&answered).unwrap();
    assert!((0..2).any(|index| games.read(index, None).unwrap().caveat.is_some()));
}

const SHEET: &str = "\
    .. .. .. .. .. .. .. ..\n.. .. .. .. .. .. .. ..\n.. .. 03 04 .. .. .. ..\n.. .. 05 () ## .. .. ..\n\
    .. .. .. ## () 01 .. ..\n.. .. .. 02 .. .. .. ..\n.. .. .. .. .. .. .. ..\n.. .. .. .. .. .. .. ..\n";

#[test]
fn a_score_sheet_is_read_however_it_is_ruled() {
    let tiger = "Reversi f5 d6 c3 d3 c4";
    let ruled = |(number, row): (usize, &str)| {
        format!(
            "{} |{}| {0}\n",
            number + 1,
            row.replace(' ', "|").replace("..", "  ").replace('0', " ")
        )
    };
    let ruled: String = SHEET.lines().enumerate().map(ruled).collect();
    assert_told(&[
        (SHEET, tiger),
        (&format!("Ann - Bob\n   A  B  C  D  E  F  G  H\n{ruled}\n 5-4"), tiger),
        (&SHEET.replace("..", "00").replace(' ', "\t"), tiger),
        (&SHEET.replace("..", "").replace(' ', ","), tiger),
        (
            &format!("Round 1\n{SHEET}\nRound 2\n{}", SHEET.replace("05", "..")),
            &format!("{tiger} | Reversi f5 d6 c3 d3"),
        ),
        (&SHEET.replace("04", ".."), "line 1: move 4 is missing"),
        (&SHEET.replace("04", "03"), "line 3: two squares have the number 3"),
        (
            &SHEET.replacen(".. ", "", 1),
            "line 1: this row of the board is 7 long, and the others are 8",
        ),
        (&SHEET[24..], "line 1: the score sheet has 7 rows, and must have 8"),
        (&SHEET.replace("03 04", "04 03"), "line 3: move 3, d3, is illegal: it flips no discs"),
    ]);
}

#[test]
fn a_list_of_openings_keeps_their_names() {
    assert_told(&[
        (
            "Openings\nC4c3      Diagonal\nC4e3F6e6F5\tLeader's Tiger\nC4c5",
            "Reversi c4 c3 | Reversi c4 e3 f6 e6 f5 | Reversi c4 c5",
        ),
        ("h8 h9 h10, 寒星\nh8 h9 i10, 溪月", "Gomoku h8 h9 h10 | Gomoku h8 h9 i10"),
        ("reversi:\nf5d6c3  Tiger", "Reversi f5 d6 c3"),
        (
            "f5d6c3 Tiger\nf5d6c5 Cat\nf5d6 xx c3 d3 Slip",
            "Reversi f5 d6 c3 | Reversi f5 d6 c5 | game 3, line 3: \"xx c3 d3 Slip\" is not a move, or the name of the line",
        ),
        // One game with a remark on each line is not a list.
        ("h8 i9 j8  good start\ng7 j10 k11  and then", "line 1: \"good\" is not a move"),
    ]);
    assert!(sgf(&read_one("f5d6c3d3c4f4c5b3c2   Fat [draw]")).contains("GN[Fat [draw\\]]"));
}

#[test]
fn links_of_hamlite_and_renju_portal_hold_games() {
    let start = "-------------------OX-----OOOOX---OOXXX---OXXXX-----X-X---------";
    assert_told(&[
        ("https://example.org/h/?a=1&amp;kifu=f5d6c3&start_move=2", "Reversi f5 d6 c3"),
        (&format!("https://example.org/?kifu=h8&start_board={start}%20O"), "Reversi h8"),
        (
            "https://example.org/?kifu=f5&start_board=--X",
            "line 1: \"--X\" is not a Reversi position",
        ),
        ("See renjuportal.com/board?mvs=7786A4.", "Gomoku h8 i9 k11"),
        ("https://v1.renjuportal.com/board/?mv=7786", "Gomoku h8 i9"),
        ("https://renjuportal.com/board?mvs=778", "line 1: \"8\" is not a move of two hex digits"),
    ]);
    assert!(told("https://example.org/?mv=7786").contains("this link holds no moves"));
}

#[test]
fn pos_is_told_by_its_length_and_is_not_taken_for_text() {
    assert_eq!(told([3, 0x70, 0x62, 0]), "Gomoku h8 i9 a15");
    let Record::Gomoku(game) = read_one([5, 0x70, 0x71, 0x6f, 0xf0, 0x72]) else { panic!() };
    assert_eq!(
        (game.tree.start().rule(), game.moves().len(), game.end().turn()),
        (Rule::Renju, 4, Side::White)
    );
    // Ten moves begin with the byte of an empty line.
    assert_eq!(told(b"\npbr~TF_aqc"), "Gomoku h8 i9 j8 g7 j10 k11 f9 h9 i8 j9");
    assert_eq!(told("\nh8i9j7k6l5"), "Gomoku h8 i9 j7 k6 l5");
    assert!(read_all([3, 0x70, 0x62]).iter().all(Result::is_err));
}

#[test]
fn bdt_has_names_a_result_the_fifths_and_a_comment() {
    let record = read_one("2020,Cup, final=[Ann,Bob,-,8899A877AABB,J7,R,Sharp, [short]]\r\n");
    let about = record.details();
    assert_eq!(
        [&*about.black, &about.white, &about.event, &about.date],
        ["Ann", "Bob", "Cup, final", "2020"]
    );
    assert_eq!(record.ending().unwrap().outcome, Outcome::Win(Side::White));
    for part in ["RU[Renju]", "SW[R]", "C[Sharp, [short\\]]", "LB[jf:A][ii:B]"] {
        assert!(sgf(&record).contains(part), "{part} in {}", sgf(&record));
    }
    assert_told(&[
        ("Games\n,=[,,,88,,,]\n\n,=[,,=,88990077,,,]", "Gomoku h8 | Gomoku h8 i9 g7"),
        (
            ",=[,,,88,,,]\n,=[,,,889",
            "Gomoku h8 | game 2, line 2: the record breaks off before the game's end",
        ),
        (
            ",=[,,,88,,,]\n,=[,,,88G1,,,]",
            "Gomoku h8 | game 2, line 2: \"G1\" is not a move of two hex digits",
        ),
        (",=[,,,8808,,,]", "line 1: move 2, 08, is illegal: the point is off the board of 15x15"),
    ]);
}
