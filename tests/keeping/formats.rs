//! SGF, GGF, Piskvork and WTHOR, in the ways that real programs write them.

use crate::reading::*;
use black_and_white_world::games::gomoku::rules::Rule;
use black_and_white_world::host::DISK;
use black_and_white_world::model::{Cause, Ending, Outcome, Rules, Side};
use black_and_white_world::records::{self, Format, Record};
use std::fs;

const GGF_BOARD: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

#[test]
fn sgf_follows_the_main_line_with_rows_from_the_top() {
    assert_told(&[
        ("(;GM[4]SZ[15];B[aa];W[ho])", "Gomoku a15 h1"),
        ("(;GM[4]SZ[20];B[aa];W[tt];B[pa])", "Gomoku a20 t1 p20"),
        ("(;GM[5]FF[4];B[hh];W[ig])", "Gomoku h8 i9"),
        ("(;GM[1]SZ[15]KM[6.5];B[hh](;W[ih];B[aa])(;W[ig]))", "Gomoku h8 i8 a15"),
        ("Title\n( ;GaMe[4]C[\\];B[aa\\]) \\\\];b[HH];White[ig];B[];W[tt])", "Gomoku h8 i9"),
        ("(;GM[2];B[fe];W[df])", "Reversi f5 d6"),
        ("(;GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nB[f5];W[d6];)", "Reversi f5 d6"),
        ("(;GM[4];B[hh])(;GM[2];B[fe])", "Gomoku h8 | Reversi f5"),
    ]);
}

#[test]
fn sgf_gives_names_a_rule_and_a_set_position() {
    let text = "(;GM[4]RU[4]PB[A\\]n\\\nn\\\\]PW[Bob\n[2d]]DT[2021.06.26 10:00]RE[W+R]\
        AB[aa:bb]AW[oo];AE[aa];W[hh])";
    let Record::Gomoku(game) = read_one(text) else { panic!() };
    let about = &game.details;
    assert_eq!([&about.black, &about.white, &about.date], ["A]nn\\", "Bob [2d]", "2021-06-26"]);
    assert_eq!(
        game.result,
        Some(Ending { outcome: Outcome::Win(Side::White), cause: Cause::Resignation })
    );
    let start = game.tree.start();
    assert_eq!((start.rule(), start.stones(), start.turn()), (Rule::Renju, 4, Side::White));
    assert_eq!(start.at("b14".parse().unwrap()), Some(Side::Black));
}

#[test]
fn an_opening_rule_names_the_game_in_its_field_or_at_the_end_of_a_title() {
    let rule = |text: String| {
        let reading = records::read_text(&text).unwrap().read(0, None).unwrap();
        let Record::Gomoku(game) = reading.record else { panic!() };
        Some(game.tree.start().rule()).filter(|_| !reading.is_rule_assumed)
    };
    let renju =
        ["Soosõrv-8", "SOOSÕRV", "Sakata", "Jonsson", "RIF", "连珠", "連珠", "Taraguchi-10"];
    let others = [
        ("Gomoku - Swap 2", Some(Rule::Standard)),
        ("Freestyle swap2", Some(Rule::Freestyle)),
        ("无禁手连珠", Some(Rule::Freestyle)),
        ("Sheriff", None),
    ];
    for (name, expected) in renju.map(|it| (it, Some(Rule::Renju))).into_iter().chain(others) {
        for field in
            [format!("RU[{name}]"), format!("GN[A-B : {name}]"), format!("GN[A-B {name} rule]")]
        {
            assert_eq!(rule(format!("(;GM[4]{field};B[hh])")), expected, "{field}");
        }
        assert_eq!(rule(format!("Rule: {name}\nh8 i9")), expected, "{name}");
    }
    for title in ["Ando - Sakata", "Round 1: Sakata - Jonsson 1-0", "Renju club, Ann - Caro"] {
        assert_eq!(rule(format!("(;GM[4]GN[{title}];B[hh])")), None, "{title}");
    }
    assert_eq!(rule("(;GM[4]RU[0]GN[A : RIF rule];B[hh])".into()), Some(Rule::Freestyle));
}

