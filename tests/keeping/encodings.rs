//! Text however it was saved.

use crate::console::{folder_with, run};
use crate::foreign::library;
use crate::reading::*;
use black_and_white_world::records;
use black_and_white_world::words::text;
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use std::fs;

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn black(bytes: impl Into<Vec<u8>>, chosen: Option<&'static Encoding>) -> String {
    let games = records::read_in(bytes.into(), chosen).unwrap();
    games.main_line(0, None).unwrap().details().black.clone()
}

/// Runs `command` on a file called `in.txt` of these bytes.
fn run_on(bytes: impl AsRef<[u8]>, command: &str) -> (bool, String, String) {
    let folder = folder_with("");
    fs::write(folder.path().join("in.txt"), bytes).unwrap();
    let (is_done, output, errors) = run(folder.path(), command);
    (is_done, fs::read_to_string(folder.path().join("out.sgf")).unwrap_or(output), errors)
}

#[test]
fn unicode_reads_by_its_mark_and_utf_8_without_one() {
    let saved = "\u{feff}Zoë 黑\r\nf5\rd6\n";
    let big = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [utf16(saved), big, saved.into(), saved[3..].into()] {
        assert_eq!(text::decode(bytes), "Zoë 黑\nf5\nd6\n");
    }
}

#[test]
fn an_encoding_that_is_not_declared_is_guessed_and_named() {
    // The second byte of the last character in Big5 and in Shift_JIS is a backslash.
    for (encoding, name, comment) in [
        (BIG5, "王志明", "黑棋在這裡的進攻沒有成功"),
        (SHIFT_JIS, "鈴木一郎", "ここから黒の勝ちが可能"),
        (EUC_KR, "박민수", "흑이 여기서 이길 수 있습니다"),
        (GBK, "张伟", "黑棋在这里的进攻没有成功"),
        (WINDOWS_1252, "José Müller", "Une belle défense à gauche"),
    ] {
        let text = format!("(;GM[4]PB[{name}];B[hh]C[{comment}];W[ig])");
        let (is_done, sgf, errors) = run_on(encoding.encode(&text).0, "convert in.txt out.sgf");
        let kept = [format!("PB[{name}]"), format!("C[{comment}];W[ig]")];
        assert!(is_done && kept.iter().all(|it| sgf.contains(it)), "{sgf}");
        let guess = format!("in.txt: the encoding was guessed as {}; choose", encoding.name());
        assert!(errors.contains(&guess), "{errors}");
        assert_eq!(run_on(text, "moves"), (true, "gomoku h8 i9\n".into(), String::new()));
    }
}

#[test]
fn a_mark_comes_first_then_the_choice_and_then_what_is_declared() {
    let text = "(;GM[4]CA[gbk]PB[谢伟]PW[陆平];B[hh])";
    let gbk = GBK.encode(text).0;
    assert!(str::from_utf8(&gbk).is_ok());
    assert_eq!(run_on(&gbk, "moves").2, "");
    assert_eq!(black(gbk, None), "谢伟");
    assert_eq!(black(text, Some(UTF_8)), "谢伟");
    assert_eq!(black(format!("\u{feff}{text}"), Some(BIG5)), "谢伟");
    assert_eq!(black("(;GM[4]CA[UTF-16]PB[谢伟];B[hh])", None), "谢伟");
    let xml = "<?xml version='1.0' encoding='GBK'?><database><player id='1' name='谢伟'/>\
        <game id='1' black='1'/></database>";
    assert_eq!(black(GBK.encode(xml).0, None), "谢伟");
}

#[test]
fn a_name_declares_no_encoding() {
    assert_eq!(black("Piskvorky 15x15\n8,8,0\n黑;CA[gbk]\nBob\n", None), "黑;CA[gbk]");
    assert_eq!(black("(;GM[4]PB[黑]C[ORCA[gbk];B[hh])", None), "黑");
}

