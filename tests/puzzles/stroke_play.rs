//! One Stroke on the screen.

use crate::common::Player;
use crate::{arrow, assert_says, hint, open, playing, playing_level};
use black_and_white_world::games::grid::Cell;
use black_and_white_world::games::stroke;
use black_and_white_world::ui::{Colour, Event, Key, Mouse, Pos};

/// The middle of a circle of the first level: `oooX`, `oooo`, `Xooo`, `XooX`.
fn circle(row: i32, column: i32) -> Pos {
    Pos::new(212 + 72 * column, 145 + 72 * row)
}

/// The circles of the first level that are coloured, not white or blocked, row by row.
fn drawn(player: &mut Player) -> String {
    player.wait(100);
    let canvas = player.canvas();
    let is_bead = |at| !Colour::GREYS.contains(&canvas.get(at).unwrap());
    let symbol = |row, column| if is_bead(circle(row, column).offset(13, 0)) { '#' } else { '.' };
    let blocked = [(0, 3), (2, 0), (3, 0), (3, 3)];
    let row =
        |row| (0..4).map(move |c| if blocked.contains(&(row, c)) { 'X' } else { symbol(row, c) });
    (0..4).map(|it| row(it).collect()).collect::<Vec<String>>().join(" ")
}

fn drag(player: &mut Player, path: &[(i32, i32)]) {
    let path: Vec<Pos> = path.iter().map(|&(row, column)| circle(row, column)).collect();
    player.send(Event::Press(Mouse::Left, path[0]));
    path.iter().for_each(|&at| player.send(Event::Move(at)));
    player.send(Event::Release(Mouse::Left, path[path.len() - 1]));
}

#[test]
fn clicks_draw_the_line_and_a_right_click_takes_a_step_back() {
    let mut player = playing("One Stroke");
    player.shoot("stroke-start");
    player.click(circle(3, 2));
    player.click(circle(0, 0));
    assert_eq!(drawn(&mut player), "#..X .... X... X..X", "the start can be chosen again");
    player.click(circle(0, 2));
    player.click(circle(1, 3));
    assert_eq!(drawn(&mut player), "###X ..## X... X..X", "a straight run, and the only corner");
    player.shoot("stroke-line");
    player.click(circle(3, 1));
    assert_says(&player, "Go on from the end of the line");
    player.click(circle(0, 3));
    assert_says(&player, "blocked");
    player.right_click();
    assert_eq!(drawn(&mut player), "###X ..#. X... X..X");
    player.click(circle(0, 1));
    assert_eq!(drawn(&mut player), "##.X .... X... X..X");
}

#[test]
fn a_quick_drag_skips_nothing_and_dragging_back_rubs_out() {
    let mut player = playing("One Stroke");
    drag(&mut player, &[(0, 0), (0, 2), (3, 2), (1, 2)]);
    assert_eq!(drawn(&mut player), "###X ..#. X... X..X");
    player.send(Event::Move(circle(1, 1)));
    assert_eq!(drawn(&mut player), "###X ..#. X... X..X", "the button is up");
    drag(&mut player, &[(1, 2), (1, 0), (0, 0), (-9000, -9000)]);
    assert_eq!(drawn(&mut player), "###X ###. X... X..X", "crossing the line leaves it alone");
    assert_says(&player, "Stuck!");
    player.click_on("RESET");
    drag(&mut player, &[(0, 2), (0, 0), (1, 0), (1, 3), (2, 3), (2, 1), (3, 1), (3, 2), (3, 1)]);
    player.wait(1500);
    player.shoot("stroke-won");
    assert!(player.sees("Level 1 solved") && player.sees("All 12 in one stroke!"));
}

