//! Hints, scores and the review.

use crate::common::{Pace, Player};
use crate::seating::{COMPUTER, Gomoku, Reversi, friends};
use black_and_white_world::model::{Rules, Score, Side};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::review::ReviewScreen;
use black_and_white_world::store::{Store, saves};
use black_and_white_world::ui::{Colour, Key, Pos};
use black_and_white_world::words::Language;
use std::io::Write;
use std::process::{Command, Stdio};

/// A main line of the Tiger, after which White's b7 would hand over a corner.
const TIGER: &str = "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3";
/// Black has an open three, and White is to move.
const OPEN_THREE: &str = "h8 h9 i8 i9 g8";
const RING: Colour = Colour::LightCyan;

fn review<R: Look>(player: &Player) -> &ReviewScreen<R> {
    player.top().expect("a review")
}

fn reviewed<R: Look>(mut player: Player) -> Player {
    player.key(Key::Char('r'));
    player.wait_until(|player| !review::<R>(player).is_busy());
    player
}

fn try_move<R: Look>(player: &mut Player, name: &str) -> String {
    player.click(player.place_of::<R>(name));
    player.wait_until(|player| !review::<R>(player).is_busy());
    said::<R>(player)
}

fn said<R: Look>(player: &Player) -> String {
    Language::English.spoken_in(|| review::<R>(player).commentary().to_string())
}

/// The first legal move each time, against Classic.
fn whole_reversi_game() -> Player {
    let mut game = Player::default().sit::<Reversi>(&[], COMPUTER);
    crate::computer::play_out::<Reversi>(&mut game);
    game
}

