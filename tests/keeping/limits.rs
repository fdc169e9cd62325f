//! What is too large is refused, for its cause.

use crate::console::{folder_with, run};
use crate::reading::{read_one, told};
use black_and_white_world::model::{NodeId, Note};
use black_and_white_world::records::{Format, Output, Record};

const MB: usize = 1 << 20;

#[test]
fn each_limit_is_named() {
    let nested = |depth| format!("(;GM[4]{}{})", "(;C[]".repeat(depth), ")".repeat(depth));
    assert_eq!(told(nested(999)), "Gomoku");
    assert_eq!(told(nested(1000)), "line 1: variations are nested more than 1000 deep");
    assert_eq!(told("(".repeat(1001)), told(nested(1000)));
    assert_eq!(told(format!("<database>{}", "<a>".repeat(1000))), told(nested(1000)));
    assert_eq!(told(vec![0; 128 * MB + 1]), "it is larger than the limit of 128 MB");
    assert!(told("{[C5]".repeat(2_000_001)).contains("more than the limit of 2000000 games"));
    for head in ["Piskvorky 15x15, 0:0, 0\n8,8,0\n", "(;GM[Othello]", "{[C5]"] {
        let long = format!("{head}{}", "XX[y]\n".repeat(MB / 5));
        assert_eq!(told(long), "line 1: the game is longer than the limit of 1 MB");
    }
    let game = "h8 i9\n";
    assert_eq!(
        told(format!("{game}{}", "word ".repeat(MB / 4))),
        "line 2: the line is longer than the limit of 1 MB"
    );
    assert!(
        told(format!("{game}{}", "word\n".repeat(MB / 4))).contains("1 MB of text holds no move")
    );
}

#[test]
fn junk_is_refused_by_its_start() {
    let mut rng = fastrand::Rng::with_seed(1);
    let printable = |_| if rng.u8(..60) == 0 { b'\n' } else { rng.u8(b'*'..=b'Z') };
    let junk: Vec<u8> = (0..2 * MB).map(printable).collect();
    assert!(told(junk).starts_with("most of its first megabyte is not games (game "));
    let late = format!("{}h8 i9", "word\n".repeat(MB / 4));
    assert_eq!(told(late), "it holds no Reversi or Gomoku moves");
}

#[test]
fn junk_is_refused_as_a_puzzle_before_it_is_decoded() {
    let folder = folder_with(&"é".repeat(4 * MB + 1));
    for command in ["curling solve", "stroke count in.txt"] {
        let (is_success, _, errors) = run(folder.path(), command);
        assert!(!is_success && errors.contains("more than the limit of 8 MB"), "{errors}");
    }
}

#[test]
fn what_would_not_open_again_is_not_written() {
    // The foul that nobody claimed gets a cross, which is one mark too many once it is written.
    let marks: String = (0..500_000).map(|number| format!("[{number}]")).collect();
    let moves = ";B[hh];W[aa];B[ih];W[ac];B[jg];W[ae];B[jf];W[ag];B[jh];W[ai]";
    let folder = folder_with(&format!("(;GM[4]RU[Renju]XX{marks}{moves})"));
    std::fs::write(folder.path().join("old.sgf"), "precious").unwrap();
    for command in ["convert in.txt old.sgf", "review in.txt --out old.sgf"] {
        let (is_done, _, errors) = run(folder.path(), command);
        let cause = "old.sgf: it would not open again whole, since the game passes the limit of";
        assert!(!is_done && errors.contains(cause), "{errors}");
        assert_eq!(std::fs::read(folder.path().join("old.sgf")).unwrap(), b"precious");
    }
}

#[test]
fn too_many_marks_or_bytes_are_not_written() {
    let marks = (0..=500_000).map(|number| ("XX".into(), number.to_string())).collect();
    for (note, cause) in [
        (Note { comment: String::new(), properties: marks }, "500000 marks"),
        (Note { comment: "x".repeat(128 * MB), properties: Vec::new() }, "limit of 128 MB"),
    ] {
        let Record::Gomoku(mut game) = read_one("h8 i9") else { panic!() };
        *game.tree.note_mut(NodeId::ROOT) = note;
        let error = Output::new(Format::Sgf, 1).add(&Record::Gomoku(game)).unwrap_err().to_string();
        assert!(
            error.starts_with("it would not open again whole") && error.ends_with(cause),
            "{error}"
        );
    }
}
