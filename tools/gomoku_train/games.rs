//! Self-play games and their file.
//!
//! A game is a line: its moves, then Black's result from 0 to 1. A move that was searched is
//! `played/best/chance`. The others belong to the random opening.

use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::rules::{Point, Position};
use black_and_white_world::model::Rules;
use std::fmt::{self, Display};
use std::path::PathBuf;

pub struct Turn {
    pub played: Point,
    /// The search's move, and its chance of winning.
    pub verdict: Option<(Point, f32)>,
}

pub struct SelfPlayGame {
    pub turns: Vec<Turn>,
    pub black_result: f32,
}

impl SelfPlayGame {
    /// What each position was worth to its mover: the search's chance, blended with a share
    /// `hindsight` of what the next position proved to be worth.
    pub fn targets(&self, hindsight: f32) -> Vec<f32> {
        let black_is_next = self.turns.len().is_multiple_of(2);
        let mut next = if black_is_next { self.black_result } else { 1.0 - self.black_result };
        let mut targets = vec![0.5; self.turns.len()];
        for (turn, target) in self.turns.iter().zip(&mut targets).rev() {
            let Some((best, chance)) = turn.verdict else { break };
            let says_more = best == turn.played && chance > 0.0 && chance < 1.0;
            next = if says_more { chance + hindsight * (1.0 - next - chance) } else { chance };
            *target = next;
        }
        targets
    }

    fn parse(line: &str) -> Result<Self> {
        let (moves, result) = line.rsplit_once(' ').context("a game has moves and a result")?;
        let mut position = Position::default();
        let turn = |word: &str| {
            let mut parts = word.split('/');
            let played = parts.next().unwrap_or(word).parse()?;
            position.play(played)?;
            let verdict = match parts.next().zip(parts.next()) {
                Some((best, chance)) => Some((best.parse()?, chance.parse()?)),
                None => None,
            };
            Ok(Turn { played, verdict })
        };
        let turns = moves.split(' ').map(turn).collect::<Result<_>>()?;
        Ok(Self { turns, black_result: result.parse()? })
    }
}

impl Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Turn { played, verdict } in &self.turns {
            match verdict {
                Some((best, chance)) => write!(f, "{played}/{best}/{chance:.4} ")?,
                None => write!(f, "{played} ")?,
            }
        }
        write!(f, "{}", self.black_result)
    }
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<SelfPlayGame>> {
    let mut games = Vec::new();
    for path in paths {
        let name = path.display();
        let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            games
                .push(SelfPlayGame::parse(line).with_context(|| format!("{name}, line {number}"))?);
        }
    }
    Ok(games)
}
