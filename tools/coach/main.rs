//! Measures the coach: how often it has a reason, and whether its ideas and advice are sound.

#[path = "../../tests/coach/games.rs"]
mod games;
mod pairs;
#[path = "../../tests/coach/plain/mod.rs"]
mod plain;
mod reasons;

use anyhow::Result;
use black_and_white_world::games::reversi;
use black_and_white_world::host::DISK;
use black_and_white_world::model::Level;
use black_and_white_world::records::{self, GameKind, Record};
use clap::Parser;
use games::{gomoku_start, self_play};
use std::path::PathBuf;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, default_value_t = 40)]
    games: u64,
    /// The number of the first game
    #[arg(long, global = true, default_value_t = 0)]
    first: u64,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Review games by Novice and Classic, count the reasons, and check every sentence
    Reasons {
        kind: GameKind,
        /// Also give each advised move this long to be refuted
        #[arg(long)]
        refute_ms: Option<u64>,
    },
    /// The same for the Reversi games of a file
    File { path: PathBuf },
    /// For each idea, how often the engine agrees, among pairs of moves in games by Classic and Expert
    Pairs { kind: GameKind },
}

fn main() -> Result<()> {
    let Arguments { command, games, first } = Arguments::parse();
    let seeds = first..first + games;
    let gomoku =
        |levels| seeds.clone().map(move |seed| self_play(gomoku_start(seed), levels, seed));
    let start = reversi::rules::Position::default();
    let reversi = |levels| seeds.clone().map(move |seed| self_play(start, levels, seed));
    let (weak, strong) = ([Level::NOVICE, Level::CLASSIC], [Level::CLASSIC, Level::EXPERT]);
    match command {
        Command::Reasons { kind: GameKind::Gomoku, refute_ms } => {
            reasons::count(gomoku(weak), refute_ms)
        }
        Command::Reasons { kind: GameKind::Reversi, .. } => reasons::count(reversi(weak), None),
        Command::Pairs { kind: GameKind::Gomoku } => pairs::count(gomoku(strong)),
        Command::Pairs { kind: GameKind::Reversi } => pairs::count(reversi(strong)),
        Command::File { path } => {
            let file = records::read_path(DISK, &path, None)?;
            let read = seeds.map(|index| file.main_line(index as usize, Some(GameKind::Reversi)));
            let games =
                read.filter_map(
                    |it| if let Ok(Record::Reversi(game)) = it { Some(game) } else { None },
                );
            reasons::count(games, None);
        }
    }
    Ok(())
}

fn share(part: usize, whole: usize) -> String {
    format!("{:5.1}% ({part} of {whole})", 100.0 * part as f64 / whole.max(1) as f64)
}
