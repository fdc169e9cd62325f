//! Moves as people type them.

use crate::reading::*;
use black_and_white_world::games::reversi::rules::Move;
use black_and_white_world::model::{Outcome, Rules, Side};
use black_and_white_world::records::{self, Fault, Format, GameKind, Record};

const TIGER: &str = "Reversi f5 d6 c3 d3 c4 f4 f6 f3";
const CROSS: &str = "Gomoku h8 i9 j10 g7";

#[test]
fn reversi_reads_however_it_is_typed() {
    let spellings = [
        "f5d6c3d3c4f4f6f3",
        "F5 D6 C3 D3 C4 F4 F6 F3\r\n",
        "f5, d6, c3, d3, c4, f4, f6, f3.",
        "f5-d6-c3-d3 – c4 — f4→f6>f3",
        "f5;d6;c3;d3;c4;f4;f6;f3;",
        "1.f5 2.d6 3.c3 4.d3 5.c4 6.f4 7.f6 8.f3",
        "1. f5 d6\n2. c3 d3\n\n3. c4 f4\n4. f6 f3 34-30",
        "1 f5 d6 2 c3 d3 3 c4 f4 4 f6 f3",
        "1) f5! d6?! (1... f6 (1... f4)) 2) c3 {the\nTiger, e6} d3 $1 c4 f4 f6 f3 *",
        "1. f5\n1... d6\n2. c3 d3 c4 f4 f6 f3",
        "f5d6c3d3\nc4f4f6f3",
        "f5\nd6\nc3\nd3\nc4\nf4\nf6\nf3\n",
        "Round B2, Ann 3d v Bob, 2021-06-26\n=====\nf5d6c3d3c4f4f6f3\nAnn wins 34-30",
        "Game 1: f5d6c3d3c4f4f6f3 ; a6 was better",
        "# a1\nMoves: f5d6c3d3c4f4f6f3 # a2",
        "\u{feff}对局\nｆ５　ｄ６，Ｃ３、d3c4f4f6f３",
        "[\"f5\",\"d6\",\"c3\",\"d3\",\"c4\",\"f4\",\"f6\",\"f3\"]",
    ];
    assert_told(&spellings.map(|text| (text, TIGER)));
}

#[test]
fn gomoku_reads_however_it_is_typed() {
    let spellings = [
        "h8i9j10g7",
        "1.H8 2.I9 3.J10 4.G7",
        "黑h8 白i9 黑j10 白g7",
        "Move 1: h8\nMove 2: i9\nMove 3: j10\nMove 4: g7",
        "1. h8 i9\nPage two\n2. j10 g7 White resigns",
        "My standard game\nｈ８ｉ９ｊ１０ｇ７",
        "gomoku\n1. h8 i9\n2. j10 g7",
        "h8i9j10g7 ; 7 g14",
        "Black vs White\nGame #3: h8i9j10g7",
        "#1 h8 #2 i9 #3 j10 #4 g7",
    ];
    assert_told(&spellings.map(|text| (text, CROSS)));
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    let Record::Reversi(game) = read_one(WITH_PASS) else { panic!() };
    let moves = game.tree.moves_and_passes(game.tree.main_end());
    assert_eq!((moves.len(), moves[8]), (11, Move::Pass));
    for pass in ["pass", "PA", "ps", "--"] {
        let written = WITH_PASS.replace("h6", &format!("h6 {pass}"));
        for text in [written.replace(' ', ""), written] {
            assert_eq!(read_one(text), Record::Reversi(game.clone()));
        }
    }
}