#[test]
fn bad_sgf_is_refused_with_its_place() {
    assert_told(&[
        ("(;GM[4];B[hh]\n;W[hh])", "line 2: move 2, h8, is illegal: the point is taken"),
        ("(;GM[4];B[hh];B[ii])", "line 1: move 2, i7, is illegal: it is White's turn"),
        (
            "(;GM[4];B[hh];W[];B[ii])",
            "line 1: move 2, pass, is illegal: only the renju rule allows a pass",
        ),
        ("(;GM[4]RU[renju];B[hh];W[];B[ii])", "Gomoku h8 i7"),
        (
            "(;GM[4]RU[renju];B[hh];B[];B[ii])",
            "line 1: move 2, pass, is illegal: it is White's turn",
        ),
        (
            "(;GM[4]RU[renju];B[hh];W[];B[];W[ii])",
            "line 1: move 2, i7, is illegal: the game is over",
        ),
        ("(;GM[4]RU[renju]RE[B+R];B[hh];W[];B[];W[])", "Gomoku h8"),
        ("(;GM[4];B[hh];AB[ii])", "line 1: stones are set or removed in mid-game"),
        ("(;GM[4];B[hh];W[i", "line 1: the record breaks off before the game's end"),
        ("(;GM[4];B[hh]);W[ii])", "line 1: \";W[ii])\" is not within the game's brackets"),
        ("(;GM[4];B[hh];Wii])", "line 1: \"Wii\" is not a property"),
        ("(;GM[4];B[hh];[ii])", "line 1: \"[ii]\" is not part of a property"),
        ("(;GM[4]SZ[25])", "line 1: a board has from 5 to 20 lines, not 25"),
        ("(;GM[2]SZ[10])", "line 1: Reversi is played here on 8x8, not on 10x10"),
        ("(;GM[3];W[e2e4])", "line 1: GM[3] is neither Reversi nor Gomoku"),
        ("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])", "line 1: this looks like a game of Go"),
        (
            "(;GM[4];B[hh]\n(;GM[4];B[ii])",
            "game 1, line 1: the record breaks off before the game's end | Gomoku i7",
        ),
    ]);
}

#[test]
fn ggf_reads_with_times_passes_and_counts() {
    let moves = "B[F5//0.01]W[f6/2.39/0.01]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]B[PA]W[e7]B[d7]";
    let game =
        format!("(;GM[Othello]DT[945277754]PB[Ann\\]PW[Bob]RE[-64.00:r]{GGF_BOARD}{moves};)");
    for pass in ["B[PA]", "B[pass//1.5]", ""] {
        let record = read_one(format!("1 {}", game.replace("B[PA]", pass)));
        assert_eq!(record.squares().join(" "), WITH_PASS);
        let about = record.details();
        assert_eq!([&about.black, &about.white, &about.date], ["Ann\\", "Bob", "1999-12-15"]);
        assert_eq!(record.ending().map(|it| it.outcome), Some(Outcome::Win(Side::White)));
    }
    assert_told(&[
        ("(;GM[Othello]BO[10 ---- *];)", "line 1: \"10 ---- *\" is not a board of 8x8"),
        ("(;GM[Othello]TY[8a];)", "line 1: this is anti-Reversi, where fewer discs win"),
        (
            "1 (;GM[Othello]B[f5/\n2 (;GM[Othello]B[d3];)(;GM[Othello]B[c4];)",
            "game 1, line 1: the record breaks off before the game's end | Reversi d3 | Reversi c4",
        ),
    ]);
}

