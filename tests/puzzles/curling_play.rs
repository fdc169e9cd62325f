//! Curling on the screen, and with it the table that both puzzles share.

use crate::common::{Pace, Player};
use crate::readers::SAMPLE;
use crate::{arrow, assert_says, hint, open, playing, playing_level};
use black_and_white_world::games::curling;
use black_and_white_world::screens::FRAME;
use black_and_white_world::store::Store;
use black_and_white_world::ui::{Colour, Event, Key, Pos, Rect};
use std::time::Duration;

/// The middle of a cell of the first level, which is 5x5 and is won by Left, Down.
fn cell(row: i32, column: i32) -> Pos {
    Pos::new(320 + 57 * (column - 2), 253 + 57 * (row - 2))
}

/// By its yellow handle.
fn has_stone(player: &Player, at: Pos) -> bool {
    matches!(player.colour(at), Colour::Yellow)
}

fn has_block(player: &Player, at: Pos) -> bool {
    let canvas = player.canvas();
    Rect::around(at, 9).positions().filter(|&it| canvas.get(it) == Some(Colour::LightBlue)).count()
        > 200
}

fn hinted(player: &Player) -> Option<Key> {
    let is_named =
        |key: &Key| player.app.status().contains(&format!("throw {key:?}").to_lowercase());
    [Key::Up, Key::Down, Key::Left, Key::Right].into_iter().find(is_named)
}

/// Plays what the hints say, to the goal.
fn follow_hints(player: &mut Player) {
    for _ in 0..10 {
        hint(player);
        hinted(player).into_iter().for_each(|key| player.key(key));
    }
    assert_says(player, "Goal!");
}

#[test]
fn a_click_slides_the_stone_and_shatters_the_block() {
    let mut player = playing("Curling");
    player.send(Event::Move(cell(3, 0)));
    player.shoot("curling-start");
    assert!(has_stone(&player, cell(3, 3)) && has_block(&player, cell(3, 1)));
    player.click(cell(3, 0));
    player.wait(70);
    assert!(
        (cell(3, 2).x + 12..cell(3, 3).x - 12)
            .any(|x| has_stone(&player, Pos::new(x, cell(3, 0).y)))
    );
    assert!(has_block(&player, cell(3, 1)), "it stands until the stone gets there");
    player.wait(190);
    player.shoot("curling-shatter");
    let shattering = player.canvas();
    player.wait(1000);
    assert!(has_stone(&player, cell(3, 2)) && !has_block(&player, cell(3, 1)));
    assert!(player.canvas() != shattering && player.sees("9 left"));
    assert!(player.app.wake_after() > 10 * FRAME, "the window sleeps when all is still");
}

#[test]
fn a_losing_throw_can_be_taken_back() {
    let mut player = playing("Curling");
    player.key(Key::Down);
    assert_says(&player, "a block that touches it");
    player.key(Key::Up);
    player.wait(480);
    player.shoot("curling-splash");
    player.wait(1000);
    player.shoot("curling-lost");
    assert!(player.sees("The stone slid off the ice."));
    hint(&mut player);
    assert_says(&player, "There is no way from here. Take back 1 throw.");
    player.right_click();
    player.wait(1000);
    assert!(has_stone(&player, cell(3, 3)) && player.sees("10 left") && !player.sees("slid off"));
    player.click_on("REDO");
    assert!(player.sees("9 left"));
}

#[test]
fn a_win_earns_stars_and_leads_to_the_next_level() {
    let mut player = playing("Curling");
    player.key(Key::Left);
    player.key(Key::Down);
    player.wait(350);
    player.shoot("curling-cheer");
    player.wait(1000);
    player.shoot("curling-won");
    assert!(player.sees("Level 1 solved") && player.sees("Goal in 2 throws, the fewest possible!"));
    assert!(player.sees("Best: 2"));
    player.key(Key::Enter);
    follow_hints(&mut player);
    player.wait(1000);
    assert!(player.sees("Level 2 solved"));
    player.click_on("Levels");
    player.shoot("curling-levels");
    assert!(player.sees("Curling: 5 of 144 stars"), "hints cost a star");
}

#[test]
fn every_level_can_be_won_and_the_last_leads_to_endless_ones() {
    let mut player = playing("Curling");
    for board in curling::read(include_str!("../../assets/levels/curling.txt")) {
        curling::solve(&board.unwrap()).unwrap().into_iter().for_each(|way| player.key(arrow(way)));
        player.key(Key::Enter);
    }
    player.wait(100);
    assert!(player.sees("Expert") && player.sees("endless"));
    follow_hints(&mut player);
    player.right_click();
    player.key(Key::Ctrl('y'));
    player.key(Key::Char('l'));
    assert!(player.sees("144 of 144 stars") && player.sees("1 solved"));
}

#[test]
fn a_level_that_was_left_is_found_as_it_was() {
    let mut player = playing_level("Curling", 48);
    hint(&mut player);
    player.shoot("curling-48");
    player.key(Key::Right);
    player.click_on("PREV");
    assert!(player.sees("10 left"));
    player = player.restart();
    player.click_on("LEVELS");
    player.click_on("48");
    assert!(player.sees("9 left"));
}

#[test]
fn an_endless_board_is_kept_until_the_next_is_asked_for() {
    let mut player = playing("Curling");
    let choose = |player: &mut Player, label| {
        player.key(Key::Char('l'));
        player.click_on(label);
        player.wait(100);
    };
    choose(&mut player, "Endless");
    hint(&mut player);
    player.key(hinted(&player).unwrap());
    choose(&mut player, "48");
    choose(&mut player, "Endless");
    assert!(player.sees("9 left"));
    choose(&mut player, "Endless");
    assert!(player.sees("10 left"));
}

#[test]
fn the_window_keeps_answering_while_a_new_board_is_made() {
    let mut player = Player::new(Store::in_memory(), 1, Pace::Real);
    player.choose("Curling");
    player.click_on("LEVELS");
    player.click_on("Endless");
    assert!(
        player.sees("Making a new board...") && player.app.wake_after() < Duration::from_millis(50)
    );
    player.wait_until(|player| !player.app.status().contains("Making"));
    assert!(player.sees("endless"));
}

#[test]
fn a_contest_file_is_played_board_by_board() {
    let mut player = Player::default();
    open(&mut player, SAMPLE);
    assert!(player.sees("1 of 6"));
    player.key(Key::Left);
    player.wait(1000);
    assert!(player.sees("Goal in 1 throw, the fewest possible!"));
    player = player.restart();
    player.key(Key::Enter);
    player.click_on("NEXT");
    player.shoot("curling-file");
    assert!(player.sees("3 of 6"));
    assert_says(&player, "There is no way to win this board");

    open(&mut player, "2 1\n2 2\n");
    assert!(player.sees("line 2") && player.sees("second start"));
    player.key(Key::Enter);
    assert!(player.sees("3 of 6"));
    open(&mut player, include_str!("../../tools/levels/hard-curling.txt"));
    player.shoot("curling-20x20");
    assert!(player.sees("1 of 1"));
}
