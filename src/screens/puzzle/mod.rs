//! The screen of a puzzle: levels, undo, hints, results and saving, around a [`View`] of its board.

mod action;
mod boards_in_play;
mod chooser;
mod controls;
mod progress;
mod saved;
mod view;

use super::cell_art::{draw_notice, draw_scores, draw_stars, draw_tips};
use super::{Context, FRAME, Opener, Screen};
use crate::games::puzzle::{Attempt, Difficulty, Generate, LEVELS, Puzzle, Source, level};
use crate::model::{Job, News, POLL};
use crate::ui::layout::{BOARD, LEFT_PANEL, RIGHT_PANEL, draw_caption, draw_table, draw_title};
use crate::ui::{Buttons, Canvas, Colour, Dialog, Event, Pos, Sound};
use crate::words::{Phrase, phrase};
use action::Action;
use boards_in_play::BoardsInPlay;
use chooser::Chooser;
use progress::Progress;
use saved::{InProgress, Opened, SavedAttempt};
use std::marker::PhantomData;
use std::time::Duration;
pub use view::{Scores, View};

pub struct PuzzleScreen<V: View> {
    attempt: Attempt<V::Puzzle>,
    view: V,
    unfinished: Vec<SavedAttempt>,
    opened: Vec<String>,
    progress: Progress<V::Puzzle>,
    buttons: Buttons<Action>,
    /// Only while the pointer moves, so that one left on a button cannot hide a hint.
    shows_tips: bool,
    /// Asking again without a move costs nothing more.
    is_hinted: bool,
    chooser: Option<Chooser>,
    result: Option<Dialog<Action>>,
    hinting: Option<Job<<V::Puzzle as Puzzle>::Hint>>,
    making: Option<(Difficulty, Job<String>)>,
}

impl<V: View> PuzzleScreen<V> {
    pub fn start(context: &mut Context) {
        let screen = Self::load(context);
        context.play(screen);
    }

