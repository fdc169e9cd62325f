//! What one player should take from a game, as a JSON object.

use crate::model::Side;
use crate::teaching::Report;
use anyhow::Result;

#[derive(serde::Serialize)]
struct Row<'a> {
    game: usize,
    side: Side,
    moments: Vec<usize>,
    habit: Option<&'a str>,
    topics: Vec<String>,
    good: Option<usize>,
}

/// For the pupil, or where there are two, for the one who lost.
pub fn write<M: Copy + Eq>(number: usize, report: &Report<M>) -> Result<String> {
    let side = report.pupils()[0];
    let summary = report.summary(side).cloned().unwrap_or_default();
    let plainest = summary.habits.first().and_then(|habit| report.get(habit.examples[0]));
    let row = Row {
        game: number,
        side,
        moments: summary.moments.iter().map(|index| index + 1).collect(),
        habit: plainest.and_then(|verdict| Some(&*verdict.reason()?.code)),
        topics: summary.habits.iter().map(|habit| habit.topic.name.to_string()).collect(),
        good: summary.good_move.map(|index| index + 1),
    };
    Ok(serde_json::to_string(&row)? + "\n")
}
