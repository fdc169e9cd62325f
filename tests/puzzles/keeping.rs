//! What comes back after a restart, and what two windows share.

use crate::common::{Pace, Player};
use crate::snake_play::{eat, game};
use crate::{assert_says, playing};
use black_and_white_world::games::grid::{Cell, Direction};
use black_and_white_world::store::Store;
use black_and_white_world::ui::layout::CLIENT;
use black_and_white_world::ui::{Event, Key, Mouse, Pos};
use std::path::Path;
use std::time::{Duration, SystemTime};

fn window(folder: &Path) -> Player {
    Player::new(Store::open_in(folder), 1, Pace::Instant)
}

fn press(player: &mut Player, keys: &[Key]) {
    keys.iter().for_each(|&key| player.key(key));
}

#[test]
fn a_puzzle_comes_back_with_its_undo_history() {
    let mut player = playing("Curling");
    press(&mut player, &[Key::Left, Key::Right, Key::Backspace]);
    player = player.restart();
    assert!(player.sees("9 left"));
    player.key(Key::Ctrl('y'));
    assert!(player.sees("8 left"));
    press(&mut player, &[Key::Backspace; 2]);
    player.click_on("QUIT");
    assert!(player.app.game().is_none());
    player.choose("Curling");
    assert!(player.sees("10 left"));
    player.key(Key::Ctrl('y'));
    assert!(player.sees("9 left"));
}

#[test]
fn snake_comes_back_paused_and_plays_on_as_it_would_have() {
    let mut player = playing("Snake");
    eat(&mut player, 3);
    press(&mut player, &[Key::Down, Key::Left]);
    player.wait(30);
    let before = game(&player);
    player = player.restart();
    player.wait(3000);
    assert!(game(&player) == before && player.sees("Paused. Press Space"));
}

#[test]
fn two_windows_add_to_each_others_progress() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (window(folder.path()), window(folder.path()));
    first.choose("Curling");
    second.choose("Curling");
    press(&mut first, &[Key::Left, Key::Down]);
    press(&mut second, &[Key::Char('n'), Key::Up, Key::Up]);
    first.choose("Snake");
    second.choose("Snake");
    eat(&mut first, 2);
    eat(&mut second, 1);
    drop((first, second));

    let mut third = window(folder.path());
    third.click_on("NEW");
    third.key(Key::Up);
    third.wait(5000);
    assert!(third.sees("Your best is 2."));
    third.choose("Curling");
    third.click_on("Levels");
    assert!(third.sees("6 of 144 stars"));
}

/// Closes both, the second before the first, and starts again in the first one's place.
fn after_both(folder: &Path, mut first: Player, second: Player) -> Player {
    drop(second);
    first.click_on("QUIT");
    drop(first);
    // The clock of a file system may be too coarse to tell which was the later.
    let file = std::fs::File::options().write(true).open(folder.join("playing/1/table.toml"));
    file.unwrap().set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    window(folder)
}

#[test]
fn a_snake_left_in_a_second_window_is_found_from_the_first() {
    for is_first_begun in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (window(folder.path()), window(folder.path()));
        first.choose("Snake");
        second.choose("Snake");
        eat(&mut first, usize::from(is_first_begun) as _);
        eat(&mut second, 3);
        let (own, left) = (game(&first), game(&second));

        let mut player = after_both(folder.path(), first, second);
        player.choose("Snake");
        player = player.restart();
        assert_eq!(player.sees("OTHER"), is_first_begun);
        if is_first_begun {
            player.shoot("snake-other");
            for expected in [&own, &left, &own] {
                assert!(game(&player) == *expected);
                player.click_on("OTHER");
            }
        }
        assert!(game(&player) == left);
        assert!(!folder.path().join("playing/2/snake.toml").exists());
    }
}

#[test]
fn puzzles_left_in_a_second_window_are_found_from_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (window(folder.path()), window(folder.path()));
    first.choose("Curling");
    second.choose("Curling");
    press(&mut first, &[Key::Left]);
    press(&mut second, &[Key::Left, Key::Right]);
    crate::open(&mut second, "6 1\n2 0 1 1 1 3\n");
    press(&mut second, &[Key::Right; 3]);
    second.choose("One Stroke");
    press(&mut second, &[Key::Char('n'), Key::Enter, Key::Enter]);
    let stroke = second.app.game().unwrap().snapshot();

    let mut player = after_both(folder.path(), first, second);
    player.choose("One Stroke");
    assert_eq!(player.app.game().unwrap().snapshot(), stroke);
    player.choose("Curling");
    assert_says(&player, "Boards left in another window are here.");
    player = player.restart();
    // Both windows had begun level 1, so choosing it goes from one try to the other.
    for left in ["9 left", "8 left", "9 left"] {
        assert!(player.sees(left));
        press(&mut player, &[Key::Char('l'), Key::Enter]);
    }
    player.key(Key::Char('l'));
    player.shoot("levels-unfinished");
    player.click_on("Opened file");
    assert!(player.sees("7 left"));
}

