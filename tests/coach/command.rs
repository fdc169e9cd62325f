//! `bww-cli review`.

use crate::console::{self, folder_with};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// White leaves an open three at move 6.
const THREE: &str = "gomoku h8 h9 i8 i9 g8 a1 j8 f8 k8\n";

/// The output, or else the errors.
fn run(folder: &Path, arguments: &str) -> Result<String, String> {
    let (is_success, output, errors) = console::run(folder, arguments);
    if is_success { Ok(output) } else { Err(errors) }
}

fn rows(folder: &Path, file: &str) -> Vec<Value> {
    let output = run(folder, &format!("review {file} --json")).unwrap();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_a_row_for_every_move_with_the_reason_as_data() {
    let rows = rows(folder_with(THREE).path(), "-");
    assert_eq!(rows.len(), 9);
    let row = &rows[5];
    let wanted = json!({
        "game": 1, "move": 6, "side": "white", "played": "a1", "discs": null,
        "reason": "ignored-three", "marks": ["g8", "h8", "i8", "f8"],
    });
    wanted
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&row[key], value, "{key}"));
    assert!(row["grade"].is_string() && row["chance"] == 0.0 && row["line"][0] == row["best"]);
    assert_eq!(row["reply"].as_array().unwrap().len(), 3);
    assert_eq!((&rows[8]["grade"], &rows[8]["chance"]), (&Value::Null, &json!(1.0)));
}

#[test]
fn the_text_and_the_sgf_speak_the_language_asked_for_and_keep_the_game() {
    let folder = folder_with(THREE);
    let run = |arguments| run(folder.path(), arguments).unwrap();
    let page = run("review in.txt --lang zh --out out.sgf");
    assert!(page.contains("第 6 手，白方 a1") && page.contains("黑方有活三（圈出）"), "{page}");
    let sgf = fs::read_to_string(folder.path().join("out.sgf")).unwrap();
    assert!(sgf.contains("黑方有活三") && sgf.contains("CR[") && sgf.contains("BM["), "{sgf}");
    assert_eq!(run("moves out.sgf"), THREE);
    assert!(run("review out.sgf").contains("Black has an open three (ringed). After a1, "));
}

#[test]
fn reversi_rows_leave_passes_out_and_grade_every_gift_of_eight_discs() {
    let game = include_str!("data/late-losses.txt");
    let folder = folder_with(game);
    let rows = rows(folder.path(), "in.txt");
    let played: String = rows.iter().map(|row| row["played"].as_str().unwrap()).collect();
    assert_eq!(played, game.trim());
    assert!(rows.iter().all(|row| row["discs"].as_i64() < Some(8) || row["grade"].is_string()));
    assert_eq!(rows.iter().filter(|row| row["turning"] == true).count(), 1);
}

#[test]
fn stones_laid_down_in_no_time_are_not_graded_and_stay_imposed_in_sgf() {
    let psq = |times: [u32; 5]| {
        let points = ["1,1", "8,8", "1,15", "9,8", "15,1"];
        let moves = points.iter().zip(times).map(|(point, time)| format!("{point},{time}\n"));
        format!("Piskvorky 15x15, 11:11, 0\n{}", moves.collect::<String>())
    };
    let graded = |folder: &TempDir, file| -> Vec<_> {
        rows(folder.path(), file).iter().map(|row| row["grade"].is_string()).collect()
    };
    let folder = folder_with(&psq([0, 0, 0, 900, 800]));
    assert_eq!(graded(&folder, "in.txt")[..3], [false; 3]);
    run(folder.path(), "convert in.txt out.sgf").unwrap();
    assert_eq!(graded(&folder, "out.sgf")[..3], [false; 3]);
    // A file that keeps no times at all has imposed nothing.
    assert!(graded(&folder_with(&psq([0; 5])), "in.txt")[..3].contains(&true));
}

#[test]
fn a_file_that_cannot_hold_the_review_is_refused_before_the_work() {
    let folder = folder_with(THREE);
    let error = |arguments| run(folder.path(), arguments).unwrap_err();
    assert!(error("review in.txt --out out.psq").contains("only an .sgf file can hold"));
    assert!(error("review in.txt --out absent/out.sgf").contains("its folder does not exist"));
    assert!(error("review in.txt --game 2").contains("there is no game 2"));
    assert!(error("review in.txt --lang fr").contains("en, zh"));
}

#[test]
fn a_game_that_ends_on_a_foul_is_reviewed_to_its_end() {
    let folder = folder_with("renju g8 a1 h8 a3 i9 a5 i10 a7 i8");
    let rows = rows(folder.path(), "in.txt");
    assert_eq!((&rows[8]["reason"], &rows[8]["chance"]), (&json!("foul"), &json!(0.0)));
    assert!(rows[8]["text"].as_str().unwrap().starts_with("i8 is a double three, which Black"));
    assert!(run(folder.path(), "review in.txt --out out.sgf").is_ok());
}

#[test]
fn a_summary_is_for_the_player_named_at_the_level_given() {
    let moves = ";B[hh];W[ig];B[gh];W[ih];B[fh];W[if];B[eh];W[ie];B[dh]";
    let players = [("Al", "Lin Mei"), ("Al", "Bo"), ("Mei Lin", "Al")];
    let games = players.map(|(black, white)| format!("(;GM[4]PB[{black}]PW[{white}]{moves})"));
    let folder = folder_with(&games.concat());
    let summaries = |arguments: &str| -> Vec<_> {
        let output = run(folder.path(), &format!("review in.txt --summary {arguments}")).unwrap();
        let rows = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        rows.map(|row| json!([row["game"], row["side"], row["moments"], row["habit"]])).collect()
    };
    let (white, black) =
        (json!([1, "white", [8], "ignored-four"]), json!([3, "black", [7], "spent-four"]));
    assert_eq!(summaries("--player MEI --level novice"), [white.clone(), black.clone()]);
    assert_eq!(summaries("--player mei --side black --level 1"), [black]);
    assert_eq!(summaries("--game 1"), [white]);
    assert_eq!(summaries("--game 1 --side white --level club")[0][2], json!([6, 8]));
    let error = run(folder.path(), "review in.txt --summary --player Zed").unwrap_err();
    assert!(error.contains("nobody called \"Zed\""), "{error}");
    let page = run(folder.path(), "review in.txt --player Al --side black --level novice").unwrap();
    assert!(page.contains("The faults that come back\n  A four wasted: in 2 of 2\n"), "{page}");
}

#[test]
fn a_deep_review_searches_longer() {
    let folder = folder_with("gomoku h8");
    let [usual, deep] = ["in.txt", "in.txt --deep"].map(|it| rows(folder.path(), it).remove(0));
    assert_eq!(usual["best"], deep["best"]);
    assert_ne!((&usual["chance"], &usual["line"]), (&deep["chance"], &deep["line"]));
}
