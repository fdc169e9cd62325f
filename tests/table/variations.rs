//! A new move after going back starts a variation, and nothing that was played is lost.

use crate::common::Player;
use crate::keeping::open_my_games;
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi, friends, names};
use black_and_white_world::model::{NodeId, Tree};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::board::desk;
use black_and_white_world::screens::games;
use black_and_white_world::store::saves;
use black_and_white_world::ui::layout::{BOARD, LEFT_PANEL, RIGHT_PANEL};
use black_and_white_world::ui::{Event, Key, Pos, Rect, SCREEN};
use fastrand::Rng;
use std::collections::BTreeSet;

/// Both buttons that start a game, and the middle of a question.
const FRIENDS_AND_COMPUTER: Rect = Rect::new(220, 205, 420, 295);
const COMMENTED: &str = "(;GM[4]PB[Ann]PW[Bo]C[A club game.];B[hh];W[ig]C[The usual reply.]\
    (;B[gg];W[ff])(;B[ii]C[Too quiet. White takes the centre with the next move, and Black has \
    nothing better than to follow, which ends as the last line shows.\nThe end.])(;B[jh]C[好棋]))";

impl Player {
    /// Every line to its end, the main one first.
    pub fn lines<R: Look>(&self) -> Vec<String> {
        let tree = self.open_game::<R>().tree();
        let ends = tree.nodes(NodeId::ROOT).filter(|&node| tree.children(node).is_empty());
        ends.map(|end| names(tree, end)).collect()
    }

    pub fn copied(&mut self) -> String {
        self.key(Key::Ctrl('c'));
        self.desktop.clipboard.lock().unwrap().clone()
    }
}

/// Two lines that part at move 3, with the second one on the board.
fn forked() -> Player {
    let mut player = friends::<Gomoku>("h8 i9 j10 k11 g7");
    (0..3).for_each(|_| player.right_click());
    player.play::<Gomoku>("c3 d4");
    player
}

#[test]
fn fifty_moves_outlast_another_try_at_move_21_and_a_restart() {
    let (mut player, mut rng) = (friends::<Reversi>(""), Rng::with_seed(1));
    while player.open_game::<Reversi>().number() < 50 {
        let mv = rng.choice(player.position::<Reversi>().moves().into_iter().collect::<Vec<_>>());
        player.play::<Reversi>(&mv.unwrap().to_string());
    }
    let (game, next) = (player.moves::<Reversi>(), player.line::<Reversi>()[20].to_string());
    player.send(Event::Wheel(-30));
    let moves = player.position::<Reversi>().moves().into_iter().map(|square| square.to_string());
    player.play::<Reversi>(&moves.into_iter().find(|other| *other != next).unwrap());
    let tried = player.moves::<Reversi>();

    let mut player = player.restart();
    player.shoot("reversi-variation");
    assert_eq!(player.lines::<Reversi>(), [game.clone(), tried.clone()]);
    assert_eq!(player.moves::<Reversi>(), tried);
    player.key(Key::Tab);
    player.key(Key::End);
    assert_eq!(player.moves::<Reversi>(), game);
}

#[test]
fn the_list_shows_a_fork_and_a_click_or_tab_changes_lines() {
    let mut player = forked();
    player.shoot("gomoku-variation");
    let (old, new) = (player.find("J10").unwrap(), player.find("C3").unwrap());
    assert!(old.y < new.y && !player.sees("K11"));
    player.send(Event::Move(old));
    assert!(player.sees("The main line. Click it"));
    // The rows stay in their places, so a double click does no harm.
    (0..2).for_each(|_| player.click(old));
    assert_eq!(player.moves::<Gomoku>(), "h8 i9 j10");
    assert!(player.sees("K11") && player.find("C3") == Some(new) && !player.sees("D4"));

    for expected in ["h8 i9 c3", "h8 i9 j10"] {
        player.key(Key::Tab);
        assert_eq!(player.moves::<Gomoku>(), expected);
    }
    player.right_click();
    player.key(Key::Tab);
    assert_eq!(player.moves::<Gomoku>(), "h8 i9 c3");
}

