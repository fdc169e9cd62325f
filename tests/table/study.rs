//! The study board: analysis, set-up, notes and drills.

use crate::common::Player;
use crate::seating::{Gomoku, Reversi, friends, names};
use black_and_white_world::games::gomoku::rules::Rule;
use black_and_white_world::model::{NodeId, Rules, Side, Study};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::study::StudyScreen;
use black_and_white_world::store::saves;
use black_and_white_world::teaching::opening_at;
use black_and_white_world::ui::Key;
use std::collections::HashSet;
use std::time::Duration;

impl Player {
    pub fn study<R: Look>(&self) -> &Study<R> {
        self.game::<StudyScreen<R>>().expect("a study").open_study()
    }

    pub fn studied<R: Look>(&self) -> String {
        names(self.study::<R>().tree(), self.study::<R>().shown())
    }

    /// Clicks these points of a board of the usual size, on any screen.
    pub fn touch<R: Look>(&mut self, points: &str) {
        for name in points.split_whitespace() {
            self.click(self.on_board(&R::default(), name));
        }
    }

    pub fn letters(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.key(Key::Char(letter)));
    }
}

pub fn studying<R: Look>(moves: &str) -> Player {
    let mut player = friends::<R>(moves);
    player.key(Key::Ctrl('t'));
    player.wait(500);
    player
}

#[test]
fn the_study_is_a_copy_of_the_game_and_outlasts_a_restart() {
    let mut player = studying::<Reversi>("f5 d6 c3 d3");
    player.touch::<Reversi>("c4");
    player.wait(500);
    player.shoot("study-reversi");
    assert!(player.sees("Tiger"));
    let mut player = player.restart();
    assert_eq!(player.studied::<Reversi>(), "f5 d6 c3 d3 c4");
    player.right_click();
    assert_eq!(player.studied::<Reversi>(), "f5 d6 c3 d3");
    player.choose("HeiBaiQi");
    player.key(Key::Enter);
    assert_eq!(player.line::<Reversi>().len(), 4);
}

#[test]
fn the_engine_follows_goes_idle_and_a_digit_adds_its_line() {
    let mut player = studying::<Gomoku>("h8 h9 i9");
    player.shoot("study-gomoku");
    assert!(player.sees("Depth") && player.app.wake_after() > Duration::from_millis(200));
    player.type_text("1");
    let study = player.study::<Gomoku>();
    assert!(study.number() == 4 && study.tree().number(study.end()) > 4);
}

#[test]
fn a_position_is_set_up_and_solved() {
    let mut player = studying::<Gomoku>("");
    player.letters("ur");
    player.touch::<Gomoku>("h8 i8 j8 a1");
    player.letters("w");
    player.touch::<Gomoku>("h9 i10 b2 c3");
    player.right_click();
    player.shoot("study-editor");
    player.letters("dv");
    player.wait(500);
    let position = player.study::<Gomoku>().position();
    assert_eq!((position.all_stones().len(), position.rule()), (7, Rule::Renju));
    let status = player.app.status();
    assert!(status.starts_with("Solved: Black wins in at most 2"), "{status}");
    player.shoot("study-solved");
}

#[test]
fn an_impossible_position_is_refused_with_its_reason() {
    let mut player = studying::<Reversi>("");
    player.letters("u");
    player.touch::<Reversi>("b2");
    player.letters("d");
    player.shoot("study-impossible");
    assert!(player.sees("B2"));
    player.key(Key::Escape);
    player.key(Key::Escape);
    assert!(*player.study::<Reversi>().position() == Reversi::default());
}

#[test]
fn a_pasted_board_is_studied() {
    let mut rows = vec![". ".repeat(15); 15];
    rows[7] = ". . . . . . . X X O . . . . .".into();
    let mut player = studying::<Gomoku>("");
    player.paste(&rows.join("\r\n"));
    let position = player.study::<Gomoku>().position();
    assert_eq!((position.all_stones().len(), position.turn()), (3, Side::White));
}

#[test]
fn notes_turn_with_the_board_and_are_saved_as_sgf() {
    let mut player = studying::<Gomoku>("h8 h9");
    player.letters("c");
    player.type_text("Direct [a] 直指");
    player.shoot("study-comment");
    player.key(Key::Escape);
    player.type_text("!");
    player.letters("k");
    player.touch::<Gomoku>("a15");
    player.letters("k");
    player.shoot("study-notes");
    let sgf = player.saved("notes.sgf");
    assert!(["C[Direct [a\\] 直指]", "TE[1]", "[aa]"].iter().all(|it| sgf.contains(it)), "{sgf}");

    player.letters("f");
    assert!(!player.saved("mirrored.sgf").contains("[aa]"));
    player.letters("ftttt");
    assert_eq!(player.restart().saved("notes.sgf"), sgf);
}

