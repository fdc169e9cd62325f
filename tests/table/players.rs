//! Several people at one computer.

use crate::common::{Pace, Player};
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi, friends};
use black_and_white_world::model::Level;
use black_and_white_world::model::{Rules, Side};
use black_and_white_world::store::{ProfileId, Store, saves};
use black_and_white_world::ui::{Key, Pos};
use std::fs;
use std::path::Path;

const BADGE: Pos = Pos::new(570, 32);
/// Black wins.
const FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

impl Player {
    fn add_player(&mut self, name: &str) {
        self.choose("Players...");
        self.click_on("New player");
        self.type_text(name);
        self.key(Key::Enter);
    }

    fn become_player(&mut self, name: &str) {
        self.click(BADGE);
        self.click(self.find_below(name, 100).unwrap_or_else(|| panic!("{name} is not listed")));
    }

    fn game_count(&self) -> usize {
        saves::my_games(&self.app.context().store)().len()
    }
}

fn in_folder(folder: &Path) -> Player {
    Player::new(Store::open_in(folder), 1, Pace::Instant)
}

#[test]
fn one_who_plays_alone_meets_no_profile_and_no_file_of_them_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = in_folder(folder.path());
    player.choose("WuZiQi");
    assert!(!player.sees("Player 1") && !player.sees("guest"));
    player.click(FRIENDS);
    player.play::<Gomoku>(FIVE);
    player.click(BADGE);
    assert_eq!(player.app.top().name(), "gomoku");
    drop(player);
    assert!(!folder.path().join("profiles.toml").exists());
}

#[test]
fn each_player_finds_their_own_table_games_and_choices_and_shares_the_options() {
    let mut player = friends::<Gomoku>("h8 i9");
    player.key(Key::Ctrl('m'));
    player.add_player("  小明 ");
    assert_eq!((player.app.top().name(), player.game_count()), ("home", 0));
    assert!(player.sees("小明") && !player.app.context().settings().sound);
    player.shoot("badge");
    let mut player = player.sit::<Reversi>(&["Club"], COMPUTER);
    player.play::<Reversi>("f5");

    let mut player = player.restart();
    assert_eq!((player.moves::<Reversi>(), player.game_count()), ("f5".into(), 1));
    player.click(BADGE);
    player.shoot("players");
    player.click_on("Player 1");
    assert_eq!((player.moves::<Gomoku>(), player.game_count()), ("h8 i9".into(), 1));
    let mut player = player.sit::<Reversi>(&[], COMPUTER);
    assert_eq!(player.open_game::<Reversi>().sides()[1].level(), Some(Level::LADDER[0]));
    player.become_player("小明");
    assert_eq!(player.open_game::<Reversi>().sides()[1].level(), Some(Level::CLUB));
}

#[test]
fn a_name_must_be_there_and_short_and_nobody_elses() {
    let mut player = Player::default();
    player.add_player("Mei");
    let long = "x".repeat(21);
    for (name, why) in [
        (" ", "Type a name"),
        (&long, "20 letters"),
        ("mEI", "has that name"),
        ("player 1", "has that name"),
    ] {
        player.add_player(name);
        assert!(player.app.top().name() == "player" && player.app.status().contains(why), "{name}");
        player.shoot("player-editor");
        player.key(Key::Escape);
    }
    player.add_player("../\"]\\ = x");
    assert!(player.restart().sees("../\"]\\ = x"));
}

#[test]
fn a_player_who_was_removed_comes_back_whole_by_name() {
    let mut player = Player::default();
    player.add_player("Mei");
    let mut player = player.sit::<Gomoku>(&[], FRIENDS);
    player.play::<Gomoku>("h8");
    player.click(BADGE);
    player.click_on("Name and picture");
    player.click_on("Remove");
    player.shoot("player-removal");
    player.key(Key::Left);
    player.key(Key::Enter);
    assert!(!player.sees("Mei") && player.app.context().store.profile() == ProfileId::FIRST);
    player.add_player("mei");
    assert_eq!(player.moves::<Gomoku>(), "h8");
}