#[test]
fn a_move_that_was_tried_before_makes_no_new_line() {
    let mut player = forked();
    player.key(Key::Home);
    player.play::<Gomoku>("h8 i9 j10");
    player.key(Key::Ctrl('y'));
    assert_eq!(player.moves::<Gomoku>(), "h8 i9 j10 k11");
    assert_eq!(player.lines::<Gomoku>().len(), 2);
}

#[test]
fn a_line_is_made_the_main_one() {
    let mut player = forked();
    player.click_on("MAIN");
    assert_eq!(player.restart().lines::<Gomoku>(), ["h8 i9 c3 d4", "h8 i9 j10 k11 g7"]);
}

#[test]
fn a_line_is_deleted_only_after_a_question() {
    let mut player = forked();
    player.click_on("DELETE");
    player.shoot("delete");
    assert!(player.sees("Delete move 3, C3, and the move after it?"));
    player.play::<Gomoku>("a1");
    player.key(Key::Enter);
    assert_eq!(player.lines::<Gomoku>(), ["h8 i9 j10 k11 g7", "h8 i9 c3 d4"]);

    for key in [Key::Delete, Key::Left, Key::Enter] {
        player.key(key);
    }
    assert_eq!(player.moves::<Gomoku>(), "h8 i9");
    assert!(!player.sees("DELETE") && player.sees("K11"));
    assert_eq!(player.restart().lines::<Gomoku>(), ["h8 i9 j10 k11 g7"]);
}

#[test]
fn children_who_take_back_and_play_on_have_the_game_that_they_played() {
    let mut player = friends::<Gomoku>("h8 a1 i8 o1 o2");
    (0..2).for_each(|_| player.right_click());
    player.play::<Gomoku>("a2 j8");
    assert_eq!(player.copied(), "h8a1i8a2j8");
    player.play::<Gomoku>("a3 k8 a4 l8");
    assert!(player.sees("Black wins"));
    assert_eq!(player.lines::<Gomoku>(), ["h8 a1 i8 a2 j8 a3 k8 a4 l8", "h8 a1 i8 o1 o2"]);
    let [filed] = saves::my_games(&player.app.context().store)().try_into().unwrap();
    assert!(filed.length == 9 && filed.result.is_some());
}

#[test]
fn the_computer_answers_every_try_and_the_line_played_is_the_main_one() {
    let mut player = Player::default().sit::<Gomoku>(&[], COMPUTER);
    for mv in ["h8", "h8", "c3"] {
        player.right_click();
        player.play::<Gomoku>(mv);
        player = player.restart();
        player.wait(500);
        assert_eq!(player.open_game::<Gomoku>().number(), 2);
        assert_eq!(player.lines::<Gomoku>()[0], player.moves::<Gomoku>());
    }
    assert!(player.lines::<Gomoku>()[1].starts_with("h8 "));
}

