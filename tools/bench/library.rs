//! How quickly a renju library opens on the study board, and takes a move or a letter.

use crate::common::{Pace, Player};
use crate::random_libraries::library;
use crate::usage::{peak_memory, processor_seconds};
use anyhow::{Context, Result, ensure};
use black_and_white_world::games::gomoku::rules::Position;
use black_and_white_world::model::{NodeId, Rules, Study};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::study::StudyScreen;
use black_and_white_world::store::Store;
use black_and_white_world::ui::{Event, Key};
use std::io::{Write, stdout};
use std::path::Path;
use std::time::{Duration, Instant};

const WALKS: usize = 30;

/// On `file`, or else on a random library of so many `moves`.
pub fn run(file: Option<&Path>, moves: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = file.map_or(folder.path().join("random.lib"), Path::to_path_buf);
    if file.is_none() {
        std::fs::write(&path, library(moves))?;
    }
    let window = || Player::new(Store::open_in(folder.path()), 1, Pace::Real);
    let mut player = window();
    player.choose("Study");
    player.click_on("Gomoku");
    // With no database the engine rests, and takes no core from what is measured.
    player.key(Key::Char('g'));

    let start = (Instant::now(), processor_seconds());
    player.app.open_file(path);
    while study(&player)?.number() == 0 {
        ensure!(player.app.top().name() != "message", "it was refused");
        std::thread::sleep(Duration::from_millis(1));
        player.send(Event::Tick);
    }
    player.canvas();
    report_once("open", start)?;
    player.key(Key::Escape);

    let (mut rng, mut times) = (fastrand::Rng::with_seed(1), <[Vec<_>; 3]>::default());
    let mut time = |kind: usize, player: &mut Player, act: &dyn Fn(&mut Player)| {
        let start = Instant::now();
        act(player);
        player.canvas();
        times[kind].push(start.elapsed());
    };
    for _ in 0..WALKS {
        player.key(Key::Home);
        loop {
            let (tree, position) = (study(&player)?.tree(), study(&player)?.position());
            let children = tree.children(study(&player)?.shown()).iter();
            let stored: Vec<_> = children.filter_map(|&node| tree.last_move(node)).collect();
            let goes_on = |&mv: &_| position.after(mv).is_ok_and(|it| it.outcome().is_none());
            let stored = rng.choice(stored).filter(goes_on);
            let Some(mv) = stored.or(rng.choice(position.legal_moves())) else { break };
            let at = position.grid().centre(position.spot(mv).context("no point")?);
            time(stored.is_none().into(), &mut player, &|player| player.click(at));
            if stored.is_none() {
                break;
            }
        }
        player.key(Key::Char('c'));
        "White holds.".chars().for_each(|c| time(2, &mut player, &|it| it.send(Event::Text(c))));
        player.key(Key::Escape);
    }
    for (step, times) in ["stored move shown", "new move shown", "letter shown"].iter().zip(times) {
        super::report("library ", step, times)?;
    }

    let left = player.app.top().snapshot();
    drop(player);
    let start = (Instant::now(), processor_seconds());
    let player = window();
    player.canvas();
    report_once("restart", start)?;
    ensure!(player.app.top().snapshot() == left, "it came back changed");
    let tree = study(&player)?.tree();
    let count = tree.nodes(NodeId::ROOT).count() - 1;
    Ok(writeln!(stdout(), "library with what was added, {count} moves")?)
}

fn study(player: &Player) -> Result<&Study<Position>> {
    Ok(player.game::<StudyScreen<Position>>().context("no study")?.open_study())
}

fn report_once(step: &str, (start, processor): (Instant, f64)) -> Result<()> {
    let (seconds, used) = (start.elapsed().as_secs_f64(), processor_seconds() - processor);
    let peak = peak_memory();
    Ok(writeln!(stdout(), "library {step:30}{seconds:.2} s   processor {used:.2} s   {peak}")?)
}
