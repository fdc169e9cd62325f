//! Whole games of Gomoku between friends.

use crate::common::Player;
use crate::seating::{FRIENDS, Gomoku, friends};
use black_and_white_world::model::{Outcome, Rules, Side};
use black_and_white_world::screens::board::Look;
use black_and_white_world::ui::layout::BOARD;
use black_and_white_world::ui::{Colour, Event, Key, Pos};

/// Black plays `line`, and White answers far apart on rows that no line here uses.
fn with_replies(line: &str) -> String {
    let replies = ["f13", "h13", "j13", "l13", "f11", "l11", "d13", "d11"];
    let moves: Vec<_> = line.split(' ').zip(replies).flat_map(|(a, b)| [a, b]).collect();
    moves[..moves.len() - 1].join(" ")
}

#[test]
fn stones_land_on_the_originals_pixels() {
    let mut player = friends::<Gomoku>("");
    for at in [Pos::new(145, 78), Pos::new(495 + 12, 428 + 12), Pos::new(320 - 12, 253 - 12)] {
        player.click(at);
    }
    player.click(Pos::new(130, 253));
    assert_eq!(player.moves::<Gomoku>(), "a15 o1 h8");
    assert_eq!(player.stone::<Gomoku>("a15"), Some(Side::Black));
    assert_eq!(player.stone::<Gomoku>("o1"), Some(Side::White));
}

#[test]
fn five_wins_in_every_direction_and_at_the_edges_and_stays_in_view() {
    for line in [
        "f8 g8 h8 i8 j8",
        "h6 h7 h8 h9 h10",
        "f6 g7 h8 i9 j10",
        "f10 g9 h8 i7 j6",
        "a1 b1 c1 d1 e1",
        "f15 g15 h15 i15 j15",
        "o11 o12 o13 o14 o15",
        "k5 l4 m3 n2 o1",
        "a1 b2 c3 d4 e5",
        "i4 i5 i6 i7 i9 i10 i11 i12 i8",
    ] {
        let moves = match line.split(' ').count() {
            5 => with_replies(line),
            _ => with_replies(line.trim_end_matches(" i8")) + " a1 i8",
        };
        let player = friends::<Gomoku>(&moves);
        assert!(player.sees("Black wins") && player.sees("Play again"), "{line}");
        let canvas = player.canvas();
        for name in line.split(' ') {
            let centre = player.place_of::<Gomoku>(name);
            let rim = [(0, -13), (0, 13)].map(|(dx, dy)| canvas.get(centre.offset(dx, dy)));
            assert_eq!(rim, [Some(Colour::Yellow); 2], "{name} of {line}");
        }
        player.shoot("gomoku-win");
    }
}

#[test]
fn an_overline_wins_in_freestyle_only_and_is_a_foul_in_renju() {
    let moves = with_replies("c3 d3 e3 g3 h3 f3");
    assert!(friends::<Gomoku>(&moves).sees("6 in a row, from C3 to H3."));

    let mut standard = Player::default().sit::<Gomoku>(&["Standard"], FRIENDS);
    standard.play::<Gomoku>(&moves);
    assert!(standard.sees("White to move"));

    let mut renju = Player::default().sit::<Gomoku>(&["Renju"], FRIENDS);
    renju.play::<Gomoku>(&moves);
    assert!(renju.sees("You cannot play F3: renju forbids an overline."));
    assert_eq!(renju.colour(renju.place_of::<Gomoku>("f3").offset(0, 4)), Colour::Red);
    renju.shoot("renju");
}

#[test]
fn a_full_board_is_a_draw() {
    // Pairs along each row, shifted by a pair on the next, never make more than two in a line.
    let points = Gomoku::default().points();
    let (black, white): (Vec<_>, Vec<_>) =
        points.partition(|p| (p.column() / 2 + p.row()) % 2 == 0);
    let mut player = friends::<Gomoku>("");
    for (index, point) in black.iter().enumerate() {
        player.play::<Gomoku>(&point.to_string());
        white.get(index).inspect(|point| player.play::<Gomoku>(&point.to_string()));
    }
    assert_eq!(player.position::<Gomoku>().outcome(), Some(Outcome::Draw));
    assert!(player.sees("A draw"));
    player.key(Key::Char('n'));
    player.shoot("gomoku-draw");
    let with_box = player.canvas();
    player.click_on("Close");
    let without = player.canvas();
    assert!(
        with_box != without
            && BOARD.grown(2).positions().all(|at| with_box.get(at) == without.get(at))
    );
}

#[test]
fn a_refused_click_says_why() {
    let player = friends::<Gomoku>("h8 h8");
    assert!(player.sees("You cannot play H8: the point is taken."));
    assert_eq!(player.moves::<Gomoku>(), "h8");
}

#[test]
fn the_end_can_be_put_away_taken_back_and_played_again() {
    let moves = with_replies("f8 g8 h8 i8 j8");
    let mut player = friends::<Gomoku>(&moves);
    player.click_on("Close");
    assert!(!player.sees("Play again"));
    player.play::<Gomoku>("a1");
    assert!(player.sees("The game is over."));
    player.right_click();
    assert_eq!(player.stone::<Gomoku>("j8"), None);
    player.play::<Gomoku>("e8");
    player.click_on("Play again");
    assert_eq!(player.moves::<Gomoku>(), "");
}

#[test]
fn undo_and_redo_go_all_the_way() {
    let mut player = friends::<Gomoku>("h8 i9 j10");
    player.right_click();
    player.click_on("UNDO");
    player.key(Key::Backspace);
    player.key(Key::Ctrl('z'));
    assert!(player.sees("There is no move to take back."));
    player.click_on("REDO");
    player.key(Key::Ctrl('y'));
    assert_eq!(player.moves::<Gomoku>(), "h8 i9");
    player.play::<Gomoku>("a1");
    player.key(Key::Ctrl('y'));
    assert_eq!(player.moves::<Gomoku>(), "h8 i9 a1");
}

#[test]
fn a_whole_game_can_be_played_by_keyboard() {
    let mut player = Player::default();
    for key in [Key::Alt('g'), Key::Enter, Key::Left, Key::Enter] {
        player.key(key);
    }
    for _ in 0..4 {
        for key in [Key::Enter, Key::Down, Key::Space, Key::Up, Key::Right] {
            player.key(key);
        }
    }
    player.shoot("gomoku-keys");
    player.key(Key::Enter);
    assert_eq!(player.moves::<Gomoku>(), "h8 h7 i8 i7 j8 j7 k8 k7 l8");
    for key in [Key::Down, Key::Down, Key::Enter] {
        player.key(key);
    }
    assert_eq!(player.app.top().name(), "home");
}

#[test]
fn a_ghost_follows_the_pointer() {
    let mut player = friends::<Gomoku>("h8");
    let at = player.place_of::<Gomoku>("c3");
    assert_eq!(player.colour(at.offset(3, 3)), Colour::Brown);
    player.send(Event::Move(at));
    assert_eq!(player.colour(at.offset(3, 3)), Colour::White);
    assert_eq!(player.colour(at.offset(3, 4)), Colour::Brown);
}

#[test]
fn the_large_board_reaches_its_corners() {
    let mut player = Player::default().sit::<Gomoku>(&["20x20"], FRIENDS);
    player.play::<Gomoku>("a1 t20 a20 t1 j10 k11 a10");
    assert_eq!(player.position::<Gomoku>().grid().count, 20);
    assert_eq!(player.stone::<Gomoku>("t20"), Some(Side::White));
    player.shoot("gomoku-20");
}
