//! Taking a file in as a set, which the profile then keeps.

use super::unpacked::{new_set, written};
use super::workbook::Workbook;
use crate::model::{Game, SaveInfo, Scoresheet, Study};
use crate::records::{Collection, GameKind, Reading, Record, with_game};
use crate::screens::board::{Look, replaying};
use crate::screens::{Context, Prompt};
use crate::teaching::sets::{Question, Set, Sets};
use crate::ui::Dialog;
use crate::words::{Phrase, phrase};
use std::path::Path;
use std::sync::Arc;

/// So many games tell what a file is.
const SAMPLE: usize = 20;

/// Whether these games look like problems, whose answers a list of games would give away.
pub fn is_set(games: &Collection) -> bool {
    // A library is not read twice over to find that it is no problem.
    if games.length(0).is_none_or(|bytes| Set::check_size(1, bytes).is_err()) {
        return false;
    }
    let could_be = |index| {
        games
            .main_line(index, None)
            .is_ok_and(|it| with_game!(&it, game => Question::could_be(game)))
    };
    let is_posed = || {
        games.read(0, None).is_ok_and(|it| with_game!(&it.record, game => Question::is_posed(game)))
    };
    match games.count() {
        1 => could_be(0) && is_posed(),
        count => {
            2 * (0..count.min(SAMPLE)).filter(|&it| could_be(it)).count() > count.min(SAMPLE)
                || is_posed()
        }
    }
}

/// Asks whether to take them as problems. If not, `as_games` opens them.
pub fn offer(
    source: Phrase,
    games: Arc<Collection>,
    as_games: fn(Phrase, Arc<Collection>, &mut Context),
    context: &mut Context,
) {
    let choices = [
        (phrase!(problems_button), Some(true)),
        (phrase!(open_as_games), Some(false)),
        (phrase!(cancel), None),
    ];
    let dialog = Dialog::new(phrase!(open), phrase!(set_question, count = games.count()), &choices);
    let status = phrase!(question_status);
    context.show(Prompt::new("set-choice", dialog, status, move |choice, context| match choice {
        Some(true) => take_in(&source, &games, 0, context),
        Some(false) => as_games(source.clone(), Arc::clone(&games), context),
        None => {}
    }));
}

/// Opens as a set those of `games` that are of the same kind as the one at `index`, or the next
/// that can be read.
pub fn take_in(source: &Phrase, games: &Arc<Collection>, index: usize, context: &mut Context) {
    let mut later = (index..games.count()).take(SAMPLE);
    match later.find_map(|it| games.read_likely(it).ok()) {
        Some(Reading { record, is_rule_assumed, .. }) => {
            with_game!(&record, first => ask_for_rule(first, is_rule_assumed, source, games, context))
        }
        None => refuse(source, phrase!(no_games), context),
    }
}

fn refuse(source: &Phrase, why: Phrase, context: &mut Context) {
    context.tell(phrase!(open), phrase!(cannot_open, source = source.clone(), why));
}

/// Puzzle books seldom name their rule, and under another the solver would give other answers.
fn ask_for_rule<R: Look>(
    first: &Game<R>,
    is_rule_assumed: bool,
    source: &Phrase,
    games: &Arc<Collection>,
    context: &mut Context,
) {
    let (event, source, games) = (first.details.event.clone(), source.clone(), Arc::clone(games));
    let go_on = move |rule, context: &mut Context| {
        if let Err(why) = open::<R>(&event, rule, &source, &games, context) {
            refuse(&source, why, context);
        }
    };
    let Some(rules) = R::CHOICES.first().filter(|_| is_rule_assumed) else {
        return go_on(None, context);
    };
    let choices =
        rules.options.iter().enumerate().map(|(place, it)| (it.label.clone(), Some(place)));
    let choices: Vec<_> = choices.chain([(phrase!(cancel), None)]).collect();
    let dialog = Dialog::new(phrase!(rule_choice), phrase!(set_rule_question), &choices);
    context.show(Prompt::new(
        "set-rule",
        dialog,
        phrase!(question_status),
        move |rule, context| {
            if rule.is_some() {
                go_on(rule, context);
            }
        },
    ));
}

/// `rule` is for the games that name none, by its place among the options.
fn open<R: Look>(
    event: &str,
    rule: Option<usize>,
    source: &Phrase,
    games: &Collection,
    context: &mut Context,
) -> Result<(), Phrase> {
    Set::check_size(games.count(), 0)?;
    let name = source.to_string();
    let name = Path::new(&name).file_stem().and_then(|it| it.to_str()).unwrap_or(&name);
    let title = Some(event).filter(|it| !it.is_empty()).unwrap_or(name);
    let (mut set, mut bytes, mut left_out) = (new_set::<R>(title, context), 0, Vec::new());
    for index in 0..games.count() {
        let question = question::<R>(games, index, rule);
        match question.and_then(|it| written((index + 1).to_string(), &it)) {
            Ok(problem) => {
                bytes += problem.sgf.len();
                Set::check_size(0, bytes)?;
                set.problems.push(problem);
            }
            Err(fault) => left_out.push(phrase!(fault_in_game, game = index + 1, fault)),
        }
    }
    if set.problems.is_empty() {
        return Err(phrase!(no_problems, why = left_out.swap_remove(0)));
    }
    // A file that is opened again finds its results.
    let known = context.store.load::<Sets>().sets.into_iter();
    let set = known
        .rev()
        .find(|it| it.title == set.title && it.texts().eq(set.texts()))
        .unwrap_or_else(|| {
            Sets::add(&mut context.store, set.clone());
            set
        });
    Workbook::<R>::show(&set, context);
    if let Some(why) = left_out.first().cloned() {
        context.tell(phrase!(open), phrase!(problems_left_out, count = left_out.len(), why));
    }
    Ok(())
}

fn question<R: Look>(
    games: &Collection,
    index: usize,
    rule: Option<usize>,
) -> Result<Question<R>, Phrase> {
    let other_game = || phrase!(other_kind_of_problem, game = R::TITLE);
    let kind = GameKind::of::<R>().ok_or_else(other_game)?;
    let reading = games.read_of(index, kind).map_err(|error| Phrase::from(&error.fault))?;
    let question = Question::<R>::in_record(&reading.record.into_game().ok_or_else(other_game)?)?;
    let Some(rule) = rule.filter(|_| reading.is_rule_assumed) else { return Ok(question) };
    let study = Study::new(Scoresheet::new(question.to_game(""), SaveInfo::default()));
    let board = question.position().under_rule(rule);
    let ruled = replaying::ruled(&study, &board);
    Question::in_record(ruled.map_err(|_| phrase!(against_rule, rule = board.variant()))?.game())
}
