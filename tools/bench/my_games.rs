//! How quickly a long archive of format 2 is converted, and My games opens on it.

use crate::common::{Pace, Player};
use anyhow::{Result, ensure};
use black_and_white_world::games::reversi::rules::Position;
use black_and_white_world::model::{NodeId, Rules, Tree, lines};
use black_and_white_world::store::Store;
use black_and_white_world::ui::Event;
use std::time::{Duration, Instant};

const GAMES: usize = 10_000;
const RUNS: usize = 11;

pub fn run() -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let folder = tempfile::tempdir()?;
    let archive: String = (0..GAMES).map(|id| entry(id, &mut rng)).collect();
    std::fs::write(folder.path().join("my-games.txt"), archive)?;
    let window = || Player::new(Store::open_in(folder.path()), 1, Pace::Real);

    let start = Instant::now();
    let player = window();
    player.canvas();
    super::report("games", "first start", vec![start.elapsed()])?;
    drop(player);
    super::report("games", "converted on disk", vec![start.elapsed()])?;

    let mut times = Vec::new();
    for _ in 0..RUNS {
        let mut player = window();
        player.click_on("Game");
        let row = player.find("My games").expect("the menu is open");
        let start = Instant::now();
        player.click(row);
        while player.app.top().wake_after(player.app.context()).is_some() {
            std::thread::sleep(Duration::from_millis(1));
            player.send(Event::Tick);
        }
        player.canvas();
        times.push(start.elapsed());
        ensure!(player.sees(&format!("{GAMES} games")), "some games are missing");
    }
    super::report("games", "open My games", times)?;
    Ok(())
}

fn entry(id: usize, rng: &mut fastrand::Rng) -> String {
    let (mut tree, mut end) = (Tree::new(Position::default()), NodeId::ROOT);
    while let Some(mv) = rng.choice(tree.position(end).legal_moves()) {
        end = tree.add(end, mv).expect("the move is legal");
    }
    let (moves, length) = (lines::write(&tree), tree.number(end));
    format!(
        "{{ version = 2, id = '{id:x}', game = {{ game = 'reversi', id = '{id:016x}', \
         date = '2026-12-25 12:00', start = 'standard', moves = '{moves}', shown = {length}, \
         end = {length}, length = {length}, seats = ['person', 'club'], record = false, \
         hints = false, undo = false, changed = true, \
         result = {{ outcome = {{ win = 'black' }}, cause = 'unstated' }} }} }}\n"
    )
}
