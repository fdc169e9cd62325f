//! `bww-cli moves` and `convert`.

use crate::console::{folder_with, run};
use crate::reading::WITH_PASS;
use std::fs;

#[test]
fn moves_prints_a_line_a_game_and_reports_the_bad_ones() {
    let folder = folder_with(&format!("reversi {WITH_PASS}\nreversi f5 a1\ngomoku H8I9\n"));
    let run = |arguments| run(folder.path(), arguments);
    let errors = "bww-cli: in.txt, game 2, line 2: move 2, a1, is illegal: it flips no discs\n\
        bww-cli: in.txt: 1 of 3 games could not be read\n";
    let games = format!("reversi {WITH_PASS}\ngomoku h8 i9\n");
    assert_eq!(run("moves in.txt"), (false, games, errors.into()));
    assert_eq!(run("moves - --game 3"), (true, "gomoku h8 i9\n".into(), String::new()));
    assert_eq!(
        run("moves in.txt --game 4").2,
        "bww-cli: in.txt: there is no game 4: the last is 3\n"
    );
    assert!(run("moves absent.sgf").2.starts_with("bww-cli: cannot read absent.sgf: "));
}

#[test]
fn moves_of_either_game_are_read_with_a_warning_or_as_told() {
    let folder = folder_with("f5d6c3");
    let (is_done, output, warning) = run(folder.path(), "moves");
    assert_eq!((is_done, output.as_str()), (true, "reversi f5 d6 c3\n"));
    assert!(warning.contains("could be Reversi or Gomoku") && warning.contains("--as gomoku"));
    let as_told = (true, "gomoku f5 d6 c3\n".into(), String::new());
    assert_eq!(run(folder.path(), "moves --as gomoku"), as_told);
}

#[test]
fn convert_writes_the_format_that_the_extension_names() {
    let games = "gomoku h8 i9\ngomoku h8 g7 f6\n";
    let folder = folder_with(games);
    let run = |arguments| run(folder.path(), arguments);
    assert!(run("convert - all.SGF").0 && run("convert all.SGF all.txt").0);
    assert_eq!(run("moves all.txt").1, games);
    assert!(run("convert in.txt one.psq").2.contains("choose with --game"));
    assert!(run("convert in.txt one.psq --game 2").0);
    assert_eq!(run("moves one.psq").1, "gomoku h8 g7 f6\n");
}

#[test]
fn a_conversion_that_fails_changes_no_file() {
    let folder = folder_with("h8 i9");
    fs::write(folder.path().join("old.ggf"), "precious").unwrap();
    for (out, cause) in [
        ("old.ggf", "cannot hold Gomoku"),
        ("new.doc", "must end in .sgf"),
        ("in.txt", "the file being read"),
        ("absent/new.sgf", "cannot write absent/new.sgf"),
    ] {
        let (is_done, _, error) = run(folder.path(), &format!("convert in.txt {out}"));
        assert!(!is_done && error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.ggf")).unwrap(), "precious");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn convert_says_what_it_leaves_out() {
    let said = |text: &str, out: &str| {
        let (is_done, _, errors) = run(folder_with(text).path(), &format!("convert in.txt {out}"));
        assert!(is_done, "{errors}");
        errors
    };
    let [plain, forked, marked] =
        ["(;GM[2];B[fe])", "(;GM[2](;B[fe])(;B[dc]))", "(;GM[2];B[fe]TR[aa])"];
    assert_eq!(
        said(&[plain, forked, marked].concat(), "a.ggf"),
        "bww-cli: a.ggf leaves out the variations and comments of 2 games; an .sgf file holds them\n"
    );
    assert!(said(forked, "a.txt").contains("leaves out the variations of 1 game;"));
    assert!(said("(;GM[4];B[hh]C[good])", "a.psq").contains("leaves out the comments of 1 game;"));
    assert!(said("h8 i9 (g7) j10", "a.sgf").contains("variations among these moves were not read"));
    for (text, out) in [(plain, "a.txt"), (forked, "a.sgf"), ("h8 (B) i9", "a.sgf")] {
        assert_eq!(said(text, out), "");
    }
}