#[test]
fn what_could_be_either_game_is_asked_about() {
    for (text, likely) in [
        ("f5d6c3", GameKind::Reversi),
        ("f5 d6 a1", GameKind::Reversi),
        ("d4 e5", GameKind::Gomoku),
    ] {
        let games = records::read(text.as_bytes()).unwrap();
        assert_eq!(games.main_line(0, None).unwrap_err().fault, Fault::EitherGame { likely });
        assert_eq!(games.main_line(0, Some(GameKind::Gomoku)).unwrap().kind(), GameKind::Gomoku);
    }
    assert_told(&[
        ("Othello club night\nf5d6c3", "Reversi f5 d6 c3"),
        ("gomoku f5 d6 c3", "Gomoku f5 d6 c3"),
        ("h8 h7 g7", "Gomoku h8 h7 g7"),
        ("a1a2b1b2c1c2d1d2e1", "Gomoku a1 a2 b1 b2 c1 c2 d1 d2 e1"),
        ("Gomoku or Reversi?\nf5", "line 2: these moves could be Reversi or Gomoku"),
    ]);
}

#[test]
fn a_slip_is_refused_and_never_skipped() {
    assert_told(&[
        ("f5d6c3d3c4f4f6f3\na1", "line 2: move 9, a1, is illegal: it flips no discs"),
        ("f5d6c3d3c4f4f6f3i9", "line 1: move 9, i9, is illegal: the square is off the board"),
        ("f5 d6 f5", "line 1: move 3, f5, is illegal: the square is taken"),
        ("f5 pass", "line 1: move 2, pass, is illegal: there is a move to play"),
        ("h8\ni9\nh8", "line 3: move 3, h8, is illegal: the point is taken"),
        ("h8 p16", "line 1: move 2, p16, is illegal: the point is off the board of 15x15"),
        ("h8 i0", "line 1: move 2, i0, is illegal: the point is off the board of 15x15"),
        (
            "renju c8a1d8a3e8a5g8a7h8a9f8a11",
            "line 1: move 11, f8, is illegal: renju forbids an overline",
        ),
        ("h8a1i8a2j8a3k8a4l8a5", "line 1: move 10, a5, is illegal: the game is over"),
        (
            "Rule: renju\nc8a1d8a3e8a5g8a7h8a9f8a11",
            "line 2: move 11, f8, is illegal: renju forbids an overline",
        ),
        ("Black: h8 i9", "line 1: move 2, i9, is illegal: it is White's turn"),
        ("h8 ii9 j10", "line 1: \"ii9\" is not a move"),
        ("hh8\ni9", "line 1: \"hh8\" is not a move"),
        ("h8\ni9\nj", "line 3: \"j\" is not a move"),
        ("h8\ni9\nthen j10", "line 3: \"then\" is not a move"),
        ("h8 9 j10", "line 1: \"9\" is not a move, or the next move's number"),
        ("h8 i9\n10", "line 2: \"10\" is not a move, or the next move's number"),
        ("1. h8  3. j10\n2. i9  4. g7", "line 2: \"2\" is not a move, or the next move's number"),
        ("h8 {i9 j10", "line 1: \"{i9 j10\" is not closed"),
        ("Dear Ann,\nsee you at 8.", "it holds no Reversi or Gomoku moves"),
        ("", "it holds no Reversi or Gomoku moves"),
    ]);
}

#[test]
fn a_text_may_hold_many_games() {
    let listed = "Gomoku h8 i9 j10 | Gomoku h8 i9 j9 | Gomoku f5 d6 h8 i9";
    let two = "Gomoku h8 i9 j10 | Gomoku h8 g7 f6";
    assert_told(&[
        ("h8i9j10\nh8g7f6", two),
        ("h8i9j10\n\nh8g7f6\n", two),
        ("h8 i9\nj10\n\nh8 g7\nf6", two),
        ("1. h8 i9\n2. j10\n1. h8 g7\n2. f6", two),
        ("1. h8 i9 j10\n2. h8 g7 f6", two),
        ("First game\nh8 i9 j10\nSecond game\nh8 g7 f6", two),
        ("Game 1: h8i9j10\nGame 2: g9g10g11", "Gomoku h8 i9 j10 | Gomoku g9 g10 g11"),
        ("reversi\nreversi f5\ngomoku f5\ngomoku", "Reversi | Reversi f5 | Gomoku f5 | Gomoku"),
        ("h8i9j10\nh8i9j9\nf5d6h8i9\nf5d6c3", &format!("{listed} | Gomoku f5 d6 c3")),
        ("Gomoku, 20x20\nt20s19r18\nt20a1a2", "Gomoku t20 s19 r18 | Gomoku t20 a1 a2"),
        (
            "h8i9j10\nh8g7g7\nh8g9g10",
            "Gomoku h8 i9 j10 | game 2, line 2: move 3, g7, is illegal: the point is taken \
             | Gomoku h8 g9 g10",
        ),
    ]);
}

