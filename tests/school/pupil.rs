//! What a player does at the school.

use crate::common::{Pace, Player};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::school::Exercise;
use black_and_white_world::store::Store;
use black_and_white_world::teaching::Progress;
use black_and_white_world::ui::Key;

impl Player {
    pub fn at_school<R: Look>(store: Store, pace: Pace) -> Self {
        let mut player = Self::new(store, 1, pace);
        player.key(Key::Ctrl('l'));
        player.click_label(&R::TITLE.to_string());
        assert_eq!(player.app.top().name(), R::SCHOOL);
        player
    }

    /// Below the title, which may spell the same.
    #[track_caller]
    pub fn click_label(&mut self, text: &str) {
        self.click(self.find_below(text, 100).unwrap_or_else(|| panic!("{text:?} is not there")));
    }

    #[track_caller]
    pub fn exercise<R: Look>(&self) -> &Exercise<R> {
        self.top().expect("an exercise is open")
    }

    pub fn place<R: Look>(&mut self, position: &R, mv: R::Move) {
        self.click(self.on_board(position, &mv.to_string()));
    }

    /// Tries `mv`, and waits for the ruling and any reply.
    pub fn answer<R: Look>(&mut self, mv: R::Move) {
        self.place(&self.exercise::<R>().task().position().clone(), mv);
        self.wait_until(|it| {
            let exercise = it.exercise::<R>();
            exercise.is_asking() || exercise.is_solved() || exercise.is_refuted()
        });
    }

    /// Plays the moves that the exercise expects, to its end.
    #[track_caller]
    pub fn solve<R: Look>(&mut self) {
        while self.exercise::<R>().is_asking() {
            self.answer::<R>(self.exercise::<R>().task().answers()[0]);
        }
        assert!(self.exercise::<R>().is_solved());
    }

    /// As the next start of the program finds it.
    pub fn progress<R: Look>(self) -> (Self, Progress<R>) {
        let pace = self.pace;
        let mut store = self.app.close().reopen();
        let progress = store.load();
        (Self::new(store, 2, pace), progress)
    }
}
