//! The Options dialog.

use crate::screens::{Context, Request, Screen};
use crate::store::Settings;
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Key, Pos, Reaction, Rect, Sound, draw_window,
};
use crate::words::{Language, Phrase, phrase};

const WINDOW: Rect = Rect::centred(CLIENT.centre(), 330, 240);

#[derive(Clone, Copy, PartialEq)]
enum Switch {
    Animations,
    LegalMoves,
    Coordinates,
    Sound,
    CoachWatches,
}

const ROWS: [(Switch, Phrase, Phrase); 5] = [
    (Switch::Animations, phrase!(option_animations), phrase!(option_animations_tip)),
    (Switch::LegalMoves, phrase!(option_legal_moves), phrase!(option_legal_moves_tip)),
    (Switch::Coordinates, phrase!(option_coordinates), phrase!(option_coordinates_tip)),
    (Switch::CoachWatches, phrase!(option_coach_watches), phrase!(option_coach_watches_tip)),
    (Switch::Sound, phrase!(option_sound), phrase!(option_sound_tip)),
];

impl Switch {
    fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::Animations => &mut settings.animations,
            Self::LegalMoves => &mut settings.legal_moves,
            Self::Coordinates => &mut settings.coordinates,
            Self::CoachWatches => &mut settings.coach_watches,
            Self::Sound => &mut settings.sound,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Set(Switch, bool),
    Speak(Language),
    Close,
}

pub struct Options(Buttons<Action>);

impl Default for Options {
    fn default() -> Self {
        Self(Buttons::focused(Action::Close))
    }
}

fn row_start(row: i32) -> Pos {
    WINDOW.top_left().offset(16, 36 + 28 * row)
}

fn choice_area(row: i32, column: i32) -> Rect {
    Rect::sized(row_start(row).offset(152 + 76 * column, 0), 70, 16)
}

fn buttons(context: &Context) -> Vec<Button<Action>> {
    let mut settings = context.settings().clone();
    let mut buttons = Vec::new();
    for (row, (switch, _, tip)) in (0..).zip(ROWS) {
        for (column, label, value) in
            [(0, phrase!(option_on), true), (1, phrase!(option_off), false)]
        {
            let area = choice_area(row, column);
            let is_on = *switch.of(&mut settings) == value;
            buttons.push(
                Button::new(area, label, Action::Set(switch, value)).on(is_on).tip(tip.clone()),
            );
        }
    }
    for (column, language) in (0..).zip(Language::ALL) {
        let (area, action) = (choice_area(ROWS.len() as i32, column), Action::Speak(language));
        buttons.push(
            Button::new(area, Phrase::from(language), action).on(language == Language::spoken()),
        );
    }
    let close = Rect::centred(Pos::new(WINDOW.centre().x, WINDOW.y1 - 18), 70, 18);
    buttons.push(Button::new(close, phrase!(ok), Action::Close).key(Key::Escape));
    buttons
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.0.handle(event, &buttons(context)) {
            Reaction::Fired(Action::Set(switch, value)) => {
                context.change_settings(move |settings| *switch.of(settings) = value);
                if switch == Switch::Sound {
                    context.sound(Sound::Stone);
                }
            }
            Reaction::Fired(Action::Speak(language)) => {
                context.change_settings(move |settings| settings.language = Some(language));
            }
            Reaction::Fired(Action::Close) => context.request(Request::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_window(canvas, WINDOW, phrase!(options_title));
        let labels = ROWS.map(|(_, label, _)| label).into_iter().chain([phrase!(option_language)]);
        for (row, label) in (0..).zip(labels) {
            canvas.label(row_start(row).offset(0, 4), label, Colour::Black);
        }
        self.0.draw(canvas, &buttons(context));
    }

    fn status(&self, context: &Context) -> Phrase {
        self.0.tip(&buttons(context)).unwrap_or(phrase!(options_status))
    }
}
