//! `reversi engine`: version 2 of the NBoard protocol.

use crate::engine::{Analysis, Engine, Limits, Query, Score, Stop};
use crate::games::reversi::engine::ReversiEngine;
use crate::games::reversi::engine::eval::DISC;
use crate::games::reversi::rules::{Move, Position};
use crate::model::{Level, Rules};
use crate::records::{self, GameKind, Reading, Record};
use anyhow::{Context, Result, bail};
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

/// No command comes near this length. The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// `set depth` bounds the midgame. Solving this many more empties takes about as long.
const SOLVING_REACH: u32 = 8;

pub fn run(level: Level, time: Duration, threads: usize) -> Result<()> {
    let (sender, commands) = mpsc::channel();
    std::thread::Builder::new().spawn(move || listen(&sender))?;
    let engine = ReversiEngine::new(Limits::default(), threads);
    let positions = vec![Position::default()];
    let mut session = Session { engine, level, time, depth: None, positions };
    for (line, stop) in commands {
        match session.obey(&line, &stop) {
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => {
                // The interface shows the status line, and a person at a terminal sees both.
                let message = format!("{error:#}").replace(char::is_control, " ");
                say(&format!("status {message}"))?;
                let _ = writeln!(io::stderr(), "bww-cli: {message}");
            }
            Ok(()) => {}
        }
    }
    Ok(())
}

/// Reads ahead of the engine, so that `ping` and `quit` can stop the commands before them.
fn listen(commands: &Sender<(String, Stop)>) -> io::Result<()> {
    let (mut input, mut stop) = (io::stdin().lock(), Stop::default());
    loop {
        let mut bytes = Vec::new();
        match input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? {
            0 => return Ok(()),
            _ if !bytes.ends_with(b"\n") => _ = input.skip_until(b'\n')?,
            _ => {}
        }
        let line = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        let (word, _) = first_word(&line);
        if word == "ping" || word == "quit" {
            std::mem::take(&mut stop).raise();
        }
        if word == "quit" || commands.send((line, stop.clone())).is_err() {
            return Ok(());
        }
    }
}

/// The first word in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_lowercase(), rest.trim_start())
}

fn say(line: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    output.flush()
}

struct Session {
    engine: ReversiEngine,
    level: Level,
    time: Duration,
    depth: Option<u32>,
    /// The start, and the position after each move. To the protocol a pass is a move.
    positions: Vec<Position>,
}

