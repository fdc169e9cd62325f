//! The study board as a club player's desk: scores, defences, the review, names and libraries.

use crate::common::{Pace, Player};
use crate::random_libraries::library;
use crate::seating::{Gomoku, Reversi};
use crate::study::studying;
use black_and_white_world::model::{NodeId, Rules};
use black_and_white_world::screens::board::{Look, Stored};
use black_and_white_world::store::Store;
use black_and_white_world::ui::layout::BOARD;
use black_and_white_world::ui::{Colour, Event, Key, Pos, Printed, Rect};

impl Player {
    fn printed(&self) -> Vec<Printed> {
        self.canvas().proof(|canvas| self.app.draw(canvas))
    }

    /// What is written on the point of this name.
    fn written_on<R: Look>(&self, name: &str) -> Option<String> {
        let centre = self.on_board(&R::default(), name);
        let is_there = |it: &Printed| Rect::around(centre, 3).contains(it.area.centre());
        self.printed().into_iter().rfind(is_there).map(|it| it.text)
    }

    fn pixels(&self, area: Rect) -> Vec<Option<Colour>> {
        let canvas = self.canvas();
        area.positions().map(|at| canvas.get(at)).collect()
    }

    fn stored<R: Look>(&self) -> String {
        let study = self.study::<R>();
        let moves = Stored::of(study.tree(), study.shown()).moves();
        moves.iter().map(|it| it.0.to_string()).collect::<Vec<_>>().join(" ")
    }
}

fn opening(sgf: &str) -> Player {
    let mut player = studying::<Gomoku>("");
    player.paste(sgf);
    player.wait(100);
    player
}

#[test]
fn every_reversi_move_has_a_score_which_no_mark_covers_and_solve_keeps() {
    let mut player = studying::<Reversi>("f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6");
    let moves = player.study::<Reversi>().position().legal_moves();
    let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
    let has_scores = |it: &Player| moves.iter().all(|mv| it.written_on::<Reversi>(mv).is_some());
    assert!(moves.len() > 6 && has_scores(&player));

    let middle = Rect::centred(player.on_board(&Reversi::default(), &moves[0]), 24, 10);
    let before = player.pixels(middle);
    for _ in 0..5 {
        player.letters("k");
        player.touch::<Reversi>(&moves[0]);
        player.letters("k");
        player.send(Event::Move(Pos::default()));
        assert!(player.pixels(middle) == before);
    }
    player.shoot("desk-reversi");
    player.letters("v");
    player.wait(100);
    assert!(has_scores(&player));
}

#[test]
fn solving_an_ending_makes_every_score_exact() {
    let (mut position, mut rng, mut moves) =
        (Reversi::default(), fastrand::Rng::with_seed(4), String::new());
    while position.empties() > 18 {
        let mv = rng.choice(position.legal_moves()).unwrap();
        position = position.after(mv).unwrap().settled();
        moves += &format!("{mv} ");
    }
    let mut player = Player::new(Store::in_memory(), 1, Pace::Thorough);
    player.paste(&moves);
    player.key(Key::Ctrl('t'));
    player.letters("v");
    player.wait_until(|it| it.app.status().starts_with("Solved") && it.sees("SOLVE"));
    player.shoot("desk-exact");
    for mv in position.legal_moves() {
        let box_corner = player.on_board(&position, &mv.to_string()).offset(-14, -6);
        assert_eq!(player.colour(box_corner), Colour::Blue, "{mv}");
    }
}

#[test]
fn the_gomoku_move_that_was_played_has_a_score() {
    let mut player = studying::<Gomoku>("h8 h9 i9 b2");
    player.click_on("<");
    player.wait(100);
    assert!(player.written_on::<Gomoku>("b2").is_some());
    player.click_on(">");
    assert_eq!(player.studied::<Gomoku>(), "h8 h9 i9 b2");
}

#[test]
fn the_defences_show_which_points_hold_and_how_soon_the_others_lose() {
    let mut player = studying::<Gomoku>("h8 h9 i8 i9 j8");
    player.click_on("DEFENCES");
    player.send(Event::Move(Pos::default()));
    player.wait(100);
    player.shoot("desk-defences");
    assert_eq!(player.app.status(), "White: 2 may hold (green), 218 lose (red).");
    let face = |name| player.colour(player.on_board(&Gomoku::default(), name).offset(0, -5));
    assert_eq!(["g8", "k8", "a1"].map(face), [Colour::LightGreen, Colour::LightGreen, Colour::Red]);
    assert_eq!(player.written_on::<Gomoku>("a1").unwrap(), "2");
    player.touch::<Gomoku>("a1 k8");
    player.wait(100);
    assert_eq!(player.app.status(), "White has no defence, and loses in at most 1.");
}

