//! Gomoku as a move list a line, for commands that answer each line as it comes.

use super::line::{Line, lines};
use super::reader::draft;
use crate::records::GameKind;
use crate::records::draft::{Draft, Labels};
use crate::records::error::Fault;
use crate::records::gomoku::{Position, Rule};
use crate::records::limits::MAX_STRETCH;
use crate::records::rule::Stated;
use crate::words::phrase;
use std::collections::HashSet;

/// A title's rule and size hold for the lines below it. A line whose move numbers go on from the
/// line before goes on with its moves too.
#[derive(Default)]
pub struct MoveLists {
    heading: Labels,
    /// The last list.
    text: String,
    /// Bytes since then.
    skipped: usize,
    /// Whether a rule has been named since then, that the list was not read by.
    has_late_rule: bool,
}

impl MoveLists {
    /// Where `line`'s moves lead, under `rule` if one is given. `None` if it has no moves.
    pub fn game(&mut self, line: &str, rule: Option<Rule>) -> Result<Option<Position>, Fault> {
        let end = self.read(line)?.map(|mut draft| {
            draft.labels.rule = rule.map(Stated::Rule).or(draft.labels.rule);
            draft.as_gomoku().map(|game| game.end().clone()).map_err(|flaw| flaw.fault)
        });
        self.has_late_rule &= rule.is_none();
        end.transpose()
    }

    /// The same stones as a diagram of renju, whose order need not be a legal game.
    pub fn diagram(&mut self, line: &str) -> Result<Option<Position>, Fault> {
        let end = self.read(line)?.map(|draft| draft.as_diagram().map_err(|flaw| flaw.fault));
        self.has_late_rule = false;
        end.transpose()
    }

    /// What is wrong with the whole, now that it has ended.
    pub fn finish(self) -> Result<(), Fault> {
        match self.text.is_empty() {
            true if self.skipped > 0 => Err(Fault::NoGames),
            false if self.has_late_rule => Err(Fault::Unplayable(phrase!(rule_too_late))),
            _ => Ok(()),
        }
    }

    fn read(&mut self, text: &str) -> Result<Option<Draft<'_>>, Fault> {
        let Some(line) = lines(text).next() else { return Ok(None) };
        if line.is_title || (line.moves == 0 && !line.has_position) {
            let tags = line.has_tag.then(|| draft(text, Labels::default()).ok()).flatten();
            let labels = tags.map_or(line.labels, |tags| tags.labels);
            let is_firm = matches!(labels.rule, Some(Stated::Rule(_) | Stated::Caro));
            self.has_late_rule |= is_firm && labels.rule != self.heading.rule;
            self.heading = labels.under(self.heading);
            self.skipped += text.len();
            return match self.skipped > MAX_STRETCH {
                true => Err(Fault::Unreadable(phrase!(gap_too_long))),
                false => Ok(None),
            };
        }
        (self.skipped, self.has_late_rule) = (0, false);
        self.text = self.joined_with(&line).unwrap_or_else(|| text.into());
        let draft = draft(&self.text, self.heading).map_err(|flaw| flaw.fault)?;
        match draft.labels.kind == Some(GameKind::Reversi) || draft.board.is_some() {
            true => Err(Fault::Unplayable(phrase!(not_gomoku))),
            false => Ok(Some(draft)),
        }
    }

    /// A list of games may be numbered too, but then its lines repeat each other's points.
    fn joined_with(&self, line: &Line) -> Option<String> {
        line.number.filter(|&number| number > 1 && self.text.len() < MAX_STRETCH)?;
        let joined = format!("{}\n{}", self.text, line.text);
        let draft = draft(&joined, self.heading).ok()?;
        let mut seen = HashSet::new();
        let is_one_game = draft.steps.iter().filter_map(|it| it.spot).all(|it| seen.insert(it));
        let is_counted = draft.doubts.miscount.is_none_or(|it| it.gap_after.is_some());
        (is_one_game && is_counted && !self.text.is_empty()).then_some(joined)
    }
}