#[test]
fn pgn_gives_names_and_results() {
    let text = "[Event \"Club\"]\n[Date \"2021.6.??\"]\n[Date \"0.0.0\"]\n\
        [Black \"Ann \\\"(;B[aa])\\\"\"]\n[White \"Bob \\\\ c4\"]\n[Result \"30-34\"]\n\n\
        1. F5 D6\n2. C3 {resigns} 0-1\n\n[Event \"?\"]\n*\n[Event \"?\"] 1. d3 a1";
    let games = read_all(text);
    let about = games[0].as_ref().unwrap().details();
    assert_eq!([&about.black, &about.white], ["Ann \"(;B[aa])\"", "Bob \\ c4"]);
    assert_eq!([&about.event, &about.date], ["Club", "2021-06"]);
    assert_eq!(
        games[0].as_ref().unwrap().ending().map(|it| it.outcome),
        Some(Outcome::Win(Side::White))
    );
    assert_eq!(
        told(text),
        "Reversi f5 d6 c3 | Reversi | game 3, line 13: move 2, a1, is illegal: it flips no discs"
    );
}

#[test]
fn a_game_may_begin_from_a_set_position() {
    let board = format!("OX{} O", "-".repeat(62));
    let fen = "[FEN \"8/8/8/8/8/8/8/Pp6 w - - 0 1\"]\n1. c1";
    for text in [format!("{board};C1"), format!("reversi {board}\nc1"), fen.into()] {
        let Record::Reversi(game) = read_one(text) else { panic!() };
        assert_eq!((game.tree.start().to_string(), game.moves().len()), (board.clone(), 1));
    }
    assert_eq!(told(format!("{board}; C1:+64;\n{board}; C1:+64;")), "Reversi | Reversi");
}

#[test]
fn play_past_six_in_a_row_means_the_standard_rule() {
    let Record::Gomoku(game) = read_one("h8a1i8a3j8a5l8a7m8a9k8a11") else { panic!() };
    assert_eq!(game.tree.start().rule().to_string(), "Standard");
}

#[test]
fn a_gap_in_the_numbers_is_a_missing_move() {
    assert_told(&[
        ("1. h8\n2. i9\n4. k11\n5. l3", "line 3: move 3 is missing"),
        ("1. h8 3. j10", "line 1: move 2 is missing"),
        ("1. h8 i9\n2. j10\n3. k11 l3", "line 3: move 4 is missing"),
        ("1. h8 i9 2. j10 -- 3. k11 l3", "line 1: move 4 is missing"),
        ("2. i9 3. j10", "line 1: move 1 is missing"),
        ("1. h8 2. j10 k11 3. l3 m4", "line 1: \"3\" is not a move, or the next move's number"),
        ("reversi 1. f5 2. d6 4. d3", "line 1: move 3 is missing"),
        ("1. h8 i9 j10\n2. g7", CROSS),
        ("7) 1. h8 1... i9 2. j10 2... g7", CROSS),
        ("gomoku black=a1 turn=white 12... h8 13. i9 j10 14. g7", CROSS),
    ]);
    let unwritten_pass = "1. f5 f6 2. d3 g5 3. h5 h4 4. f7 h6 5. e7 6. d7";
    assert_eq!(told(unwritten_pass), format!("Reversi {WITH_PASS}"));
}

