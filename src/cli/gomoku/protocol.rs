//! The Gomocup protocol. Its points are `x,y`, counted from 0 at the top left.

use super::clock::Clock;
use crate::engine::Stop;
use crate::games::gomoku::engine::GomokuEngine;
use crate::games::gomoku::rules::{Point, Position, Rule, Size};
use crate::model::{Level, Side};
use anyhow::{Context, Result, bail, ensure};
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// The bytes of a line that are read. No command is nearly so long.
const LONGEST_LINE: u64 = 4_096;
/// How long a search may go on after `END`. A manager waits a second, and a script that sends
/// all its commands at once still gets a considered move.
const LAST_WORD: Duration = Duration::from_millis(500);

/// Answers commands until `END`, or the end of the input.
pub fn serve(level: Level, threads: usize) -> Result<()> {
    let mut session = Session::new(level, threads);
    // With no queue, `END` is read only once the command before it is under way.
    let (sender, lines) = sync_channel(0);
    let stop = session.stop.clone();
    thread::spawn(move || listen(sender, &stop));
    for line in lines {
        if let Some(answer) = session.answer(&line.context("cannot read standard input")?) {
            writeln!(io::stdout(), "{answer}")?;
        }
    }
    Ok(())
}

fn listen(lines: SyncSender<io::Result<String>>, stop: &Stop) {
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input).transpose() {
        if line.as_ref().is_ok_and(|line| line == "END") {
            drop(lines);
            thread::sleep(LAST_WORD);
            return stop.raise();
        }
        if lines.send(line).is_err() {
            return;
        }
    }
}

/// The next line, trimmed and in capitals.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_ascii_uppercase()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Engine,
    Opponent,
}

type Stones = Vec<(Point, Owner)>;

struct Session {
    engine: GomokuEngine,
    level: Level,
    stop: Stop,
    clock: Clock,
    /// `None` is a rule that we do not play.
    rule: Option<Rule>,
    size: Option<Size>,
    stones: Stones,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault.
    incoming: Option<Result<Stones>>,
}

impl Session {
    fn new(level: Level, threads: usize) -> Self {
        Self {
            engine: GomokuEngine::with_threads(threads),
            level,
            stop: Stop::default(),
            clock: Clock::default(),
            rule: Some(Rule::Freestyle),
            size: None,
            stones: Vec::new(),
            incoming: None,
        }
    }

    fn answer(&mut self, line: &str) -> Option<String> {
        let answer = match self.incoming.take() {
            incoming if line.is_empty() => {
                self.incoming = incoming;
                return None;
            }
            Some(stones) if line == "DONE" => stones.and_then(|stones| {
                self.stones = stones;
                self.play()
            }),
            Some(stones) => {
                self.incoming = Some(stones.and_then(|stones| self.add_stone(stones, line)));
                return None;
            }
            None => self.obey(line).transpose()?,
        };
        Some(answer.unwrap_or_else(|error| format!("ERROR {error:#}")))
    }