    pub fn resume(context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(Self::load(context)))
    }

    /// Plays the boards of a file.
    pub fn opener(boards: Vec<String>) -> Opener {
        Box::new(|context| {
            let mut screen = Self::load(context);
            let opened = Opened::<V::Puzzle> { boards, puzzle: PhantomData };
            context.store.keep(&opened);
            screen.opened = opened.boards;
            screen.go_to(Source::File(1), context);
            context.play(screen);
        })
    }

    /// The game that was kept, or else the first level that is still to be solved.
    fn load(context: &mut Context) -> Self {
        let progress: Progress<V::Puzzle> = context.store.load();
        let in_play = BoardsInPlay::gather::<V::Puzzle>(&mut context.store);
        let attempt = in_play.playing.and_then(|saved| saved.restore().ok()).unwrap_or_else(|| {
            let number = progress.first_unsolved();
            let board = level::<V::Puzzle>(number).unwrap_or_default();
            Attempt::new(Source::Level(number), board).expect("the shipped levels are sound")
        });
        let mut screen = Self {
            view: V::new(attempt.position()),
            attempt,
            unfinished: in_play.unfinished,
            opened: in_play.boards,
            progress,
            buttons: Buttons::default(),
            shows_tips: false,
            is_hinted: false,
            chooser: None,
            result: None,
            hinting: None,
            making: None,
        };
        screen.result = screen.result_box();
        if in_play.has_adopted {
            screen.save(context);
            context.confirm(phrase!(boards_adopted));
        }
        screen
    }

    fn go_to(&mut self, source: Source, context: &mut Context) {
        (self.chooser, self.making) = (None, None);
        let begun = self.unfinished.iter().find(|saved| saved.source == source);
        let board = match source {
            Source::Level(number) => level::<V::Puzzle>(number),
            Source::Challenge => V::Puzzle::challenge(),
            Source::File(number) => self.opened.get(number.wrapping_sub(1)).cloned(),
            Source::Endless(_) if begun.is_some() => begun.map(|saved| saved.board.clone()),
            Source::Endless(difficulty) => {
                let request = Generate::<V::Puzzle>(difficulty, context.rng.u64(..), PhantomData);
                self.making = Some((difficulty, context.ask(&request)));
                None
            }
        };
        if let Some(board) = board {
            self.set_board(source, board, context);
        }
    }

    fn set_board(&mut self, source: Source, board: String, context: &mut Context) {
        let left = &self.attempt;
        let is_begun = !left.moves.is_empty() || left.hints > 0;
        // To ask for the next endless board is to give this one up.
        let is_given_up = matches!(source, Source::Endless(_)) && source == left.source;
        if is_begun && left.stars().is_none() && !is_given_up {
            self.unfinished.push(SavedAttempt::of(left));
        }
        if let Source::File(_) = source {
            // The same number in another file is another board.
            self.unfinished.retain(|saved| saved.source != source || saved.board == board);
        }
        // The oldest comes first, so that two windows' tries at one board take turns.
        let begun = self.unfinished.extract_if(.., |saved| saved.source == source).next();
        let fresh = || Attempt::new(source, board).map_err(|error| Phrase::from(&error));
        match begun.map_or_else(fresh, |saved| saved.restore()) {
            Ok(attempt) => {
                (self.view, self.attempt) = (V::new(attempt.position()), attempt);
                self.settle(context);
            }
            Err(error) => context.tell(phrase!(board_damaged), error),
        }
    }

    /// Brings everything else into line with the attempt, and stores it.
    fn settle(&mut self, context: &mut Context) {
        (self.hinting, self.is_hinted) = (None, false);
        if let Some(stars) = self.attempt.stars() {
            // Read afresh, to count on from what another window has solved.
            self.progress = context.store.load();
            self.progress.record(&self.attempt, stars);
            context.store.save(&self.progress);
            self.attempt.was_solved = true;
        }
        self.result = self.result_box();
        self.save(context);
    }

    fn save(&self, context: &mut Context) {
        context.store.keep(&InProgress::<V::Puzzle> {
            playing: SavedAttempt::of(&self.attempt),
            unfinished: self.unfinished.clone(),
            puzzle: PhantomData,
        });
    }

    /// Runs `change`, and follows up whatever moves it made or took back.
    fn changing(&mut self, context: &mut Context, change: impl FnOnce(&mut Self, &mut Context)) {
        let (moves, undone) = (self.attempt.moves.clone(), self.attempt.undone.clone());
        change(self, context);
        if self.attempt.moves != moves {
            self.view.follow(self.attempt.position(), context);
            if self.attempt.stars().is_some() {
                context.sound(Sound::Win);
            } else if self.attempt.moves.len() < moves.len() {
                context.sound(Sound::TakeBack);
            }
            self.settle(context);
        } else if self.attempt.undone != undone {
            // One quick drag can make a move and take it back, which leaves it to be redone.
            self.save(context);
        }
    }

    fn hear_jobs(&mut self, context: &mut Context) {
        match self.hinting.as_ref().and_then(Job::poll) {
            Some(News::Done(hint)) => {
                self.hinting = None;
                self.view.show_hint(hint);
                self.attempt.hints = self.attempt.hints.saturating_add((!self.is_hinted).into());
                self.is_hinted = true;
                self.save(context);
            }
            Some(News::Failed) => {
                self.hinting = None;
                context.refuse(phrase!(puzzle_hint_failed));
            }
            _ => {}
        }
        let Some((difficulty, job)) = self.making.take() else { return };
        match job.poll() {
            Some(News::Done(board)) => self.set_board(Source::Endless(difficulty), board, context),
            Some(News::Failed) => context.refuse(phrase!(new_board_failed)),
            _ => self.making = Some((difficulty, job)),
        }
    }

    fn previous(&self) -> Option<Source> {
        match self.attempt.source {
            Source::Level(number) if number > 1 => Some(Source::Level(number - 1)),
            Source::File(number) if number > 1 => Some(Source::File(number - 1)),
            _ => None,
        }
    }

    fn next(&self) -> Option<Source> {
        match self.attempt.source {
            Source::Level(LEVELS) => Some(Source::Endless(Difficulty::Expert)),
            Source::Level(number) => Some(Source::Level(number + 1)),
            Source::File(number) => (number < self.opened.len()).then(|| Source::File(number + 1)),
            Source::Endless(difficulty) => Some(Source::Endless(difficulty)),
            Source::Challenge => None,
        }
    }

    fn draw_panels(&self, canvas: &mut Canvas) {
        let source = self.attempt.source;
        let (caption, label, number) = match source {
            Source::Level(number) => {
                (Difficulty::of_level(number).name(), phrase!(level_label), format!("{number:02}"))
            }
            Source::Endless(difficulty) => {
                let solved = self.progress.endless(difficulty);
                (difficulty.name(), phrase!(solved_label), format!("{solved:02}"))
            }
            Source::Challenge => (phrase!(challenge_caption), phrase!(level_label), "?".into()),
            Source::File(number) => (
                phrase!(board_of_file, number, count = self.opened.len()),
                phrase!(board_label),
                format!("{number:02}"),
            ),
        };
        let best = self.progress.best(source).map(|best| best.moves);
        let Scores { mut boxes, best } = V::scores(self.attempt.position(), best);
        boxes.insert(0, (label, number));
        draw_scores(canvas, &boxes);

        draw_title(canvas, V::TITLE);
        draw_caption(canvas, LEFT_PANEL, 86, &caption, Colour::White);
        let mut caption = |text| draw_caption(canvas, LEFT_PANEL, 104, text, Colour::White);
        let stars_at = Pos::new(LEFT_PANEL.centre().x, 110);
        match source {
            Source::Endless(_) => caption(phrase!(endless_caption)),
            Source::File(_) => caption(phrase!(file_caption)),
            _ => draw_stars(canvas, stars_at, 7, self.progress.stars(source)),
        }
        if let Some(best) = best {
            draw_caption(canvas, RIGHT_PANEL, 372, &best, Colour::Yellow);
        }
        draw_tips(canvas, V::TIPS);
    }

    /// The result box, once the last move has been seen.
    fn shown_result(&self, context: &Context) -> Option<&Dialog<Action>> {
        let is_hidden =
            self.view.is_busy(context) || self.making.is_some() || self.chooser.is_some();
        self.result.as_ref().filter(|_| !is_hidden)
    }
}