#[test]
fn numbered_moves_go_on_after_a_semicolon_and_others_are_not_dropped_in_silence() {
    let spellings =
        ["1. h8 i9 ; 2. j10 g7", "1. h8 i9 ; 2) j10 g7 ; a fine move", "h8i9j10g7 ; 3. a1 is bad"];
    assert_told(&spellings.map(|text| (text, CROSS)));
    let caveat = |text: &str| records::read(text).unwrap().read(0, None).unwrap().caveat;
    assert!(caveat("h8 i9 ; j10 g7").is_some() && caveat("h8 i9 ; j10 was better").is_none());
}

#[test]
fn a_rule_counts_wherever_it_is_stated() {
    for (text, rules) in [
        ("Position: h8i9\nRule: Renju", "Renju"),
        ("h8 i9 standard", "Standard"),
        ("h8 i9 ; renju", "Renju"),
        ("Game 1: standard h8 i9", "Standard"),
        ("h8i9\n\nThe rules were standard.\n", "Standard"),
        ("h8i9\n规则：有禁手", "Renju"),
        ("[Rule \"Soosyrv-8\"]\n1. h8 i9", "Renju"),
        ("Caro's standard opening\nh8i9", "Freestyle"),
        ("Renju club night\nh8i9", "Renju"),
        ("Renju club night\ng8a1h8a3i9a5i10a7i8a9", "Freestyle"),
        ("h8i9\nRule: Renju\nh8g7\nRule: Standard", "Renju Standard"),
        ("h8i9\nRule: Renju\n\nh8g7", "Renju Freestyle"),
        ("Rule: Renju\nh8i9\nRule: Standard\nh8g7", "Renju Standard"),
        ("h8i9\n\nRule: Renju\nh8g7", "Freestyle Renju"),
    ] {
        let rule = |game| match game {
            Ok(Record::Gomoku(game)) => game.tree.start().rule().to_string(),
            other => format!("{other:?}"),
        };
        assert_eq!(
            read_all(text).into_iter().map(rule).collect::<Vec<_>>().join(" "),
            rules,
            "{text}"
        );
    }
}

#[test]
fn a_foul_as_the_last_move_is_played_and_loses() {
    let record = read_one("renju g8a1h8a3i9a5i10a7i8");
    assert_eq!(record.squares().len(), 9);
    assert_eq!(record.ending().map(|it| it.outcome), Some(Outcome::Win(Side::White)));
    for format in [Format::Text, Format::Psq, Format::Sgf] {
        let again = read_one(records::write(&record, format).unwrap());
        assert_eq!(
            (again.squares(), again.ending().map(|it| it.outcome)),
            (record.squares(), Some(Outcome::Win(Side::White)))
        );
    }
    assert!(records::write(&record, Format::Sgf).unwrap().contains("RE[W+F]"));
}

#[test]
fn a_finished_game_may_end_in_a_bare_result() {
    let (five, wipe_out) = ("h8 a1 i8 a2 j8 a3 k8 a4 l8", "d3 c3 b3 d2 e1 d6 d7 e3 f4");
    for result in [" 1", " -1", " 0", "\n1\n", " 64", ": +64 10"] {
        assert_eq!(told(format!("{five}{result}")), format!("Gomoku {five}"));
        assert_eq!(told(format!("{wipe_out}{result}")), format!("Reversi {wipe_out}"));
    }
    assert_eq!(told("+f5-d6+c3-d3+c4-f4+f6-f3: -02 10"), TIGER);
    assert_eq!(told("h8 i9 1"), "line 1: \"1\" is not a move, or the next move's number");
}