#[test]
fn a_damaged_list_of_players_costs_their_names_and_none_of_their_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = in_folder(folder.path());
    player.add_player("Mei");
    let mut player = player.sit::<Gomoku>(&[], FRIENDS);
    player.play::<Gomoku>("h8");
    drop(player);
    fs::write(folder.path().join("profiles.toml"), "version = 3\nlast = [").unwrap();
    let mut player = in_folder(folder.path());
    player.wait(20);
    assert!(player.sees("profiles.damaged-1.txt"));
    player.key(Key::Enter);
    player.become_player("Player 2");
    assert_eq!(player.moves::<Gomoku>(), "h8");
}

#[test]
fn nobody_else_sits_down_while_a_move_cannot_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = in_folder(folder.path());
    player.add_player("Mei");
    player.become_player("Player 1");
    fs::write(folder.path().join("games"), "").unwrap();
    let mut player = player.sit::<Gomoku>(&[], FRIENDS);
    player.play::<Gomoku>("h8");
    player.choose("Players...");
    player.click(player.find_below("Mei", 100).unwrap());
    assert!(player.sees("not saved yet") && player.moves::<Gomoku>() == "h8");
    player.shoot("cannot-switch");
}

#[test]
fn two_players_keep_their_score_and_change_colours_on_a_rematch() {
    let mut player = Player::default();
    player.add_player("Tom");
    player.add_player("Mei");
    player.choose("WuZiQi");
    (0..2).for_each(|_| player.click_on("Change 2P"));
    player.shoot("setup-friend");
    player.click(FRIENDS);
    for (black, white, score) in [
        ("Mei", "Tom", "Mei: 1 Tom: 0"),
        ("Tom", "Mei", "Tom: 1 Mei: 1"),
        ("Mei", "Tom", "Mei: 2 Tom: 1"),
    ] {
        player.play::<Gomoku>(FIVE);
        assert!(player.sees(score) && player.sees(&format!("{black} wins")), "{score}");
        player.shoot("friends-result");
        assert!(player.saved("game.sgf").contains(&format!("PB[{black}]PW[{white}]")));
        // Another ending to the same game is no new result.
        player.right_click();
        player.play::<Gomoku>("g8");
        assert!(player.sees(score));
        player.key(Key::Enter);
    }
}

#[test]
fn two_players_get_the_other_colours_in_the_return_game_of_a_balanced_opening() {
    let mut player = Player::default();
    player.add_player("Tom");
    player.choose("WuZiQi");
    ["Change 2P", "More", "Balanced"].into_iter().for_each(|button| player.click_on(button));
    player.click(FRIENDS);
    let mut blacks = Vec::new();
    for _ in 0..2 {
        let game = player.played::<Gomoku>();
        blacks.push(game.game().name_of(game.game().holder(game.shown(), Side::Black)).to_owned());
        let mv = game.position().legal_moves()[0];
        player.play::<Gomoku>(&mv.to_string());
        for key in [Key::Char('g'), Key::Left, Key::Enter, Key::Enter] {
            player.key(key);
        }
    }
    assert_eq!(blacks, ["Tom", "Player 1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_console_reads_the_last_player_or_the_one_that_is_named() {
    let home = tempfile::tempdir().unwrap();
    let mut player =
        in_folder(&home.path().join("black-and-white-world")).sit::<Gomoku>(&[], FRIENDS);
    player.play::<Gomoku>("h8");
    player.add_player("Mei Li");
    let mut player = player.sit::<Reversi>(&[], FRIENDS);
    player.play::<Reversi>("f5");
    drop(player);
    let run = |arguments: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_bww-cli"));
        let output = command.args(arguments).env("XDG_DATA_HOME", home.path()).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(run(&["my-games", "--profile", "Player 1"]).contains("GM[4]"));
    assert!(run(&["my-games"]).contains("GM[2]"));
    assert_eq!(run(&["my-games", "--profile", "mei li"]), run(&["my-games"]));
    assert!(run(&["progress", "gomoku", "--profile", "Mei Li"]).contains("\"games\":0"));
    assert!(
        run(&["progress", "gomoku", "--profile", "Tom"])
            .contains("The players are: Player 1, Mei Li")
    );
}
