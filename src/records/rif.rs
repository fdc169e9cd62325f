//! The renju federation's database, which is XML.
//!
//! Its rules, players and tournaments each have an `id`. A `game` names them in its attributes,
//! gives Black's score as `bresult`, and holds a `move` and an `info`.

use super::draft::{Draft, Labels};
use super::error::{Fault, Flaw};
use super::gomoku::Rule;
use super::limits::{MAX_GAMES, MAX_NESTING};
use super::rule::{OPENING_RULE, SWAPS, Stated};
use super::span::Span;
use super::spot::Spot;
use super::{GameKind, details};
use crate::model::Ending;
use crate::words::{phrase, verbatim};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};
use std::collections::HashMap;

/// Of rules, players and tournaments together.
const MAX_NAMES: usize = 500_000;
const RENJU: Stated = Stated::Rule(Rule::Renju);

#[derive(Default)]
pub struct Names {
    /// With their names.
    rules: HashMap<u32, (Stated, String)>,
    players: HashMap<u32, String>,
    /// With their dates.
    tournaments: HashMap<u32, (String, String)>,
}

/// Where the database begins, or the first of some games that were copied out of it.
pub fn start(text: &str) -> Option<usize> {
    let is_start = |&start: &usize| {
        let rest = &text[start..];
        rest.starts_with("<database") || rest.starts_with("<game id=")
    };
    text.match_indices('<').map(|(start, _)| start).find(is_start)
}

/// The parts of an XML text, each with where it starts and ends.
fn events(text: &str) -> impl Iterator<Item = Result<(Event<'_>, usize, usize), Flaw<'_>>> {
    let mut reader = Reader::from_str(text);
    // People type into the database, and a slip in one game must hide no other.
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    config.allow_dangling_amp = true;
    std::iter::from_fn(move || {
        let start = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Eof) => None,
            Ok(event) => Some(Ok((event, start, reader.buffer_position() as usize))),
            Err(why) => {
                let at = text.get(start..).unwrap_or(text);
                Some(Err(Flaw::unplayable(at, phrase!(bad_xml, why = verbatim(why)))))
            }
        }
    })
}

fn plain(raw: &str) -> String {
    escape::unescape(raw).map_or(raw.into(), String::from)
}

fn attribute(element: &BytesStart, name: &str) -> String {
    let found = element.try_get_attribute(name).ok().flatten();
    found.map(|attribute| details::name(&plain(&attribute.value))).unwrap_or_default()
}

fn number(element: &BytesStart, name: &str) -> Option<u32> {
    attribute(element, name).parse().ok()
}

impl Names {
    fn note(&mut self, element: &BytesStart) -> Option<()> {
        let (id, name) = (number(element, "id")?, attribute(element, "name"));
        match element.name().0 {
            "rule" => {
                // The database has Gomoku too, which its federation plays to exactly five.
                let is_gomoku = name.to_ascii_lowercase().contains("gomoku");
                let rule = if is_gomoku { Stated::Likely(Rule::Standard) } else { RENJU };
                self.rules.insert(id, (rule, name));
            }
            "player" => {
                let whole = format!("{name} {}", attribute(element, "surname"));
                self.players.insert(id, whole.trim().into());
            }
            "tournament" => {
                let dates = ["start", "year"].map(|it| details::date(&attribute(element, it)));
                let date = dates.into_iter().find(|date| !date.is_empty());
                self.tournaments.insert(id, (name, date.unwrap_or_default()));
            }
            _ => {}
        }
        Some(())
    }

    fn count(&self) -> usize {
        self.rules.len() + self.players.len() + self.tournaments.len()
    }
}

