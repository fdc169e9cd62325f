//! Where one typed game ends and the next begins.
//!
//! Tags, a title, a label, a position or the number 1 begin a section. The lines of a section
//! are one game that was wrapped, or a game each, and their moves show which.

use super::lexer::Lexer;
use super::line::{Line, lines};
use super::link;
use super::token::Token;
use crate::records::draft::Labels;
use crate::records::error::{Fault, Flaw, offset};
use crate::records::guess::{leaning_of, legal_in_reversi};
use crate::records::limits::{MAX_GAMES, MAX_STEPS, MAX_STRETCH};
use crate::records::span::Span;
use crate::records::spot::Spot;
use crate::words::phrase;
use std::collections::HashSet;
use std::ops::Range;

/// So many lines or paragraphs are enough to tell how a section is laid out.
pub const SAMPLE: usize = 64;
/// A game with a slip may repeat a point or two. Different games repeat more.
const REPEATS_OF_MANY_GAMES: usize = 3;

/// A rule that is stated after the last game is within so many lines of the end.
const TAIL_LINES: usize = 12;

/// A line of moves.
struct Row {
    start: u32,
    end: u32,
    follows_gap: bool,
}

#[derive(Default)]
struct Section {
    range: Option<Range<usize>>,
    labels: Labels,
    rows: Vec<Row>,
    /// Tags or a position speak of one game.
    is_one_game: bool,
    has_tags: bool,
    has_event_tag: bool,
}

pub fn split(text: &str) -> Result<Vec<Span>, Flaw<'_>> {
    let mut spans = Vec::new();
    let mut section = Section::default();
    let mut heading = Labels::default();
    let (mut follows_title, mut follows_gap, mut last_end) = (false, false, 0);
    let tail = tail_with_rule(text);
    for line in lines(text) {
        let (start, refuse) = (offset(text, line.text), |why| Flaw::unplayable(line.text, why));
        let end = start + line.text.len();
        if line.text.len() > MAX_STRETCH {
            return Err(refuse(phrase!(line_too_long)));
        } else if start - last_end > MAX_STRETCH {
            return Err(refuse(phrase!(gap_too_long)));
        } else if spans.len() + section.rows.len() > MAX_GAMES {
            return Err(Fault::TooMany.into());
        }
        // A rule is for the game above it if it is set off from what follows, or if the text
        // ends with a rule and did not begin with one.
        let is_set_off =
            !follows_gap && text[end..].lines().next().is_none_or(|it| it.trim().is_empty());
        let looks_back = is_set_off || tail.is_some_and(|it| start >= it || heading.rule.is_none());
        if states_board(&line) && !section.rows.is_empty() && looks_back {
            section.labels = line.labels.or(section.labels);
            follows_title = true;
        } else if line.is_title {
            heading = line.labels.under(heading);
            follows_title = true;
        } else if line.moves > 0 || line.has_tag || is_labelled(&line) {
            if section.ends_before(&line, follows_title) {
                std::mem::take(&mut section).finish(text, &mut spans);
            }
            section.add(&line, start, heading, follows_gap);
            (follows_title, follows_gap, last_end) = (false, false, end);
        } else {
            follows_gap = true;
        }
    }
    // What is left may be a last move that lost its letter, which the game's reader must see.
    if let Some(range) = &mut section.range
        && text[range.end..].trim().parse::<u8>().is_ok()
    {
        range.end = text.len();
    }
    section.finish(text, &mut spans);
    let mut words = text.split_whitespace().take_while(|_| spans.is_empty());
    match words.find(|word| link::scan(word).is_some()) {
        Some(link) => Err(Flaw::unplayable(link, phrase!(link_without_moves))),
        None => Ok(spans),
    }
}

fn states_board(line: &Line) -> bool {
    line.is_title && (line.labels.rule.is_some() || line.labels.size.is_some())
}

