//! The box in which a player's name is typed, and their picture chosen.

use super::names::called;
use super::picture::{PICTURE, PICTURES, draw_picture};
use crate::screens::{Context, Prompt, Request, Screen};
use crate::store::{Profile, Roster};
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Dialog, Event, Key, Pos, Reaction, Rect, TextField,
    draw_window,
};
use crate::words::{Phrase, phrase, verbatim};

const WINDOW: Rect = Rect::centred(CLIENT.centre(), 500, 190);
const FIELD: Rect = Rect::sized(WINDOW.top_left().offset(14, 54), 472, 22);
const FIRST_PICTURE: Rect =
    Rect::sized(WINDOW.top_left().offset(16, 106), PICTURE + 4, PICTURE + 4);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Picture(u8),
    Done,
    Remove,
    Cancel,
}

pub struct Editor {
    profile: Profile,
    is_new: bool,
    may_remove: bool,
    field: TextField,
    buttons: Buttons<Action>,
}

impl Editor {
    pub fn for_new_player(roster: &Roster, context: &mut Context) -> Self {
        let is_free = |&picture: &u8| roster.shown().all(|it| it.picture != picture);
        let picture = (0..PICTURES).find(is_free).unwrap_or(0);
        let profile =
            Profile { id: roster.free_id(&mut context.rng), picture, ..Profile::default() };
        Self { is_new: true, may_remove: false, ..Self::of(&profile, roster) }
    }

    pub fn of(profile: &Profile, roster: &Roster) -> Self {
        let mut field = TextField::new(FIELD);
        field.offer(profile.name.clone());
        // Only a name could bring a player back.
        let may_remove = roster.shown().count() > 1 && !profile.name.is_empty();
        Self {
            profile: profile.clone(),
            is_new: false,
            may_remove,
            field,
            buttons: Buttons::default(),
        }
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let area = |dx| Rect::centred(Pos::new(WINDOW.centre().x + dx, WINDOW.y1 - 20), 80, 18);
        let pictures = (0..PICTURES).map(|picture| {
            let area = FIRST_PICTURE.offset(i32::from(picture) * 79 / 2, 0);
            Button::new(area, Phrase::EMPTY, Action::Picture(picture))
        });
        let remove = Button::new(area(194), phrase!(remove_player), Action::Remove);
        let rest = [
            Button::new(area(-46), phrase!(ok), Action::Done).key(Key::Enter),
            Button::new(area(46), phrase!(cancel), Action::Cancel).key(Key::Escape),
        ];
        pictures.chain(rest).chain(self.may_remove.then_some(remove)).collect()
    }

    fn finish(&self, context: &mut Context) -> Result<(), Phrase> {
        let name = self.field.text().split_whitespace().collect::<Vec<_>>().join(" ");
        let roster = context.store.roster();
        let mut profile = Profile { name, ..self.profile.clone() };
        match called(&roster, &profile.name).filter(|it| it.id != profile.id) {
            _ if profile.name.is_empty() && (self.is_new || !self.profile.name.is_empty()) => {
                return Err(phrase!(name_wanted));
            }
            _ if profile.name.chars().count() > Profile::LONGEST_NAME => {
                return Err(phrase!(name_too_long, most = Profile::LONGEST_NAME));
            }
            Some(removed) if removed.hidden && self.is_new => profile.id = removed.id,
            Some(_) => return Err(phrase!(name_taken)),
            None => {}
        }
        let id = profile.id;
        context.store.change(move |roster: &mut Roster| roster.put(profile.clone()));
        context.request(Request::Switch(id));
        Ok(())
    }

    fn ask_to_remove(&self, context: &mut Context) {
        let profile = Profile { hidden: true, ..self.profile.clone() };
        let text = phrase!(remove_question, name = verbatim(&profile.name));
        let choices = [(phrase!(remove_player), true), (phrase!(cancel), false)];
        let dialog = Dialog::new(phrase!(players_title), text, &choices).focused(false);
        context.show(Prompt::new(
            "removal",
            dialog,
            phrase!(question_status),
            move |is_sure, context| {
                let (roster, profile) = (context.store.roster(), profile.clone());
                if let Some(next) = roster.shown().find(|it| is_sure && it.id != profile.id) {
                    context.store.change(move |roster: &mut Roster| roster.put(profile.clone()));
                    context.request(Request::Switch(next.id));
                }
            },
        ));
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "player"
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        self.field.handle(event);
        let picture = self.profile.picture % PICTURES;
        let action = match (self.buttons.handle(event, &self.buttons()), event) {
            (Reaction::Fired(action), _) => action,
            (_, Event::Key(Key::Down | Key::Tab)) => Action::Picture((picture + 1) % PICTURES),
            (_, Event::Key(Key::Up)) => Action::Picture((picture + PICTURES - 1) % PICTURES),
            _ => return,
        };
        match action {
            Action::Picture(picture) => self.profile.picture = picture,
            Action::Done => self.finish(context).unwrap_or_else(|why| context.refuse(why)),
            Action::Remove => self.ask_to_remove(context),
            Action::Cancel => context.request(Request::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_window(
            canvas,
            WINDOW,
            if self.is_new { phrase!(new_player) } else { phrase!(change_player) },
        );
        canvas.label(FIELD.top_left().offset(0, -16), phrase!(player_name), Colour::Black);
        canvas.label(
            Pos::new(FIELD.x0, FIRST_PICTURE.y0 - 18),
            phrase!(player_picture),
            Colour::Black,
        );
        self.field.draw(canvas);
        let buttons = self.buttons();
        self.buttons.draw(canvas, &buttons);
        for (picture, button) in (0..PICTURES).zip(&buttons) {
            if picture == self.profile.picture % PICTURES {
                canvas.fill(button.area.grown(4), Colour::Blue);
            }
            draw_picture(canvas, picture, button.area.top_left().offset(2, 2));
        }
    }

    fn status(&self, _: &Context) -> Phrase {
        phrase!(player_status)
    }
}