#[test]
fn psq_counts_from_one_at_the_top_left() {
    assert_told(&[
        ("Piskvorky 15x15, 11:11, 0\r\n1,1,0\r\n8,15,20\r\n-1\r\n", "Gomoku a15 h1"),
        ("My game\nPiskvorky 20x20, 0:0, 0\n\n20, 1\n1,20,5", "Gomoku t20 a1"),
        (
            "Piskvorky 20x15, 0:0, 0",
            "line 1: \"Piskvorky 20x15, 0:0, 0\" is not a header with a square board",
        ),
        ("Piskvorky 15x15\n8,8,0\n9,x,0\n7,7,0", "line 3: \"9,x,0\" is not a move such as 8,8,0"),
        ("Piskvorky 15x15\n8,8,0\n9,,7", "line 3: \"9,,7\" is not a move such as 8,8,0"),
        (
            "Piskvorky 15x15\n0,8,0",
            "line 2: move 1, 0,8,0, is illegal: the point is off the board of 15x15",
        ),
    ]);
    let text = "Piskvorky 15x15, 7:7, 1\n8,8,0\n5in1.exe\nother.zip\n-1\n1,Renju15_1\n";
    let Record::Gomoku(game) = read_one(text) else { panic!() };
    assert_eq!([&game.details.black, &game.details.white], ["other.zip", "5in1.exe"]);
    assert_eq!(game.tree.start().rule(), Rule::Renju);
}

#[test]
fn a_cut_psq_invents_no_move_and_caro_is_not_taken_for_freestyle() {
    let start = "Piskvorky 20x20, 7:7, 0\r\n10,10,456\r\n";
    let told = |rest: &str| told(format!("{start}{rest}"));
    for last in ["8,1", "8,1\n", "8,", "8"] {
        assert!(told(last).starts_with("line 3: "), "{last}: {}", told(last));
    }
    assert_eq!(told("8,1"), "line 3: the last line, 8,1, is cut short");
    assert_eq!([told("8,12,5"), told("8,12\r\n-1")], ["Gomoku j11 h9"; 2]);
    assert_eq!(told("a.exe\nb.exe\n-1\n0,Caro15\n"), "line 1: the Caro rule is not played here");
    for text in ["(;GM[4]RU[8];B[hh])", "[Rule \"Caro\"] h8", "Rule: caro\nh8"] {
        assert!(crate::reading::told(text).ends_with("the Caro rule is not played here"), "{text}");
    }
}

#[test]
fn piskvork_is_given_no_name_that_it_would_run() {
    let long = "长".repeat(300);
    for name in ["", "calc.exe", "1", "\"2\"", "homo-1", &long] {
        let record = read_one(format!("(;GM[4]RU[Renju]PB[{name}];B[hh])"));
        let text = records::write(&record, Format::Psq).unwrap();
        let is_safe = |line: &str| line.starts_with("homo-") && line.len() < 250;
        assert!(text.lines().skip(2).take(2).all(is_safe), "{text}");
        let again = read_one(text).details().clone();
        assert_eq!((&*again.black, &*again.white), (&name[..name.len().min(198)], ""));
    }
}

#[test]
fn ggf_results_are_those_that_edax_and_ntest_mean() {
    let outcome =
        |text: &str| read_one(format!("(;GM[othello]{text}B[f5];)")).ending().map(|it| it.outcome);
    assert_eq!(["RE[-127.000]", "RE[+4.00:l]", "PC[Edax]RE[+2.000]"].map(outcome), [None; 3]);
    let agreed = records::write(&read_one("(;GM[2]RE[0];B[fe])"), Format::Ggf).unwrap();
    assert!(agreed.contains("RE[+0.000]"), "{agreed}");
    assert_eq!(read_one(agreed).ending().map(|it| it.outcome), Some(Outcome::Draw));
}

/// A database from 2021 with a game for each list of moves, between players 1 and 2.
pub fn wthor(games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 22, 6, 26, games.len() as u8, 0, 0, 0, 0, 0, 0xe5, 7, 8, 0, 24, 0];
    for moves in games {
        bytes.extend([0, 0, 1, 0, 2, 0, 40, 40]);
        bytes.extend(moves.iter().chain(&[0; 60]).take(60));
    }
    bytes
}

