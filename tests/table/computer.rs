//! Games against the computer.

use crate::common::{Pace, Player};
use crate::seating::{COMPUTER, Gomoku, Reversi};
use black_and_white_world::games::reversi::engine::ReversiEngine;
use black_and_white_world::model::{Engine, Level, Outcome, Rules, Side, Stop, Turn};
use black_and_white_world::screens::board::Look;
use black_and_white_world::store::Store;
use black_and_white_world::ui::Key;

fn length<R: Look>(player: &Player) -> usize {
    player.open_game::<R>().number()
}

/// The player makes the first legal move each time. Returns how many times that was.
pub fn play_out<R: Look>(player: &mut Player) -> usize {
    let mut turns = 0;
    while let Some(mv) = player.position::<R>().legal_moves().first() {
        player.play::<R>(&mv.to_string());
        turns += 1;
        player.wait_until(|player| player.played::<R>().computer_to_move().is_none());
    }
    turns
}

fn loses_and_takes_it_all_back<R: Look>() {
    let mut player = Player::default().sit::<R>(&["Classic"], COMPUTER);
    let turns = play_out::<R>(&mut player);
    assert_eq!(player.position::<R>().outcome(), Some(Outcome::Win(Side::White)));
    assert!(player.sees("White wins"));
    let game = player.moves::<R>();
    for _ in 0..turns {
        player.right_click();
        player.wait(500);
        assert!(player.open_game::<R>().is_persons_turn());
    }
    assert_eq!(player.moves::<R>(), "");
    (0..turns).for_each(|_| player.key(Key::Ctrl('y')));
    assert_eq!(player.moves::<R>(), game);
}

#[test]
fn classic_beats_a_careless_player_and_undo_returns_to_each_of_their_turns() {
    loses_and_takes_it_all_back::<Gomoku>();
    loses_and_takes_it_all_back::<Reversi>();
}

#[test]
fn the_reply_waits_a_moment_and_a_click_meanwhile_is_answered() {
    let mut player = Player::default().sit::<Gomoku>(&[], COMPUTER);
    player.play::<Gomoku>("h8 a1");
    assert!(player.sees("it is the computer's turn"));
    player.wait(380);
    assert_eq!(length::<Gomoku>(&player), 1);
    player.wait(40);
    assert_eq!(length::<Gomoku>(&player), 2);
}

#[test]
fn the_computer_opens_when_the_player_is_white() {
    let mut player = Player::default().sit::<Reversi>(&["White"], COMPUTER);
    player.wait(500);
    assert_eq!(length::<Reversi>(&player), 1);
    player.right_click();
    assert!(player.sees("There is no move to take back."));
}

#[test]
fn undo_while_master_thinks_drops_its_answer() {
    let player = Player::new(Store::in_memory(), 1, Pace::Real);
    let mut player = player.sit::<Reversi>(&["Master"], COMPUTER);
    player.play::<Reversi>("f5");
    player.wait(200);
    assert!(player.app.status().starts_with("Jade is thinking..."));
    player.right_click();
    player.wait(5000);
    assert_eq!(player.moves::<Reversi>(), "");
    player.play::<Reversi>("d3");
    player.wait_until(|player| length::<Reversi>(player) == 2);
    assert!(["d3 c3", "d3 e3", "d3 c5"].contains(&player.moves::<Reversi>().as_str()));
}

#[test]
fn the_seed_fixes_the_game_and_other_seeds_vary_it() {
    let game = |seed| {
        let mut player =
            Player::new(Store::in_memory(), seed, Pace::Instant).sit::<Gomoku>(&[], COMPUTER);
        player.play::<Gomoku>("h8");
        player.wait(500);
        play_out::<Gomoku>(&mut player);
        player.moves::<Gomoku>()
    };
    assert_eq!(game(1), game(1));
    assert!((2..6).any(|seed| game(seed) != game(1)));
}

#[test]
fn the_table_plays_the_move_of_the_level_that_was_chosen() {
    for level in [Level::NOVICE, Level::CLUB, Level::EXPERT] {
        let mut player = Player::default().sit::<Reversi>(&[&level.to_string()], COMPUTER);
        for _ in 0..6 {
            let before = *player.open_game::<Reversi>().position();
            let (mine, seed) = (before.legal_moves()[0], player.app.context().rng.clone().u64(..));
            let (position, stop) = (before.after(mine).unwrap(), Stop::default());
            let reply = ReversiEngine::default().choose(&position, &Turn::new(level, seed, &stop));
            player.play::<Reversi>(&mine.to_string());
            player.wait(500);
            assert_eq!(
                *player.open_game::<Reversi>().position(),
                position.after(reply.unwrap()).unwrap()
            );
        }
    }
}
