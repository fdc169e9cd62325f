//! Snake on the screen.

use crate::common::Player;
use crate::snake_rules::tour;
use crate::{arrow, playing};
use black_and_white_world::games::grid::{Cell, Direction};
use black_and_white_world::games::snake::Run;
use black_and_white_world::screens::FRAME;
use black_and_white_world::screens::snake::SnakeScreen;
use black_and_white_world::ui::{Colour, Event, Key, Pos, Rect};
use std::time::Duration;

pub fn game(player: &Player) -> Run {
    player.game::<SnakeScreen>().unwrap().game().clone()
}

fn centre(cell: Cell) -> Pos {
    Pos::new(139 + 19 * i32::from(cell.column), 72 + 19 * i32::from(cell.row))
}

/// Goes round the field, a step a tick, until the score is reached.
pub fn eat(player: &mut Player, score: u32) {
    while game(player).score() < score {
        player.key(arrow(tour(game(player).head())));
        player.tick(game(player).until_step());
    }
}

#[test]
fn it_waits_for_a_key_and_its_tongue_shows_the_way() {
    let mut player = playing("Snake");
    let start = game(&player);
    player.wait(5000);
    player.shoot("snake-start");
    assert!(game(&player) == start && player.sees("Press an arrow key to start."));
    assert!(player.app.wake_after() > 10 * FRAME, "the window sleeps meanwhile");
    for direction in Direction::ALL {
        let (x, y) = direction.offset();
        let is_tongue =
            player.colour(centre(start.head()).offset(12 * x, 12 * y)) == Colour::LightRed;
        assert_eq!(is_tongue, direction == start.facing());
    }
    for _ in 0..20 {
        let (canvas, apple) = (player.canvas(), centre(game(&player).food().unwrap()));
        let is_red = |at| canvas.get(at) == Some(Colour::LightRed);
        assert!(Rect::around(apple, 3).positions().any(is_red), "the notice hides the apple");
        player.key(Key::Ctrl('n'));
    }
}

#[test]
fn wasd_and_clicks_steer_and_two_quick_turns_are_both_made() {
    let mut player = playing("Snake");
    let Cell { row, column } = game(&player).head();
    "dwa".chars().for_each(|key| player.key(Key::Char(key)));
    player.wait(510);
    assert_eq!(game(&player).head(), Cell::new(row - 1, column - 2));
    player.click(centre(Cell::new(19, 0)));
    player.wait(170);
    assert_eq!(game(&player).head(), Cell::new(row, column - 2));
}

#[test]
fn space_a_menu_lost_focus_and_a_stall_each_pause_it() {
    let pauses: [fn(&mut Player); 4] = [
        |player| player.key(Key::Space),
        |player| (0..2).for_each(|_| player.click(Pos::new(28, 32))),
        |player| player.send(Event::FocusLost),
        |player| player.tick(Duration::from_secs(60)),
    ];
    for pause in pauses {
        let mut player = playing("Snake");
        player.key(Key::Left);
        player.wait(200);
        let before = game(&player);
        pause(&mut player);
        player.wait(5000);
        assert!(game(&player) == before && player.sees("Paused. Press Space"));
        player.key(Key::Space);
        player.wait(170);
        assert_eq!(game(&player).head(), before.head().step(Direction::Left));
    }
}

#[test]
fn the_classic_pace_takes_a_second_a_step_and_is_remembered() {
    let mut player = playing("Snake");
    player.click_on("CLASSIC");
    player = player.restart();
    player.click_on("NEW");
    let head = game(&player).head();
    player.key(Key::Up);
    player.wait(999);
    assert_eq!(game(&player).head(), head);
    player.wait(2);
    assert_eq!(game(&player).head(), head.step(Direction::Up));
}

#[test]
fn a_crash_shows_the_score_and_the_best_is_kept() {
    let mut player = playing("Snake");
    eat(&mut player, 24);
    for key in [Key::Down, Key::Left, Key::Down, Key::Down, Key::Right] {
        player.key(key);
        player.wait(150);
    }
    player.shoot("snake-playing");
    player.wait_until(|player| game(player).outcome().is_some());
    player.wait(200);
    player.shoot("snake-crash");
    player.wait(1000);
    player.shoot("snake-over");
    let score = game(&player).score();
    assert!(player.sees(&format!("Score {score}: your best yet!")));
    player.key(Key::Enter);
    assert!(game(&player).score() == 0 && player.sees("Press an arrow key"));
    player = player.restart();
    player.key(Key::Up);
    player.wait(5000);
    assert!(
        player.sees("The snake hit the wall") && player.sees(&format!("Your best is {score}."))
    );
}
