//! How quickly a large tree opens, and takes a move.

use crate::common::{Pace, Player};
use crate::random_trees::grow;
use anyhow::{Context, Result};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::{Game, NodeId, Seat, Tree};
use black_and_white_world::records::{self, Format, Record};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::store::Store;
use black_and_white_world::ui::Event;
use std::time::{Duration, Instant};

const NODES: usize = 10_000;
const RUNS: usize = 21;
const COMMENT: &str = "Black keeps the initiative here, and White has only one way to hold on.";

pub fn run() -> Result<()> {
    let renju = gomoku::rules::Position::new(Default::default(), gomoku::rules::Rule::Renju);
    time(renju, Record::Gomoku)?;
    time(reversi::rules::Position::default(), Record::Reversi)
}

fn time<R: Look>(start: R, record: fn(Game<R>) -> Record) -> Result<()> {
    let (mut tree, mut rng) = (Tree::new(start), fastrand::Rng::with_seed(1));
    grow(&mut tree, NODES, 8, &mut rng);
    let nodes: Vec<_> = tree.nodes(NodeId::ROOT).collect();
    anyhow::ensure!(nodes.len() > NODES, "the tree has only {} nodes", nodes.len());
    nodes.iter().step_by(5).for_each(|&node| tree.note_mut(node).comment = COMMENT.into());
    let text = records::write(&record(Game::new(tree, Seat::FRIENDS)), Format::Sgf)?;

    let mut times: [Vec<Duration>; 4] = Default::default();
    for _ in 0..RUNS {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("tree.sgf");
        std::fs::write(&path, &text)?;
        let window = || Player::new(Store::open_in(folder.path()), 1, Pace::Real);

        let mut player = window();
        let start = Instant::now();
        player.app.open_file(path);
        while player.app.game().is_none() {
            std::thread::sleep(Duration::from_millis(1));
            player.send(Event::Tick);
        }
        player.canvas();
        times[0].push(start.elapsed());

        drop(player);
        let start = Instant::now();
        let mut player = window();
        player.canvas();
        times[1].push(start.elapsed());

        player.right_click();
        let position = player.game::<PlayScreen<R>>().context("no game")?.open_game().position();
        let spot = rng.choice(position.legal_moves()).and_then(|mv| position.spot(mv));
        let at = position.grid().centre(spot.context("no move")?);
        let start = Instant::now();
        player.click(at);
        player.canvas();
        times[2].push(start.elapsed());
        drop(player);
        times[3].push(start.elapsed());
    }
    for (step, times) in ["open SGF", "restart", "move shown", "move on disk"].iter().zip(times) {
        super::report("tree", &format!("{}, {step}", R::NAME), times)?;
    }
    Ok(())
}