#[test]
fn a_result_stays_in_my_games_whatever_is_tried_afterwards() {
    let mut player = friends::<Gomoku>("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    player.right_click();
    player.play::<Gomoku>("o15");
    let mut player = player.sit::<Gomoku>(&[], FRIENDS);
    open_my_games(&mut player);
    assert!(player.sees("1 game") && player.sees("Black wins") && !player.sees("undo"));
    player.key(Key::Enter);
    assert_eq!(player.lines::<Gomoku>().len(), 2);

    player.play::<Gomoku>("a5");
    assert!(player.sees("White wins"));
    open_my_games(&mut player);
    assert!(player.sees("1 game") && player.sees("Black wins"));
    let lines = ["h8 a1 i8 a2 j8 a3 k8 a4 l8", "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5"];
    assert_eq!(player.lines::<Gomoku>(), lines);
}

#[test]
fn a_loss_stays_in_the_tally_when_the_game_is_taken_up_again() {
    let mut player = Player::default().sit::<Gomoku>(&[], COMPUTER);
    player.play::<Gomoku>("h8");
    player.wait(500);
    [Key::Char('g'), Key::Left, Key::Enter].into_iter().for_each(|key| player.key(key));
    player.right_click();
    player.play::<Gomoku>("c3");
    player.wait(500);
    player.click_on("MAIN");
    let mut player = player.restart();
    open_my_games(&mut player);
    assert!(player.sees("1 game") && player.sees("Unfinished") && player.sees("0-1"));
}

#[test]
fn a_move_in_a_record_is_a_variation_even_after_its_end() {
    let mut player = Player::default();
    player.paste("(;GM[4]PB[Ann]PW[Bo]RE[W+T];B[hh];W[ig])");
    assert!(player.sees("Ann"));
    player.play::<Gomoku>("a1");
    assert!(player.sees("Move 3 of 3, in a variation."));
    player.key(Key::Tab);
    assert!(player.sees("Black ran out of time, with the result: White wins."));

    let mut player = player.sit::<Gomoku>(&[], FRIENDS);
    open_my_games(&mut player);
    player.key(Key::Enter);
    assert_eq!(player.moves::<Gomoku>(), "h8 i9");
    assert_eq!(player.lines::<Gomoku>(), ["h8 i9 a1"]);
}

#[test]
fn sgf_holds_every_line_and_the_other_formats_the_one_on_the_board() {
    let (mut player, folder) = (forked(), tempfile::tempdir().unwrap());
    for (name, said, lines) in [
        ("a.sgf", "Saved as a.sgf.", vec!["h8 i9 j10 k11 g7", "h8 i9 c3 d4"]),
        ("a.psq", "Saved one line (.sgf holds all) as a.psq.", vec!["h8 i9 c3 d4"]),
    ] {
        player.with_file(&folder.path().join(name), "Save As...");
        assert_eq!(player.app.status(), said);
        let mut other = Player::default();
        other.with_file(&folder.path().join(name), "Open...");
        assert_eq!(other.lines::<Gomoku>(), lines);
    }
}

#[test]
fn comments_show_as_the_game_is_stepped_through_and_a_long_one_opens() {
    let mut player = Player::default();
    player.paste(COMMENTED);
    player.key(Key::Home);
    assert!(player.find("A club game.").unwrap().y < player.place_of::<Gomoku>("h15").y - 12);
    player.shoot("comment-short");
    player.send(Event::Wheel(2));
    assert!(player.sees("The usual reply.") && !player.sees("More"));
    player.key(Key::Tab);
    player.shoot("comment");
    assert!(player.sees("Too quiet.") && !player.sees("The end."));
    player.click_on("More");
    player.shoot("comment-reader");
    assert!(player.sees("Comment on move 3") && player.sees("The end."));
    player.key(Key::Escape);
    player.key(Key::Tab);
    let mut player = player.restart();
    player.shoot("comment-chinese");
    let lines = player.canvas().proof(|canvas| player.app.draw(canvas));
    assert!(lines.iter().any(|line| line.text == "好棋" && line.area.y1 < 66));

    (0..2).for_each(|_| player.key(Key::Tab));
    assert!(player.sees("Too quiet."));
    let moves = player.moves::<Gomoku>();
    player.play::<Gomoku>("h15");
    assert_eq!(player.moves::<Gomoku>(), moves + " h15", "a comment covers no point");
    player.right_click();
    player.click_on("COMMENTS");
    assert!(!player.sees("Too quiet."));
}

#[test]
fn the_review_follows_the_line_on_the_board_and_moves_the_board_aside_whole() {
    let mut player = forked();
    player.key(Key::Home);
    player.send(Event::Move(Pos::default()));
    // Clear of the title, and of the marks on the first move.
    let corner = |player: &Player, shift| {
        let canvas = player.canvas();
        Rect::new(BOARD.x0 - 2, 300, BOARD.x1 + 2, BOARD.y1 + 2)
            .offset(shift, 0)
            .positions()
            .map(|at| canvas.get(at))
            .collect::<Vec<_>>()
    };
    let before = corner(&player, 0);
    player.key(Key::Char('r'));
    assert!(player.sees("Reviewing 0 of 4"));
    player.wait(100);
    player.click_on("All moves");
    player.key(Key::Home);
    assert!(player.app.top().name() == "review" && corner(&player, desk::SHIFT) == before);

    player.choose("Options...");
    player.key(Key::Escape);
    assert_eq!(player.app.top().name(), "review");
    player.key(Key::Escape);
    assert!(player.app.top().name() == "gomoku" && corner(&player, 0) == before);
}

/// Each node, as the moves that lead to it.
fn nodes<R: Look>(tree: &Tree<R>) -> BTreeSet<String> {
    tree.nodes(NodeId::ROOT).skip(1).map(|node| names(tree, node)).collect()
}

fn gesture<R: Look>(player: &mut Player, rng: &mut Rng) {
    let mut within = |area: Rect| Pos::new(rng.i32(area.x0..=area.x1), rng.i32(area.y0..=area.y1));
    let places = [
        LEFT_PANEL,
        RIGHT_PANEL,
        RIGHT_PANEL,
        Rect::new(530, 437, 626, 452),
        BOARD,
        FRIENDS_AND_COMPUTER,
    ]
    .map(&mut within);
    let keys = [
        Key::Tab,
        Key::Home,
        Key::End,
        Key::Escape,
        Key::Enter,
        Key::Left,
        Key::Ctrl('y'),
        Key::Delete,
    ];
    let position = player.position::<R>().clone();
    match rng.u8(..20) {
        0..7 => {
            // Few moves, so that lines meet again and games end.
            let moves = position.legal_moves().into_iter().take(4).collect::<Vec<_>>();
            let spot = rng.choice(moves).and_then(|mv| position.spot(mv));
            player.click(spot.map_or(SCREEN.centre(), |spot| position.grid().centre(spot)));
        }
        7..9 => player.right_click(),
        9..14 => player.click(rng.choice(places).unwrap()),
        14..17 => player.key(rng.choice(keys).unwrap()),
        17 => player.send(Event::Wheel(rng.i32(-4..5))),
        _ => player.wait(500),
    }
    if player.app.game().is_none() {
        player.choose(&games::find(R::NAME).unwrap().menu_label.to_string());
        player.key(Key::Enter);
    }
}

/// Returns how many nodes were made, and how many deletes removed some.
fn loses_nothing<R: Look>(seed: u64) -> (usize, usize) {
    let (mut rng, mut made, mut deletes) = (Rng::with_seed(seed), 0, 0);
    let mut player = Player::default().sit::<R>(&[], [FRIENDS, COMPUTER][seed as usize % 2]);
    for step in 0..500 {
        let before = player.open_game::<R>().clone();
        let was_asked = player.app.status().starts_with("Click your answer");
        gesture::<R>(&mut player, &mut rng);
        if rng.u8(..50) == 0 {
            player = player.restart();
        }
        let (after, old) = (player.open_game::<R>(), nodes(before.tree()));
        if after.info.id != before.info.id {
            let filed = saves::my_games(&player.app.context().store)();
            let is_whole =
                |entry: &saves::Entry| old.is_subset(&nodes(entry.open::<R>().unwrap().tree()));
            assert!(old.is_empty() || filed.iter().any(is_whole), "step {step} of seed {seed}");
            continue;
        }
        let new = nodes(after.tree());
        made += new.difference(&old).count();
        if !old.is_subset(&new) {
            assert!(was_asked, "step {step} of seed {seed} lost a node");
            let branch = before.tree().nodes(before.branch().unwrap());
            assert_eq!(&old - &new, branch.map(|node| names(before.tree(), node)).collect());
            deletes += 1;
        }
    }
    (made, deletes)
}

#[test]
fn no_sequence_of_clicks_but_a_delete_removes_a_node() {
    let runs =
        (0..12).flat_map(|seed| [loses_nothing::<Gomoku>(seed), loses_nothing::<Reversi>(seed)]);
    let (made, deletes) = runs.fold((0, 0), |sum, run| (sum.0 + run.0, sum.1 + run.1));
    assert!(made > 1000 && deletes > 10, "{made} nodes, {deletes} deletes");
}
