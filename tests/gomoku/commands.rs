use crate::{FOULS, answers, run};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
fn fouls_finds_every_known_set_exactly() {
    let expected = FOULS.lines().map(|line| line.split(';').nth(1).unwrap().trim());
    let expected: Vec<_> = expected.map(|set| if set.is_empty() { "none" } else { set }).collect();
    assert_eq!(answers(&["fouls"], FOULS), expected);
}

#[test]
fn a_move_list_reads_the_same_however_it_is_typed() {
    let input = "\u{feff}D3, O15, E3, O13, F4, O11, F5, O9\r\n\r\n; a note\r\n\
        d3o15e3o13f4o11f5o9\n1. d3 2. o15 3.e3 o13\tf4 o11 ｆ５ o9";
    assert_eq!(answers(&["fouls", "-"], input), ["f3"; 3]);
}

#[test]
fn solve_prints_a_win_only_where_there_is_one() {
    let input = "h8 g8 i8 a1 j8 a3 k8 a5\nh8 a1 i8 a3 j8 a5 k8\nh8 a1 i8 a3 j8 a5 k8 a7 l8\na1";
    let expected = ["win l8 1", "unknown", "unknown", "unknown"];
    assert_eq!(answers(&["solve", "--time-ms", "0"], input), expected);
    let overline = "c8 a1 d8 a3 e8 a5 g8 o1 h8 o3";
    assert_eq!(answers(&["solve", "--time-ms", "0"], overline), ["win f8 1"]);
    assert_ne!(answers(&["solve", "--time-ms", "0", "--rule", "standard"], overline), ["win f8 1"]);
}

#[test]
fn a_bad_move_list_is_refused_with_its_line_and_cause() {
    for (arguments, line, cause) in [
        (&["solve"][..], "h8 h8", "move 2, h8, is illegal: the point is taken"),
        (&["solve"], "h8 p1", "move 2, p1, is illegal: the point is off the board"),
        (&["solve"], "h8 ii9", "\"ii9\" is not a move"),
        (&["solve"], "h8 a1 i8 a3 j8 a5 k8 a7 l8 a9", "move 10, a9, is illegal: the game is over"),
        (&["solve", "--rule", "renju"], "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8 a11", "an overline"),
        (&["fouls"], "h8 h8", "h8 holds two stones"),
        (&["fouls"], "h8 7", "\"7\" is not a move"),
        (&["fouls"], "3. j10", "move 2 is missing"),
        (&["fouls"], "reversi f5 d6", "Reversi, not of Gomoku"),
        (&["fouls"], &"h8".repeat(600_000), "longer than the limit of 1 MB"),
    ] {
        let output = run(arguments, format!("h8\n{line}\n"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert!(message.contains("standard input, line 2") && message.contains(cause), "{message}");
    }
}

#[test]
fn titles_labels_and_numbers_mean_what_they_do_in_any_record() {
    let input = "Fouls, sheet 2\n=====\nGame 1: d3-o15-e3-o13-f4-o11-f5-o9\n\
        gomoku black=d3e3f4f5\n[Event \"Club\"]\n1. d3 o15 2. e3 o13\n3. f4 o11 4. f5 o9 1-0";
    assert_eq!(answers(&["fouls"], input), ["f3", "f3", "none", "f3"]);
    let utf_16: Vec<_> =
        format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answers(&["fouls"], utf_16), answers(&["fouls"], input));

    let overline = "c8 a1 d8 a3 e8 a5 g8 o1 h8 o3";
    let solve =
        |rule: &[&str], input: &str| answers(&[&["solve", "--time-ms", "0"], rule].concat(), input);
    assert_ne!(solve(&[], &format!("Rule: standard\n{overline}")), ["win f8 1"]);
    assert_eq!(solve(&["--rule", "freestyle"], &format!("standard {overline}")), ["win f8 1"]);
    let late = run(&["solve", "--time-ms", "0"], format!("{overline}\nRule: standard"));
    assert!(!late.status.success() && String::from_utf8_lossy(&late.stderr).contains("--rule"));
    assert!(!run(&["fouls"], "Only a title").status.success());
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let solved = format!("XO{} X", "-".repeat(62));
    for (command, line, answer) in [
        ("gomoku fouls", "h8", "none"),
        ("gomoku solve", "h8 g8 i8 a1 j8 a3 k8 a5", "win l8 1"),
        ("reversi solve", &solved, "c1 +64"),
    ] {
        let mut child = Command::new(env!("CARGO_BIN_EXE_bww-cli"));
        let child = child.args(command.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = child.spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..2 {
            writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
            assert!(output.next().unwrap().unwrap().starts_with(answer), "{command}");
        }
        assert!(child.wait().unwrap().success());
    }
}