/// A store with the sample files of a format, each passed through `edit`.
fn stored(format: &str, edit: impl Fn(String) -> String) -> (tempfile::TempDir, Player) {
    fn copy(from: &Path, to: &Path, edit: &dyn Fn(String) -> String) {
        std::fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            match std::fs::read_to_string(&from) {
                Ok(text) => std::fs::write(to, edit(text)).unwrap(),
                Err(_) => copy(&from, &to, edit),
            }
        }
    }
    let folder = tempfile::tempdir().unwrap();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/puzzles").join(format),
        folder.path(),
        &edit,
    );
    let player = window(folder.path());
    (folder, player)
}

#[test]
fn the_files_of_the_first_release_open_whole() {
    let (_folder, player) = stored("v1", |text| text);
    opens_whole(player);
}

#[test]
fn format_1_is_converted_as_it_is_played_on_and_loses_nothing() {
    let (folder, mut player) = stored("v1", |text| text);
    player.choose("Snake");
    player.choose("Curling");
    press(&mut player, &[Key::Ctrl('y'), Key::Backspace]);
    player.choose("One Stroke");
    press(&mut player, &[Key::Backspace, Key::Ctrl('y')]);
    let player = player.restart();
    for name in ["playing/1/snake", "playing/1/curling", "playing/1/stroke", "stroke-progress"] {
        let text = std::fs::read_to_string(folder.path().join(name).with_extension("toml"));
        assert!(text.unwrap().starts_with("version = 3\n"), "{name}");
    }
    opens_whole(player);
}

#[test]
fn the_files_of_format_2_open_whole() {
    let (_folder, mut player) = stored("v2", |text| text);
    player.choose("Snake");
    player.click_on("OTHER");
    assert_eq!(game(&player).body(), &[Cell::new(16, 9), Cell::new(16, 8)]);
    player.click_on("OTHER");
    opens_whole(player);
}

fn opens_whole(mut player: Player) {
    player.choose("Snake");
    assert_eq!(game(&player).body(), &[(1, 3), (1, 2), (2, 2)].map(|(r, c)| Cell::new(r, c)));
    assert_eq!((game(&player).facing(), game(&player).level()), (Direction::Right, 2));
    player.key(Key::Space);
    player.wait(5000);
    assert!(player.sees("Score 2. Your best is 17."));

    player.choose("Curling");
    assert!(player.sees("2 of 2") && player.sees("9 left"));
    player.click_on("REDO");
    assert!(player.sees("8 left"));
    player.click_on("LEVELS");
    assert!(player.sees("5 of 144 stars") && player.sees("7 solved"));
    player.click_on("48");
    assert!(player.sees("9 left"));

    player.choose("One Stroke");
    assert!(player.sees("must alternate"));
    player.key(Key::Char('l'));
    assert!(player.sees("2 of 144 stars"));
    player.click_on("Opened file");
    player.click(CLIENT.centre().offset(-36, 0));
    player.key(Key::Right);
    assert_says(&player, "Solved!");
}

#[test]
fn a_game_that_makes_no_sense_is_set_aside_and_the_player_is_told() {
    for (name, sound, spoilt) in [
        ("Snake", "2,4 2,3 3,3", "2,4 9,9 3,3"),
        ("Curling", "moves = \"R\"", "moves = \"R X\""),
        ("One Stroke", "1,1 2,1", "1,1 1,2"),
    ] {
        let (_folder, mut player) = stored("v1", |text| text.replace(sound, spoilt));
        player.choose(name);
        player.wait(200);
        assert_eq!(player.app.top().name(), "message", "{name}");
    }
}

#[test]
fn after_any_events_a_restart_shows_the_same_game() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut keys = vec![Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Backspace];
    keys.extend("hhnplri".chars().map(Key::Char).chain([Key::Ctrl('y'), Key::Escape]));
    for name in ["Curling", "One Stroke"].into_iter().cycle().take(16) {
        let mut player = playing(name);
        for _ in 0..400 {
            let at = Pos::new(rng.i32(100..640), rng.i32(50..460));
            match rng.u8(..8) {
                0 => player.send(Event::Press(Mouse::Left, at)),
                1 => player.send(Event::Release(Mouse::Left, at)),
                2 => player.send(Event::Move(at)),
                3 => player.click(at),
                4 => player.wait(rng.u64(..200)),
                _ => player.key(rng.choice(keys.iter().copied()).unwrap()),
            }
            if rng.u8(..40) == 0 {
                player.canvas();
                assert_says(&player, "");
            }
        }
        // Hints and the pointer's marks are not kept, so the moves are compared by the score panel.
        let panel = |player: &mut Player| {
            player.key(Key::Escape);
            player.wait(2000);
            let canvas = player.canvas();
            let area = black_and_white_world::ui::Rect::new(535, 62, 620, 222);
            area.positions().map(|at| canvas.get(at)).collect::<Vec<_>>()
        };
        let before = panel(&mut player);
        assert!(panel(&mut player.restart()) == before);
    }
}
