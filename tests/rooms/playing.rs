//! A room as its players meet it.

use crate::common::Player;
use crate::pair::Pair;
use crate::{Gomoku, Reversi};
use black_and_white_world::model::{Beginning, Cause, Ending, Outcome, Rules, Side};
use black_and_white_world::screens::review::ReviewScreen;
use black_and_white_world::ui::{Canvas, Key, Pos};
use black_and_white_world::words::{Device, Language};

const BLACK_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn sees_in_chinese(player: &Player, text: &str) -> bool {
    let mut canvas = Canvas::screen();
    canvas
        .proof(|it| player.app.draw_in(Language::Chinese, Device::Desktop, it))
        .iter()
        .any(|it| it.text.contains(text))
}

#[test]
fn a_friend_at_home_knocks_plays_and_both_keep_the_game() {
    let mut pair = Pair::apart(false);
    pair.host.choose("Gomoku");
    pair.host.shoot("room-set-up");
    pair.host.click_on("Invite");
    pair.host.type_text("Ann");
    pair.host.shoot("room-door");
    pair.wait(1_000);
    assert_eq!(pair.network.activity(), [0, 0], "nothing listens or calls before Invite");
    pair.host.key(Key::Enter);
    pair.wait(200);
    let code = pair.host.code();
    assert!(
        code.len() == 9
            && pair.host.sees(&code)
            && pair.host.sees("http://192.168.1.21:8641/#room=")
    );
    pair.host.shoot("room-invitation");

    pair.guest.knock("小明", &code.to_lowercase());
    pair.wait(200);
    assert!(pair.guest.sees("Waiting for your friend") && pair.guest.line().view().is_none());
    assert!(pair.host.sees("小明 would like to play."));
    pair.host.shoot("room-knock");
    pair.guest.shoot("room-knocking");
    pair.host.click_on("Let in");
    pair.wait(200);

    pair.guest.stone::<Gomoku>("h8");
    assert_eq!(pair.guest.app.status(), "Wait a moment: Ann is to move.");
    pair.play::<Gomoku>("h8 a1 i8");
    pair.guest.shoot("room-playing");
    assert!(pair.host.my_games().is_empty());
    pair.play::<Gomoku>("a2 j8 a3 k8 a4 l8");
    assert!(pair.host.sees("You win!") && pair.guest.sees("Ann wins"));
    pair.host.shoot("room-result");
    for (player, own) in [(&pair.host, Side::Black), (&pair.guest, Side::White)] {
        let [game] = &player.my_games()[..] else { panic!("not one game") };
        assert_eq!((game.length, game.person()), (9, Some(own)));
        assert_eq!((&*game.details.black, &*game.details.white), ("Ann", "小明"));
        assert_eq!(game.result.map(|it| it.outcome), Some(Outcome::Win(Side::Black)));
    }

    pair.guest.click_on("Review");
    assert_eq!(pair.guest.app.top().name(), "review");
    pair.host.click_on("Quit");
    pair.wait(200);
    assert_eq!((pair.network.activity()[0], pair.network.stored_rooms()), (0, 0));
    pair.guest.key(Key::Escape);
    assert!(pair.guest.sees("Ann has left the room."));
    pair.guest.shoot("room-left");
    let mut pair = pair.restart_guest().restart_host();
    assert_eq!([pair.host.app.top().name(), pair.guest.app.top().name()], ["home"; 2]);
    pair.guest.choose("My games...");
    pair.wait(200);
    assert!(pair.guest.sees("You lost") && pair.guest.my_games().len() == 1);
}

