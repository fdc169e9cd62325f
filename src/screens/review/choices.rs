//! The review of what was chosen under an opening rule.

use crate::model::{Job, News, OpenGame};
use crate::screens::board::{Look, player_name};
use crate::screens::{Context, TextReader};
use crate::teaching::JudgeChoice;
use crate::words::{Phrase, phrase};

struct Choice {
    /// Who chose, and after how many stones.
    heading: Phrase,
    job: Option<Job<Option<Phrase>>>,
    verdict: Phrase,
}

pub struct Choices(Vec<Choice>);

impl Choices {
    pub fn new<R: Look>(open: &OpenGame<R>, context: &Context) -> Self {
        let game = open.game();
        let choice = |(node, request)| {
            let who = player_name(game.seats, game.opening(node).due().0);
            let heading = phrase!(choice_heading, who, number = game.tree.number(node));
            Choice { heading, job: Some(context.ask(&request)), verdict: phrase!(advice_failed) }
        };
        Self(JudgeChoice::along(game, open.end()).into_iter().map(choice).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        self.0.iter().any(|choice| choice.job.is_some())
    }

    pub fn poll(&mut self) {
        for choice in &mut self.0 {
            let Some(news) = choice.job.as_ref().and_then(Job::poll) else { continue };
            if let News::Done(Some(verdict)) = news {
                choice.verdict = verdict;
            }
            choice.job = None;
        }
    }

    pub fn reader(&self) -> TextReader {
        let paragraphs = self.0.iter().map(|it| format!("{}\n{}\n\n", it.heading, it.verdict));
        TextReader::new(phrase!(choices_title), &paragraphs.collect::<String>())
    }
}
