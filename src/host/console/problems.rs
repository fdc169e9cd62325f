//! `problems`.

use crate::games::{gomoku, reversi};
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
    lesson: &'a str,
    rating: i32,
    moves: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'a str>,
    goal: Goal,
    answers: Vec<&'a str>,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let (problems, has_rules) = match self.game {
            GameKind::Reversi => (reversi::rules::Position::problems(), false),
            GameKind::Gomoku => (gomoku::rules::Position::problems(), true),
        };
        let mut out = BufWriter::new(io::stdout().lock());
        for Problem { id, theme, lesson, rating, goal, start, moves, answers, .. } in problems {
            let [moves, answers] = [moves, answers].map(|list| list.split(' ').collect());
            let rule = start.split(' ').next().filter(|_| has_rules);
            let row = Row { id, theme, lesson, rating: *rating, moves, rule, goal: *goal, answers };
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        }
        Ok(out.flush()?)
    }
}
