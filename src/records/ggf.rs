//! The Generic Game Format of the GGS server and NBoard, for Reversi.

use super::brackets::{self, Dialect};
use super::clock::{self, Clocks};
use super::draft::Draft;
use super::error::Flaw;
use super::spot::Spot;
use super::{GameKind, details, reversi, sgf};
use crate::model::{Cause, Ending, Game, Outcome, Rules, Side, in_seconds};
use crate::words::phrase;
use reversi::{Position, Square};

/// GGF has no escapes, so marks that could end a name are written as their full-width twins.
const TWINS: [(char, char); 4] = [('[', '［'), (']', '］'), ('\\', '＼'), (';', '；')];
/// All 64 discs, and a komi.
const MOST_MARGIN: f32 = 126.0;

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let (mut draft, mut is_edax) = (Draft::of(GameKind::Reversi), false);
    let mut clocks = Clocks::default();
    brackets::main_line(text, Dialect::Ggf, |name, value| {
        let word = value.trim();
        match name {
            "B" => draft.push(step(word)?, Some(Side::Black), square_of(word)),
            "W" => draft.push(step(word)?, Some(Side::White), square_of(word)),
            "BO" => draft.board = Some(board(word)?),
            "GM" if !["othello", "reversi"].contains(&word.to_ascii_lowercase().as_str()) => {
                return Err(Flaw::unexpected(word, phrase!(expected_othello)));
            }
            // The type is the size, with letters for variants.
            "TY" if word.contains('a') => {
                return Err(Flaw::unplayable(word, phrase!(anti_reversi)));
            }
            "PB" => draft.details.black = read_name(word),
            "PW" => draft.details.white = read_name(word),
            "DT" => draft.details.date = details::date(&read_name(word)),
            "RE" => draft.result = result(word),
            "TI" => draft.clock = clock::parse(word),
            "PC" => is_edax = word == "Edax",
            _ => {}
        }
        clocks.hear(name, word);
        if let ("B" | "W", Some(_)) = (name, word.split('/').nth(2)) {
            clocks.0[usize::from(name == "W")].into_iter().for_each(|clock| draft.time(clock.left));
        }
        Ok(())
    })?;
    // Edax only copies the board's result, and signs it for whoever began.
    draft.result.take_if(|_| is_edax);
    Ok(draft)
}

/// A move is `square/evaluation/time`.
fn square_of(word: &str) -> &str {
    word.split('/').next().unwrap_or(word).trim()
}

fn step(word: &str) -> Result<Option<Spot>, Flaw<'_>> {
    let square = square_of(word);
    if square.eq_ignore_ascii_case("pa") || square.eq_ignore_ascii_case("pass") {
        return Ok(None);
    }
    Spot::named(square).map(Some).ok_or_else(|| Flaw::unexpected(square, phrase!(expected_square)))
}

fn board(word: &str) -> Result<Position, Flaw<'_>> {
    let squares = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if squares.len() + 1 != word.len() || !word.starts_with('8') {
        return Err(Flaw::unexpected(word, phrase!(expected_board)));
    }
    squares.parse().map_err(|reason| Flaw::unplayable(word, phrase!(fault_in_ggf_board, reason)))
}

/// Black's margin, and after a colon how the game ended.
fn result(word: &str) -> Option<Ending> {
    let (margin, how) = word.split_once(':').unwrap_or((word, ""));
    // Edax marks an unfinished game with -127.
    let margin = margin.parse::<f32>().ok().filter(|margin| margin.abs() <= MOST_MARGIN)?;
    let outcome = details::outcome(margin.partial_cmp(&0.0)?);
    let cause = match how {
        // Adjourned.
        "l" => return None,
        _ if outcome == Outcome::Draw => Cause::Unstated,
        "r" => Cause::Resignation,
        "t" => Cause::Time,
        _ => Cause::Unstated,
    };
    Some(Ending { outcome, cause })
}

fn read_name(word: &str) -> String {
    let plain = |c| TWINS.iter().find(|twins| twins.1 == c).map_or(c, |twins| twins.0);
    details::name(word).chars().map(plain).collect()
}

fn write_name(name: &str) -> String {
    let wide = |c| TWINS.iter().find(|twins| twins.0 == c).map_or(c, |twins| twins.1);
    let name: String = details::name(name).chars().map(wide).collect();
    if name.is_empty() { "?".into() } else { details::clipped(&name).into() }
}

pub fn write(game: &Game<Position>) -> String {
    let mut text = String::from("(;GM[Othello]PC[Black and White World]");
    let date = details::date(&game.details.date);
    if !date.is_empty() {
        let is_ours = date.starts_with(char::is_numeric) && date.find('-') == Some(4);
        let date = if is_ours { date.replace('-', ".") } else { date };
        text += &format!("DT[{}]", write_name(&date));
    }
    let [black, white] = [&game.details.black, &game.details.white].map(|name| write_name(name));
    let (result, clock) = (write_result(game), clock::write(game.terms.clock));
    text += &format!("PB[{black}]PW[{white}]RE[{result}]TI[{clock}]TY[8]BO[8");

    let mark = |side| if side == Side::Black { '*' } else { 'O' };
    for square in Square::all() {
        if square.column() == 0 {
            text.push(' ');
        }
        text.push(game.tree.start().at(square).map_or('-', mark));
    }
    let tree = &game.tree;
    text += &format!(" {}]", mark(tree.start().turn()));
    for [parent, node] in tree.steps(tree.main_end()) {
        text.extend(tree.passer(parent).map(|side| format!("{}[PA]", sgf::initial(side))));
        let Some((side, mv)) = tree.mover(node).zip(tree.last_move(node)) else { continue };
        let time = game.time_taken(node).map(|time| format!("//{}", in_seconds(time)));
        let square = mv.to_string().to_uppercase();
        text += &format!("{}[{square}{}]", sgf::initial(side), time.unwrap_or_default());
    }
    text + ";)\n"
}

fn write_result(game: &Game<Position>) -> String {
    let sign = |side| if side == Side::Black { '+' } else { '-' };
    let Some(Ending { outcome, cause }) = game.ending() else { return "?".into() };
    match (outcome, cause) {
        // NTest stops at GGF's mark for an agreed result, `:s`.
        (Outcome::Draw, _) => "+0.000".into(),
        (Outcome::Win(side), Cause::Board) => {
            format!("{}{}.000", sign(side), game.end().board().final_margin().abs())
        }
        (Outcome::Win(side), Cause::Time) => format!("{}64.000:t", sign(side)),
        // GGF has no other mark for a win off the board.
        (Outcome::Win(side), _) => format!("{}64.000:r", sign(side)),
    }
}
