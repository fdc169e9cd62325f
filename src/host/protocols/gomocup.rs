//! The Gomocup protocol. Its points are `x,y`, counted from 0 at the top left.

use super::allowance::Clock;
use crate::games::gomoku::engine::GomokuEngine;
use crate::games::gomoku::rules::{Point, Position, Rule, Size};
use crate::model::{Due, Level, Play, Rules, Side, Stop, Turn, Zone};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::time::{Duration, Instant};

/// How many stones are on the board when Swap2 offers a choice of colour.
const SWAP2_STONES: [usize; 2] = [3, 5];
/// The bits of `INFO rule`.
const EXACTLY_FIVE: u64 = 1;
const CONTINUOUS: u64 = 2;
const RENJU: u64 = 4;
const CARO: u64 = 8;
/// No command is nearly so long, and an answer may quote it.
const LONGEST_COMMAND: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Engine,
    Opponent,
}

type Stones = Vec<(Point, Owner)>;

/// Which command's points are coming in, up to `DONE`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Board,
    Swap2,
}

pub struct Session {
    engine: GomokuEngine,
    level: Level,
    stop: Stop,
    clock: Clock,
    /// The value of `INFO rule`.
    rule_bits: u64,
    size: Option<Size>,
    stones: Stones,
    /// The stones of a list so far, or the first fault.
    incoming: Option<(List, Result<Stones>)>,
    /// Whether the engine has laid the stones of Swap2, and has yet to learn its colour.
    awaits_colour: bool,
    /// A manager does not listen while it sends `INFO`, so this waits for the next answer.
    complaint: Option<String>,
    /// The time that commands have taken since the last answer. It counts against the next move.
    used: Duration,
}

impl Session {
    /// Raising `stop` ends any search, now and later.
    pub fn new(level: Level, threads: usize, stop: Stop) -> Self {
        Self {
            engine: GomokuEngine::with_threads(threads),
            level,
            stop,
            clock: Clock::default(),
            rule_bits: 0,
            size: None,
            stones: Vec::new(),
            incoming: None,
            awaits_colour: false,
            complaint: None,
            used: Duration::ZERO,
        }
    }

    /// The answer to a line, or to a failure to read one, if the manager waits for an answer.
    pub fn answer(&mut self, line: Result<&str>) -> Option<String> {
        let start = Instant::now();
        let answer = self.take(line.map(|line| line.trim().to_ascii_uppercase()));
        self.used = if answer.is_some() { Duration::ZERO } else { self.used + start.elapsed() };
        let answer = answer?.unwrap_or_else(|error| format!("ERROR {error:#}"));
        let message = self.complaint.take().map(|complaint| format!("MESSAGE {complaint}\n"));
        Some(message.unwrap_or_default() + &answer)
    }

