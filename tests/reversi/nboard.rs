use crate::commands::run;
use crate::plain;
use black_and_white_world::games::reversi::rules::{Move, Position};
use black_and_white_world::model::{Rules, Side};
use black_and_white_world::records::Clocks;
use fastrand::Rng;

fn set_game(position: &Position, moves: &str) -> String {
    let board = position.to_string().replace('X', "*");
    format!("set game (;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]TI[15:00]TY[8]BO[8 {board}]{moves};)\n")
}

/// The rest of each line that begins with `prefix`.
fn answers<'a>(output: &'a str, prefix: &str) -> Vec<&'a str> {
    output.lines().filter_map(|line| line.strip_prefix(prefix)).collect()
}

fn moves(output: &str) -> Vec<Move> {
    answers(output, "=== ").iter().map(|answer| answer[..2].parse().unwrap()).collect()
}

fn after(moves: &str) -> Position {
    moves.split(' ').fold(Position::default(), |p, mv| plain::after(&p, mv.parse().unwrap()))
}

#[test]
fn go_names_a_move_without_playing_it() {
    let game = set_game(&Position::default(), "B[F5//1.2]W[d6]");
    let script = format!(
        "nboard 2\r\nset depth 3\r\n{game}move C3/-1.00/0.5\nping 7\ngo\ngo\nlearn\nwhat\n"
    );
    for level in ["novice", "classic", "club", "expert", "master"] {
        let run = run(&format!("engine --level {level}"), &script);
        assert!(run.is_ok && run.errors.is_empty(), "{}", run.errors);
        assert_eq!(
            (answers(&run.output, "pong "), answers(&run.output, "learned")),
            (vec!["7"], vec![""])
        );
        let legal = after("f5 d6 c3").legal_moves();
        assert_eq!(moves(&run.output).iter().filter(|mv| legal.contains(mv)).count(), 2);
    }
}

#[test]
fn a_pass_is_pa_and_may_be_left_out() {
    let game = set_game(&plain::BLACK_MUST_PASS.parse().unwrap(), "");
    let run = run("engine", format!("{game}go\nmove PA\ngo\n{game}move c1\ngo\n"));
    assert_eq!((answers(&run.output, "=== "), &*run.errors), (vec!["PA", "C1", "PA"], ""));
}

#[test]
fn bad_commands_get_a_message_and_change_nothing() {
    let illegal = set_game(&Position::default(), "B[A1]");
    let script = format!(
        "set depth 2\nmove f5\nmove a1\nmove z9\nmove\nset depth x\nhint -\nset game (;\n{illegal}"
    );
    let run = run("engine", [script.as_bytes(), b"\xff\xfe\0\ngo"].concat());
    assert!(run.is_ok && run.errors.contains("a1 is illegal: it flips no discs"));
    assert_eq!((run.errors.lines().count(), answers(&run.output, "status ").len()), (7, 7));
    assert!(after("f5").legal_moves().contains(&moves(&run.output)[0]));
}

#[test]
fn hints_end_with_the_exact_score() {
    let position = plain::played(&mut Rng::with_seed(21), 10);
    let run = run("engine", set_game(&position, "") + "hint 2\nanalyze\n");
    let exact: Vec<_> =
        answers(&run.output, "search ").into_iter().filter(|l| l.ends_with(" 0 100%")).collect();
    let score = format!("{}.00", plain::alpha_beta(&position, -64, 64));
    assert_eq!((exact.len(), exact[0].split(' ').nth(1)), (2, Some(&*score)));
}

#[test]
fn the_analysis_is_on_blacks_axis() {
    let start = plain::played(&mut Rng::with_seed(21), 10);
    let mv = start.legal_moves()[0];
    let run = run("engine", set_game(&start, "") + &format!("move {mv}\nanalyze\n"));
    for (played, position) in [start, plain::after(&start, mv)].iter().enumerate() {
        let sign = if position.turn() == Side::Black { 1 } else { -1 };
        let score = sign * plain::alpha_beta(position, -64, 64);
        assert_ne!(score, 0);
        assert_eq!(answers(&run.output, &format!("analysis {played} ")), [format!("{score}.00")]);
    }
}

#[test]
fn go_keeps_to_the_clock_where_its_own_limit_would_never_end() {
    let game = |moves| set_game(&Position::default(), moves);
    let script = game("B[F5//14:59.5]W[D6]")
        + "go\n"
        + &game("TW[1]B[F5]")
        + "go\n"
        + &game("")
        + "move f5/0/899.9\nmove d6\ngo\n";
    assert_eq!(moves(&run("engine --time-ms 999999999999", script).output).len(), 3);
}

#[test]
fn ggf_clocks_count_down_by_the_times_of_the_moves() {
    let left = |ggf: &str| Clocks::of(ggf).0.map(|it| it.map(|it| it.left.as_secs_f32()));
    assert_eq!(
        left("(;GM[Othello]TI[15:00/0:02/2:00]B[F5/1/10.5]W[D6];)"),
        [Some(891.5), Some(902.0)]
    );
    assert_eq!(left("(;GM[Othello]TB[1.01:00:00]TW[0]B[F5//1:00];)"), [Some(89_940.0), None]);
}

#[test]
fn a_flood_of_commands_is_refused_and_a_long_line_is_passed_over() {
    let flood = run("engine --time-ms 999999999999", "go\n".repeat(110_000));
    assert!(!flood.is_ok && flood.errors.contains("more commands are waiting than the limit"));
    let run = run("engine", format!("move f5 {}\nping 1\n", "x".repeat(2 << 20)));
    assert_eq!(run.output, "status the line is longer than the limit of 1 MB\npong 1\n");
}

#[test]
fn ping_and_quit_stop_a_search_that_would_never_end() {
    let run = run("engine --time-ms 999999999999", "hint 1\nping 1\ngo\nping 2\nhint 1\nquit\n");
    assert_eq!((answers(&run.output, "pong "), run.is_ok), (vec!["1", "2"], true));
}
