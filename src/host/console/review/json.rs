//! A review as a JSON object a move.

use super::page::spell;
use crate::model::{Game, Side};
use crate::teaching::{Grade, Report, Teach, sentences};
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

/// Unless it `is_for_pupil`, nothing is left out as over their head.
pub fn write<R: Teach>(
    game: &Game<R>,
    number: usize,
    report: &Report<R::Move>,
    is_for_pupil: bool,
) -> Result<String> {
    let nodes = game.tree.steps(game.tree.main_end());
    let turning = if is_for_pupil { report.turning_point() } else { report.whole_turning_point() };
    let rows = report.judged().map(|(index, told)| {
        let verdict = report.whole(index).filter(|_| !is_for_pupil).unwrap_or(told);
        let (position, (said, remedy)) =
            (game.tree.position(nodes[index][0]), sentences::remarks(verdict));
        // The window shows only as much as makes the point. A program gets all that is known.
        let whole = |shown: &[R::Move], line| match sentences::vouched(line) {
            known if known.starts_with(shown) => spell(position, known),
            _ => spell(position, shown),
        };
        let reply = whole(&said.line, &verdict.played).split_off(1);
        let line = whole(remedy.as_ref().map_or(&[], |it| &it.line), &verdict.best);
        let named = said.named();
        let marks = said.ringing(named).ringing(remedy.into_iter().flat_map(|it| it.marks)).marks;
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
            turning: turning == Some(index),
            reason: verdict.reason().map(|reason| reason.code.clone()),
            text: sentences::account(verdict).to_string(),
            marks: marks.iter().map(ToString::to_string).collect(),
            reply,
            line,
        };
        Ok(serde_json::to_string(&row)? + "\n")
    });
    rows.collect()
}
