//! A review as a JSON object a move.

use super::report::{remarks, spell};
use crate::model::{Game, Side};
use crate::teaching::{Findings, Grade, Teach, sentences};
use anyhow::Result;
use std::borrow::Cow;

#[derive(serde::Serialize)]
struct Row {
    game: usize,
    r#move: usize,
    side: Side,
    played: String,
    best: String,
    chance: f32,
    best_chance: f32,
    discs: Option<i32>,
    grade: Option<Grade>,
    turning: bool,
    reason: Option<Cow<'static, str>>,
    text: String,
    marks: Vec<String>,
    reply: Vec<String>,
    line: Vec<String>,
}

/// Rounds to three places, which hides the last bits, in which machines differ.
fn rounded(chance: f32) -> f32 {
    (chance * 1000.0).round() / 1000.0
}

pub fn write<R: Teach>(game: &Game<R>, number: usize, findings: &Findings<R>) -> Result<String> {
    let nodes = game.tree.steps(game.tree.main_end());
    let rows = findings.judged().map(|(index, verdict)| {
        let (position, (said, remedy)) = (game.tree.position(nodes[index][0]), remarks(verdict));
        // A fault that needs no line still has a reply.
        let has_line = remedy.is_some() && said.line.len() > 1;
        let punishing = if has_line { &said.line } else { sentences::shown(&verdict.played) };
        let reply = spell(position, punishing).split_off(1);
        let line =
            spell(position, remedy.as_ref().map_or(sentences::shown(&verdict.best), |it| &it.line));
        let marks = said.ringing(remedy.into_iter().flat_map(|it| it.marks)).marks;
        let row = Row {
            game: number,
            r#move: index + 1,
            side: verdict.side,
            played: verdict.played.moves[0].to_string(),
            best: verdict.best.moves[0].to_string(),
            chance: rounded(verdict.played.chance),
            best_chance: rounded(verdict.best.chance),
            discs: verdict.discs,
            grade: verdict.grade,
            turning: findings.turning_point() == Some(index),
            reason: verdict.reason.as_ref().map(|reason| reason.code.clone()),
            text: sentences::account(verdict).to_string(),
            marks: marks.iter().map(ToString::to_string).collect(),
            reply,
            line,
        };
        Ok(serde_json::to_string(&row)? + "\n")
    });
    rows.collect()
}
