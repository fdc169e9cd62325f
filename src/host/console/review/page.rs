//! A review as a page of text.

use crate::model::{Game, Rules};
use crate::records::GameKind;
use crate::teaching::{Habits, Recurring, Report, Teach, Verdict, sentences, steps};
use crate::words::{Phrase, coordinates, phrase, verbatim};

/// The moves of `line` as `moves` spells them, without passes.
pub fn spell<R: Rules>(position: &R, line: &[R::Move]) -> Vec<String> {
    let made = steps(position, line).filter(|(position, _)| position.forced_pass().is_none());
    made.map(|(_, mv)| mv.to_string()).collect()
}

fn headed(heading: Phrase, text: Phrase) -> String {
    phrase!(report_heading, heading, text).to_string()
}

/// What a move gave away, in brackets, if it gave anything.
fn cost<M: Copy + Eq>(verdict: &Verdict<M>) -> String {
    let percent = Some((100.0 * verdict.loss()).round()).filter(|&it| it > 0.0);
    let discs = verdict.discs.map(|discs| format!("-{}", phrase!(report_discs, discs)));
    let costs: Vec<_> = discs.into_iter().chain(percent.map(|it| format!("-{it}%"))).collect();
    if costs.is_empty() { String::new() } else { format!(" ({})", costs.join(", ")) }
}

/// The faults that come back in the games of one player, the oldest of which is first.
pub fn habits<M: Copy + Eq>(games: &[Report<M>]) -> String {
    let sides: Vec<_> = games.iter().map(|report| (report.pupils()[0], report)).collect();
    let row = |habit: Recurring| {
        let count = phrase!(habit_games, count = habit.games(), total = games.len());
        let trend = habit.trend().map_or(Phrase::EMPTY, Phrase::from);
        let line = format!("  {} {trend}", headed(habit.topic.name.clone(), count));
        format!("{}\n    {}\n", line.trim_end(), habit.topic.habit)
    };
    let rows: String = Habits::across(&sides).faults.into_iter().map(row).collect();
    if games.len() < 2 || rows.is_empty() {
        String::new()
    } else {
        format!("{}\n{rows}", phrase!(habits_title))
    }
}

pub fn write<R: Teach>(
    game: &Game<R>,
    number: usize,
    kind: GameKind,
    report: &Report<R::Move>,
) -> String {
    let (nodes, details) = (game.tree.steps(game.tree.main_end()), &game.details);
    let mut lines = vec![phrase!(report_title, number, kind, moves = nodes.len()).to_string()];
    if !details.black.is_empty() && !details.white.is_empty() {
        lines.push(format!("{} - {}", details.black, details.white));
    }
    lines.extend(report.outline());
    for (index, verdict) in report.judged() {
        let (Some(grade), (fault, Some(remedy))) = (verdict.grade, sentences::remarks(verdict))
        else {
            continue;
        };
        let (side, mv) = (verdict.side, coordinates(verdict.played.moves[0]));
        let title = phrase!(report_move, number = index + 1, side, mv, grade);
        lines.extend([String::new(), title.to_string() + &cost(verdict)]);
        for (remark, heading, skipped) in
            [(fault, phrase!(report_reply), 1), (remedy, phrase!(report_line), 0)]
        {
            let marks: Vec<_> = remark.marks.iter().map(ToString::to_string).collect();
            let mut line = spell(game.tree.position(nodes[index][0]), &remark.line);
            line.drain(..if line.len() > 1 { skipped } else { line.len() });
            lines.push(format!("  {}", remark.text));
            let lists = [(phrase!(report_marks), marks), (heading, line)];
            for (heading, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
                lines.push(format!("    {}", headed(heading, verbatim(list.join(" ")))));
            }
        }
    }
    lines.join("\n") + "\n\n"
}
