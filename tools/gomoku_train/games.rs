//! Self-play games, their file, and what each teaches.
//!
//! A game is a line: its rule, its size, its moves, and Black's result from 0 to 1. A move that
//! was searched is `played/best/chance`. The others belong to the random opening.

use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::engine::training::{Choices, Example, choices};
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::Rules;
use clap::ValueEnum;
use std::fmt::{self, Display};
use std::path::Path;

/// The share of a position's target that comes from the positions after it.
const HINDSIGHT: f32 = 0.75;

pub struct Turn {
    pub played: Point,
    /// The search's move, and its chance of winning.
    pub verdict: Option<(Point, f32)>,
}

pub struct SelfPlayGame {
    pub size: Size,
    pub rule: Rule,
    pub turns: Vec<Turn>,
    pub black_result: f32,
}

/// The positions of one game that the search would ask the network about.
pub struct Lesson {
    pub size: Size,
    pub rule: Rule,
    pub moves: Vec<Point>,
    pub samples: Vec<Sample>,
}

pub struct Sample {
    pub ply: u16,
    choices: Choices,
    /// The mover's expected result.
    pub target: f32,
    /// The best move, unless every move loses.
    pub best: Option<Point>,
}

impl Lesson {
    pub fn read(&self, sample: &Sample, example: &mut Example) {
        example.read(self.size, self.rule, &self.moves[..sample.ply.into()], &sample.choices);
    }
}

impl SelfPlayGame {
    pub fn lesson(&self) -> Lesson {
        let &Self { size, rule, .. } = self;
        let moves: Vec<_> = self.turns.iter().map(|turn| turn.played).collect();
        let plies = (0..).zip(choices(&Position::new(size, rule), &moves));
        let samples = plies.zip(self.turns.iter().zip(self.targets()));
        let samples = samples.filter_map(|((ply, choices), (turn, target))| {
            let ((best, chance), choices) = turn.verdict.zip(choices)?;
            Some(Sample { ply, choices, target, best: (chance > 0.0).then_some(best) })
        });
        Lesson { size, rule, samples: samples.collect(), moves }
    }

    /// What each position was worth to its mover: the search's chance, blended with what the
    /// next position proved to be worth.
    fn targets(&self) -> Vec<f32> {
        let black_is_next = self.turns.len().is_multiple_of(2);
        let mut next = if black_is_next { self.black_result } else { 1.0 - self.black_result };
        let mut targets = vec![0.5; self.turns.len()];
        for (turn, target) in self.turns.iter().zip(&mut targets).rev() {
            let Some((best, chance)) = turn.verdict else { break };
            let says_more = best == turn.played && chance > 0.0 && chance < 1.0;
            next = if says_more { chance + HINDSIGHT * (1.0 - next - chance) } else { chance };
            *target = next;
        }
        targets
    }

    fn parse(line: &str) -> Result<Self> {
        let words: Vec<_> = line.split_whitespace().collect();
        let [rule, size, moves @ .., result] = &words[..] else {
            anyhow::bail!("a game has a rule, a size, moves and a result");
        };
        let rule = Rule::from_str(rule, true).map_err(anyhow::Error::msg)?;
        let size = Size::try_from(size.parse::<u8>()?)?;
        let mut position = Position::new(size, rule);
        let turn = |word: &&str| {
            let mut parts = word.split('/');
            let played = parts.next().unwrap_or(word).parse()?;
            position.play(played)?;
            let verdict = match parts.next().zip(parts.next()) {
                Some((best, chance)) => Some((best.parse()?, chance.parse()?)),
                None => None,
            };
            Ok(Turn { played, verdict })
        };
        let turns = moves.iter().map(turn).collect::<Result<_>>()?;
        Ok(Self { size, rule, turns, black_result: result.parse()? })
    }
}

impl Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.rule, self.size.get())?;
        for Turn { played, verdict } in &self.turns {
            match verdict {
                Some((best, chance)) => write!(f, "{played}/{best}/{chance:.4} ")?,
                None => write!(f, "{played} ")?,
            }
        }
        write!(f, "{}", self.black_result)
    }
}

pub fn read(path: &Path) -> Result<Vec<Lesson>> {
    let name = path.display();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let lesson = |(number, line)| {
        Ok(SelfPlayGame::parse(line).with_context(|| format!("{name}, line {number}"))?.lesson())
    };
    (1..).zip(text.lines()).map(lesson).collect()
}
