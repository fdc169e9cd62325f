//! The opening rule Swap2.

use crate::common::Player;
use crate::keeping::open_my_games;
use crate::seating::{COMPUTER, FRIENDS, Gomoku};
use black_and_white_world::model::{Due, Level, Seat, Side};
use black_and_white_world::screens::review::ReviewScreen;
use black_and_white_world::store::saves::Saved;
use black_and_white_world::ui::Key;
use std::collections::HashSet;

fn due(player: &Player) -> Option<Due> {
    Some(player.open_game::<Gomoku>().due().1).filter(|&due| due != Due::Move)
}

fn between_friends(steps: &[&str]) -> Player {
    let mut player = Player::default().sit::<Gomoku>(&["More", "Swap2"], FRIENDS);
    steps.iter().for_each(|step| take(&mut player, step));
    player
}

/// A stone, or a button.
fn take(player: &mut Player, step: &str) {
    if step.contains(' ') { player.click_on(step) } else { player.play::<Gomoku>(step) }
}

#[test]
fn the_status_line_leads_through_each_step_and_a_kill_resumes_there() {
    let mut player = between_friends(&[]);
    for (status, step) in [
        ("1P: lay stone 1, for Black. Keep it even.", "c3"),
        ("1P: lay stone 2, for White. Keep it even.", "d4"),
        ("1P: lay stone 3, for Black. Keep it even.", "g6"),
        ("2P: take a colour on the right, or add two stones.", "Add two"),
        ("2P: lay stone 4, for White. Keep it even.", "h8"),
        ("2P: lay stone 5, for Black. Keep it even.", "i9"),
        ("1P: take a colour on the right. White moves next.", "Be White"),
        ("1P has White, and moves now.", "j8"),
    ] {
        let (kept, open) = (player.kept::<Gomoku>(), player.open_game::<Gomoku>());
        assert_eq!((&*kept, kept.entry()), (&**open, open.entry()));
        player = player.restart();
        assert_eq!(player.app.status(), status);
        player.shoot(&format!("swap2-before-{}", step.replace(' ', "-")));
        take(&mut player, step);
    }
    assert_eq!(player.stone::<Gomoku>("j8"), Some(Side::White));
}

#[test]
fn each_choice_gives_white_to_the_right_player() {
    for (steps, white) in [
        (&["Be Black"][..], "1P"),
        (&["Be White"], "2P"),
        (&["Add two", "a1", "a2", "Be Black"], "2P"),
        (&["Add two", "a1", "a2", "Be White"], "1P"),
    ] {
        let player = between_friends(&[&["h8", "h9", "i9"], steps].concat()).restart();
        assert_eq!(player.app.status(), format!("{white} has White, and moves now."));
    }
}

#[test]
fn no_stone_can_be_placed_in_place_of_a_choice_and_undo_asks_again() {
    let mut player = between_friends(&["h8", "h9", "i9", "a1"]);
    assert_eq!(player.app.status(), "First choose, with the buttons on the right.");
    take(&mut player, "Be Black");
    player.right_click();
    assert_eq!(due(&player), Some(Due::Swap { may_branch: true }));
    take(&mut player, "Be White");
    assert_eq!(player.restart().app.status(), "2P has White, and moves now.");
}

#[test]
fn the_computer_takes_the_better_side_and_the_result_follows_the_colours() {
    let mut player = Player::default().sit::<Gomoku>(&["Classic", "More", "Swap2"], COMPUTER);
    player.play::<Gomoku>("h8 a1 i8");
    player.wait_until(|player| due(player).is_none());
    assert_eq!(player.app.status(), "Bao has Black, and you White. It is your move.");
    let mut player = player.restart();
    for mv in ["a3", "a15", "o1", "o15", "c1", "o3"] {
        player.play::<Gomoku>(mv);
        player.wait(1_000);
    }
    assert!(player.sees("Bao wins"));
    let sgf = player.saved("a.sgf");
    assert!(sgf.contains("PB[Black and White World (Classic)]") && !sgf.contains("PW["), "{sgf}");
    assert_eq!(sgf.matches("C[opening move]").count(), 3);

    player.click_on("Review");
    player.wait(100);
    let findings = player.top::<ReviewScreen<Gomoku>>().unwrap().findings();
    let imposed: Vec<_> = findings.judged().filter(|it| it.1.is_imposed).map(|it| it.0).collect();
    assert_eq!(imposed, [0, 1, 2]);
    open_my_games(&mut player);
    assert!(player.sees("You lost"));

    let mut player = Player::default().sit::<Gomoku>(&["Classic", "More", "Swap2"], COMPUTER);
    player.play::<Gomoku>("a1 h8 o15");
    player.wait_until(|player| player.open_game::<Gomoku>().number() == 4);
    assert_eq!(player.open_game::<Gomoku>().sides(), Seat::against(Level::CLASSIC, Side::Black));
}

#[test]
fn the_computer_opens_differently_each_time_and_can_play_both_seats() {
    let (mut player, mut openings) = (Player::default(), HashSet::new());
    for choices in [&["More", "Swap2", "Back", "Choose"][..], &[], &[]] {
        player = player.sit::<Gomoku>(choices, COMPUTER);
        player.wait_until(|player| due(player) == Some(Due::Swap { may_branch: true }));
        assert!(openings.insert(player.moves::<Gomoku>()));
    }
    let mut player = player.sit::<Gomoku>(&["Watch"], COMPUTER);
    player.wait_until(|player| player.open_game::<Gomoku>().number() == 7);
    assert_eq!(due(&player), None);
}

#[test]
fn a_hint_fits_the_step() {
    let hint = |steps: &[&str], name: &str| {
        let mut player = between_friends(steps);
        for step in ["idea", "answer"] {
            player.key(Key::Char('h'));
            player.wait(100);
            player.shoot(&format!("swap2-{name}-{step}"));
        }
        player
    };
    assert!(hint(&["h8", "h9"], "stone").sees("leaves"));
    let player = hint(&["h8", "a1", "i8"], "choice");
    assert!(player.sees("Black looks") && player.played::<Gomoku>().conduct.used_hints);
}

#[test]
fn the_clocks_run_from_the_first_stone() {
    let mut player = Player::default().sit::<Gomoku>(&["More", "Swap2", "1 min"], FRIENDS);
    for (step, wait) in [("h8", 70_000), ("h9", 20_000), ("i9", 20_000), ("Be Black", 50_000)] {
        player.wait(wait);
        take(&mut player, step);
    }
    player.wait(21_000);
    assert!(player.sees("White ran out of time."));
}
