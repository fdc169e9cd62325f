//! How quickly a database is ready to search and answers, and in how much memory.

use crate::usage::{peak_memory, processor_seconds};
use anyhow::{Result, anyhow, ensure};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::host::DISK;
use black_and_white_world::model::{Rules, Stop};
use black_and_white_world::records::index::{Filter, Index};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::search::load;
use black_and_white_world::store::Store;
use std::fmt::Write as _;
use std::io::{Write, stdout};
use std::path::Path;
use std::time::Instant;

/// As many as WTHOR has, in files as large as its years.
pub const GAMES: usize = 130_000;
const A_FILE: usize = 5_000;
const LONGEST: usize = 60;

type Reversi = reversi::rules::Position;
type Gomoku = gomoku::rules::Position;

pub fn run(games: usize) -> Result<()> {
    formats(games, A_FILE)
}

/// As RIF's database comes.
pub fn run_on_one_file() -> Result<()> {
    formats(GAMES, GAMES)
}

fn formats(games: usize, a_file: usize) -> Result<()> {
    let files = (games / a_file, a_file);
    time::<Reversi>("wtb", files, wthor)?;
    time::<Reversi>("pgn", files, |games| pgn(games).into())?;
    time::<Gomoku>("rif", files, |games| rif(games).into())?;
    time::<Gomoku>("sgf", files, |games| sgf(games).into())
}

/// A game whose first moves are among few, as in real play, so that many share an opening.
fn random_game<R: Rules + Default>(rng: &mut fastrand::Rng) -> Vec<R::Move> {
    let (mut position, mut moves) = (R::default(), Vec::new());
    while moves.len() < LONGEST && position.outcome().is_none() {
        pass_if_forced(&mut position);
        let legal = position.legal_moves();
        let among = if moves.len() < 12 { legal.len().min(2) } else { legal.len() };
        moves.push(legal[rng.usize(..among)]);
        _ = position.play(moves[moves.len() - 1]);
    }
    moves
}

fn pass_if_forced(position: &mut impl Rules) {
    if let Some(pass) = position.forced_pass() {
        _ = position.play(pass);
    }
}

fn wthor(games: &[Vec<<Reversi as Rules>::Move>]) -> Vec<u8> {
    let mut bytes = vec![20, 22, 6, 26];
    bytes.extend((games.len() as u32).to_le_bytes());
    bytes.extend([0, 0, 0xe5, 7, 8, 0, 24, 0]);
    for game in games {
        let code = |name: String| 10 * (name.as_bytes()[1] - b'0') + name.as_bytes()[0] - b'a' + 1;
        bytes.extend([0, 0, 1, 0, 2, 0, 40, 40]);
        bytes.extend(game.iter().map(ToString::to_string).map(code).chain([0; 60]).take(60));
    }
    bytes
}

fn pgn(games: &[Vec<<Reversi as Rules>::Move>]) -> String {
    let mut text = String::new();
    for (number, game) in games.iter().enumerate() {
        _ = writeln!(text, "[Event \"Open {}\"]\n[Date \"2021\"]", number / 100);
        _ = writeln!(text, "[Black \"No. {number}\"]\n[White \"No. {}\"]", number / 3);
        for (turn, pair) in (1..).zip(game.chunks(2)) {
            _ = writeln!(text, "{turn}. {}", spaced(pair));
        }
        text.push('\n');
    }
    text
}

fn rif(games: &[Vec<<Gomoku as Rules>::Move>]) -> String {
    let mut text = String::from("<database><rule id='1' name='Gomoku'/>");
    for (id, game) in games.iter().enumerate() {
        _ = write!(text, "<game id='{id}' rule='1'><move>{}</move></game>", spaced(game));
    }
    text + "</database>"
}

fn sgf(games: &[Vec<<Gomoku as Rules>::Move>]) -> String {
    let (mut text, top) = (String::new(), gomoku::rules::Size::STANDARD.get() - 1);
    for (number, game) in games.iter().enumerate() {
        _ = write!(text, "(;GM[4]SZ[15]PB[No. {number}]PW[No. {}]", number / 3);
        for (side, point) in ['B', 'W'].iter().cycle().zip(game) {
            let [x, y] = [point.column(), top - point.row()].map(|line| char::from(b'a' + line));
            _ = write!(text, ";{side}[{x}{y}]");
        }
        text.push_str(")\n");
    }
    text
}

fn spaced(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn time<R: Look>(
    kind: &str,
    (files, a_file): (usize, usize),
    write: fn(&[Vec<R::Move>]) -> Vec<u8>,
) -> Result<()> {
    let (folder, mut rng) = (tempfile::tempdir()?, fastrand::Rng::with_seed(1));
    let count = files * a_file;
    for file in 0..files {
        let games: Vec<_> = (0..a_file).map(|_| random_game::<R>(&mut rng)).collect();
        std::fs::write(folder.path().join(format!("{file}.{kind}")), write(&games))?;
    }
    // Making the files took more memory than reading them does.
    _ = std::fs::write("/proc/self/clear_refs", "5");
    let name = format!("{count} games of .{kind}");
    let index = open_twice::<R>(folder.path(), &name)?;
    ensure!(index.count() == count, "only {} games were read", index.count());

    let (mut position, mut times) = (R::default(), Vec::new());
    for mv in random_game::<R>(&mut fastrand::Rng::with_seed(1)) {
        pass_if_forced(&mut position);
        let start = Instant::now();
        let reached = index.search(&position, &Filter::default());
        times.push(start.elapsed());
        ensure!(!reached.games.is_empty(), "the first game was not found");
        _ = position.play(mv);
    }
    crate::report("search", &name, times).map(drop)
}

/// The second time it comes from the cache. Each includes a first search.
fn open_twice<R: Look>(path: &Path, name: &str) -> Result<Index<R, [u32; 2]>> {
    let home = tempfile::tempdir()?;
    let cache = Store::open_in(home.path()).cache();
    let open = |label: &str| {
        let (start, used) = (Instant::now(), processor_seconds());
        let loaded = load::from_path::<R>(DISK, path, cache.as_ref(), &Stop::default(), &|_| {});
        let index = loaded.map_err(|why| anyhow!("{why}"))?.database.index;
        index.search(&R::default(), &Filter::default());
        let (wall, used) = (start.elapsed().as_secs_f64(), processor_seconds() - used);
        writeln!(stdout(), "{label}  {name:30}{wall:.2} s   CPU {used:.2} s   {}", peak_memory())?;
        Ok(index)
    };
    open("ready").map(drop).and_then(|()| open("again"))
}
