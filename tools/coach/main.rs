//! Measures the coach: whether it finds a pupil's habit, and whether its ideas and advice are sound.

mod advice;
#[path = "../../tests/coach/games.rs"]
mod games;
mod habits;
mod pairs;
#[path = "../../tests/coach/plain/mod.rs"]
mod plain;
#[path = "../../tests/coach/pupils.rs"]
mod pupils;
mod reasons;

use anyhow::Result;
use black_and_white_world::games::gomoku::rules::Position as Gomoku;
use black_and_white_world::games::reversi::rules::Position as Reversi;
use black_and_white_world::host::DISK;
use black_and_white_world::model::{Game, Level};
use black_and_white_world::records::{self, GameKind, Record};
use black_and_white_world::teaching::{Findings, Pupil, Report, Teach};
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
    Reasons { kind: GameKind },
    /// The same for the Reversi games of a file
    File { path: PathBuf },
    /// Review the lost games of scripted children, and count how often their habit is found
    Habits { kind: GameKind },
    /// Give each move that is advised in games of Gomoku a second to be refuted
    Advice,
    /// For each idea, how often the engine agrees, among pairs of moves in games by Classic and Expert
    Pairs { kind: GameKind },
}

fn main() -> Result<()> {
    let Arguments { command, games, first } = Arguments::parse();
    let seeds = first..first + games;
    let gomoku =
        |levels| seeds.clone().map(move |seed| self_play(gomoku_start(seed), levels, seed));
    let start = Reversi::default();
    let reversi = |levels| seeds.clone().map(move |seed| self_play(start, levels, seed));
    let (weak, strong) = ([Level::NOVICE, Level::CLASSIC], [Level::CLASSIC, Level::EXPERT]);
    match command {
        Command::Reasons { kind: GameKind::Gomoku } => reasons::count(gomoku(weak)),
        Command::Reasons { kind: GameKind::Reversi } => reasons::count(reversi(weak)),
        Command::Habits { kind: GameKind::Gomoku } => {
            habits::count::<Gomoku>(games as usize, first)
        }
        Command::Habits { kind: GameKind::Reversi } => {
            habits::count::<Reversi>(games as usize, first)
        }
        Command::Advice => advice::count(gomoku(weak)),
        Command::Pairs { kind: GameKind::Gomoku } => pairs::count(gomoku(strong)),
        Command::Pairs { kind: GameKind::Reversi } => pairs::count(reversi(strong)),
        Command::File { path } => {
            let file = records::read_path(DISK, &path, None)?;
            let read = seeds.map(|index| file.main_line(index as usize, Some(GameKind::Reversi)));
            let games =
                read.filter_map(
                    |it| if let Ok(Record::Reversi(game)) = it { Some(game) } else { None },
                );
            reasons::count(games);
        }
    }
    Ok(())
}

fn share(part: usize, whole: usize) -> String {
    format!("{:5.1}% ({part} of {whole})", 100.0 * part as f64 / whole.max(1) as f64)
}

fn review<R: Teach>(game: &Game<R>) -> Report<R::Move> {
    games::review(Findings::new(game, game.tree.main_end(), Pupil::default()))
}

fn spell<M: ToString>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}