/// In a file that is cut short, one more game counts, to carry the error.
pub fn split<'a>(text: &'a str, names: &mut Names) -> Result<Vec<Span>, Flaw<'a>> {
    let (mut spans, mut open, mut depth) = (Vec::new(), None, 0usize);
    let mut add = |range| {
        spans.push(Span::new(range, Labels::default()));
        if spans.len() > MAX_GAMES { Err(Fault::TooMany) } else { Ok(()) }
    };
    for event in events(text) {
        let Ok((event, start, end)) = event else {
            let at = event.err().and_then(|flaw| flaw.at).unwrap_or_default();
            open.get_or_insert(text.len() - at.len());
            break;
        };
        depth += usize::from(matches!(event, Event::Start(_)));
        match &event {
            _ if depth > MAX_NESTING => return Err(Flaw::new(&text[start..], Fault::TooDeep)),
            Event::Start(element) | Event::Empty(element) if element.name().0 == "game" => {
                open.replace(start).map_or(Ok(()), |unclosed| add(unclosed..start))?;
            }
            Event::Start(element) | Event::Empty(element) if open.is_none() => {
                _ = names.note(element)
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        let ends_game = match &event {
            Event::End(element) => element.name().0 == "game",
            Event::Empty(element) => element.name().0 == "game",
            _ => false,
        };
        open.take_if(|_| ends_game).map_or(Ok(()), |start| add(start..end))?;
        if names.count() > MAX_NAMES {
            return Err(Fault::Unplayable(phrase!(too_many_names, limit = MAX_NAMES)).into());
        }
    }
    let is_cut = text.contains("<database") && !text.contains("</database");
    open.or(is_cut.then_some(text.len())).map_or(Ok(()), |start| add(start..text.len()))?;
    Ok(spans)
}

pub fn draft<'a>(text: &'a str, names: &Names) -> Result<Draft<'a>, Flaw<'a>> {
    let (mut draft, mut content) = (Draft::of(GameKind::Gomoku), 0);
    for event in events(text) {
        match event? {
            (Event::Empty(game), ..) if game.name().0 == "game" => {
                describe(&mut draft, &game, names);
                return Ok(draft);
            }
            (Event::Start(game), ..) if game.name().0 == "game" => {
                describe(&mut draft, &game, names)
            }
            (Event::Start(_), _, end) => content = end,
            (Event::End(element), start, _) => match element.name().0 {
                "move" => add_moves(&mut draft, &text[content..start])?,
                "info" => draft.comment = plain(text[content..start].trim()),
                "game" => return Ok(draft),
                _ => {}
            },
            _ => {}
        }
    }
    Err(Flaw::new(&text[text.len()..], Fault::CutShort))
}

fn describe(draft: &mut Draft, game: &BytesStart, names: &Names) {
    let player = |side| number(game, side).and_then(|id| names.players.get(&id).cloned());
    let tournament = number(game, "tournament").and_then(|id| names.tournaments.get(&id));
    let about = &mut draft.details;
    [about.black, about.white] = ["black", "white"].map(|it| player(it).unwrap_or_default());
    (about.event, about.date) = tournament.cloned().unwrap_or_default();
    let rule = number(game, "rule").and_then(|id| names.rules.get(&id));
    draft.labels.rule = Some(rule.map_or(RENJU, |it| it.0));
    let opening = [
        (OPENING_RULE, rule.map(|it| it.1.clone()).unwrap_or_default()),
        (SWAPS, attribute(game, "swap")),
    ];
    draft.properties = opening
        .into_iter()
        .filter(|it| !it.1.is_empty())
        .map(|(name, value)| (name.into(), value))
        .collect();
    // The offers that were turned down are free text, and not always points.
    let others = attribute(game, "alt");
    draft.offers =
        others.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(Spot::named).collect();
    let score = attribute(game, "bresult").parse::<f32>().ok();
    let outcome = score.and_then(|score| score.partial_cmp(&0.5)).map(details::outcome);
    draft.result = outcome.map(Ending::unstated);
}

fn add_moves<'a>(draft: &mut Draft<'a>, moves: &'a str) -> Result<(), Flaw<'a>> {
    for word in moves.split_whitespace() {
        let spot = Spot::named(word);
        if spot.is_none() && !matches!(word, "-" | "--" | "pass") {
            return Err(Flaw::unexpected(word, phrase!(expected_move)));
        }
        draft.push(spot, None, word);
    }
    let kept = draft.steps.get(4).and_then(|step| step.spot).filter(|_| !draft.offers.is_empty());
    draft.offers.splice(..0, kept.filter(|it| !draft.offers.contains(it)));
    Ok(())
}