#[test]
fn the_coach_and_every_way_to_an_engine_are_off_until_the_end() {
    let mut pair = Pair::seated("Gomoku", &[], true);
    pair.play::<Gomoku>("h8 a1");
    for key in "hsrw".chars().map(Key::Char).chain("tlocsvn".chars().map(Key::Ctrl)) {
        pair.host.key(key);
        pair.wait(100);
        assert_eq!(pair.host.app.top().name(), "room", "{key:?}");
    }
    for row in ["Reversi", "My games...", "Players..."] {
        pair.host.choose(row);
        pair.host.key(Key::Escape);
        assert_eq!(pair.host.app.top().name(), "room", "{row}");
    }
    pair.host.app.open_file("any.sgf".into());
    assert!(pair.host.app.status().starts_with("First finish this game"));
    assert_eq!(*pair.host.desktop.clipboard.lock().unwrap(), "");

    pair.play::<Gomoku>("i8 a2 j8 a3 k8 a4 l8");
    pair.host.key(Key::Ctrl('c'));
    pair.wait(100);
    assert!(pair.host.desktop.clipboard.lock().unwrap().contains("l8"));
    pair.host.key(Key::Ctrl('t'));
    pair.wait(100);
    assert_eq!(pair.host.app.top().name(), "gomoku-study");
    assert!(pair.guest.sees("Ann has left the room."));
}

#[test]
fn a_right_click_asks_and_the_friend_grants_it_or_not() {
    let mut pair = Pair::seated("Reversi", &[], false);
    pair.play::<Reversi>("f5");
    pair.guest.right_click();
    pair.wait(100);
    assert_eq!(pair.guest.app.status(), "There is no move of yours to take back.");

    pair.play::<Reversi>("d6 c3");
    pair.guest.right_click();
    pair.wait(100);
    assert!(pair.host.sees("小明 asks to take a move back."));
    pair.host.shoot("room-asked");
    pair.guest.shoot("room-asking");
    pair.host.click_on("No");
    pair.wait(100);
    assert_eq!(pair.guest.app.status(), "Your friend says no: the move stands.");
    pair.guest.right_click();
    pair.wait(100);
    assert!(pair.guest.app.status().contains("already said no") && !pair.host.sees("asks"));

    pair.host.right_click();
    pair.wait(100);
    pair.play::<Reversi>("d3");
    assert_eq!(pair.host.app.status(), "Your friend says no: the move stands.");
    pair.host.right_click();
    pair.wait(100);
    pair.guest.click_on("Yes");
    pair.wait(100);
    assert_eq!([pair.host.moves::<Reversi>(), pair.guest.moves::<Reversi>()], ["f5 d6"; 2]);
    pair.play::<Reversi>("c5");
    assert_eq!(pair.guest.moves::<Reversi>(), "f5 d6 c5");
}

#[test]
fn a_draw_a_rematch_with_the_other_colours_and_a_resignation_make_two_games() {
    let mut pair = Pair::seated("Gomoku", &["White"], true);
    pair.play::<Gomoku>("h8 h9");
    assert_eq!(pair.guest.view().you, Some(pair.guest.told::<Gomoku>().due().0));
    pair.host.click_on("DRAW");
    pair.wait(100);
    pair.guest.click_on("Yes");
    pair.wait(100);
    pair.guest.click_on("Play again");
    pair.guest.click_on("Review");
    pair.wait(100);
    pair.host.click_on("Yes");
    pair.wait(100);
    assert_eq!(pair.guest.app.top().name(), "room", "the review closes as the game begins");

    pair.host.stone::<Gomoku>("g7");
    pair.wait(100);
    pair.guest.click_on("RESIGN");
    pair.guest.answer("Resign");
    pair.wait(100);
    let mut games: Vec<_> = pair
        .host
        .my_games()
        .iter()
        .map(|it| (it.length, it.person(), it.result.unwrap()))
        .collect();
    games.sort_by_key(|it| it.0);
    let resigned = Ending { outcome: Outcome::Win(Side::Black), cause: Cause::Resignation };
    let agreed = Ending { outcome: Outcome::Draw, cause: Cause::Agreement };
    assert_eq!(games, [(1, Some(Side::Black), resigned), (2, Some(Side::White), agreed)]);
}

