//! A pupil's results, in words.

use super::unpacked::Unpacked;
use crate::model::Rules;
use crate::screens::{Context, players};
use crate::teaching::sets::{End, Go, Results};
use crate::words::{Phrase, coordinates, phrase, verbatim};

/// A line of play, without its passes.
pub fn spelt<R: Rules>(line: &[R::Move]) -> Phrase {
    let placed = line.iter().filter(|&&mv| R::place(mv).is_some());
    coordinates(placed.map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

pub fn standing(go: Option<&Go>) -> Phrase {
    match go {
        None => phrase!(go_untried),
        Some(go) if go.is_clean() => phrase!(go_clean),
        Some(Go { end: Some(End::Solved), .. }) => phrase!(go_mended),
        Some(Go { end: Some(End::Shown), .. }) => phrase!(go_shown),
        Some(Go { end: None, .. }) => phrase!(go_unfinished),
    }
}

pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Who did the work, and when it is handed in.
pub fn signature(context: &mut Context) -> (String, Phrase) {
    let roster = context.store.roster();
    let name = roster.get(context.store.profile()).map(|it| players::name(&roster, it));
    let name = name.unwrap_or(Phrase::EMPTY);
    (name.to_string(), phrase!(results_by, name, date = verbatim(context.wall.date())))
}

/// For the teacher: the score, and then a few lines for each problem.
pub fn write<R: Rules>(set: &Unpacked<R>, results: &Results, signature: Phrase) -> String {
    let goes = || set.problems.iter().map(|(id, _)| results.get(&set.id, id));
    let solved = goes().flatten().filter(|go| go.is_clean()).count();
    let score = phrase!(set_score, solved, count = set.problems.len());
    let mut text = format!("{}\n{signature}\n{score}\n", one_line(&set.title));
    for (number, ((_, question), go)) in (1..).zip(set.problems.iter().zip(goes())) {
        let when = go.map(|go| go.at.format(" (%Y-%m-%d %H:%M)").to_string()).unwrap_or_default();
        text += &format!("\n{number}. {}{when}\n", standing(go));
        let wrong = go.iter().flat_map(|go| &go.wrong);
        let wrong = wrong.map(|line| phrase!(wrong_try, line = coordinates(line)).to_string());
        for line in [one_line(question.caption())].into_iter().chain(wrong) {
            text.extend((!line.is_empty()).then(|| format!("   {line}\n")));
        }
    }
    text
}
