//! The commands of `bww-cli`.

mod curling;
mod gomoku;
mod input;
mod problems;
mod records;
mod reversi;
mod review;
mod serve;
mod source;
mod stored;
mod stroke;
mod through;

use clap::Parser;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  bww-cli reversi perft 9
  bww-cli reversi solve positions.obf --threads 2
  bww-cli reversi engine --level club --time-ms 500
  bww-cli gomoku engine --level master
  bww-cli gomoku solve tactics.txt --rule renju --time-ms 2000
  bww-cli gomoku fouls games.txt
  bww-cli curling solve boards.in --moves
  bww-cli stroke solve board.txt
  bww-cli stroke count board.txt
  bww-cli moves WTH_2021.wtb --game 3
  bww-cli moves WTH_2021.wtb --player tamenori --through f5d6c3
  bww-cli opening WTH_2021.wtb
  bww-cli convert game.ggf game.sgf
  bww-cli convert game.sgf diagram.png
  bww-cli review game.sgf --lang zh --out reviewed.sgf
  bww-cli problems reversi
  bww-cli my-games > all.sgf
  bww-cli progress gomoku
  bww-cli serve --listen 127.0.0.1:8640 --pages target/packages/web

With no FILE, or with -, a command reads standard input.";

/// The engines, solvers and record tools of Black and White World.
#[derive(Parser)]
#[command(name = "bww-cli", version, after_help = EXAMPLES)]
enum Command {
    /// Count, solve or play Reversi
    #[command(subcommand)]
    Reversi(reversi::Command),
    /// Play or solve Gomoku, or list renju fouls
    #[command(subcommand)]
    Gomoku(gomoku::Command),
    /// Solve Curling boards
    #[command(subcommand)]
    Curling(curling::Command),
    /// Solve One Stroke boards, or count their paths
    #[command(subcommand)]
    Stroke(stroke::Command),
    #[command(flatten)]
    Records(records::Command),
    /// Have the coach review each game in a record
    Review(review::Command),
    /// List the school's problems, a JSON object a line
    Problems(problems::Command),
    #[command(flatten)]
    Stored(stored::Command),
    /// Keep rooms in which friends play each other, and serve the game's page
    Serve(serve::Command),
}

/// Runs `bww-cli` with the arguments of this process.
pub fn run_console() -> ExitCode {
    let result = match Command::parse_from(arguments()) {
        Command::Reversi(command) => command.run(),
        Command::Gomoku(command) => command.run(),
        Command::Curling(command) => command.run(),
        Command::Stroke(command) => command.run(),
        Command::Records(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Problems(command) => command.run(),
        Command::Stored(command) => command.run(),
        Command::Serve(command) => command.run(),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            // With standard error gone too, the exit code is all that is left to say it.
            input::warn(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Gomocup managers start a program named `pbrain-*`, and give it no command.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let name = arguments.first().and_then(|program| Path::new(program).file_name());
    let is_brain =
        name.is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"));
    let has_command = arguments.get(1).is_some_and(|word| !word.to_string_lossy().starts_with('-'));
    if is_brain && !has_command {
        arguments.splice(1..1, ["gomoku".into(), "engine".into()]);
    }
    arguments
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
