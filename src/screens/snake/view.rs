//! The screen of Snake.

use super::art::{self, Mood, Snake};
use super::saved::{BestScores, InProgress, NAME, SavedRun};
use crate::games::grid::Direction;
use crate::games::snake::rules::{FIELD, LEVEL_TIME, Outcome, Pace, Run, TOP_LEVEL};
use crate::screens::cell_art::{
    Lattice, along, away_from, between, draw_arrow, draw_notice, draw_scores, draw_tips, steering,
};
use crate::screens::{Context, FRAME, Request, Screen};
use crate::ui::label;
use crate::ui::layout::{
    BOARD, LEFT_PANEL, RIGHT_PANEL, draw_caption, draw_table, draw_title, side_button,
};
use crate::ui::{
    Bevel, Button, Buttons, Canvas, Colour, Dialog, Event, Key, Mouse, Pos, Reaction, Rect, SCREEN,
    Sound, Target,
};
use crate::words::{Phrase, phrase};
use std::sync::LazyLock;
use std::time::Duration;

pub const TITLE: Phrase = phrase!(snake);
const LATTICE: Lattice = Lattice::new(FIELD, art::PITCH, BOARD.centre());
const LEVEL_BAR: Rect = Rect::new(536, 330, 619, 337);
const TIPS: Phrase = phrase!(snake_tips);
/// At a slow pace the snake glides for this long, and rests for the remainder of the step.
const GLIDE: Duration = Duration::from_millis(170);
const CRASH_TIME: Duration = Duration::from_millis(600);
/// A tick this late means that the program was held up, and the player could not steer.
const STALL: Duration = Duration::from_secs(1);

static SCENERY: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = Canvas::screen();
    art::draw_field(&mut canvas, BOARD, LATTICE);
    canvas
});

pub struct SnakeScreen {
    game: Run,
    /// Games that other windows left, the next one first.
    waiting: Vec<SavedRun>,
    state: State,
    best_scores: BestScores,
    /// The best score before this game, to tell a new record by.
    to_beat: u32,
    buttons: Buttons<Action>,
}

enum State {
    /// For the first key, or paused.
    Waiting,
    /// The game has been brought up to this time.
    Running(Duration),
    Over(Duration, Dialog<Action>),
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    New,
    Pause,
    Other,
    Pace(Pace),
    Quit,
}

impl SnakeScreen {
    /// The game that was kept, paused, or else a new one.
    pub(super) fn load(context: &mut Context) -> Self {
        let best_scores: BestScores = context.store.load();
        let InProgress { playing, waiting } = InProgress::gather(&mut context.store);
        let kept = playing.and_then(|saved| saved.restore().ok());
        let game = kept.unwrap_or_else(|| Run::new(best_scores.pace, context.rng.u64(..)));
        let to_beat = best_scores.best(game.pace);
        let screen = Self {
            game,
            waiting,
            state: State::Waiting,
            best_scores,
            to_beat,
            buttons: Buttons::default(),
        };
        screen.save(context);
        screen
    }

    pub fn game(&self) -> &Run {
        &self.game
    }

    fn save(&self, context: &mut Context) {
        match SavedRun::of(&self.game) {
            None if self.waiting.is_empty() => context.store.forget::<InProgress>(),
            playing => context.store.keep(&InProgress { playing, waiting: self.waiting.clone() }),
        }
    }

    /// Goes to the next game that another window left. This one waits its turn.
    fn take_other(&mut self, context: &mut Context) {
        let Some(Ok(other)) = self.waiting.first().map(SavedRun::restore) else { return };
        self.waiting.remove(0);
        self.waiting.extend(SavedRun::of(&self.game).filter(SavedRun::has_begun));
        (self.state, self.to_beat) = (State::Waiting, self.best_scores.best(other.pace));
        self.game = other;
        self.save(context);
    }