#[test]
fn the_keyboard_alone_chooses_a_start_draws_and_goes_back() {
    let mut player = playing("One Stroke");
    for key in [Key::Down, Key::Down, Key::Right, Key::Enter, Key::Right, Key::Down, Key::Up] {
        player.key(key);
    }
    assert_eq!(drawn(&mut player), "...X .##. X... X..X");
    player.key(Key::Backspace);
    player.key(Key::Backspace);
    player.key(Key::Up);
    player.key(Key::Enter);
    assert_eq!(drawn(&mut player), ".#.X .... X... X..X", "the cursor waits where the line began");
}

#[test]
fn a_hint_says_how_far_to_go_back_and_then_how_to_go_on() {
    let mut player = playing("One Stroke");
    drag(&mut player, &[(0, 2), (0, 1), (1, 1), (1, 3)]);
    hint(&mut player);
    player.wait(100);
    player.shoot("stroke-hint-back");
    assert_says(&player, "go back 3 steps");
    player.right_click();
    assert_says(&player, "go back 2 steps");
    player.click(circle(0, 1));
    assert_says(&player, "follow the numbers");
    player.shoot("stroke-hint-on");
    assert_eq!(player.colour(circle(0, 0).offset(6, 0)), Colour::Green);
    player.click(circle(1, 1));
    assert_says(&player, "Join every white circle");
}

#[test]
fn the_last_level_can_be_drawn_with_the_arrows() {
    let mut player = playing_level("One Stroke", 48);
    let text = include_str!("../../assets/levels/stroke.txt").replace('\r', "");
    let line = stroke::solve(&stroke::read(text.rsplit("\n\n").next().unwrap()).unwrap()).unwrap();
    let Cell { row, column } = line[0];
    player.click(Pos::new(149 + 38 * i32::from(column), 82 + 38 * i32::from(row)));
    for (index, pair) in line.windows(2).enumerate() {
        player.key(arrow(pair[0].direction_to(pair[1]).unwrap()));
        if index == 60 {
            hint(&mut player);
            player.wait(100);
            player.shoot("stroke-48");
        }
    }
    player.wait(1500);
    assert!(player.sees("Level 48 solved"));
}

#[test]
fn the_challenge_is_won_by_the_claim_and_shows_the_chessboard() {
    let mut player = playing("One Stroke");
    assert!(!player.sees("IMPOSSIBLE"));
    player.click_on("LEVELS");
    player.shoot("stroke-levels");
    player.click_on("Special challenge");
    player.shoot("stroke-challenge");
    hint(&mut player);
    assert_says(&player, "no line can do it");
    player.click_on("IMPOSSIBLE");
    player.wait(100);
    player.shoot("stroke-proof");
    player = player.restart();
    assert!(player.sees("13 circles of one colour and 11 of") && player.sees("must alternate"));
    player.right_click();
    assert!(!player.sees("must alternate"));
}

#[test]
fn a_claim_about_a_board_from_a_file_is_checked() {
    let mut player = Player::default();
    open(&mut player, "0 0\r\n0 0\r\n");
    player.click_on("IMPOSSIBLE");
    player.wait(100);
    assert_says(&player, "this board has a line");
    open(&mut player, "oooo\nXoXX\n");
    player.click_on("IMPOSSIBLE");
    player.wait(100);
    assert!(player.sees("3 circles are dead ends"));
    open(&mut player, "oooo\nooo\n");
    assert!(player.sees("line 2"));
}

#[test]
fn no_board_is_mistaken_for_a_record_of_another_game() {
    let mut player = Player::default();
    let levels = include_str!("../../assets/levels/stroke.txt").replace('\r', "");
    for level in levels.split("\n\n").step_by(3) {
        for (free, blocked) in [("o", "X"), ("O ", "X "), (".", "x"), ("0 ", "# "), ("〇 ", "× ")]
        {
            let text = level.replace('o', free).replace('X', blocked);
            open(&mut player, &text);
            assert_eq!(player.app.top().name(), "stroke", "{text}");
        }
    }
    for level in include_str!("../../assets/levels/curling.txt").replace('\r', "").split("\n\n") {
        open(&mut player, level);
        assert_eq!(player.app.top().name(), "curling", "{level}");
    }
}
