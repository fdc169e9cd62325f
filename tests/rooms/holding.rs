//! Dropped connections, and killed games and servers.

use crate::Gomoku;
use crate::common::Player;
use crate::pair::{Pair, SERVER};
use black_and_white_world::model::Side;
use black_and_white_world::room::Visit;
use black_and_white_world::store::encode;
use black_and_white_world::ui::{Key, Pos};

fn seconds_left(player: &Player) -> [u64; 2] {
    Side::BOTH.map(|side| player.told::<Gomoku>().clock(side).unwrap().left.as_secs())
}

#[test]
fn a_move_made_into_a_dead_connection_arrives_once_it_is_mended() {
    let mut pair = Pair::seated("Gomoku", &[], false);
    pair.play::<Gomoku>("h8");
    pair.guest.network.set_plugged(false);
    pair.guest.stone::<Gomoku>("h9");
    pair.wait(15_000);
    assert!(pair.host.sees("小明 is away") && pair.guest.sees("No connection"));
    assert_eq!(pair.host.moves::<Gomoku>(), "h8");
    pair.host.shoot("room-away");
    pair.guest.shoot("room-cut");
    pair.guest.network.set_plugged(true);
    pair.wait(4_200);
    assert_eq!(pair.host.moves::<Gomoku>(), "h8 h9");
    assert!(!pair.host.sees("away") && !pair.guest.sees("No connection"));
}

#[test]
fn a_killed_game_or_server_resumes_at_the_same_move() {
    for uses_server in [false, true] {
        let mut pair = Pair::seated("Gomoku", &[], uses_server);
        pair.play::<Gomoku>("h8 a1");
        let mut pair = pair.restart_guest();
        pair.wait(4_200);
        pair.play::<Gomoku>("i8 a2");
        let mut pair = pair.restart_host();
        pair.wait(4_200);
        pair.play::<Gomoku>("j8 a3");
        pair.guest.right_click();
        pair.server = pair.server.take().map(drop).map(|()| pair.network.serve(SERVER));
        pair.wait(4_200);
        pair.host.click_on("No");
        pair.play::<Gomoku>("k8 a4 l8");
        let mut pair = pair.restart_guest();
        pair.wait(4_200);
        assert_eq!(pair.guest.moves::<Gomoku>(), "h8 a1 i8 a2 j8 a3 k8 a4 l8");
        assert_eq!([&pair.host, &pair.guest].map(|it| it.my_games().len()), [1, 1]);
    }
}

#[test]
fn a_clock_runs_for_one_who_is_away_but_not_while_the_server_was_down() {
    let mut pair = Pair::seated("Gomoku", &["More", "5 min"], true);
    pair.play::<Gomoku>("h8");
    pair.guest.network.set_plugged(false);
    pair.wait(32_000);
    pair.server = None;
    pair.wait(60_000);
    pair.server = Some(pair.network.serve(SERVER));
    pair.wait(60_000);
    assert_eq!(seconds_left(&pair.host), [300, 270], "it waits for both, and gave back 2 s");
    pair.guest.network.set_plugged(true);
    pair.wait(10_000);
    pair.play::<Gomoku>("h9");
    assert!((259..=264).contains(&seconds_left(&pair.host)[1]));
}

#[test]
fn one_who_was_away_at_the_end_gets_the_game_on_coming_back() {
    let mut pair = Pair::seated("Gomoku", &[], true);
    pair.play::<Gomoku>("h8 a1 i8 a2 j8 a3 k8 a4");
    pair.guest.network.set_plugged(false);
    pair.play::<Gomoku>("l8");
    pair.host.click_on("Quit");
    pair.wait(20_000);
    pair.guest.network.set_plugged(true);
    pair.wait(4_200);
    let [game] = &pair.guest.my_games()[..] else { panic!("not one game") };
    assert!(game.length == 9 && game.result.is_some());
    assert_eq!(pair.network.stored_rooms(), 0);
}