#[test]
fn the_lines_and_what_solve_is_held_to_are_chosen_and_kept() {
    let mut player = studying::<Gomoku>("h8 a1 i8 a15 j9 o1 j10 o15");
    player.click_on("MORE");
    player.shoot("desk-more");
    player.click_on("ANALYSIS");
    let nine = player.printed().into_iter().find(|it| it.text == "9" && it.at.x < BOARD.x0);
    player.click(nine.unwrap().area.centre());
    player.click_on("Fours");
    player.wait(100);
    player.shoot("desk-analysis");

    let mut player = player.restart();
    player.wait(100);
    let is_row = |it: &&Printed| it.at.x == 528 && it.at.y < 228 && it.colour == Colour::Black;
    assert_eq!(player.printed().iter().filter(is_row).count(), 9);
    player.click_on("VCF");
    player.wait(100);
    assert_eq!(player.app.status(), "Solved: Black has no win by fours alone.");
    player.letters("y");
    player.click_on("And threes");
    player.click_on("VCT");
    player.wait(100);
    player.shoot("desk-threes");
    assert!(player.app.status().starts_with("Solved: Black wins in at most 3"));
}

#[test]
fn the_review_is_a_button_and_its_notes_come_back_to_the_same_study() {
    let mut player = studying::<Gomoku>("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    let id = player.study::<Gomoku>().info.id;
    player.click_on("REVIEW");
    player.wait(500);
    assert_eq!(player.app.top().name(), "review");
    player.letters("a");
    player.key(Key::Escape);
    assert!(!player.study::<Gomoku>().tree().has_comments());
    player.letters("r");
    player.wait(500);
    player.letters("t");
    let study = player.study::<Gomoku>();
    assert!(study.info.id == id && study.tree().has_comments());
    assert_eq!(player.app.top().name(), "gomoku-study");
}

#[test]
fn names_event_and_date_are_typed_and_saved() {
    let mut player = studying::<Reversi>("f5");
    player.click_on("MORE");
    player.click_on("NAMES");
    for text in ["Ann [2d]", "谢伟"] {
        player.type_text(text);
        player.key(Key::Tab);
    }
    player.paste("Club night\nsecond line");
    player.key(Key::Enter);
    player.type_text("2026/3/7");
    player.shoot("desk-names");
    let sgf = player.restart().saved("named.sgf");
    assert!(sgf.contains("PB[Ann [2d\\]]PW[谢伟]EV[Club night]DT[2026-03-07]"), "{sgf}");
}

#[test]
fn a_position_goes_to_a_set_and_a_game_is_guessed() {
    let mut player = studying::<Gomoku>("h8 h9 i8 i9");
    for button in ["<", "MORE", "TO SET"] {
        player.click_on(button);
    }
    assert_eq!(player.app.top().name(), "collect");
    player.key(Key::Escape);
    player.click_on("GUESS");
    player.key(Key::Enter);
    assert_eq!(player.app.top().name(), "guess");
}

#[test]
fn the_end_of_a_line_is_cut_with_a_button() {
    let mut player = studying::<Gomoku>("h8 h9 i9");
    for button in ["<", "MORE", "CUT HERE"] {
        player.click_on(button);
    }
    player.click(player.find_below("Delete", player.find("Cancel").unwrap().y - 6).unwrap());
    assert_eq!(player.study::<Gomoku>().tree().nodes(NodeId::ROOT).count(), 2);
}

#[test]
fn moves_labels_and_comments_are_found_in_any_symmetry_and_move_order() {
    let mut player = opening(
        "(;GM[4];B[hh];W[hg];B[ig];W[gf]C[Black is better.]LB[jf:A][gi:好](;B[jf])(;B[if]))",
    );
    player.right_click();
    assert_eq!(player.stored::<Gomoku>(), "j10 i10");
    player.key(Key::Home);
    // The board is mirrored from left to right, and both sides' stones come in the other order.
    player.letters("g");
    player.touch::<Gomoku>("g9 i10 h8 h9");
    assert_eq!(player.stored::<Gomoku>(), "f10 g10");
    assert_eq!(["f10", "i7"].map(|it| player.written_on::<Gomoku>(it).unwrap()), ["A", "好"]);
    assert!(player.sees("Black is better."));
    assert_eq!(
        player.colour(player.on_board(&Gomoku::default(), "g10").offset(2, 2)),
        Colour::Black
    );
    player.shoot("desk-transposed");
    player.letters("c");
    player.type_text("Mine.");
    player.shoot("desk-notepad");
    assert!(player.sees("By other move orders") && player.sees("Black is better."));
    player.key(Key::Escape);

    // The same points with the colours exchanged are another position.
    player.key(Key::Home);
    player.touch::<Gomoku>("h9 h8 g10 i9");
    assert!(player.stored::<Gomoku>().is_empty() && !player.sees("Black is better."));
}

#[test]
fn a_reversi_line_is_found_only_where_the_discs_are_the_same() {
    let mut player = studying::<Reversi>("f5 d6 c3 d3 c4 f4");
    player.key(Key::Home);
    player.touch::<Reversi>("e6 f4 c3 c4 d3");
    assert_eq!(player.stored::<Reversi>(), "d6");
    for line in ["f5 f6 e6 f4 e3", "f5 f4 e3 f6 e6"] {
        player.key(Key::Home);
        player.touch::<Reversi>(line);
        let study = player.study::<Reversi>();
        let same = |it: &NodeId| {
            study.tree().position(*it).canonical_hash() == study.position().canonical_hash()
        };
        let is_known = study.tree().nodes(NodeId::ROOT).filter(same).count() > 1;
        assert_eq!(player.stored::<Reversi>().is_empty(), !is_known, "{line}");
        player.touch::<Reversi>("d6");
    }
}

#[test]
fn a_long_comment_leaves_the_board_as_it_is_and_opens_beside_it() {
    let long = format!("{}The end.", "White must answer at once. ".repeat(9));
    let [mut player, plain] =
        [&long, ""].map(|it| opening(&format!("(;GM[4];B[ha];W[ho]C[{it}])")));
    assert!(player.pixels(BOARD) == plain.pixels(BOARD));
    player.shoot("desk-comment");
    assert!(!player.sees("The end."));
    player.click_on("More");
    assert!(player.sees("The end."));
    player.click_on("?");
    player.click_on("Done");
    assert!(player.sees("H1?"));
}

fn in_a_library() -> Player {
    let mut player = studying::<Gomoku>("");
    let path = player.desktop.folder().join("proof.lib");
    std::fs::write(&path, library(40_000)).unwrap();
    player.with_file(&path, "Open...");
    assert!(player.study::<Gomoku>().tree().is_packed());
    player
}

#[test]
fn fifty_alternatives_are_folded_so_that_the_line_stays_in_view() {
    let mut player = in_a_library();
    player.key(Key::Home);
    player.send(Event::Wheel(4));
    player.wait(100);
    player.shoot("desk-library");
    let listed = |player: &Player| {
        let rows = player.printed().into_iter().filter(|it| it.at.x > BOARD.x1 && it.at.y > 297);
        rows.map(|it| it.text.to_lowercase()).collect::<Vec<_>>()
    };
    let line = player.studied::<Gomoku>();
    assert!(
        line.split(' ').all(|mv| listed(&player).contains(&mv.into())),
        "{:?}",
        listed(&player)
    );

    player.click_on("49 more");
    player.shoot("desk-unfolded");
    player.click(player.find("49 more").unwrap().offset(0, 24));
    let study = player.study::<Gomoku>();
    assert_eq!(study.shown(), study.tree().children(study.line()[1])[2]);
    assert!(listed(&player).contains(&"h8".into()));
    player.right_click();
    player.wait(100);
    player.shoot("desk-labels");
    assert_eq!(player.stored::<Gomoku>().split(' ').count(), 50);
}

#[test]
fn work_in_a_library_outlasts_a_restart_and_its_lines_are_drilled() {
    let mut player = in_a_library().restart();
    player.key(Key::Home);
    player.touch::<Gomoku>("h8 a1");
    player.letters("c");
    player.type_text("Too far.");
    let before = player.study::<Gomoku>().clone();
    let mut player = player.restart();
    assert!(*player.study::<Gomoku>() == before && player.sees("Too far."));
    assert_eq!(before.tree().nodes(NodeId::ROOT).count(), 40_002);

    player.key(Key::Home);
    player.letters("o");
    player.key(Key::Home);
    player.letters("b");
    player.touch::<Gomoku>("g8");
    assert!(player.sees("G8 leaves the line."));
    player.touch::<Gomoku>("h8");
    assert!(!player.sees("leaves the line."));
}
