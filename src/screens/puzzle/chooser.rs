//! The box that lists every level with its stars.

use super::action::Action;
use super::progress::Progress;
use crate::games::puzzle::{Difficulty, LEVELS, Puzzle, Source};
use crate::screens::cell_art::draw_stars;
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Font, Key, Mouse, Pos, Reaction, Rect, draw_window,
};
use crate::words::{Phrase, phrase};

const WINDOW: Rect = Rect::centred(CLIENT.centre(), 574, 326);
const FIRST_LEVEL: Rect = Rect::sized(WINDOW.top_left().offset(14, 46), 31, 22);
const FIRST_ENDLESS: Rect = Rect::sized(FIRST_LEVEL.top_left().offset(474, 0), 72, 22);
const COLUMN: i32 = 39;
const ROW: i32 = 63;
const FOOT: i32 = WINDOW.y1 - 30;

pub struct Chooser {
    current: Source,
    has_challenge: bool,
    /// The board that Opened file leads to.
    in_file: Option<Source>,
    state: Buttons<Action>,
    unfinished: Vec<Source>,
}

impl Chooser {
    pub fn new(
        current: Source,
        has_challenge: bool,
        has_file: bool,
        unfinished: Vec<Source>,
    ) -> Self {
        let is_file = |source: &Source| matches!(source, Source::File(_));
        let in_file = unfinished.iter().copied().find(is_file).unwrap_or(Source::File(1));
        let state =
            Buttons::focused(Action::GoTo(if is_file(&current) { in_file } else { current }));
        Self { current, has_challenge, in_file: has_file.then_some(in_file), state, unfinished }
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let button = |area, label: Phrase, source| {
            Button::new(area, label, Action::GoTo(source)).on(source == self.current)
        };
        let mut buttons = Vec::new();
        for (row, difficulty) in (0..).zip(Difficulty::ALL) {
            for (column, number) in (0..).zip(difficulty.levels()) {
                let area = FIRST_LEVEL.offset(COLUMN * column, ROW * row);
                buttons.push(button(area, number.into(), Source::Level(number)));
            }
            let area = FIRST_ENDLESS.offset(0, ROW * row);
            let endless = button(area, phrase!(endless), Source::Endless(difficulty));
            buttons.push(endless.tip(phrase!(endless_tip)));
        }
        let foot = |x, width| Rect::sized(Pos::new(x, FOOT), width, 18);
        if self.has_challenge {
            let challenge =
                button(foot(FIRST_LEVEL.x0, 148), phrase!(special_challenge), Source::Challenge);
            buttons.push(challenge.tip(phrase!(special_challenge_tip)));
        }
        if let Some(in_file) = self.in_file {
            let file = button(foot(FIRST_ENDLESS.x0 - 117, 109), phrase!(opened_file), in_file);
            buttons.push(file.tip(phrase!(opened_file_tip)));
        }
        let close = Button::new(foot(FIRST_ENDLESS.x0, 72), phrase!(close), Action::Close);
        buttons.push(close.key(Key::Escape));
        buttons
    }

    /// Leaves nothing for what lies beneath. A click outside closes it.
    pub fn handle(&mut self, event: Event) -> Reaction<Action> {
        match (self.state.handle(event, &self.buttons()), event) {
            (Reaction::Fired(action), _) => Reaction::Fired(action),
            (_, Event::Press(mouse, at)) if mouse == Mouse::Right || !WINDOW.contains(at) => {
                Reaction::Fired(Action::Close)
            }
            _ => Reaction::Used,
        }
    }

    pub fn status(&self) -> Phrase {
        self.state.tip(&self.buttons()).unwrap_or(phrase!(chooser_status))
    }

    pub fn draw<P: Puzzle>(&self, canvas: &mut Canvas, title: Phrase, progress: &Progress<P>) {
        let stars = (1..=LEVELS).map(|number| usize::from(progress.stars(Source::Level(number))));
        let title = phrase!(chooser_title, title, earned = stars.sum::<usize>(), most = 3 * LEVELS);
        draw_window(canvas, WINDOW, title);
        let buttons = self.buttons();
        self.state.draw(canvas, &buttons);
        for (row, difficulty) in (0..).zip(Difficulty::ALL) {
            let at = FIRST_LEVEL.top_left().offset(-2, ROW * row - 16);
            canvas.label(at, difficulty.name(), Colour::Blue);
        }
        for button in &buttons {
            let Action::GoTo(source) = button.action else { continue };
            if self.unfinished.contains(&source) {
                canvas.disc(Pos::new(button.area.x1 - 3, button.area.y0 + 3), 2, Colour::Blue);
            }
            let below = Pos::new(button.area.centre().x, button.area.y1 + 9);
            match (source, progress.stars(source)) {
                (Source::Endless(difficulty), _) if progress.endless(difficulty) > 0 => {
                    let solved = phrase!(endless_solved, count = progress.endless(difficulty));
                    canvas.centred_text(Font::Normal, below, &solved, Colour::Black);
                }
                (_, 0) => {}
                (Source::Challenge, stars) => {
                    draw_stars(canvas, Pos::new(button.area.x1 + 32, FOOT + 9), 7, stars);
                }
                (_, stars) => draw_stars(canvas, below, 4, stars),
            }
        }
    }
}