    fn take(&mut self, line: Result<String>) -> Option<Result<String>> {
        let line = line.map(|line| line[..line.floor_char_boundary(LONGEST_COMMAND)].to_owned());
        let text = line.as_deref().unwrap_or("?");
        if text.is_empty() {
            return None;
        }
        match self.incoming.take() {
            Some((list, stones)) if text == "DONE" => Some(stones.and_then(|stones| {
                let count = stones.len();
                let is_whole = list == List::Board || count == 0 || SWAP2_STONES.contains(&count);
                ensure!(is_whole, "SWAP2BOARD takes 0, 3 or 5 stones, not {count}");
                (self.stones, self.awaits_colour) = (stones, false);
                if list == List::Board { self.play() } else { self.open() }
            })),
            Some((list, stones)) => {
                let stones = stones.and_then(|stones| self.add_stone(list, stones, &line?));
                self.incoming = Some((list, stones));
                None
            }
            None => line.and_then(|line| self.obey(&line)).transpose(),
        }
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
            "BEGIN" => {
                // White is to move after the stones of Swap2.
                if self.awaits_colour {
                    self.take_colour(Side::White);
                }
                self.play()?
            }
            "TURN" => {
                self.rule()?;
                self.stones.push((self.free_point(argument, &self.stones)?, Owner::Opponent));
                self.play()?
            }
            "BOARD" | "SWAP2BOARD" => {
                let list = if command == "BOARD" { List::Board } else { List::Swap2 };
                self.incoming = Some((list, Ok(Vec::new())));
                return Ok(None);
            }
            "TAKEBACK" => {
                let point = self.point(argument)?;
                let index = self.stones.iter().position(|&(stone, _)| stone == point);
                self.stones.remove(index.with_context(|| format!("{argument} is empty"))?);
                "OK".into()
            }
            "INFO" => {
                let fault = self.note(argument).err().map(|error| format!("{error:#}"));
                self.complaint = self.complaint.take().or(fault);
                return Ok(None);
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
        (self.stones, self.awaits_colour) = (Vec::new(), false);
        self.clock.left = None;
        self.prepare();
        "OK".into()
    }

    /// Readies the engine early, since the start of a game is not timed and its first move is.
    fn prepare(&mut self) {
        self.engine.prepare(self.level, self.rule().unwrap_or_default());
    }

    fn rule(&self) -> Result<Rule> {
        let refusal =
            |which| Err(anyhow!("the rule must be freestyle, standard or renju, and {which}"));
        match self.rule_bits {
            bits if bits & CARO != 0 => refusal("not Caro"),
            bits if bits & CONTINUOUS != 0 => refusal("not a continuous game"),
            bits if bits > CARO => refusal("no other"),
            bits if bits & RENJU != 0 => Ok(Rule::Renju),
            EXACTLY_FIVE => Ok(Rule::Standard),
            _ => Ok(Rule::Freestyle),
        }
    }

    fn note(&mut self, info: &str) -> Result<()> {
        let (key, value) = split_word(info);
        // The time left can be negative.
        let number = || {
            let number: i128 = value.parse().with_context(|| format!("{key} needs a number"))?;
            anyhow::Ok(u64::try_from(number.max(0)).unwrap_or(u64::MAX))
        };
        match key {
            "TIMEOUT_TURN" => self.clock.turn = Some(Duration::from_millis(number()?)),
            "TIMEOUT_MATCH" => self.clock.game = Some(Duration::from_millis(number()?)),
            "TIME_LEFT" => self.clock.left = Some(Duration::from_millis(number()?)),
            "MAX_MEMORY" => {
                let bytes = usize::try_from(number()?).ok().filter(|&bytes| bytes > 0);
                self.engine.limit_memory(bytes);
                self.prepare();
            }
            "RULE" => {
                self.rule_bits = number()?;
                self.prepare();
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

    fn add_stone(&self, list: List, mut stones: Stones, line: &str) -> Result<Stones> {
        let (point, owner) = match line.rsplit_once(',').map(|(point, who)| (point, who.trim())) {
            _ if list == List::Swap2 => (line, Owner::Engine),
            Some((point, "1")) => (point, Owner::Engine),
            Some((point, "2")) => (point, Owner::Opponent),
            Some((_, "3")) => {
                bail!("{line:?} is not x,y,1 or x,y,2, and a continuous game is not played")
            }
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

    /// Gives the engine the stones of `side`. They must have been laid in turn, from Black.
    fn take_colour(&mut self, side: Side) {
        for ((_, owner), colour) in self.stones.iter_mut().zip(Side::BOTH.into_iter().cycle()) {
            *owner = if colour == side { Owner::Engine } else { Owner::Opponent };
        }
    }

    /// The position with the engine as `side`, and `turn` to move.
    fn position(&self, side: Side, turn: Side) -> Result<Position> {
        let colour = |owner| if owner == Owner::Engine { side } else { side.other() };
        let stones: Vec<_> = self.stones.iter().map(|&(at, owner)| (at, colour(owner))).collect();
        Ok(Position::from_stones(self.size()?, self.rule()?, &stones, turn)?)
    }

    fn play(&mut self) -> Result<String> {
        let (start, position) = (Instant::now(), self.position(self.side(), self.side())?);
        let time = self.clock.allowance().saturating_sub(self.used);
        let turn = Turn::new(self.level, fastrand::u64(..), &self.stop).within(time);
        let point = self.engine.choose_within(&position, &turn).context("the game is over")?;
        self.stones.push((point, Owner::Engine));
        self.awaits_colour = false;
        self.clock.spend(self.used + start.elapsed());
        Ok(spell(point, position.size()))
    }

    /// Answers `SWAP2BOARD`: with the stones that it lays, `SWAP` for Black, or White's move.
    fn open(&mut self) -> Result<String> {
        let (start, given) = (Instant::now(), self.stones.len());
        let last = if given == 0 { SWAP2_STONES[0] } else { SWAP2_STONES[1] };
        let lay = |number| Due::Lay { zone: Zone::Anywhere, number, last };
        let mut due = if given == 0 { lay(1) } else { Due::Swap { may_branch: given < last } };
        self.take_colour(Side::Black);
        let mut position = self.position(Side::Black, Side::BOTH[given % 2])?;
        let answer = loop {
            let left = self.clock.allowance().saturating_sub(self.used + start.elapsed());
            // A choice leaves half of the time for the stones that may follow it.
            let time = if matches!(due, Due::Lay { .. }) { left } else { left / 2 };
            let turn = Turn::new(self.level, fastrand::u64(..), &self.stop).within(time);
            match self
                .engine
                .open_within(&position, &due.into(), &turn)
                .context("the game is over")?
            {
                Play::Take(Side::White) => {
                    self.take_colour(Side::White);
                    self.used += start.elapsed();
                    return self.play();
                }
                Play::Take(Side::Black) => break "SWAP".into(),
                Play::Move(point) => {
                    position.play(point)?;
                    self.stones.push((point, Owner::Engine));
                }
                _ => {}
            }
            due = lay(self.stones.len() + 1);
            if self.stones.len() > given && self.stones.len() == last {
                self.take_colour(Side::Black);
                self.awaits_colour = true;
                let laid = self.stones[given..].iter().map(|it| spell(it.0, position.size()));
                break laid.collect::<Vec<_>>().join(" ");
            }
        };
        self.clock.spend(self.used + start.elapsed());
        Ok(answer)
    }
}

fn spell(point: Point, size: Size) -> String {
    format!("{},{}", point.column(), size.get() - 1 - point.row())
}

/// The first word, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