    fn start_anew(&mut self, pace: Pace, context: &mut Context) {
        self.best_scores = context.store.load();
        if self.best_scores.pace != pace {
            context.store.change(move |best_scores: &mut BestScores| best_scores.pace = pace);
        }
        self.game = Run::new(pace, context.rng.u64(..));
        (self.state, self.to_beat) = (State::Waiting, self.best_scores.best(pace));
        self.save(context);
    }

    fn catch_up(&mut self, context: &mut Context) {
        let State::Running(last) = self.state else { return };
        let elapsed = context.now.saturating_sub(last);
        if elapsed > self.game.until_step() + STALL {
            return self.pause(context);
        }
        self.state = State::Running(context.now);
        let score = self.game.score();
        if self.game.advance(elapsed) == 0 {
            return;
        }
        if self.game.score() > score {
            context.sound(Sound::Bite);
        }
        if self.game.score() > self.best_scores.best(self.game.pace) {
            let (pace, score) = (self.game.pace, self.game.score());
            self.best_scores.improve(pace, score);
            context
                .store
                .change(move |best_scores: &mut BestScores| best_scores.improve(pace, score));
        }
        if let Some(outcome) = self.game.outcome() {
            context.sound(if outcome == Outcome::FilledField { Sound::Win } else { Sound::Loss });
            self.state = State::Over(context.now, self.result_box(outcome));
        }
        self.save(context);
    }

    fn result_box(&self, outcome: Outcome) -> Dialog<Action> {
        let title = match outcome {
            Outcome::HitWall => phrase!(snake_hit_wall),
            Outcome::BitItself => phrase!(snake_bit_itself),
            Outcome::FilledField => phrase!(snake_filled_field),
        };
        let text = match self.game.score() {
            score if score > self.to_beat => phrase!(snake_record, score),
            score => phrase!(snake_score, score, best = self.to_beat),
        };
        let choices = [(phrase!(play_again), Action::New), (phrase!(quit), Action::Quit)];
        Dialog::new(title, text, &choices).beside_board()
    }

    fn clear_spot(&self) -> Pos {
        let sights = [self.game.head()].into_iter().chain(self.game.food());
        away_from(&sights.map(|cell| LATTICE.centre(cell)).collect::<Vec<_>>())
    }

    fn pause(&mut self, context: &mut Context) {
        if matches!(self.state, State::Running(_)) {
            self.state = State::Waiting;
            self.save(context);
        }
    }

    /// Steering also starts the game, or goes on with it.
    fn steer(&mut self, direction: Direction, context: &mut Context) {
        if self.game.outcome().is_none() {
            self.game.steer(direction);
            self.state = State::Running(context.now);
            self.save(context);
        }
    }

    /// A click turns a moving snake towards the side of it that the pointer is on.
    fn direction_to(&self, at: Pos) -> Direction {
        let (head, heading) = (LATTICE.centre(self.game.head()), self.game.heading());
        let (across, down) = (at.x - head.x, at.y - head.y);
        let turn = match (&self.state, heading) {
            (State::Running(_), Direction::Up | Direction::Down) => Direction::nearest(across, 0),
            (State::Running(_), _) => Direction::nearest(0, down),
            _ if self.game.has_begun() => None,
            _ => Direction::nearest(across, down),
        };
        turn.unwrap_or(heading)
    }