#[test]
fn wthor_takes_names_from_the_files_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("WTH_2021.wtb");
    fs::write(&path, wthor(&[&[56, 66, 34, 57, 58, 48, 76, 68, 75, 74]])).unwrap();
    let read = || records::read_path(DISK, &path, None).unwrap().main_line(0, None).unwrap();
    assert_eq!(read().squares().join(" "), WITH_PASS);
    assert_eq!(read().details().black, "");

    let mut players = vec![20, 22, 6, 26, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0];
    for name in [&b"???"[..], b"Ren\xe9e", b"Bob"] {
        players.extend(name.iter().chain(&[0; 20]).take(20));
    }
    fs::write(folder.path().join("wthor.jou"), &players).unwrap();
    let about = read().details().clone();
    assert_eq!([about.black, about.white, about.date], ["Renée", "Bob", "2021"]);
    assert_eq!(read().ending().map(|it| it.outcome), Some(Outcome::Win(Side::Black)));
    assert_eq!(told(players), "this WTHOR file holds only names; open the .wtb file beside it");
}

#[test]
fn wthor_takes_the_names_that_share_its_prefix_first() {
    let folder = tempfile::tempdir().unwrap();
    for (file, width) in [("WTHOR.JOU", 20), ("WTHOR.TRN", 26), ("Club.jou", 20)] {
        let entry = format!("{file:\0<width$}");
        fs::write(folder.path().join(file), "\0".repeat(16) + &entry.repeat(3)).unwrap();
    }
    for (file, player, event) in [
        ("CLUB_2023.wtb", "Club.jou", ""),
        ("club2023.wtb", "Club.jou", ""),
        ("WTH_2021.wtb", "WTHOR.JOU", "WTHOR.TRN"),
    ] {
        fs::write(folder.path().join(file), wthor(&[&[56]])).unwrap();
        let record =
            records::read_path(DISK, &folder.path().join(file), None).unwrap().main_line(0, None);
        let about = record.unwrap().details().clone();
        assert_eq!([about.black, about.event], [player, event], "{file}");
    }
}

#[test]
fn a_bad_wthor_game_hides_no_other() {
    let bytes = wthor(&[&[56, 11], &[56, 99], &[43], &[56]]);
    assert_eq!(
        told(&bytes[..bytes.len() - 1]),
        "game 1: move 2, a1, is illegal: it flips no discs \
         | game 2: move 2, code 99, is illegal: it is off the board | Reversi c4 \
         | game 4: the record breaks off before the game's end"
    );
}

#[test]
fn each_format_is_written_as_its_readers_expect() {
    let written = |text: &str, format| match records::write(&read_one(text), format) {
        Ok(text) => text.replace(env!("CARGO_PKG_VERSION"), "V"),
        Err(error) => error.to_string(),
    };
    let program = "AP[Black and White World:V]";
    assert_eq!(written(WITH_PASS, Format::Text), "f5f6d3g5h5h4f7h6e7d7\n");
    assert_eq!(written("Othello: f5 d6", Format::Text), "reversi f5d6\n");
    assert_eq!(written("H8 I9", Format::Text), "h8i9\n");
    assert_eq!(written("20x20 Renju h8", Format::Text), "gomoku 20x20 renju h8\n");
    assert_eq!(
        written("h8 a14", Format::Sgf),
        format!("(;FF[4]CA[UTF-8]GM[4]SZ[15]RU[Freestyle]{program}\n;B[hh];W[ab])\n")
    );
    assert_eq!(
        written("reversi f5", Format::Sgf),
        format!("(;FF[4]CA[UTF-8]GM[2]SZ[8]{program}\n;B[fe])\n")
    );
    assert!(written(WITH_PASS, Format::Sgf).contains(";W[hf];B[];W[eg]"));
    let ggf = written(WITH_PASS, Format::Ggf);
    assert!(ggf.starts_with("(;GM[Othello]") && ggf.contains(&format!("{GGF_BOARD}B[F5]W[F6]")));
    assert!(ggf.ends_with("W[H6]B[PA]W[E7]B[D7];)\n"));
    assert_eq!(
        written("h8 a14", Format::Psq),
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n1,2,0\r\nhomo-1\r\nhomo-2\r\n-1\r\n"
    );
    assert!(written("h8", Format::Ggf).starts_with("a .ggf file cannot hold Gomoku"));
    assert!(written(WITH_PASS, Format::Psq).starts_with("a .psq file cannot hold Reversi"));
    assert!(written("gomoku black=h8 i9", Format::Psq).contains("cannot hold a set position"));
}
