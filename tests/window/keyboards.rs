//! Other countries' keyboards.

use crate::desk::Desk;
use crate::mirror::{FRIENDS, Mirror};
use crate::process::wait_until;
use crate::{BWW, friends, points};
use black_and_white_world::ui::Key;

fn desk_with(layout: &str) -> Desk {
    let desk = Desk::new(1280, 720);
    // The server takes up xdotool's keyboard at its first key, with the layout that it has.
    desk.run("xdotool key Shift_L");
    desk.run(&format!("setxkbmap {layout}"));
    desk
}

#[test]
#[ignore = "needs Xvfb"]
fn shortcuts_are_the_letters_on_the_keys() {
    // X11's numbers of the keys that say Z and Y, or stand in their places.
    for (layout, z, y) in [("de", 29, 52), ("fr", 25, 29), ("ru", 52, 29), ("ru,us", 52, 29)] {
        let desk = desk_with(layout);
        let mut game = friends(&desk, "WuZiQi", &[]);
        game.click(&points("h8 i9 j10"));
        for _ in 0..2 {
            game.key(&format!("37+{z}"), Key::Ctrl('z'));
        }
        game.key(&format!("37+{y}"), Key::Ctrl('y'));
        game.key("57", Key::Char('n'));
        game.key("64+42", Key::Alt('g'));
        game.check();
        assert!(game.twin.sees("Paste moves"), "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn dead_keys_and_the_compose_key_type_accents() {
    let desk = desk_with("fr -option compose:menu");
    let mut game = Mirror::open(&desk, &mut desk.command(BWW));
    game.choose("WuZiQi");
    game.click(&[FRIENDS]);
    game.click(&points("h8"));
    // Ctrl+S; F, circumflex, E, T, E; diaeresis, Shift+I; Compose, S, S; circumflex, X; Enter.
    desk.run("xdotool key 37+39");
    game.see("(the folder above)");
    desk.run("xdotool key 41 34 26 28 26 50+34 50+31 135 39 39 34 53 36");
    wait_until("the file", || desk.home.path().join("fêteÏßx.sgf").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_has_arrows_unless_num_lock_is_on() {
    let desk = desk_with("us");
    let mut game = friends(&desk, "WuZiQi", &[]);
    for (number, key) in
        [("80", Key::Up), ("83", Key::Left), ("83", Key::Left), ("104", Key::Enter)]
    {
        game.key(number, key);
    }
    desk.run("xdotool key Num_Lock 80 85");
    game.key("n", Key::Char('n'));
    game.check();
}