#[test]
fn a_reversi_board_reads_in_rows_however_it_is_drawn() {
    // After f5, so that White is to move and a mirror would show.
    let rows = [
        "--------", "--------", "--------", "---OX---", "---XXX--", "--------", "--------",
        "--------",
    ];
    let draw = |row: &dyn Fn(usize, &str) -> String| -> Vec<String> {
        (1..).zip(rows).map(|(number, marks)| row(number, marks)).collect()
    };
    let spaced = |marks: &str| marks.chars().map(|c| format!(" {c}")).collect::<String>();
    let mut upside_down = draw(&|number, marks| format!("{number} |{marks}|\n"));
    upside_down.reverse();
    let framed = draw(&|number, marks| format!("{number}{} {number}\n", spaced(marks))).concat();
    for board in [
        rows.join("\n") + "\nO\n",
        rows.join("\r\n") + "\r\n\r\nWhite to move\r\n",
        rows.join("\n").replace('X', "B").replace('O', "W").replace('-', ".") + "\n",
        rows.concat().replace('X', "b").replace('O', "w") + " w ",
        format!("[8 {} O]", rows.join(" ").replace('X', "*")),
        format!("[8\n{}\nO]\n", rows.join("\n").replace('X', "*")),
        format!("A study\n  A B C D E F G H\n{framed}  A B C D E F G H\n"),
        upside_down.concat(),
    ] {
        for moves in ["", "d6 c3"] {
            let Record::Reversi(game) = read_one(format!("{board}{moves}")) else { panic!() };
            assert_eq!(game.tree.start().to_string(), rows.concat() + " O", "{board}");
            assert_eq!(game.moves().len(), moves.split_whitespace().count(), "{board}");
        }
    }
    let Record::Reversi(game) = read_one(rows.join("\n") + "\nc3") else { panic!() };
    assert_eq!(game.tree.start().turn(), Side::Black, "only Black can play c3");
    for wrong in [rows[1..].join("\n"), rows.join("\n") + "\n--------"] {
        assert!(told(wrong).ends_with("is not the start of a board with 8 rows of 8 squares"));
    }
}

#[test]
fn a_gomoku_board_reads_however_it_is_drawn() {
    let row = |number| {
        if number == 8 { ". . . . . . . X X O . . . . ." } else { ". . . . . . . . . . . . . . ." }
    };
    let draw = |edge: &str| -> String {
        (1..=15).rev().map(|number| format!("{number:2} {edge}{}{edge}\n", row(number))).collect()
    };
    let (plain, ruler) = (draw(""), format!("+{}+\n", "-".repeat(29)));
    let lettered = format!("{plain}   A B C D E F G H I J K L M N O\n");
    let stones = "15 white black:h8 black:i8 white:j8";
    let blacks_turn = "freestyle 15 black black:h8 black:i8 white:j8";
    for (board, start) in [
        (format!("Problem 12\n\n{lettered}"), format!("freestyle {stones}")),
        (format!("```\n{ruler}{}{ruler}```", draw("|")), format!("freestyle {stones}")),
        (
            plain.replace('.', "┼").replace('X', "●").replace('O', "○"),
            format!("freestyle {stones}"),
        ),
        (format!("renju\n{plain}"), format!("renju {stones}")),
        (format!("{plain}Black to play and win."), blacks_turn.into()),
        (format!("黑先胜\n{plain}"), blacks_turn.into()),
        (lettered.replace("X X O", "X . ."), "freestyle 15 white black:h8".into()),
    ] {
        let Record::Gomoku(game) = read_one(&board) else { panic!() };
        assert_eq!(game.tree.start().to_text(), start, "{board}");
    }
    let short = told(plain.replace("X X O", "X O"));
    assert!(
        short.contains("line 8") && short.ends_with("is 14 long, and the others are 15"),
        "{short}"
    );
    let cut = told(plain.split_once('\n').unwrap().1);
    assert!(cut.ends_with("has 14 rows of 15 points, and must be square"), "{cut}");
}
