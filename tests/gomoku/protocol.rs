use crate::answers;
use std::collections::HashSet;

fn session(commands: &str) -> Vec<String> {
    answers(&["engine"], format!("INFO timeout_turn 0\n{commands}"))
}

fn board(own: &[&str], theirs: &[&str]) -> String {
    let lines = |points: &[&str], who| -> String {
        points.iter().map(|point| format!("{point},{who}\n")).collect()
    };
    format!("BOARD\n{}{}DONE\n", lines(own, 1), lines(theirs, 2))
}

#[test]
fn a_game_is_played_taken_back_and_started_again() {
    let lines = session("start 15\r\nBEGIN\r\n\r\nTAKEBACK 7,7\r\nTAKEBACK 7,7\r\nBEGIN\r\n");
    assert_eq!(lines, ["OK", "7,7", "OK", "ERROR 7,7 is empty", "7,7"]);
    let lines = session("RECTSTART 9,9\nBEGIN\nRESTART\nBEGIN\nABOUT\nEND\nBEGIN\n");
    assert_eq!(lines[..4], ["OK", "4,4", "OK", "4,4"]);
    assert!(lines[4].starts_with("name=\"Black and White World\"") && lines.len() == 5);
}

#[test]
fn points_count_from_the_top_left() {
    let position = board(&["9,9", "9,11", "3,12"], &["0,0", "1,0", "2,0", "3,0"]);
    assert_eq!(session(&format!("START 15\n{position}")), ["OK", "4,0"]);
}

#[test]
fn the_rule_decides_whether_an_overline_is_played() {
    let row = ["2,7", "3,7", "4,7", "6,7", "7,7"];
    let as_black = board(&row, &["0,0", "1,0", "2,0", "3,0", "14,14"]);
    let as_white = board(&row, &["0,0", "1,0", "2,0", "3,0", "14,14", "14,12"]);
    for (rule, position, expected) in
        [(0, &as_black, "5,7"), (1, &as_white, "4,0"), (4, &as_black, "4,0"), (4, &as_white, "5,7")]
    {
        assert_eq!(session(&format!("START 15\nINFO rule {rule}\n{position}")), ["OK", expected]);
    }
}

#[test]
fn a_bad_command_gets_a_message_and_the_game_goes_on() {
    for (command, answer) in [
        ("START 4", "ERROR the size must be 5 to 20"),
        ("START 300", "ERROR the size must be 5 to 20"),
        ("RECTSTART 15,20", "ERROR the board must be square"),
        ("TURN 15,0", "ERROR \"15,0\" is not a point"),
        ("TURN -1", "ERROR \"-1\" is not a point"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is taken"),
        ("BOARD\n1,1\n2,2,1\nDONE", "ERROR \"1\" is not a point"),
        ("BOARD\n1,1,3\nDONE", "ERROR \"1,1,3\" is not x,y,1 or x,y,2"),
        ("INFO timeout_turn soon", "MESSAGE TIMEOUT_TURN needs a number"),
        ("INFO rule 8\nBEGIN\nINFO rule 0", "ERROR the rule must be"),
        (
            "INFO rule 2\nTURN 7,7\nINFO rule 0",
            "ERROR the rule must be freestyle, standard or renju, and not a continuous",
        ),
        ("INFO rule 7\nBEGIN\nINFO rule 0", "ERROR the rule must be"),
        ("SWAP2BOARD\n7,7\nDONE", "ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 1"),
        ("SWAP2BOARD\n7,7\n8,7\n7,7\nDONE", "ERROR 7,7 is taken"),
        (&"A".repeat(2 << 20), "ERROR the line is longer than the limit of 1 MB"),
        (&"é".repeat(9_000), "UNKNOWN"),
    ] {
        let lines = session(&format!("START 15\n{command}\nBEGIN\n"));
        assert!(lines[1].starts_with(answer) && lines[2..] == ["7,7"], "{command}: {lines:?}");
    }
    assert_eq!(session("TURN 1,1"), ["ERROR START must come first"]);
    let won = board(&[], &["0,0", "1,0", "2,0", "3,0", "4,0"]);
    assert_eq!(session(&format!("START 15\n{won}")), ["OK", "ERROR the game is over"]);
}

#[test]
fn extreme_limits_still_give_a_move() {
    let limits = "INFO timeout_turn 99999999999999999999\nINFO time_left -5\nINFO max_memory 1";
    let lines = session(&format!("START 15\n{limits}\nINFO folder C:\\x y\nTURN 7,7\nTURN 7,7"));
    assert!(lines[1].split(',').all(|number| number.parse::<u8>().is_ok()), "{lines:?}");
    assert_eq!(lines[2..], ["ERROR 7,7 is taken"]);
}

#[test]
fn end_stops_a_search_that_has_a_day_to_think() {
    assert_eq!(session("START 15\nINFO timeout_turn 86400000\nTURN 0,0\nEND\n").len(), 2);
}

#[test]
fn nothing_is_said_to_info_until_the_manager_listens() {
    assert_eq!(session("START 15\nINFO timeout_turn soon\n"), ["OK"]);
}

#[test]
fn swap2_is_opened_with_three_stones_and_play_goes_on_with_either_colour() {
    for next in ["BEGIN", "TURN 0,0"] {
        let lines = session(&format!("START 15\nSWAP2BOARD\nDONE\n{next}"));
        let points: HashSet<_> = lines[1..].iter().flat_map(|line| line.split(' ')).collect();
        assert!(points.len() == 4 && points.iter().all(|it| it.contains(',')), "{lines:?}");
    }
}

#[test]
fn swap2_takes_the_colour_that_stands_better() {
    let answer = |stones: &str| {
        let stones = stones.replace(' ', "\n");
        let commands = format!("START 15\nINFO timeout_turn 200\nSWAP2BOARD\n{stones}\nDONE");
        session(&commands).remove(1)
    };
    assert_eq!(answer("7,7 0,0 8,7"), "SWAP");
    assert_eq!(answer("7,7 0,0 8,7 14,0 8,8"), "SWAP");
    for stones in ["0,0 7,7 14,14", "0,0 7,7 14,14 8,7 0,14"] {
        let answer = answer(stones);
        assert!(answer.split(',').filter(|it| it.parse::<u8>().is_ok()).count() == 2, "{answer}");
    }
}
