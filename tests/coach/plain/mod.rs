//! A second opinion on every sentence, from boards and rules that share no code with the coach.
//!
//! A sentence is a message and its variables, from which each language is spelt. Each message
//! has its claims restated here, and one that has none fails.

mod gomoku;
mod reversi;

use black_and_white_world::model::{Line, Side};
use black_and_white_world::screens::board::{BANNER_TEXT, text_area};
use black_and_white_world::screens::school::CARD;
use black_and_white_world::teaching::{Hint, Remark, Stage, Teach, Verdict, sentences};
use black_and_white_world::ui::{Font, Rect};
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

/// The check of each different thing that the coach can say of a verdict, to any pupil.
pub fn check_all<R: Checked>(position: &R, whole: &Verdict<R::Move>) -> Vec<Result<(), String>> {
    let mut remarks = Vec::new();
    for verdict in Stage::ALL.map(|stage| whole.told(stage)) {
        let Hint { idea, answer } = Hint::new(position, &verdict.best, verdict.stage);
        let (said, remedy) = sentences::remarks(&verdict);
        let tried = sentences::mark(&verdict);
        // A move with no grade is spoken of for its own merit.
        let subject = if verdict.grade.is_some() { &whole.best } else { &whole.played };
        let faults = verdict.reasons.iter().flat_map(|it| [Some(&it.fault), it.remedy.as_ref()]);
        let others = [idea, answer].into_iter().chain(remedy).chain(faults.flatten().cloned());
        for it in [(said, subject), (tried, subject)]
            .into_iter()
            .chain(others.map(|it| (it, &whole.best)))
        {
            if !remarks.contains(&it) {
                remarks.push(it);
            }
        }
    }
    remarks.iter().map(|(remark, best)| check(position, [&whole.played, best], remark)).collect()
}

/// What is wrong with `remark`, if it is false or too long for the smallest card or the banner.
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
            "try_sound",
            "excused_move",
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
        let text = language.spoken_in(|| remark.text.to_string());
        let lines = |area: Rect| Font::Tall.wrap(&text, area.width()).len() as i32;
        lines(text_area(CARD)) * Font::Tall.line_height() <= text_area(CARD).height()
            && lines(BANNER_TEXT) * Font::Tall.height() <= BANNER_TEXT.height()
    };
    if Language::ALL.into_iter().all(fits) { Ok(()) } else { Err(complaint("too long")) }
}
