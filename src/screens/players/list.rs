//! The dialog in which a player is chosen.

use super::editor::Editor;
use super::names::name;
use super::picture::{PICTURE, draw_picture};
use super::transfer;
use crate::screens::files::FileDialog;
use crate::screens::files::paper::Paper;
use crate::screens::{Context, Request, Screen};
use crate::store::{Luggage, ProfileId, Roster};
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Font, Key, Mouse, Pos, Reaction, Rect, draw_window,
    label,
};
use crate::words::{Phrase, phrase};

const COLUMNS: usize = 4;
const PITCH: Pos = Pos::new(146, 40);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Choose(ProfileId),
    New,
    Change,
    Export,
    Import,
    Close,
}

pub struct Players {
    roster: Roster,
    current: ProfileId,
    buttons: Buttons<Action>,
}

impl Players {
    pub fn new(context: &mut Context) -> Self {
        let current = context.store.profile();
        Self {
            roster: context.store.roster(),
            current,
            buttons: Buttons::focused(Action::Choose(current)),
        }
    }

    fn window(&self) -> Rect {
        let rows = self.roster.shown().count().min(Roster::MOST).div_ceil(COLUMNS) as i32;
        Rect::centred(CLIENT.centre(), PITCH.x * COLUMNS as i32 + 14, PITCH.y * rows + 68)
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let window = self.window();
        let cards = self.roster.shown().take(Roster::MOST).enumerate().map(|(place, profile)| {
            let (column, row) = ((place % COLUMNS) as i32, (place / COLUMNS) as i32);
            let at = window.top_left().offset(11 + PITCH.x * column, 31 + PITCH.y * row);
            let card = Button::new(
                Rect::sized(at, PITCH.x - 8, PICTURE + 4),
                Phrase::EMPTY,
                Action::Choose(profile.id),
            );
            card.on(profile.id == self.current)
                .tip(phrase!(choose_player_tip, name = name(&self.roster, profile)))
        });
        let area = |dx, width| Rect::sized(Pos::new(window.x0 + dx, window.y1 - 27), width, 18);
        let has_room = self.roster.shown().count() < Roster::MOST;
        let new = Button::new(area(11, 110), label!(new_player, 'n', new_player_tip), Action::New);
        let rest = [
            if has_room {
                new
            } else {
                new.enabled(false).tip(phrase!(players_full, most = Roster::MOST))
            },
            Button::new(
                area(131, 140),
                label!(change_player, 'p', change_player_tip),
                Action::Change,
            ),
            Button::new(
                area(297, 84),
                label!(export_player, 'e', export_player_tip),
                Action::Export,
            ),
            Button::new(
                area(391, 84),
                label!(import_player, 'i', import_player_tip),
                Action::Import,
            ),
            Button::new(area(503, 84), phrase!(close), Action::Close).key(Key::Escape),
        ];
        cards.chain(rest).collect()
    }
}

impl Screen for Players {
    fn name(&self) -> &'static str {
        "players"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let editor = match (self.buttons.handle(event, &self.buttons()), event) {
            (Reaction::Fired(Action::Choose(id)), _) => {
                return context.request(Request::Switch(id));
            }
            (Reaction::Fired(Action::New), _) => {
                Some(Editor::for_new_player(&self.roster, context))
            }
            (Reaction::Fired(Action::Change), _) => {
                self.roster.get(self.current).map(|it| Editor::of(it, &self.roster))
            }
            (Reaction::Fired(Action::Export), _) => {
                context.request(Request::Close);
                return transfer::export(context, |name, text, context| {
                    let paper = Paper::new(phrase!(export_title), &name, Luggage::EXTENSION, text);
                    context.show(FileDialog::paper(paper, context));
                });
            }
            (Reaction::Fired(Action::Import), _) => {
                context.request(Request::Close);
                return context.show(FileDialog::open(context));
            }
            (Reaction::Fired(Action::Close), _) | (_, Event::Press(Mouse::Right, _)) => None,
            _ => return,
        };
        context.request(Request::Close);
        editor.into_iter().for_each(|editor| context.show(editor));
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_window(canvas, self.window(), phrase!(players_title));
        let buttons = self.buttons();
        self.buttons.draw(canvas, &buttons);
        for (profile, card) in self.roster.shown().take(Roster::MOST).zip(&buttons) {
            draw_picture(canvas, profile.picture, card.area.top_left().offset(2, 2));
            let name = Font::Tall
                .shorten(&name(&self.roster, profile).to_string(), card.area.width() - PICTURE - 9);
            let ink = if self.buttons.is_hovered(card) { Colour::Blue } else { Colour::Black };
            canvas.text(Font::Tall, card.area.top_left().offset(PICTURE + 7, 8), name, ink);
        }
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(players_status))
    }
}
