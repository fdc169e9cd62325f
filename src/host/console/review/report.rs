//! A review as a page of text.

use crate::model::{Game, Rules};
use crate::records::GameKind;
use crate::teaching::{Findings, Remark, Teach, Verdict, sentences, steps};
use crate::words::{Phrase, coordinates, phrase, verbatim};

/// The moves of `line` as `moves` spells them, without passes.
pub fn spell<R: Rules>(position: &R, line: &[R::Move]) -> Vec<String> {
    let made = steps(position, line).filter(|(position, _)| position.forced_pass().is_none());
    made.map(|(_, mv)| mv.to_string()).collect()
}

/// The remark on a move and, if the move is graded, the remark on the better one.
pub fn remarks<M>(verdict: &Verdict<M>) -> (Remark<M>, Option<Remark<M>>)
where
    M: Copy + Eq + std::fmt::Display,
{
    match verdict.grade {
        Some(_) => (sentences::fault(verdict), Some(sentences::remedy(verdict))),
        None => (sentences::approval(verdict), None),
    }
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

pub fn summary<R: Teach>(findings: &Findings<R>) -> Vec<String> {
    let Some(summary) = findings.summary() else { return Vec::new() };
    let row = |index: usize| {
        let verdict = findings.get(index)?;
        let (mv, headline) = (coordinates(verdict.played.moves[0]), sentences::headline(verdict));
        Some(format!("  {}", phrase!(moment_row, number = index + 1, mv, headline)))
    };
    let heading =
        if summary.moments.is_empty() { phrase!(clean_game) } else { phrase!(moments_heading) };
    let mut lines = vec![heading.to_string()];
    lines.extend(summary.moments.iter().filter_map(|&index| row(index)));
    lines
        .extend(summary.turning_point.map(|it| phrase!(turning_move, number = it + 1).to_string()));
    if let Some((index, verdict)) = summary.good_move.and_then(|it| Some((it, findings.get(it)?))) {
        let why = sentences::remedy(verdict).text;
        lines.push(phrase!(report_good, number = index + 1, why).to_string());
    }
    let habit =
        summary.habit.clone().map(|(side, it)| headed(phrase!(habit_heading, side), it.habit));
    lines.extend(habit);
    lines
}

pub fn write<R: Teach>(
    game: &Game<R>,
    number: usize,
    kind: GameKind,
    findings: &Findings<R>,
) -> String {
    let (nodes, details) = (game.tree.steps(game.tree.main_end()), &game.details);
    let mut lines = vec![phrase!(report_title, number, kind, moves = nodes.len()).to_string()];
    if !details.black.is_empty() && !details.white.is_empty() {
        lines.push(format!("{} - {}", details.black, details.white));
    }
    lines.extend(summary(findings));
    for (index, verdict) in findings.judged() {
        let (Some(grade), (fault, Some(remedy))) = (verdict.grade, remarks(verdict)) else {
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