/// Whether the coach's ring is round the stone or point `name`.
fn is_ringed<R: Look>(player: &Player, name: &str) -> bool {
    let (at, radius) = (player.place_of::<R>(name), player.position::<R>().grid().radius);
    (radius - 3..radius + 4).any(|reach| player.colour(at.offset(0, reach)) == RING)
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move_and_plays_nothing() {
    let mut player = friends::<Gomoku>("h8 g8 i8 h9 j8 i9 k8");
    let is_marked = |player: &Player| {
        player.colour(player.place_of::<Gomoku>("l8").offset(-13, -13)) == Colour::LightGreen
    };
    player.click_on("HINT");
    player.wait(20);
    assert!(player.sees("Black has a four (ringed). Block it.") && !is_marked(&player));
    assert!(is_ringed::<Gomoku>(&player, "i8") && !is_ringed::<Gomoku>(&player, "g8"));
    assert!(player.played::<Gomoku>().conduct.used_hints);
    player.shoot("hint-idea");

    player.click_on("Show move");
    assert!(player.sees("L8 blocks Black's four.") && is_marked(&player));
    assert_eq!(player.stone::<Gomoku>("l8"), None);
    player.shoot("hint-move");
    player.key(Key::Space);
    assert_eq!(player.stone::<Gomoku>("l8"), Some(Side::White));
    player.right_click();
    assert_eq!((player.stone::<Gomoku>("l8"), player.line::<Gomoku>().len()), (None, 7));

    player.play::<Gomoku>("l8");
    assert!(player.moves::<Gomoku>().ends_with("k8 l8") && player.sees("HINT"));
}

#[test]
fn a_newcomers_hint_says_what_to_block_and_not_that_all_is_lost() {
    let mut player = friends::<Gomoku>("h8 g8 i8 a1 j8 a3 k8");
    player.click_on("HINT");
    player.wait(20);
    player.click_on("Show move");
    assert!(player.sees("L8 blocks Black's four.") && !player.sees("lost"));
}

#[test]
fn the_coach_watches_only_when_asked_and_offers_a_blunder_back() {
    let mut player = friends::<Gomoku>(&format!("{OPEN_THREE} a1"));
    player.wait(500);
    assert!(!player.sees("Careful!"));
    player.right_click();

    player.click_on("WATCH");
    let mut player = player.restart();
    player.play::<Gomoku>("o1");
    player.wait(100);
    assert!(player.sees("Careful!") && player.sees("Black has an open three"));
    assert!(is_ringed::<Gomoku>(&player, "h8"));
    player.shoot("coach-watches");
    player.play::<Gomoku>("j8");
    player.click_on("Take back");
    assert_eq!(player.moves::<Gomoku>(), OPEN_THREE);
    assert!(player.played::<Gomoku>().conduct.used_hints);
}

#[test]
fn the_computer_waits_while_the_coach_speaks_and_goes_on_if_the_move_is_kept() {
    let mut player = Player::default().sit::<Gomoku>(&[], COMPUTER);
    player.key(Key::Char('w'));
    for name in ["a1", "a15", "o1", "o15", "h1", "h15"] {
        if !player.sees("Careful!") {
            player.play::<Gomoku>(name);
            player.wait(3000);
        }
    }
    let length = player.line::<Gomoku>().len();
    assert!(player.sees("Careful!") && length % 2 == 1);
    assert!(player.app.wake_after().as_millis() > 100, "it is idle while it waits");
    player.click_on("Keep it");
    player.wait(3000);
    assert_eq!(player.line::<Gomoku>().len(), length + 1);
}

#[test]
fn a_hint_for_a_position_since_left_is_never_shown() {
    let mut player = friends::<Reversi>("f5");
    player.key(Key::Char('h'));
    player.play::<Reversi>("d6");
    player.wait(2000);
    assert!(!player.sees("Hint") && player.sees("Black to move"));
}

#[test]
fn scores_cover_every_legal_move_box_the_exact_ones_and_then_rest() {
    let mut player = whole_reversi_game();
    player.key(Key::Escape);
    player.key(Key::Char('s'));
    for (key, is_exact) in [(Key::PageUp, true), (Key::Home, false)] {
        player.key(key);
        player.wait(1000);
        let canvas = player.canvas();
        for mv in player.position::<Reversi>().legal_moves() {
            let at = player.place_of::<Reversi>(&mv.to_string());
            let is_inked = |x| (-3..4).any(|y| canvas.get(at.offset(x, y)) != Some(Colour::Brown));
            assert!((-8..8).any(is_inked), "{mv}");
            assert_eq!(canvas.get(at.offset(-14, -6)) == Some(Colour::Blue), is_exact, "{mv}");
        }
        assert!(player.app.wake_after().as_millis() > 100);
        player.shoot(&format!("scores-{is_exact}"));
    }
}

#[test]
fn the_review_opens_on_a_summary_and_asks_before_it_tells() {
    let mut player = reviewed::<Reversi>(friends::<Reversi>(&format!("{TIGER} b7 a8")));
    assert_eq!(review::<Reversi>(&player).findings().turning_point(), Some(15));
    assert!(player.sees("The moments that mattered") && player.sees("For White to work on"));
    player.shoot("review-summary");

    player.click_on("Move 16, B7: A corner given");
    assert!(player.sees("Move 16 turned the game"));
    assert_eq!(said::<Reversi>(&player), "White played B7. Find a better move, and click it.");
    player.shoot("review-question");
    player.click_on("Clue");
    assert!(player.sees("The idea") && player.stone::<Reversi>("a8").is_none());

    player.click_on("Show me");
    assert!(said::<Reversi>(&player).starts_with("B7 is an X-square, and Black can jump over it"));
    let is_named = player.colour(player.place_of::<Reversi>("a8").offset(8, 5)) == Colour::Yellow;
    assert!(is_ringed::<Reversi>(&player, "a8") && is_named);
    player.shoot("review-fault");
    player.click_on("Step 0/1");
    player.wait(500);
    assert!(player.sees("Step 1/1") && player.stone::<Reversi>("a8") == Some(Side::Black));
    assert!(!is_ringed::<Reversi>(&player, "a8"), "the ring was for the empty corner");
    player.shoot("review-line");
    player.click_on("Better move");
    player.shoot("review-remedy");
    assert!(player.stone::<Reversi>("b7").is_none());

    player.click(Pos::new(16, 100));
    assert!(player.sees("Move 1, Black"));
}

#[test]
fn the_tour_goes_through_the_moments_by_keyboard_and_ends_on_the_summary() {
    let mut player = reviewed::<Gomoku>(friends::<Gomoku>(&format!("{OPEN_THREE} a1 o1 f9")));
    let summary = review::<Gomoku>(&player).summary().unwrap().clone();
    assert_eq!(summary.moments, [7, 5]);
    player.shoot("review-summary-gomoku");
    player.key(Key::Enter);
    let mut faults = Vec::new();
    for _ in 0..summary.moments.len() + summary.good_move.iter().len() {
        assert!(!player.sees("The moments that mattered"));
        player.key(Key::Char('s'));
        faults.push(said::<Gomoku>(&player));
        player.shoot(&format!("review-tour-{}", faults.len()));
        player.key(Key::Char('n'));
    }
    assert!(player.sees("The moments that mattered"));
    assert!(faults[1].starts_with("Black has an open three (ringed). After A1, Black plays "));

    player.click(player.find_below("Black", 80).unwrap());
    assert!(player.sees("For Black to work on"));
    player.click_on("Move 7, O1: An open four missed");
    player.key(Key::Char('s'));
    let missed = "Black has an open three (ringed), and can make it an open four, which wins. \
        O1 misses that.";
    assert_eq!(said::<Gomoku>(&player), missed);
}

#[test]
fn a_try_can_be_made_with_the_arrows() {
    let mut player = reviewed::<Gomoku>(friends::<Gomoku>(&format!("{OPEN_THREE} a1")));
    player.click_on("Move 6, A1");
    // The cursor starts from the centre, h8.
    [Key::Up, Key::Down, Key::Left, Key::Left, Key::Enter]
        .into_iter()
        .for_each(|key| player.key(key));
    player.wait(100);
    let answer = said::<Gomoku>(&player);
    assert!(player.sees("Your try") && answer.contains("F8") && !answer.starts_with("No"));
}

#[test]
fn the_last_sixteen_reversi_moves_have_the_solvers_figures() {
    let player = reviewed::<Reversi>(whole_reversi_game());
    let (open, moves) = (player.open_game::<Reversi>(), player.line::<Reversi>());
    let after = |count: usize| open.tree().position(open.line()[count]);
    let late: Vec<_> = (0..moves.len()).filter(|&n| after(n).empties() <= 16).collect();
    assert!(late.len() >= 10);

    let mut solver = Command::new(env!("CARGO_BIN_EXE_bww-cli"));
    let mut solver = solver
        .args(["reversi", "solve"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    for &index in &late {
        let (before, input) = (after(index), solver.stdin.as_mut().unwrap());
        writeln!(input, "{before}\n{}", before.after(moves[index]).unwrap()).unwrap();
    }
    let output = String::from_utf8(solver.wait_with_output().unwrap().stdout).unwrap();
    let mut scores =
        output.lines().map(|line| line.split(' ').nth(1).unwrap().parse::<i32>().unwrap());
    for index in late {
        let verdict = review::<Reversi>(&player).findings().whole(index).unwrap();
        assert_eq!(verdict.best.score, Score::Exact(scores.next().unwrap()));
        assert_eq!(verdict.played.score, Score::Exact(-scores.next().unwrap()));
    }
}

#[test]
fn a_try_is_judged_and_playing_on_leaves_the_reviewed_game_as_it_was() {
    let game = format!("{OPEN_THREE} a1 j8 f8 k8");
    let mut player = reviewed::<Gomoku>(friends::<Gomoku>(&game));
    player.click_on("Move 6, A1");
    assert!(
        try_move::<Gomoku>(&mut player, "o15")
            .starts_with("No. Black has an open three (ringed). After O15, ")
    );
    let best = review::<Gomoku>(&player).findings().get(5).unwrap().best.moves[0].to_string();
    assert!(try_move::<Gomoku>(&mut player, &best).starts_with("Yes!"));
    player.shoot("review-try");
    assert_eq!(player.moves::<Gomoku>(), game);

    player.click_on("Play on");
    assert_eq!(player.moves::<Gomoku>(), format!("{OPEN_THREE} {best}"));
    player.wait(500);
    assert_eq!(player.position::<Gomoku>().turn(), Side::White);
    let kept = saves::my_games(&player.app.context().store)();
    assert!(kept.len() == 2 && kept.iter().any(|entry| entry.length == 9));
}

#[test]
fn playing_on_from_a_review_files_the_game_once() {
    for is_record in [false, true] {
        let mut player = friends::<Reversi>(if is_record { "" } else { TIGER });
        if is_record {
            player.paste(TIGER);
        }
        player.click_on("REVIEW");
        player.wait(500);
        player.click_on("All moves");
        player.click_on("Play on");
        let filed = saves::my_games(&player.app.context().store)();
        assert_eq!(filed.iter().filter(|entry| entry.length == 15).count(), 1);
    }
}

#[test]
fn a_review_shows_its_progress_and_can_be_cancelled() {
    let player = Player::new(Store::in_memory(), 1, Pace::Real);
    let mut player = player.sit::<Reversi>(&[], crate::seating::FRIENDS);
    player.play::<Reversi>(TIGER);
    player.click_on("REVIEW");
    assert!(player.sees("Reviewing 0 of 15"));
    player.click_on("Cancel");
    assert!(player.top::<ReviewScreen<Reversi>>().is_none());
    assert_eq!(player.moves::<Reversi>(), TIGER);
}

#[test]
fn the_study_and_the_diagram_have_what_the_review_shows() {
    let game = format!("{OPEN_THREE} a1 j8 f8 k8");
    let mut player = reviewed::<Gomoku>(friends::<Gomoku>(&game));
    player.click_on("Move 6, A1");
    let diagram = |player: &mut Player| {
        let path = player.desktop.folder().join(format!("{}.png", player.app.top().name()));
        player.with_file(&path, "Save As...");
        std::fs::read(path).unwrap()
    };
    assert!(diagram(&mut player) == diagram(&mut friends::<Gomoku>(OPEN_THREE)));
    player.key(Key::Ctrl('t'));
    assert_eq!(player.studied::<Gomoku>(), OPEN_THREE);
    assert_eq!(player.study::<Gomoku>().tree().moves(player.study::<Gomoku>().end()).len(), 9);
}

#[test]
fn the_notes_go_with_the_game_into_study_and_into_a_saved_file() {
    let game = format!("{OPEN_THREE} a1 j8 f8 k8");
    let mut player = reviewed::<Gomoku>(friends::<Gomoku>(&game));
    player.click_on("Close");
    let sgf = player.saved("game.sgf");
    assert!(
        sgf.contains("For White (Beginner)") && sgf.contains("BM[") && sgf.contains("CR["),
        "{sgf}"
    );
    assert!(sgf.contains("Black has an open three (ringed). After A1, "), "{sgf}");
    // A format that has no room for them is written with no question asked.
    assert!(player.saved("game.psq").starts_with("Piskvorky"));
    assert!(
        !player.open_game::<Gomoku>().tree().has_comments(),
        "the game itself is as it was played"
    );

    player.key(Key::Ctrl('t'));
    assert_eq!(player.studied::<Gomoku>(), game);
    let mut player = player.restart();
    let tree = player.study::<Gomoku>().tree();
    let [_, sixth] = tree.steps(tree.main_end())[5];
    assert!(tree.note(sixth).comment.contains("Black has an open three") && tree.has_forks());
    assert_eq!(player.saved("study.sgf").matches("After A1, ").count(), 1);
}

#[test]
fn a_click_on_a_term_gives_its_meaning_until_the_next_click() {
    const MEANING: &str = "Open three: one more stone makes an open four.";
    let mut player = friends::<Gomoku>(OPEN_THREE);
    player.click_on("HINT");
    player.wait(20);
    player.click_on("open three");
    assert!(player.sees(MEANING));
    player.shoot("hint-term");
    player.play::<Gomoku>("a1");
    assert!(!player.sees(MEANING) && player.moves::<Gomoku>().ends_with("a1"));

    let mut player = reviewed::<Gomoku>(player);
    player.click_on("three at once");
    assert!(!player.sees(MEANING), "that is not the term");
    player.click(player.find("three at once").unwrap().offset(-40, 0));
    assert!(player.sees(MEANING));
    player.key(Key::Escape);
    assert!(!player.sees(MEANING) && player.sees("The moments that mattered"));
}

#[test]
fn the_stage_can_be_changed_and_the_coach_can_look_deeper() {
    let player = Player::new(Store::in_memory(), 1, Pace::Thorough);
    let mut player = player.sit::<Reversi>(&[], crate::seating::FRIENDS);
    player.play::<Reversi>("f5 d6 c7");
    let mut player = reviewed::<Reversi>(player);
    let third = |player: &Player| review::<Reversi>(player).findings().whole(2).unwrap().clone();
    player.click_on("Club");
    assert!(
        player.sees("Move 3, C7")
            && player.sees(&format!("lost {}", third(&player).discs.unwrap()))
    );
    let usual = third(&player);
    player.click_on("Look deeper");
    assert!(player.sees("Looking deeper: 0 of 3") && player.sees("Move 3, C7"));
    player.shoot("review-deeper");
    player.wait_until(|player| !review::<Reversi>(player).is_busy());
    assert!(third(&player).played.score != usual.played.score && player.sees("Move 3, C7"));
}