#[test]
fn bytes_that_do_not_fit_the_declared_encoding_are_reported() {
    let (_, moves, errors) = run_on(GBK.encode("(;GM[4]CA[UTF-8]PB[张三];B[hh])").0, "moves");
    assert!(moves == "gomoku h8\n" && errors.contains("not valid UTF-8; choose"), "{errors}");
    let joined = "(;GM[4]CA[gbk];B[hh])(;GM[4]CA[UTF-8]PB[张三];B[hh])";
    let errors = run_on(joined, "convert in.txt out.sgf").2;
    assert!(errors.contains("game 2: This game declares UTF-8, but its file was read as GBK"));
}

#[test]
fn a_wrong_encoding_that_swallows_a_move_is_refused() {
    let stale = "(;GM[4]CA[gbk]PB[本因坊];B[hh];W[ig])";
    let cause = "line 1: read as GBK, the text of PB runs on over a move; choose another encoding";
    assert_eq!(told(stale), cause);
    let marked = run_on(format!("\u{feff}{stale}"), "convert in.txt out.sgf");
    assert!(marked.1.contains("本因坊]\n;B[hh];W[ig]") && marked.2.is_empty(), "{marked:?}");
    let escaped = BIG5.encode("(;GM[4]CA[UTF-8];B[hh](;W[ig])(;W[aa]C[成功];B[bb]))").0;
    assert!(told(escaped).contains("read as UTF-8, the text of C runs on over a move"));
    assert_eq!(told(GBK.encode("(;GM[4]CA[gbk]C[试试 ;B[aa\\]];B[hh])").0), "Gomoku h8");
}

#[test]
fn every_reader_takes_an_encoding_and_refuses_an_unknown_one() {
    let position = format!("{}OX------XO{} X", "-".repeat(27), "X".repeat(27));
    for (command, text) in [
        ("moves in.txt", "黑h8 白i9"),
        ("opening in.txt", "黑h8 白h9 黑i9"),
        ("convert in.txt out.sgf", "黑h8 白i9"),
        ("review in.txt", "黑白棋\n[Black \"王\"]\n"),
        ("gomoku fouls", "黑h8 白i9"),
        ("gomoku solve --time-ms 500", "五子棋 h8 a1 i8 a3 j8 a5 k8 a7"),
        ("reversi solve", &position.replace('-', "Ｘ")),
        ("curling solve", "２ １\n３ ２"),
        ("stroke solve", "○○"),
        ("stroke count", "○○"),
    ] {
        let expected = run_on(text, command);
        assert!(expected.0 && !expected.1.is_empty(), "{command}: {expected:?}");
        for (label, bytes) in [("GB2312", GBK.encode(text).0.into()), ("utf-16le", utf16(text))] {
            assert_eq!(run_on(bytes, &format!("{command} --encoding {label}")), expected);
        }
        let (is_done, _, errors) = run_on(text, &format!("{command} --encoding klingon"));
        assert!(!is_done && errors.contains("klingon") && errors.contains("no encoding has that"));
    }
}

#[test]
fn puzzles_and_lines_name_a_guess_once() {
    let lines = GBK.encode("h8 i9 ; 黑棋在这里的进攻没有成功\n").0.repeat(2);
    let guess = "bww-cli: standard input, line 1: the encoding was guessed as GBK; \
        choose another with --encoding\n";
    assert_eq!(run_on(lines, "gomoku fouls"), (true, "none\nnone\n".into(), guess.into()));
    let board = GBK.encode("2 1\n3 2\n0 0\n这些题目来自学校的比赛").0;
    assert_eq!(run_on(board, "curling solve"), (true, "1\n".into(), guess.replace(", line 1", "")));
}

#[test]
fn utf_16_with_no_mark_is_refused_with_the_way_to_read_it() {
    assert!(told(utf16("(;GM[4];B[hh])")).contains("UTF-16 with no byte-order mark"));
}

#[test]
fn a_library_in_two_encodings_reads_in_the_one_that_is_chosen() {
    let nodes = [b"\x78\x08", &GBK.encode("黑方必胜").0[..], b"\0\0\x69\x48\xe9 \xe8\0"].concat();
    let (is_done, sgf, _) = run_on(library(&nodes), "convert in.txt out.sgf --encoding gbk");
    assert!(is_done && sgf.contains(";B[hh]C[黑方必胜];W[ig]"), "{sgf}");
}
