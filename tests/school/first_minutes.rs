//! From an empty home, reading nothing.

use crate::common::{Pace, Player};
use crate::{Gomoku, Reversi};
use black_and_white_world::model::{Engine, Level, Outcome, Rules, Side, Stop, Turn};
use black_and_white_world::screens::board::Look;
use black_and_white_world::store::Store;
use black_and_white_world::ui::{Key, Pos};

fn first_game<R: Look>(seed: u64, pace: Pace) -> Player {
    let mut player = Player::new(Store::in_memory(), seed, pace);
    player.click_label(&R::TITLE.to_string());
    player.click(Pos::new(375, 250));
    player
}

#[test]
fn a_novice_mostly_wins_the_first_game_and_only_that_game_states_its_goal() {
    fn check<R: Look>() {
        let wins = (0..10).filter(|&seed| {
            let (mut player, mut engine) =
                (first_game::<R>(seed, Pace::Instant), R::Engine::compact());
            assert!(player.sees("Your goal"));
            let stop = Stop::default();
            while let Some(mv) = engine
                .choose(player.open_game::<R>().position(), &Turn::new(Level::NOVICE, seed, &stop))
            {
                player.place(&player.open_game::<R>().position().clone(), mv);
                player.wait_until(|it| {
                    it.open_game::<R>().is_persons_turn() || it.open_game::<R>().is_over()
                });
            }
            let has_won =
                player.open_game::<R>().position().outcome() == Some(Outcome::Win(Side::Black));
            assert_eq!(player.sees("You win!"), has_won);
            player.key(Key::Enter);
            assert!(!player.sees("Your goal"));
            has_won
        });
        assert!(wins.count() >= 6, "{}", R::NAME);
    }
    check::<Gomoku>();
    check::<Reversi>();
}

#[test]
fn a_loss_offers_the_lesson_that_it_calls_for() {
    let mut player = first_game::<Gomoku>(1, Pace::Thorough);
    while !player.open_game::<Gomoku>().is_over() {
        let position = player.open_game::<Gomoku>().position().clone();
        let moves = position.legal_moves();
        let is_idle = |mv: &&_| {
            !position.wins_at(**mv, Side::White)
                && position.threats(**mv, Side::Black) == Default::default()
        };
        player.place(&position, *moves.iter().step_by(2).find(is_idle).unwrap());
        player.wait(1_000);
    }
    player.wait(1_000);
    player.shoot("first-loss");
    assert!(player.sees("Pip wins") && player.sees("A lesson for this game"));
    player.click_on("Stop a ");
    assert!(player.sees("Step 1 of"));
    player.key(Key::Escape);
    assert!(player.sees("Pip wins"));
}

#[test]
fn the_home_screen_leads_a_newcomer_to_the_first_lesson() {
    let mut player = Player::default();
    player.click_on("New to these games?");
    player.click_label("Reversi");
    assert!(player.sees("Lesson 1. Flipping discs"));
    player.key(Key::Escape);
    assert_eq!(player.app.top().name(), "reversi-school");
}