#[test]
fn swap2_is_played_across_two_screens_and_the_colours_follow_the_choice() {
    let mut pair = Pair::seated("Gomoku", &["More", "Swap2"], true);
    // The three stones go down before the room has answered the first.
    ["h8", "a1", "i8"].into_iter().for_each(|name| pair.host.stone::<Gomoku>(name));
    pair.wait(100);
    assert!(!pair.host.sees("Be Black"));
    pair.guest.shoot("room-swap2");
    pair.guest.click_on("Be Black");
    pair.wait(100);
    pair.play::<Gomoku>("a2 j8 a3 k8 a4 l8");
    assert!(pair.guest.sees("You win!"));
    assert_eq!(pair.guest.my_games()[0].person(), Some(Side::Black));
}

#[test]
fn a_balanced_opening_comes_again_with_the_colours_exchanged_and_is_never_taken_back() {
    let mut pair = Pair::seated("Reversi", &["More", "Balanced"], false);
    let colour = |pair: &Pair| pair.host.told::<Reversi>().side_of(pair.host.view().you.unwrap());
    let (opening, first) = (pair.host.moves::<Reversi>(), colour(&pair));
    pair.host.right_click();
    pair.wait(100);
    assert_eq!(pair.host.app.status(), "There is no move of yours to take back.");
    let mv = pair.host.told::<Reversi>().position().legal_moves()[0];
    pair.play::<Reversi>(&mv.to_string());
    pair.host.click_on("RESIGN");
    pair.host.answer("Resign");
    pair.wait(100);
    pair.host.click_on("Play again");
    pair.guest.click_on("Play again");
    pair.wait(100);
    assert_eq!((pair.host.moves::<Reversi>(), colour(&pair)), (opening, first.other()));
    assert_eq!(pair.host.view().game.terms.beginning, Beginning::Return);
}

#[test]
fn the_rooms_clock_runs_under_a_menu_and_ends_the_game() {
    let mut pair = Pair::seated("Gomoku", &["More", "1 min"], true);
    pair.wait(5_000);
    pair.play::<Gomoku>("h8");
    pair.guest.key(Key::F1);
    pair.wait(20_000);
    assert!(pair.host.sees("1:00") && pair.host.sees("0:40"));
    pair.host.shoot("room-clock");
    pair.wait(39_500);
    assert!(!pair.host.view().is_over());
    pair.wait(700);
    let flag = Ending { outcome: Outcome::Win(Side::Black), cause: Cause::Time };
    assert_eq!([&pair.host, &pair.guest].map(|it| it.my_games()[0].result), [Some(flag); 2]);
}

#[test]
fn a_watcher_sees_the_game_and_the_sayings_and_can_do_nothing() {
    let mut pair = Pair::seated("Gomoku", &[], false);
    pair.add_watcher();
    assert!(pair.guest.sees("1 watching"));
    pair.others[0].stone::<Gomoku>("c3");
    assert_eq!(pair.others[0].app.status(), "You are watching this game.");
    pair.play::<Gomoku>("h8");
    pair.host.click_on("Good luck!");
    pair.wait(100);
    assert!(
        pair.others[0].sees("Ann: Good luck!") && sees_in_chinese(&pair.guest, "Ann：请多指教！")
    );
    pair.others[0].shoot("room-watching");
    (0..3).for_each(|_| pair.host.click_on("Oops!"));
    pair.wait(100);
    assert_eq!(pair.host.app.status(), "Wait a little before you say more.");
    pair.others[0].click_on("LINK");
    pair.others[0].shoot("room-watchers-link");
    pair.others[0].key(Key::Escape);

    pair.play::<Gomoku>(&BLACK_WINS[3..]);
    assert!(pair.others[0].sees("Ann wins") && pair.others[0].my_games().is_empty());
}

#[test]
fn a_stranger_is_turned_away_and_a_third_finds_the_room_full() {
    let mut pair = Pair::apart(true);
    pair.invite("Reversi", &[]);
    pair.host.shoot("room-on-server");
    pair.others = vec![Player::beside(&pair.network, 3), Player::beside(&pair.network, 4)];
    let code = pair.host.code();
    pair.others[0].knock(&"龙".repeat(20), &code);
    pair.wait(100);
    pair.guest.knock("", &code);
    pair.others[1].knock("Late", &code);
    pair.wait(100);
    pair.host.shoot("room-long-name");
    pair.host.key(Key::Enter);
    pair.wait(100);
    assert!(
        pair.others[0].sees("You were not let in.")
            && pair.host.sees("A guest would like to play.")
    );
    pair.host.click_on("Let in");
    pair.wait(100);
    assert!(pair.others[1].sees("This room has its two players."));
    pair.others[1].shoot("room-full");
    assert!(
        pair.others.iter().all(|it| it.line().view().is_none()) && pair.guest.line().is_inside()
    );
}