    fn obey(&mut self, line: &str) -> Result<Option<String>> {
        let (command, argument) = split_word(line);
        Ok(Some(match command {
            "START" => self.start(argument)?,
            "RECTSTART" => match argument.split_once(',') {
                Some((width, height)) if width.trim() == height.trim() => {
                    self.start(width.trim())?
                }
                _ => bail!("the board must be square"),
            },
            "RESTART" => self.restart(self.size()?),
            "BEGIN" => self.play()?,
            "TURN" => {
                self.stones.push((self.free_point(argument, &self.stones)?, Owner::Opponent));
                self.play()?
            }
            "BOARD" => {
                self.incoming = Some(Ok(Vec::new()));
                return Ok(None);
            }
            "TAKEBACK" => {
                let point = self.point(argument)?;
                let index = self.stones.iter().position(|&(stone, _)| stone == point);
                self.stones.remove(index.with_context(|| format!("{argument} is empty"))?);
                "OK".into()
            }
            // A manager waits for no answer to `INFO`, so a fault in one is only a message.
            "INFO" => {
                return Ok(self.note(argument).err().map(|error| format!("MESSAGE {error:#}")));
            }
            "ABOUT" => {
                format!(r#"name="Black and White World", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            _ => format!("UNKNOWN command {command:?}"),
        }))
    }

    fn start(&mut self, lines: &str) -> Result<String> {
        let size = lines.parse().ok().and_then(Size::new);
        Ok(self.restart(size.with_context(|| format!("the size must be 5 to 20, not {lines:?}"))?))
    }

    fn restart(&mut self, size: Size) -> String {
        self.size = Some(size);
        self.stones.clear();
        self.clock.restart();
        "OK".into()
    }

    fn note(&mut self, info: &str) -> Result<()> {
        let (key, value) = split_word(info);
        // The time left can be negative.
        let number = || {
            let number: i128 = value.parse().with_context(|| format!("{key} needs a number"))?;
            anyhow::Ok(u64::try_from(number.max(0)).unwrap_or(u64::MAX))
        };
        match key {
            "TIMEOUT_TURN" => self.clock.set_turn(Duration::from_millis(number()?)),
            "TIMEOUT_MATCH" => self.clock.set_game(Duration::from_millis(number()?)),
            "TIME_LEFT" => self.clock.set_left(Duration::from_millis(number()?)),
            "MAX_MEMORY" => {
                self.engine
                    .limit_memory(usize::try_from(number()?).ok().filter(|&bytes| bytes > 0));
                self.engine.prepare();
            }
            "RULE" => {
                self.rule = match number()? {
                    8.. => None,
                    4.. => Some(Rule::Renju),
                    1 | 3 => Some(Rule::Standard),
                    _ => Some(Rule::Freestyle),
                };
            }
            _ => {}
        }
        Ok(())
    }

    fn size(&self) -> Result<Size> {
        self.size.context("START must come first")
    }

    fn point(&self, text: &str) -> Result<Point> {
        let size = self.size()?.get();
        let coordinate = |text: &str| text.trim().parse().ok().filter(|&line: &u8| line < size);
        let point = text
            .split_once(',')
            .and_then(|(x, y)| Point::new(coordinate(x)?, size - 1 - coordinate(y)?));
        point.with_context(|| format!("{text:?} is not a point x,y on the board"))
    }

    fn free_point(&self, text: &str, stones: &Stones) -> Result<Point> {
        let point = self.point(text)?;
        ensure!(stones.iter().all(|&(stone, _)| stone != point), "{text} is taken");
        Ok(point)
    }

    fn add_stone(&self, mut stones: Stones, line: &str) -> Result<Stones> {
        let (point, owner) = match line.rsplit_once(',').map(|(point, who)| (point, who.trim())) {
            Some((point, "1")) => (point, Owner::Engine),
            Some((point, "2")) => (point, Owner::Opponent),
            _ => bail!("{line:?} is not x,y,1 or x,y,2"),
        };
        stones.push((self.free_point(point, &stones)?, owner));
        Ok(stones)
    }

    /// The engine's colour. Where the counts cannot tell, the first stone is Black's.
    fn side(&self) -> Side {
        let own = self.stones.iter().filter(|&&(_, owner)| owner == Owner::Engine).count();
        match (self.stones.len() - own).checked_sub(own) {
            Some(0) => Side::Black,
            Some(1) => Side::White,
            _ if self.stones[0].1 == Owner::Engine => Side::Black,
            _ => Side::White,
        }
    }

    fn play(&mut self) -> Result<String> {
        let (start, size, side) = (Instant::now(), self.size()?, self.side());
        let rule = self.rule.context("the rule must be freestyle, standard or renju")?;
        let colour = |owner| if owner == Owner::Engine { side } else { side.other() };
        let stones: Vec<_> = self.stones.iter().map(|&(at, owner)| (at, colour(owner))).collect();
        let position = Position::from_stones(size, rule, &stones, side)?;
        let (time, seed) = (self.clock.allowance(), fastrand::u64(..));
        let point = self
            .engine
            .choose_within(&position, self.level, time, seed, &self.stop, &mut |_| {})
            .context("the game is over")?;
        self.stones.push((point, Owner::Engine));
        self.clock.spend(start.elapsed());
        Ok(format!("{},{}", point.column(), size.get() - 1 - point.row()))
    }
}

/// The first word, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