#[test]
fn a_game_whose_room_is_gone_goes_to_my_games_unfinished() {
    let mut pair = Pair::seated("Gomoku", &[], true);
    pair.play::<Gomoku>("h8 h9 h10");
    pair.server = None;
    let mut pair = pair.restart_guest();
    pair.wait(500);
    pair.guest.key(Key::Enter);
    pair.guest.key(Key::Enter);
    assert_eq!(pair.guest.app.top().name(), "room", "stray keys give up no seat");
    pair.guest.key(Key::Escape);
    pair.guest.answer("Leave");
    pair.host.click(Pos::new(55, 247));
    pair.host.answer("Leave");
    for player in [&pair.host, &pair.guest] {
        let [game] = &player.my_games()[..] else { panic!("not one game") };
        assert_eq!((game.length, game.result, player.app.top().name()), (3, None, "home"));
    }
}

#[test]
fn a_friend_who_has_lost_their_secret_is_let_back_into_the_game() {
    let mut pair = Pair::seated("Gomoku", &[], false);
    pair.play::<Gomoku>("h8");
    pair.guest = Player::beside(&pair.network, 5);
    pair.guest.knock("小明", &pair.host.code());
    pair.wait(200);
    assert!(pair.host.sees("would like the seat of your friend"));
    pair.host.shoot("room-knock-again");
    pair.host.click_on("Let in");
    pair.wait(200);
    pair.play::<Gomoku>("h9");
    assert_eq!(pair.host.moves::<Gomoku>(), "h8 h9");
}

#[test]
fn a_finished_game_that_was_deleted_does_not_come_back_with_its_room() {
    let mut pair = Pair::seated("Gomoku", &[], true);
    pair.play::<Gomoku>("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    pair.guest.choose("My games...");
    pair.wait(100);
    pair.guest.key(Key::Delete);
    pair.guest.key(Key::Left);
    pair.guest.key(Key::Enter);
    pair.wait(100);
    assert!(pair.guest.my_games().is_empty());
    let mut pair = pair.restart_guest();
    pair.wait(500);
    assert!(pair.guest.view().is_over() && pair.guest.my_games().is_empty());
}

#[test]
fn exit_keeps_a_game_that_is_under_way_and_closes_a_room_whose_game_is_over() {
    let mut pair = Pair::seated("Gomoku", &[], false);
    pair.play::<Gomoku>("h8 a1 i8 a2 j8 a3 k8 a4");
    pair.host.app.exit();
    let mut pair = pair.restart_host();
    pair.wait(4_200);
    pair.play::<Gomoku>("l8");
    pair.host.app.exit();
    let mut pair = pair.restart_host();
    pair.wait(200);
    assert_eq!((pair.host.app.top().name(), pair.network.activity()[0]), ("home", 0));
    assert!(pair.guest.sees("Ann has left the room."));
}

#[test]
fn a_player_who_must_update_is_told_so_and_keeps_their_seat_meanwhile() {
    let mut pair = Pair::seated("Gomoku", &[], true);
    pair.play::<Gomoku>("h8");
    pair.server.as_ref().unwrap().tell_all(r#"{"bye":{"version":99}}"#);
    pair.wait(100);
    assert!(pair.guest.sees("This room is of a newer version of the game."));
    pair.guest.shoot("room-version");
    pair.guest.app.exit();
    let mut pair = pair.restart_guest();
    pair.host.click_on("Try again");
    pair.wait(200);
    pair.play::<Gomoku>("h9");
    assert_eq!(pair.guest.moves::<Gomoku>(), "h8 h9");
}

#[test]
fn an_exported_player_does_not_carry_the_secret_of_a_seat() {
    let mut pair = Pair::seated("Gomoku", &[], true);
    pair.play::<Gomoku>("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    let mut store = pair.guest.app.close();
    let profile = store.roster().get(store.profile()).cloned().unwrap_or_default();
    let luggage = encode(&store.pack(profile)().unwrap()).unwrap();
    assert!(luggage.contains("l8") && !luggage.contains("secret"));
    assert!(store.session::<Visit>().is_some());
}
