//! Memory over many games, with real threads and real files.

use crate::common::{Pace, Player};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::store::Store;
use black_and_white_world::ui::Pos;
use std::time::Duration;

fn resident_kilobytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

/// Random moves against Classic, from the menu to the end.
fn play<R: Look>(player: &mut Player, row: i32, rng: &mut fastrand::Rng) {
    for at in
        [Pos::new(28, 32), Pos::new(30, 52 + 14 * row), Pos::new(280, 332), Pos::new(375, 250)]
    {
        player.click(at);
    }
    loop {
        let open = player.game::<PlayScreen<R>>().unwrap().open_game();
        let position = open.position();
        let Some(mv) = rng.choice(position.legal_moves()) else { return };
        if open.is_persons_turn() {
            player.click(position.grid().centre(position.spot(mv).unwrap()));
            player.canvas();
        }
        std::thread::sleep(Duration::from_micros(300));
        player.tick(Duration::from_secs(2));
    }
}

#[test]
#[ignore = "it measures the whole process, so it must run alone"]
fn memory_stays_flat_over_500_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(Store::open_in(folder.path()), 1, Pace::Real);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut sizes = Vec::new();
    for _ in 0..10 {
        for _ in 0..25 {
            play::<gomoku::rules::Position>(&mut player, 0, &mut rng);
            play::<reversi::rules::Position>(&mut player, 1, &mut rng);
        }
        sizes.push(resident_kilobytes());
    }
    println!("resident kB after each 50 games: {sizes:?}");
    assert!(sizes[9] < sizes[1] + 2048, "{sizes:?}");
}
