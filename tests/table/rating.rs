//! Which games are rated, and that nothing erases a loss.

use crate::common::Player;
use crate::computer::play_out;
use crate::keeping::open_my_games;
use crate::seating::{COMPUTER, FRIENDS, Reversi};
use black_and_white_world::model::Rules;
use black_and_white_world::teaching::{Progress, Success};
use black_and_white_world::ui::{Event, Key, Pos};

const RESIGN: [Key; 3] = [Key::Char('g'), Key::Left, Key::Enter];

fn play(player: &mut Player, turns: usize) {
    for _ in 0..turns {
        player.play::<Reversi>(&player.position::<Reversi>().legal_moves()[0].to_string());
        player.wait_until(|it| it.played::<Reversi>().computer_to_move().is_none());
    }
}

fn after(turns: usize, level: &str) -> Player {
    let mut player = Player::default().sit::<Reversi>(&[level], COMPUTER);
    play(&mut player, turns);
    player
}

fn results(player: Player) -> (Player, Vec<Success>) {
    let mut store = player.app.close().reopen();
    let games = store.load::<Progress<Reversi>>().games;
    let player = Player::new(store, 2, crate::common::Pace::Instant);
    (player, games.iter().map(|game| game.result).collect())
}

#[test]
fn no_help_erases_a_loss_and_the_player_is_told_what_it_costs() {
    type Help = fn(&mut Player);
    let helps: [(&str, Help); 5] = [
        ("the coach's help", |player| player.key(Key::Char('s'))),
        ("the coach's help", |player| {
            player.key(Key::Char('h'));
            player.wait(100);
            player.key(Key::Escape);
        }),
        ("the coach's help", |player| {
            player.key(Key::Char('r'));
            player.key(Key::Escape);
        }),
        ("the coach's help", |player| {
            player.key(Key::Ctrl('t'));
            assert!(player.app.status().contains("only a loss is rated"));
            player.choose("HeiBaiQi");
            player.key(Key::Enter);
        }),
        ("took a move back", |player| {
            player.right_click();
            play(player, 1);
            assert!(player.app.status().contains("only a loss is rated"));
        }),
    ];
    for (cause, help) in helps {
        let mut player = after(4, "Classic");
        player.shoot("rated");
        assert!(player.sees("Rated game"));
        help(&mut player);
        player.shoot("only-a-loss");
        player.send(Event::Move(player.find("Only a loss").unwrap()));
        assert!(player.app.status().contains(cause), "{}", player.app.status());
        RESIGN.into_iter().for_each(|key| player.key(key));
        assert_eq!(results(player).1, [Success::Lost], "{cause}");
    }
}

#[test]
fn help_from_the_start_makes_a_game_for_practice() {
    let mut player = after(1, "Classic");
    player.key(Key::Char('s'));
    assert_eq!(player.app.status(), "You had the coach's help, so it is not rated.");
    player.shoot("not-rated");
    player.key(Key::Char('s'));
    play_out::<Reversi>(&mut player);
    player.shoot("not-rated-result");
    assert!(player.sees("Not rated."));
    assert_eq!(results(player.sit::<Reversi>(&[], COMPUTER)).1, []);
}

#[test]
fn a_win_with_help_is_not_rated() {
    let mut player = after(4, "Novice");
    player.right_click();
    play_out::<Reversi>(&mut player);
    assert!(player.sees("Well played!") && player.sees("Not rated."));
    assert_eq!(results(player.sit::<Reversi>(&[], COMPUTER)).1, []);
}

#[test]
fn going_back_wins_no_draw() {
    let mut player = after(14, "Classic");
    for plays_again in [false, true] {
        (0..2).for_each(|_| player.right_click());
        play(&mut player, plays_again.into());
        player.key(Key::Char('a'));
        assert_eq!(player.app.status(), "Bao takes no draw after help or going back.");
        player.wait(500);
        assert!(!player.open_game::<Reversi>().is_finished());
    }
}

#[test]
fn a_game_that_is_left_counts_as_lost_until_it_is_finished() {
    let (mut player, so_far) = results(after(4, "Novice"));
    assert_eq!(so_far, [], "to close the program is not to leave the game");
    player.wait(1000);
    player.key(Key::Ctrl('n'));
    player.send(Event::Move(Pos::new(20, 60)));
    assert_eq!(player.app.status(), "A new game counts your unfinished one as lost.");
    player.click(FRIENDS);
    assert!(player.app.status().contains("counts as lost"));
    let (mut player, so_far) = results(player.sit::<Reversi>(&[], FRIENDS));
    assert_eq!(so_far, [Success::Lost]);

    open_my_games(&mut player);
    player.key(Key::Enter);
    play_out::<Reversi>(&mut player);
    assert_eq!(results(player).1, [Success::Won]);
}

#[test]
fn to_delete_a_game_is_to_leave_it_and_a_false_start_costs_nothing() {
    let mut player = after(2, "Classic");
    player.wait(1000);
    let mut player = player.sit::<Reversi>(&[], COMPUTER);
    play(&mut player, 3);
    open_my_games(&mut player);
    player.key(Key::Delete);
    player.shoot("delete-rated");
    assert!(player.sees("count as lost"));
    [Key::Left, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!(results(player).1, [Success::Lost]);
}

#[test]
fn a_resignation_stands_when_the_game_is_taken_back_and_won() {
    let mut player = after(4, "Novice");
    RESIGN.into_iter().for_each(|key| player.key(key));
    player.right_click();
    play(&mut player, 2);
    assert!(player.sees("Not rated") && !player.sees("Rated game"));
    play_out::<Reversi>(&mut player);
    assert!(player.sees("Well played!") && player.sees("Not rated."));
    let (mut player, results) = results(player);
    assert_eq!(results, [Success::Lost]);
    open_my_games(&mut player);
    assert!(player.sees("1 game") && player.sees("Resigned") && player.sees("1(1)-1"));
}