#[test]
fn the_door_says_what_is_wrong_and_a_mistyped_code_can_be_mended() {
    let mut pair = Pair::apart(false);
    pair.guest.knock(&"a".repeat(21), "0000-AAAA");
    assert!(pair.guest.sees("A name can have 20 letters at most."));
    pair.guest.key(Key::Backspace);
    pair.guest.key(Key::Tab);
    pair.guest.type_text("?");
    pair.guest.key(Key::Enter);
    assert!(pair.guest.sees("That is not a room's code or link."));
    pair.guest.shoot("room-join");
    assert_eq!(pair.network.activity(), [0, 0]);
    pair.guest.key(Key::Backspace);
    pair.guest.key(Key::Enter);
    pair.wait(200);
    assert!(pair.guest.sees("Cannot reach http://192.168.0.0:8641/"));
    pair.guest.shoot("room-unreachable");
    pair.guest.click_on("Change it");
    assert!(pair.guest.sees("0000-AAAA"));
    pair.guest.key(Key::Escape);
    let calls = pair.network.activity()[1];
    pair.wait(10_000);
    assert_eq!((pair.guest.app.top().name(), pair.network.activity()[1]), ("home", calls));
}

#[test]
fn to_leave_a_friend_who_is_there_is_to_resign() {
    let mut pair = Pair::seated("Gomoku", &[], false);
    pair.play::<Gomoku>("h8 h9");
    pair.host.click(Pos::new(55, 247));
    pair.host.shoot("room-leaving");
    pair.host.answer("Leave");
    pair.wait(200);
    assert_eq!((pair.host.app.top().name(), pair.network.activity()[0]), ("home", 0));
    let resigned = Ending { outcome: Outcome::Win(Side::White), cause: Cause::Resignation };
    assert_eq!([&pair.host, &pair.guest].map(|it| it.my_games()[0].result), [Some(resigned); 2]);
    assert!(pair.guest.sees("You win!") && !pair.guest.sees("Play again"));
}

#[test]
fn a_record_is_played_on_with_a_friend_from_where_it_stands() {
    let mut pair = Pair::apart(false);
    *pair.host.desktop.clipboard.lock().unwrap() = "reversi f5 d6 c3".into();
    pair.host.key(Key::Ctrl('v'));
    pair.wait(100);
    pair.host.click_on("PLAY ON");
    pair.host.click_on("Invite");
    pair.host.key(Key::Enter);
    pair.wait(200);
    pair.guest.knock("Bo", &pair.host.code());
    pair.wait(200);
    pair.host.click_on("Let in");
    pair.wait(200);
    pair.host.stone::<Reversi>("d3");
    pair.wait(100);
    assert_eq!(pair.guest.moves::<Reversi>(), "f5 d6 c3 d3");
}

#[test]
fn the_review_is_of_ones_own_side_and_to_play_on_from_it_files_no_second_copy() {
    let mut pair = Pair::seated("Gomoku", &[], true);
    pair.play::<Gomoku>(BLACK_WINS);
    pair.guest.click_on("Review");
    pair.wait(1_000);
    let review = pair.guest.top::<ReviewScreen<Gomoku>>().unwrap();
    assert_eq!(review.findings().pupils(), [Side::White]);
    pair.guest.key(Key::Enter);
    pair.guest.key(Key::Char('o'));
    pair.wait(100);
    assert_eq!(pair.guest.app.top().name(), "gomoku");
    assert_eq!(pair.guest.my_games().iter().filter(|it| it.result.is_some()).count(), 1);
}
