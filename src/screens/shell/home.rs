//! The home screen: the cover, with a button for each game.

use crate::packed::packed;
use crate::screens::games::GAMES;
use crate::screens::{Context, Request, Screen};
use crate::ui::layout::CLIENT;
use crate::ui::{Bevel, Button, Buttons, Canvas, Colour, Event, Font, Pos, Reaction, Rect};
use crate::words::{Phrase, phrase};
use std::sync::LazyLock;

const PLAQUE: Rect = Rect::new(146, 408, 494, 421);
const ROW: Rect = Rect::new(14, 429, 626, 452);
const SCHOOL: Rect = Rect::new(21, 402, 130, 421);
const STUDY: Rect = Rect::new(510, 402, 619, 421);
const NEWCOMER: Rect = Rect::centred(Pos::new(PLAQUE.centre().x, 383), 190, 20);
const GAP: i32 = 12;

static COVER: LazyLock<Canvas> = LazyLock::new(|| Canvas::from_packed(packed!("cover.bmp")));

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// By its place in [`GAMES`].
    Start(usize),
    School,
    Study,
    FirstLesson,
}

pub struct Home(Buttons<Action>);

impl Default for Home {
    fn default() -> Self {
        Self(Buttons::focused(Action::Start(0)))
    }
}

impl Home {
    /// The cover alone, as it lies behind a dialog.
    pub fn draw_cover(&self, canvas: &mut Canvas) {
        canvas.blit(&COVER, CLIENT.top_left());
    }
}

fn buttons() -> Vec<Button<Action>> {
    let count = GAMES.len() as i32;
    let pitch = ROW.width() / count.max(5);
    let first = Pos::new(ROW.centre().x - (pitch * count - GAP) / 2, ROW.y0);
    let buttons = GAMES.iter().enumerate().map(|(index, game)| {
        let area = Rect::sized(first.offset(index as i32 * pitch, 0), pitch - GAP, ROW.height());
        Button::new(area, game.title.clone(), Action::Start(index)).tip(game.summary.clone())
    });
    let others = [
        Button::new(SCHOOL, phrase!(school), Action::School).tip(phrase!(school_summary)),
        Button::new(STUDY, phrase!(study), Action::Study).tip(phrase!(study_summary)),
        Button::new(NEWCOMER, phrase!(new_to_games), Action::FirstLesson)
            .tip(phrase!(new_to_games_tip)),
    ];
    buttons.chain(others).collect()
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let Reaction::Fired(action) = self.0.handle(event, &buttons()) else { return };
        match action {
            Action::Start(index) => (GAMES[index].start)(context),
            Action::School => context.request(Request::School),
            Action::Study => context.request(Request::Study),
            Action::FirstLesson => context.request(Request::FirstLesson),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.draw_cover(canvas);
        let invitation = phrase!(home_invitation).to_string();
        let plaque = Rect { y0: PLAQUE.y1 - 5 - Font::for_text(&invitation).height(), ..PLAQUE };
        canvas.panel(plaque, Colour::Black, Bevel(Colour::Black, Colour::Brown));
        canvas.centred_label(plaque.centre().offset(0, -1), invitation, Colour::Yellow);
        self.0.draw(canvas, &buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.0.tip(&buttons()).unwrap_or(phrase!(home_status))
    }
}
