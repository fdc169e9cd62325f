//! What a player does at the school.

use crate::common::{Pace, Player};
use black_and_white_world::model::{Level, OpenGame};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::screens::school::{Exercise, stop_at};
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

    pub fn open_stop<R: Look>(&mut self, key: &str) {
        let stop = R::LESSONS.iter().position(|lesson| lesson.key == key).unwrap();
        self.key(Key::Char('c'));
        while let Some(back) = self.find_below("Back", 100) {
            self.click(back);
        }
        (0..stop / 12).for_each(|_| self.click_label("Onward"));
        self.click(stop_at(stop));
    }

    /// On the page of problems.
    pub fn open_problems(&mut self, label: &str) {
        self.key(Key::Char('r'));
        self.click_label(label);
    }

    pub fn challenge(&mut self, level: Level) {
        self.key(Key::Char('n'));
        let name = self.find_below(&level.creature().to_string(), 165).unwrap();
        self.click(name.offset(0, -40));
    }

    pub fn open_game<R: Look>(&self) -> &OpenGame<R> {
        self.game::<PlayScreen<R>>().unwrap().open_game()
    }

    /// Makes the first legal move, so many times or until the game is over.
    pub fn play<R: Look>(&mut self, moves: usize) {
        for _ in 0..moves {
            self.wait_until(|it| {
                it.open_game::<R>().is_persons_turn() || it.open_game::<R>().is_over()
            });
            let position = self.open_game::<R>().position().clone();
            let Some(&mv) = position.legal_moves().first() else { return };
            self.place(&position, mv);
        }
    }

    /// Tries a move that is no answer.
    pub fn slip<R: Look>(&mut self) {
        let task = self.exercise::<R>().task();
        let wrong =
            task.position().legal_moves().into_iter().find(|mv| !task.answers().contains(mv));
        self.answer::<R>(wrong.unwrap());
    }

    /// Solves so many positions, and goes on from each.
    pub fn solve_next<R: Look>(&mut self, count: usize) {
        for _ in 0..count {
            self.solve::<R>();
            self.key(Key::Enter);
        }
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