    fn side_buttons(&self) -> Vec<Button<Action>> {
        let is_over = self.game.outcome().is_some();
        let is_under_way = self.game.has_begun() && !is_over;
        let pace = |row, label, pace, tip| {
            let is_chosen = self.game.pace == pace;
            let tip = if is_under_way { phrase!(pace_fixed_tip) } else { tip };
            side_button(row, label, Action::Pace(pace))
                .on(is_chosen)
                .enabled(is_chosen || !is_under_way)
                .tip(tip)
        };
        let pause = if matches!(self.state, State::Waiting) {
            phrase!(play_button)
        } else {
            phrase!(pause_button)
        };
        let mut buttons = vec![
            side_button(-3, label!(new_button, Key::Ctrl('n'), snake_new_tip), Action::New),
            side_button(-2, pause, Action::Pause).key(Key::Space).enabled(!is_over),
            side_button(0, label!(quit_button, 'q', snake_quit_tip), Action::Quit),
            pace(2, phrase!(lively_button), Pace::Lively, phrase!(lively_tip)),
            pace(3, phrase!(classic_button), Pace::Classic, phrase!(classic_tip)),
        ];
        if !self.waiting.is_empty() {
            let other = side_button(-1, phrase!(other_button), Action::Other).key(Key::Char('o'));
            buttons.push(other.tip(phrase!(other_tip)));
        }
        buttons
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &self.state) {
            (Action::New, _) => self.start_anew(self.game.pace, context),
            (Action::Pace(pace), _) if pace != self.game.pace => self.start_anew(pace, context),
            (Action::Pace(_), _) => {}
            (Action::Other, _) => self.take_other(context),
            (Action::Pause, State::Waiting) => self.steer(self.game.heading(), context),
            (Action::Pause, _) => self.pause(context),
            (Action::Quit, _) => {
                self.pause(context);
                context.request(Request::Home);
            }
        }
    }

    /// How far the snake has glided into the cell that its last step took, from 0 to 1.
    fn glide(&self, context: &Context) -> f32 {
        let game = &self.game;
        if !context.settings().animations || game.outcome().is_some() || game.stepped.is_zero() {
            return 1.0;
        }
        (game.played - game.stepped).div_duration_f32(game.step_time().min(GLIDE)).min(1.0)
    }

    fn draw_snake(&self, canvas: &mut Canvas, context: &Context) {
        let (game, glide) = (&self.game, self.glide(context));
        let has_eaten = game.vacated.is_none() && glide < 1.0;
        let food = game.food().map(|cell| LATTICE.centre(cell));
        let mut spine: Vec<Pos> =
            game.body().iter().chain(&game.vacated).map(|&it| LATTICE.centre(it)).collect();
        if has_eaten {
            art::draw_apple(canvas, spine[0], 1.0 - glide * glide);
        }
        if let Some(food) = food {
            art::draw_apple(canvas, food, if has_eaten { glide } else { 1.0 });
        }
        let head = between(*spine.get(1).unwrap_or(&spine[0]), spine[0], glide);
        if let ([.., last, tail], Some(_)) = (&mut spine[..], game.vacated) {
            *tail = between(*tail, *last, glide);
        }
        spine[0] = head;

        let is_near =
            |food: Pos| (food.x - head.x).abs() + (food.y - head.y).abs() <= 3 * art::PITCH;
        let mood = match game.outcome() {
            Some(Outcome::HitWall | Outcome::BitItself) => Mood::Dead,
            _ if !game.has_begun() || food.is_some_and(is_near) => Mood::Hungry,
            _ => Mood::Calm,
        };
        // At rest the head already turns the way it will go, so that a key is seen to be heard.
        let next_turn = game.turns.front().filter(|_| glide == 1.0 && mood != Mood::Dead);
        let facing = *next_turn.unwrap_or(&game.facing);
        Snake { spine, facing, mood, watching: food }.draw(canvas);
        if matches!(self.state, State::Waiting) {
            draw_arrow(canvas, along(head, facing, 28, 0), facing, 7, Colour::White);
        }
        if let Some(age) = self.crash(context) {
            art::draw_daze(canvas, head, age);
        }
    }

    /// How far the crash has been shown, until it is over and the result box takes its place.
    fn crash(&self, context: &Context) -> Option<f32> {
        let State::Over(when, _) = self.state else { return None };
        Some(context.animation(when, CRASH_TIME)).filter(|&age| age < 1.0)
    }

    fn draw_panels(&self, canvas: &mut Canvas) {
        let game = &self.game;
        draw_title(canvas, TITLE);
        let caption = phrase!(pace_caption);
        draw_caption(canvas, Rect { x1: 103, ..LEFT_PANEL }, 280, caption, Colour::White);
        draw_tips(canvas, TIPS);
        let best = self.best_scores.best(game.pace);
        let scores = [
            (phrase!(score_label), game.score()),
            (phrase!(best_label), best),
            (phrase!(level_label), game.level()),
        ];
        draw_scores(canvas, &scores.map(|(label, value)| (label, format!("{value:02}"))));

        let is_top = game.level() == TOP_LEVEL;
        let into_level = game.played.saturating_sub(LEVEL_TIME * (game.level() - 1));
        let share = if is_top { 1.0 } else { into_level.div_duration_f32(LEVEL_TIME) };
        let width = (share * LEVEL_BAR.width() as f32) as i32;
        let filled = Rect::sized(LEVEL_BAR.top_left(), width, LEVEL_BAR.height());
        let caption = if is_top { phrase!(top_speed) } else { phrase!(next_level) };
        draw_caption(canvas, RIGHT_PANEL, 313, caption, Colour::White);
        canvas.panel(LEVEL_BAR, Colour::Black, Bevel(Colour::LightBlue, Colour::LightBlue));
        canvas.fill(filled, Colour::LightGreen);
    }
}

