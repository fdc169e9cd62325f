//! `problems`.

use crate::games::gomoku::rules::Position as Gomoku;
use crate::games::reversi::rules::Position as Reversi;
use crate::records::GameKind;
use crate::teaching::{Goal, Problem, Teach};
use anyhow::Result;
use std::io::{self, BufWriter, Write};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  bww-cli problems gomoku")]
pub struct Command {
    #[arg(value_enum, ignore_case = true)]
    game: GameKind,
}

#[derive(serde::Serialize)]
struct Row<'a> {
    id: &'a str,
    theme: &'a str,
    /// Its number on the map.
    lesson: usize,
    rating: i32,
    moves: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'a str>,
    goal: Goal,
    answers: Vec<&'a str>,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let (problems, lessons, has_rules) = match self.game {
            GameKind::Reversi => (Reversi::problems(), Reversi::LESSONS, false),
            GameKind::Gomoku => (Gomoku::problems(), Gomoku::LESSONS, true),
        };
        let mut out = BufWriter::new(io::stdout().lock());
        for Problem { id, theme, lesson, rating, goal, start, moves, answers, .. } in problems {
            let [moves, answers] = [moves, answers].map(|list| list.split(' ').collect());
            let rule = start.split(' ').next().filter(|_| has_rules);
            let lesson = 1 + lessons.iter().take_while(|it| it.key != lesson).count();
            let row = Row { id, theme, lesson, rating: *rating, moves, rule, goal: *goal, answers };
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        }
        Ok(out.flush()?)
    }
}