impl<V: View> Screen for PuzzleScreen<V> {
    fn name(&self) -> &'static str {
        V::Puzzle::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        // Only on a tick, or a hint that arrives as the window closes would cost a star unseen.
        if event == Event::Tick {
            self.hear_jobs(context);
        }
        self.route(event, context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_table(canvas, Colour::Brown);
        self.draw_panels(canvas);
        self.view.draw(canvas, &self.attempt, context);
        self.buttons.draw(canvas, &self.side_buttons());
        if let Some(result) = self.shown_result(context) {
            result.draw(canvas);
            draw_stars(canvas, result.emblem(), 14, self.attempt.stars().unwrap_or(0));
        }
        if self.making.is_some() {
            draw_notice(canvas, BOARD.centre(), phrase!(making_board));
        }
        if let Some(chooser) = &self.chooser {
            chooser.draw(canvas, V::TITLE, &self.progress);
        }
    }

    fn status(&self, context: &Context) -> Phrase {
        if let Some(chooser) = &self.chooser {
            chooser.status()
        } else if self.making.is_some() {
            phrase!(making_board)
        } else if self.hinting.is_some() {
            phrase!(puzzle_hint_wait)
        } else {
            let shows_tips = self.shows_tips && self.shown_result(context).is_none();
            let tip = self.buttons.tip(&self.side_buttons()).filter(|_| shows_tips);
            tip.unwrap_or_else(|| self.view.status(&self.attempt))
        }
    }

    fn snapshot(&self) -> Option<String> {
        Some(format!("{:?}", SavedAttempt::of(&self.attempt)))
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        let is_waiting = self.hinting.is_some() || self.making.is_some();
        is_waiting.then_some(POLL).or(self.view.is_busy(context).then_some(FRAME))
    }
}
