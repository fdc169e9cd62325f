//! Version 2 of the NBoard protocol.

use crate::games::reversi::engine::ReversiEngine;
use crate::games::reversi::engine::eval::DISC;
use crate::games::reversi::rules::{Move, Position};
use crate::model::{Analysis, Clock, Engine, Level, Limits, Query, Rules, Score, Side, Stop, Turn};
use crate::records::{self, Clocks, GameKind, Reading, Record};
use anyhow::{Context, Result, bail};
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// `set depth` bounds the midgame. Solving this many more empties takes about as long.
const SOLVING_REACH: u32 = 8;
/// The time that is kept back for each move to come, since the interface times it too.
const RESERVE: Duration = Duration::from_millis(10);

/// The first word in lower case, and the rest.
pub fn first_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_lowercase(), rest.trim_start())
}

pub struct Session<W> {
    out: W,
    engine: ReversiEngine,
    level: Level,
    time: Duration,
    depth: Option<u32>,
    /// The start, and the position after each move. To the protocol a pass is a move.
    positions: Vec<Position>,
    /// Black's and White's clocks, in a game that is timed.
    clocks: Clocks,
}

impl<W: Write> Session<W> {
    /// `time` is the most for one search.
    pub fn new(out: W, level: Level, time: Duration, threads: usize) -> Self {
        let (engine, positions) =
            (ReversiEngine::new(Limits::default(), threads), vec![Position::default()]);
        Self { out, engine, level, time, depth: None, positions, clocks: Clocks::default() }
    }

    pub fn say(&mut self, line: &str) -> io::Result<()> {
        say(&mut self.out, line)
    }

    /// The protocol says to ignore unknown commands. An `io::Error` is a failure to answer.
    pub fn obey(&mut self, line: &str, stop: &Stop) -> Result<()> {
        let (word, rest) = first_word(line);
        match word.as_str() {
            "nboard" => {
                self.say(&format!("set myname BWW-{}", self.level.to_string().replace(' ', "-")))?
            }
            "set" => self.set(rest)?,
            "move" => self.play(rest)?,
            "go" => self.go(stop)?,
            "hint" => self.hint(rest, stop)?,
            "analyze" => self.review(stop)?,
            "ping" => self.say(format!("pong {rest}").trim_end())?,
            "learn" => self.say("learned")?,
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, text: &str) -> Result<()> {
        let (name, value) = first_word(text);
        match name.as_str() {
            "depth" => self.depth = Some(value.parse().context("set depth needs a whole number")?),
            "game" => {
                self.positions = read_game(value).context("the game is refused")?;
                self.clocks = Clocks::of(value);
            }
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
        let mover = self.position().turn().other();
        self.clocks.charge(mover, text);
        Ok(())
    }

    fn position(&self) -> Position {
        self.positions[self.positions.len() - 1]
    }

    /// An even share of the time left in the game, which alone of the commands `go` must respect.
    fn allowance(&self, position: &Position) -> Duration {
        let Some(Clock { left, increment }) = self.clocks.0[position.turn() as usize] else {
            return self.time;
        };
        let moves = position.empties() / 2 + 2;
        let left = left.saturating_sub(RESERVE * moves);
        (left / moves).saturating_add(increment / 2).min(left / 2).min(self.time)
    }

    fn limits(&self, position: &Position, time: Duration) -> Limits {
        let depth =
            self.depth.filter(|&depth| depth < position.empties().saturating_sub(SOLVING_REACH));
        // A little is kept back for noticing that the time is up, and for answering.
        let time = time - (time / 50).min(Duration::from_millis(20));
        Limits { time: Some(time), depth, ..Limits::default() }
    }

    fn go(&mut self, stop: &Stop) -> Result<()> {
        let (position, start) = (self.position(), Instant::now());
        self.engine.limits = self.limits(&position, self.allowance(&position));
        let choice = self.engine.decide(&position, &Turn::new(self.level, fastrand::u64(..), stop));
        let (mv, score) = choice.unwrap_or((Move::Pass, None));
        let seconds = start.elapsed().as_secs_f32();
        let details = score.map(|score| format!("/{:.2}/{seconds:.3}", discs(score)));
        Ok(self.say(&format!("=== {}{}", spell(mv), details.unwrap_or_default()))?)
    }

    fn hint(&mut self, count: &str, stop: &Stop) -> Result<()> {
        let count = if count.is_empty() { "1" } else { count };
        let lines = count.parse().context("hint needs a whole number")?;
        let position = self.position();
        let query = Query { lines, also: None, limits: self.limits(&position, self.time) };
        self.say("status Analysing")?;
        let mut written = Ok(());
        self.engine.analyse(&position, &query, stop, &mut |analysis| {
            if let Err(error) = say_lines(&mut self.out, analysis) {
                stop.raise();
                written = Err(error);
            }
        });
        written?;
        Ok(self.say("status")?)
    }

    /// Scores each position of the game for Black, as the interface plots them, last first.
    fn review(&mut self, stop: &Stop) -> Result<()> {
        for (played, position) in self.positions.iter().enumerate().rev() {
            let query = Query { lines: 1, also: None, limits: self.limits(position, self.time) };
            let analysis = self.engine.analyse(position, &query, stop, &mut |_| ());
            if stop.is_raised() {
                break;
            }
            let end = Score::Exact(position.board().final_margin());
            let score = analysis.lines.first().map_or(end, |line| line.score);
            let for_black =
                if position.turn() == Side::Black { discs(score) } else { 0.0 - discs(score) };
            say(&mut self.out, &format!("analysis {played} {for_black:.2}"))?;
        }
        Ok(())
    }
}

fn read_game(ggf: &str) -> Result<Vec<Position>> {
    let reading = records::read_text(ggf)?.read(0, Some(GameKind::Reversi))?;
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

fn say(out: &mut impl Write, line: &str) -> io::Result<()> {
    writeln!(out, "{line}")?;
    out.flush()
}

fn say_lines(out: &mut impl Write, analysis: &Analysis<Move>) -> io::Result<()> {
    analysis.lines.iter().try_for_each(|line| {
        let moves: Vec<_> = line.moves.iter().map(|&mv| spell(mv)).collect();
        let is_exact = matches!(line.score, Score::Exact(_));
        let depth = if is_exact { "100%".into() } else { analysis.depth.to_string() };
        say(out, &format!("search {} {:.2} 0 {depth}", moves.join("-"), discs(line.score)))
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
