//! The guesses as a file for the teacher.

use super::Guessing;
use crate::screens::Context;
use crate::screens::board::Look;
use crate::screens::files::FileDialog;
use crate::screens::files::paper::Paper;
use crate::screens::sets::signature;
use crate::words::phrase;

impl<R: Look> Guessing<R> {
    pub(super) fn save_results(&self, context: &mut Context) {
        let ((pupil, signature), heading) = (signature(context), self.heading());
        let lines: String = self.score.lines().map(|line| format!("{line}\n")).collect();
        let text = format!("{heading}\n{signature}\n{}\n\n{lines}", self.score.summary());
        let name = format!("{heading} - {pupil}");
        let paper = Paper::new(phrase!(save_results_title), &name, "txt", text);
        let dialog = FileDialog::paper(paper, context);
        context.show(dialog);
    }
}
