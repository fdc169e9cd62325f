//! What leads from a set to a file, or to the study board.

use super::list::SetList;
use super::workbook::Workbook;
use super::{report, sheet};
use crate::model::News;
use crate::screens::board::Look;
use crate::screens::files::FileDialog;
use crate::screens::files::paper::Paper;
use crate::screens::new_game::new_study;
use crate::screens::{Context, launch};
use crate::teaching::Remark;
use crate::teaching::sets::{Answering, Attempt};
use crate::words::{Phrase, phrase, verbatim};

impl SetList {
    pub(super) fn open_file(&self, context: &mut Context) {
        let dialog = FileDialog::open(context);
        context.show(dialog);
    }
}

fn save(title: Phrase, name: &str, extension: &'static str, text: String, context: &mut Context) {
    let dialog = FileDialog::paper(Paper::new(title, name, extension, text), context);
    context.show(dialog);
}

impl<R: Look> Workbook<R> {
    pub(super) fn save(&self, context: &mut Context) {
        let (title, name) = (phrase!(save_set_title), &self.set.title);
        match self.set.to_sgf() {
            Ok(text) => save(title, name, "sgf", text, context),
            Err(why) => context.tell(title, phrase!(cannot_save_file, name = verbatim(name), why)),
        }
    }

    pub(super) fn save_results(&self, context: &mut Context) {
        let (pupil, signature) = report::signature(context);
        let text = report::write(&self.set, &self.results, signature);
        let name = format!("{} - {pupil}", self.set.title);
        save(phrase!(save_results_title), &name, "txt", text, context);
    }

    /// Goes on from these first `answers`, until one needs the solver or the sheet is ready.
    pub(super) fn print(&mut self, mut answers: Vec<Remark<R::Move>>, context: &mut Context) {
        for (_, question) in &self.set.problems[answers.len()..] {
            let Some(answer) = Attempt::new(question.clone()).answer() else {
                let job = context.ask(&Answering(question.position().clone()));
                return self.printing = Some((answers, job));
            };
            answers.push(answer);
        }
        let text = sheet::write(&self.set, &answers);
        save(phrase!(save_sheet_title), &self.set.title, "html", text, context);
    }

    pub(super) fn poll_printing(&mut self, context: &mut Context) {
        let Some(news) = self.printing.as_ref().and_then(|(_, job)| job.poll()) else { return };
        match (self.printing.take(), news) {
            (Some((mut answers, _)), News::Done(Some(answer))) => {
                // The coach's words may speak of rings, which the sheet does not have.
                let is_ringed = !answer.marks.is_empty();
                answers.push(if is_ringed {
                    Remark::new(Phrase::EMPTY, &answer.line)
                } else {
                    answer
                });
                self.print(answers, context);
            }
            _ => context.refuse(phrase!(advice_failed)),
        }
    }

    /// To add the position to the set again puts the new lines in the place of these.
    pub(super) fn study(&self, context: &mut Context) {
        let mut study = new_study(self.question().to_study(), context);
        study.show_main(0);
        launch::study(study, context);
    }
}
