//! A set between the text in which it is kept and the problems that screens show.

use crate::model::Rules;
use crate::records::{self, Format, GameKind, Output, Record};
use crate::screens::Context;
use crate::teaching::sets::{Question, Set, Written};
use crate::words::{Phrase, phrase};

#[derive(Clone)]
pub struct Unpacked<R: Rules> {
    pub id: String,
    pub title: String,
    /// Each with its id.
    pub problems: Vec<(String, Question<R>)>,
}

impl<R: Rules> Unpacked<R> {
    /// Without any problem whose text has been damaged.
    pub fn of(set: &Set) -> Self {
        let problems = set.problems.iter().filter_map(|it| Some((it.id.clone(), read(it)?)));
        Self { id: set.id.clone(), title: set.title.clone(), problems: problems.collect() }
    }

    /// As a file of SGF.
    pub fn to_sgf(&self) -> Result<String, Phrase> {
        write(self.problems.iter().map(|(_, question)| question), &self.title)
    }
}

fn read<R: Rules>(problem: &Written) -> Option<Question<R>> {
    let reading = records::read_text(&problem.sgf).ok()?.read_of(0, GameKind::of::<R>()?).ok()?;
    Question::in_record(&reading.record.into_game()?).ok()
}

fn write<'a, R: Rules>(
    questions: impl ExactSizeIterator<Item = &'a Question<R>>,
    title: &str,
) -> Result<String, Phrase> {
    let mut output = Output::new(Format::Sgf, questions.len());
    for question in questions {
        let record = Record::of(question.to_game(title)).ok_or(phrase!(no_games))?;
        output.add(&record).map_err(|why| Phrase::from(&why))?;
    }
    output.finish().map_err(|why| Phrase::from(&why))
}

pub fn written<R: Rules>(id: String, question: &Question<R>) -> Result<Written, Phrase> {
    Ok(Written { id, sgf: write([question].into_iter(), "")? })
}

pub fn new_id(context: &mut Context) -> String {
    format!("{:016x}", context.fresh_id())
}

/// A set that holds nothing yet.
pub fn new_set<R: Rules>(title: &str, context: &mut Context) -> Set {
    let (id, date) = (new_id(context), context.wall.date());
    Set { id, game: R::NAME.into(), title: title.into(), date, problems: Vec::new() }
}