/// Where the first rule or size after the last move is stated.
fn tail_with_rule(text: &str) -> Option<usize> {
    let last_lines = text.lines().rev().filter(|it| !it.is_empty()).take(TAIL_LINES);
    let tail = last_lines.flat_map(|it| lines(it).next());
    let titles = tail.take_while(|line| line.is_title || line.moves == 0);
    titles.filter(states_board).last().map(|line| offset(text, line.text))
}

fn is_labelled(line: &Line) -> bool {
    line.has_position || line.labels != Labels::default()
}

impl Section {
    fn ends_before(&self, line: &Line, follows_title: bool) -> bool {
        if self.rows.is_empty() {
            let is_second_position = line.has_position && self.is_one_game;
            return (line.has_event_tag && self.has_event_tag)
                || (!self.has_tags && (line.labels.kind.is_some() || is_second_position));
        }
        let has_heading = line.body.len() < line.text.len() && line.moves > 2;
        let restarts = line.number == Some(1) && !line.body.contains("1...");
        let is_titled = follows_title && line.number.is_none();
        line.has_tag || is_labelled(line) || has_heading || restarts || is_titled
    }

    fn add(&mut self, line: &Line, start: usize, heading: Labels, follows_gap: bool) {
        let end = start + line.text.len();
        if self.range.is_none() {
            self.labels = line.labels.or(heading);
        }
        self.range.get_or_insert(start..end).end = end;
        self.is_one_game |= line.has_tag || line.has_position;
        self.has_tags |= line.has_tag;
        self.has_event_tag |= line.has_event_tag;
        if line.moves > 0 {
            self.rows.push(Row { start: start as u32, end: end as u32, follows_gap });
        }
    }

    fn finish(self, text: &str, spans: &mut Vec<Span>) {
        let Some(whole) = self.range else { return };
        let paragraphs = || self.rows.chunk_by(|_, next| !next.follows_gap);
        let is_list = |rows: &[Row]| are_games(&sample(text, rows.chunks(1)));
        if self.is_one_game || !(is_list(&self.rows) || are_games(&sample(text, paragraphs()))) {
            return spans.push(Span::new(whole, self.labels));
        }
        let games = || {
            paragraphs().flat_map(|rows| {
                let is_whole = rows.len() < self.rows.len() && !is_list(rows);
                rows.chunks(if is_whole { rows.len() } else { 1 })
            })
        };
        let labels = Labels { leaning: leaning_of(&sample(text, games())), ..self.labels };
        spans.extend(games().map(|rows| Span::new(range(rows), labels)));
    }
}

fn range(rows: &[Row]) -> Range<usize> {
    rows[0].start as usize..rows[rows.len() - 1].end as usize
}

/// The moves of the first few parts, if there is more than one.
fn sample<'a>(text: &str, parts: impl Iterator<Item = &'a [Row]>) -> Vec<Vec<Spot>> {
    let parts: Vec<_> = parts.take(SAMPLE).collect();
    let parts = if parts.len() > 1 { &parts[..] } else { &[] };
    parts.iter().map(|rows| spots(&text[range(rows)])).collect()
}

/// Whether each of these parts is a game of its own.
pub fn are_games(parts: &[Vec<Spot>]) -> bool {
    let all = parts.concat();
    let repeats = all.len() - all.iter().collect::<HashSet<_>>().len();
    let open_alike = parts.iter().all(|part| part.len() > 1 && part.first() == all.first());
    let is_reversi = |part: &[Spot]| legal_in_reversi(part.iter().copied()) == part.len();
    let are_reversi = || parts.iter().all(|part| part.len() > 1 && is_reversi(part));
    // One or two moves a line are a score sheet, whatever is wrong with it.
    let is_sheet = parts.iter().all(|part| part.len() <= 2);
    (!is_sheet && (open_alike || repeats >= REPEATS_OF_MANY_GAMES))
        || (are_reversi() && !is_reversi(&all))
}

pub fn spots(text: &str) -> Vec<Spot> {
    let moves = Lexer::new(text).filter_map(|(token, _)| match token {
        Token::Move(spot) => Some(spot),
        _ => None,
    });
    moves.take(MAX_STEPS).collect()
}