#[test]
fn save_as_png_writes_a_diagram() {
    let (mut player, folder) = (studying::<Gomoku>("h8 h9"), tempfile::tempdir().unwrap());
    let path = folder.path().join("board.png");
    player.with_file(&path, "Save As...");
    assert!(std::fs::read(path).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_drill_says_when_the_line_is_left_and_varies_its_replies() {
    let mut player = studying::<Reversi>("f5 d6");
    player.right_click();
    player.touch::<Reversi>("f6");
    player.key(Key::Home);
    player.letters("o");
    player.wait(100);
    player.shoot("study-openings");
    player.key(Key::Home);
    player.letters("w");
    player.wait(1000);
    player.touch::<Reversi>("f4");
    player.shoot("study-drill");
    assert!(player.sees("F4 leaves the line. Try again."));
    player.key(Key::Escape);

    player.letters("o");
    player.key(Key::Home);
    player.letters("b");
    let round = |_| {
        player.letters("a");
        player.touch::<Reversi>("f5");
        player.wait(1500);
        player.sees("Diagonal")
    };
    assert_eq!((0..12).map(round).collect::<HashSet<_>>().len(), 2);
}

fn each_opening_is_named_in_every_symmetry<R: Look>(fewest: usize, ways: u8) {
    let distinct: HashSet<_> = R::openings().iter().map(|it| it.name.to_string()).collect();
    assert!(distinct.len() >= fewest && distinct.len() == R::openings().len());
    for opening in R::openings() {
        let named = |tree: &_, node: NodeId| opening_at::<R>(tree, node).unwrap().name.to_string();
        assert_eq!(named(&opening.tree, opening.tree.main_end()), opening.name.to_string());
    }
    let opening = &R::openings()[1];
    let mut player = studying::<R>(&names(&opening.tree, opening.tree.main_end()));
    for way in 0..ways {
        player.letters(if way == 3 { "f" } else { "t" });
        let study = player.study::<R>();
        assert!(opening_at(study.tree(), study.shown()).unwrap().name == opening.name);
    }
}

#[test]
fn every_opening_has_a_name_of_its_own_in_every_symmetry() {
    each_opening_is_named_in_every_symmetry::<Reversi>(60, 8);
    each_opening_is_named_in_every_symmetry::<Gomoku>(26, 8);
}

#[test]
fn a_drill_names_the_chosen_opening_from_its_first_move() {
    let mut player = studying::<Reversi>("f5 d6 c3 d3 c4");
    player.letters("ob");
    assert!(player.sees("Tiger") && player.app.top().name() == "drill");
    player.touch::<Reversi>("f5");
    player.wait(1500);
    assert!(player.sees("Tiger"), "on the way, the position is the Perpendicular");
}

fn rows(player: &Player) -> usize {
    saves::my_games(&player.app.context().store)().len()
}

#[test]
fn stones_that_are_being_set_up_are_what_is_saved_and_copied() {
    let mut player = studying::<Gomoku>("h8 h9");
    player.letters("uc");
    player.touch::<Gomoku>("a15 b15");
    let sgf = player.saved("problem.sgf");
    assert!(sgf.contains("AB[aa][ba]") && !sgf.contains("[hh]"), "{sgf}");
    assert_eq!(player.app.top().name(), "editor");
    assert!(player.copied().contains("black=a15b15"));
}

#[test]
fn a_position_that_is_not_yet_possible_comes_back_to_be_set_up() {
    let mut player = studying::<Reversi>("");
    player.letters("u");
    player.touch::<Reversi>("b2");
    let mut player = player.restart();
    player.wait(20);
    assert_eq!(player.app.top().name(), "editor");
    player.touch::<Reversi>("c3");
    player.letters("d");
    assert_eq!((player.study::<Reversi>().position().all_stones().len(), rows(&player)), (6, 1));
}

#[test]
fn setting_up_keeps_the_tree_unless_the_stones_change() {
    let mut player = studying::<Gomoku>("h8 h9");
    player.touch::<Gomoku>("i9");
    player.right_click();
    let tree = player.study::<Gomoku>().tree().clone();
    player.letters("ud");
    assert!(*player.study::<Gomoku>().tree() == tree);
    player.letters("u");
    player.touch::<Gomoku>("a1 a1");
    player.letters("rd");
    let study = player.study::<Gomoku>();
    assert_eq!(names(study.tree(), study.end()), "h8 h9 i9");
    assert_eq!((study.position().rule(), study.number(), rows(&player)), (Rule::Renju, 2, 2));
}

#[test]
fn a_pasted_comment_keeps_every_line_or_is_refused_whole() {
    let mut player = studying::<Gomoku>("h8");
    player.letters("c");
    let long = "word ".repeat(2000);
    player.paste(&format!("One\r\n\r\n二\t{long}\n"));
    player.paste(&long.repeat(6));
    assert!(player.app.status().contains("too long"));
    let study = player.study::<Gomoku>();
    assert_eq!(study.tree().note(study.shown()).comment, format!("One\n\n二 {long}"));
}

#[test]
fn a_rule_that_was_assumed_is_shown_and_is_changed_with_the_tree_kept() {
    let mut player = Player::default();
    player.paste("(;GM[4];B[hh]C[note](;W[hi]TR[aa])(;W[ii]))");
    assert_eq!(player.app.status(), "No rule is named, so it is read as Freestyle.");
    player.shoot("rule-assumed");
    player.click_on("Freestyle?");
    player.shoot("rule-question");
    player.click_on("Renju");
    assert_eq!(player.lines::<Gomoku>(), ["h8 h7", "h8 i7"]);
    let mut player = player.restart();
    assert!(player.sees("Renju") && !player.sees("Renju?"));
    let sgf = player.saved("a.sgf");
    assert!(["C[note]", "TR[aa]", "RU[Renju]"].iter().all(|it| sgf.contains(it)), "{sgf}");
}

#[test]
fn a_rule_that_would_cut_the_tree_is_refused() {
    let mut player = studying::<Gomoku>("h8 a1 i8 a3 j9 a5 j10 a7 j8 a9");
    player.key(Key::Ctrl('r'));
    player.click_on("Renju");
    player.shoot("rule-refused");
    assert!(player.sees("move 10, A9"));
    let study = player.study::<Gomoku>();
    assert_eq!((study.position().rule(), study.number()), (Rule::Freestyle, 10));
}