impl Session {
    /// The protocol says to ignore unknown commands.
    fn obey(&mut self, line: &str, stop: &Stop) -> Result<()> {
        let (word, rest) = first_word(line);
        match word.as_str() {
            "nboard" => say(&format!("set myname BWW-{}", self.level))?,
            "set" => self.set(rest)?,
            "move" => self.play(rest)?,
            "go" => self.go(stop)?,
            "hint" => self.hint(rest, stop)?,
            "analyze" => self.review(stop)?,
            "ping" => say(format!("pong {rest}").trim_end())?,
            "learn" => say("learned")?,
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, text: &str) -> Result<()> {
        let (name, value) = first_word(text);
        match name.as_str() {
            "depth" => self.depth = Some(value.parse().context("set depth needs a whole number")?),
            "game" => self.positions = read_game(value).context("the game is refused")?,
            _ => {}
        }
        Ok(())
    }

    /// An evaluation and a time may follow the move.
    fn play(&mut self, text: &str) -> Result<()> {
        let (word, _) = first_word(text.split('/').next().unwrap_or(text));
        let mv: Move = word.parse().context("the move is refused")?;
        let position = self.position();
        // Some interfaces leave passes out.
        let unsaid = position.forced_pass().filter(|&pass| pass != mv);
        self.positions.extend(play_all(position, unsaid.into_iter().chain([mv]))?);
        Ok(())
    }

    fn position(&self) -> Position {
        self.positions[self.positions.len() - 1]
    }

    fn limits(&self, position: &Position) -> Limits {
        let depth =
            self.depth.filter(|&depth| depth < position.empties().saturating_sub(SOLVING_REACH));
        // A little is kept back for noticing that the time is up, and for answering.
        let time = self.time - (self.time / 50).min(Duration::from_millis(20));
        Limits { time: Some(time), nodes: None, depth }
    }

    fn go(&mut self, stop: &Stop) -> Result<()> {
        let (position, start) = (self.position(), Instant::now());
        self.engine.limits = self.limits(&position);
        let choice =
            self.engine.decide(&position, self.level, fastrand::u64(..), stop, &mut |_| ());
        let (mv, score) = choice.unwrap_or((Move::Pass, None));
        let seconds = start.elapsed().as_secs_f32();
        let details = score.map(|score| format!("/{:.2}/{seconds:.3}", discs(score)));
        Ok(say(&format!("=== {}{}", spell(mv), details.unwrap_or_default()))?)
    }

    fn hint(&mut self, count: &str, stop: &Stop) -> Result<()> {
        let lines = if count.is_empty() {
            1
        } else {
            count.parse().context("hint needs a whole number")?
        };
        let position = self.position();
        let query = Query { lines, also: None, limits: self.limits(&position) };
        say("status Analysing")?;
        let mut written = Ok(());
        self.engine.analyse(&position, &query, stop, &mut |analysis| {
            if let Err(error) = say_lines(analysis) {
                stop.raise();
                written = Err(error);
            }
        });
        written?;
        Ok(say("status")?)
    }

    /// Scores each position of the game for the side to move, last first.
    fn review(&mut self, stop: &Stop) -> Result<()> {
        for (played, position) in self.positions.iter().enumerate().rev() {
            let query = Query { lines: 1, also: None, limits: self.limits(position) };
            let analysis = self.engine.analyse(position, &query, stop, &mut |_| ());
            if stop.is_raised() {
                break;
            }
            let end = Score::Exact(position.board().final_margin());
            let score = analysis.lines.first().map_or(end, |line| line.score);
            say(&format!("analysis {played} {:.2}", discs(score)))?;
        }
        Ok(())
    }
}

fn read_game(ggf: &str) -> Result<Vec<Position>> {
    let reading = records::read(ggf.as_bytes())?.read(0, Some(GameKind::Reversi))?;
    let Reading { record: Record::Reversi(game), ends_with_pass, .. } = reading else {
        bail!("it is not Reversi");
    };
    let (start, end) = (*game.tree.start(), game.tree.main_end());
    let last_pass = (ends_with_pass && game.tree.passer(end).is_some()).then_some(Move::Pass);
    let moves = game.tree.moves_and_passes(end).into_iter().chain(last_pass);
    Ok([vec![start], play_all(start, moves)?].concat())
}

/// The position after each of `moves`.
fn play_all(mut position: Position, moves: impl Iterator<Item = Move>) -> Result<Vec<Position>> {
    let play =
        |mv| position.play(mv).map(|()| position).with_context(|| format!("{mv} is illegal"));
    moves.map(play).collect()
}

fn say_lines(analysis: &Analysis<Move>) -> io::Result<()> {
    analysis.lines.iter().try_for_each(|line| {
        let moves: Vec<_> = line.moves.iter().map(|&mv| spell(mv)).collect();
        let is_exact = matches!(line.score, Score::Exact(_));
        let depth = if is_exact { "100%".into() } else { analysis.depth.to_string() };
        say(&format!("search {} {:.2} 0 {depth}", moves.join("-"), discs(line.score)))
    })
}

fn spell(mv: Move) -> String {
    if mv == Move::Pass { "PA".into() } else { mv.to_string().to_uppercase() }
}

fn discs(score: Score) -> f32 {
    match score {
        Score::Estimate(score) => score as f32 / DISC as f32,
        Score::Exact(margin) => margin as f32,
        Score::WinIn(_) => 64.0,
        Score::LossIn(_) => -64.0,
    }
}