impl Screen for SnakeScreen {
    fn name(&self) -> &'static str {
        NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        // The steps that were due come first, so a key never acts on the past.
        self.catch_up(context);
        let is_shown = self.crash(context).is_none();
        let mut reaction = match &mut self.state {
            State::Over(_, result) if is_shown || event == Event::Key(Key::Enter) => {
                result.handle(event)
            }
            _ => Reaction::Ignored,
        };
        if reaction == Reaction::Ignored {
            reaction = self.buttons.handle(event, &self.side_buttons());
        }
        match (reaction, event) {
            (Reaction::Fired(action), _) => self.act(action, context),
            (Reaction::Used, _) => {}
            (_, Event::FocusLost | Event::Key(Key::Escape)) => self.pause(context),
            (_, Event::Key(key)) => {
                steering(key).into_iter().for_each(|it| self.steer(it, context))
            }
            (_, Event::Press(Mouse::Left, at)) if BOARD.contains(at) => {
                self.steer(self.direction_to(at), context);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.target(SCREEN, Target::Swipes { is_chained: true });
        draw_table(canvas, Colour::Green);
        self.draw_panels(canvas);
        self.buttons.draw(canvas, &self.side_buttons());
        canvas.clipped(BOARD, |canvas| {
            canvas.blit(&SCENERY, Pos::default());
            self.draw_snake(canvas, context);
        });
        match &self.state {
            State::Waiting if self.game.has_begun() => {
                draw_notice(canvas, self.clear_spot(), phrase!(snake_paused_notice));
            }
            State::Waiting => draw_notice(canvas, self.clear_spot(), phrase!(snake_start_notice)),
            State::Over(_, result) if self.crash(context).is_none() => {
                result.draw(canvas);
                art::draw_apple(canvas, result.emblem(), 1.0);
            }
            _ => {}
        }
    }

    fn status(&self, _: &Context) -> Phrase {
        let own = match self.state {
            State::Waiting if self.game.has_begun() => phrase!(snake_paused),
            // The result box has taken the buttons' place.
            State::Over(..) => return phrase!(snake_over),
            _ => phrase!(snake_status),
        };
        self.buttons.tip(&self.side_buttons()).unwrap_or(own)
    }

    fn snapshot(&self) -> Option<String> {
        let game = &self.game;
        let state = (game.pace, game.body(), game.facing, game.food());
        game.outcome().is_none().then(|| format!("{state:?}"))
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        match self.state {
            State::Running(_) if self.glide(context) < 1.0 => {
                Some(FRAME.min(self.game.until_step()))
            }
            State::Running(_) => Some(self.game.until_step()),
            _ => self.crash(context).map(|_| FRAME),
        }
    }
}
