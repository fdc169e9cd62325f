//! A second opinion on every sentence, from boards and rules that share no code with the coach.
//!
//! A sentence is a message and its variables, from which each language is spelt. Each message
//! has its claims restated here, and one that has none fails.

mod gomoku;
mod reversi;

use black_and_white_world::model::{Line, Side};
use black_and_white_world::screens::board::CARD_TEXT;
use black_and_white_world::teaching::{Hint, Remark, Teach, Verdict, sentences};
use black_and_white_world::ui::Font;
use black_and_white_world::words::{Language, Phrase};
use std::borrow::Cow;

/// A column and a row, as their letter and number count them.
pub type Spot = (i32, i32);

/// `None` for a pass.
fn spot(name: &impl ToString) -> Option<Spot> {
    let name = name.to_string();
    Some((i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().ok()? - 1))
}

fn spots<M: ToString>(moves: &[M]) -> Vec<Spot> {
    moves.iter().filter_map(spot).collect()
}

fn same(a: &[Spot], b: &[Spot]) -> bool {
    a.len() == b.len() && a.iter().all(|it| b.contains(it))
}

/// One message, with all that it may refer to. Lines are without passes.
pub struct Claim<'a> {
    id: &'a str,
    variables: &'a [(Cow<'static, str>, Phrase)],
    side: Side,
    marks: Vec<Spot>,
    /// What the board plays out beside the sentence.
    shown: Vec<Spot>,
    played: Vec<Spot>,
    best: Vec<Spot>,
}

impl Claim<'_> {
    fn get(&self, name: &str) -> Option<&Phrase> {
        self.variables.iter().find(|it| it.0 == name).map(|it| &it.1)
    }

    fn word(&self, name: &str) -> String {
        self.get(name).unwrap().to_string()
    }

    fn spot(&self, name: &str) -> Spot {
        spot(&self.word(name)).unwrap()
    }

    fn count(&self, name: &str) -> usize {
        self.word(name).parse().unwrap()
    }

    /// The sides and moves are the ones that the sentence takes them for.
    fn names_are_right(&self) -> bool {
        let is =
            |name, side: Side| self.get(name).is_none_or(|it| it.to_string() == side.to_string());
        let is_move = self.get("mv").is_none_or(|it| spot(it) == self.shown.first().copied());
        is("side", self.side) && is("other", self.side.other()) && is_move
    }
}

pub trait Checked: Teach {
    fn holds(&self, claim: &Claim) -> bool;
}

/// Everything that the coach can say of a verdict.
pub fn remarks<R: Teach>(position: &R, verdict: &Verdict<R::Move>) -> Vec<Remark<R::Move>> {
    let Hint { idea, answer } = Hint::new(position, &verdict.best, verdict.merit.as_ref());
    match verdict.grade {
        Some(_) => vec![sentences::mark(verdict), sentences::remedy(verdict), idea, answer],
        None => vec![sentences::approval(verdict), idea],
    }
}

/// What is wrong with `remark`, if it is false or too long for the card.
pub fn check<R: Checked>(
    position: &R,
    [played, best]: [&Line<R::Move>; 2],
    remark: &Remark<R::Move>,
) -> Result<(), String> {
    let complaint = |what: &str| {
        let Remark { text, marks, line } = remark;
        let (played, best) = (spots(&played.moves), spots(&best.moves));
        format!(
            "{what}: {text}\n  marks {marks:?}, line {line:?}\n  played {played:?}\n  best {best:?}"
        )
    };
    let mut phrase = Some(&remark.text);
    while let Some(Phrase::Message(id, variables)) = phrase {
        let claim = Claim {
            id,
            variables,
            side: position.turn(),
            marks: spots(&remark.marks),
            shown: spots(&remark.line),
            played: spots(&played.moves),
            best: spots(&best.moves),
        };
        let says_nothing = [
            "try_bad",
            "try_best",
            "try_good",
            "praise",
            "best_move",
            "small_cost",
            "plain_advice",
            "plain_clue",
            "probably_lost",
            "imposed_stone",
            "has_no_reply",
        ];
        if !claim.names_are_right() || !(says_nothing.contains(&&**id) || position.holds(&claim)) {
            return Err(complaint(id));
        }
        let inner = variables.iter().find(|it| ["fault", "why", "advice"].contains(&&*it.0));
        phrase = inner.map(|it| &it.1);
    }
    let fits = |language: Language| {
        let lines = language
            .spoken_in(|| Font::Tall.wrap(&remark.text.to_string(), CARD_TEXT.width()).len());
        lines as i32 * Font::Tall.line_height() <= CARD_TEXT.height()
    };
    if Language::ALL.into_iter().all(fits) { Ok(()) } else { Err(complaint("too long")) }
}
