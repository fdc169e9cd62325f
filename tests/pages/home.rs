use crate::common::{Player, find_text};
use black_and_white_world::screens::Listing;
use black_and_white_world::screens::games::GAMES;
use black_and_white_world::ui::{Event, Font, Key, Pos};

pub fn button(player: &Player, game: &Listing) -> Pos {
    find_text(&player.canvas(), Font::Normal, &game.title.to_string())
        .expect("every game has a button")
}

#[test]
fn it_says_how_to_start_and_then_sleeps() {
    let player = Player::default();
    player.shoot("home");
    assert!(player.sees("Click a game to play."));
    assert_eq!(player.app.top().wake_after(player.app.context()), None);
}

#[test]
fn pointing_at_a_button_says_what_the_game_is() {
    let mut player = Player::default();
    for game in GAMES {
        player.send(Event::Move(button(&player, game)));
        assert_eq!(player.app.status(), game.summary.to_string());
    }
}

#[test]
fn a_button_does_what_its_menu_row_does_by_mouse_or_by_keyboard() {
    for (index, game) in GAMES.iter().enumerate() {
        let [mut by_menu, mut by_mouse, mut by_keys] = std::array::from_fn(|_| Player::default());
        by_menu.choose(&game.menu_label.to_string());
        by_mouse.click(button(&by_mouse, game));
        (0..index).for_each(|_| by_keys.key(Key::Right));
        by_keys.key(Key::Enter);
        for player in [by_mouse, by_keys] {
            assert_ne!(player.app.top().name(), "home", "{}", game.name);
            assert_eq!(player.app.top().name(), by_menu.app.top().name());
        }
    }
}
