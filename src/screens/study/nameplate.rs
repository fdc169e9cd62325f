//! The window in which the names, the event and the date are typed. Each letter is kept as it comes.

use crate::model::Details;
use crate::records::details;
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Key, Mouse, Pos, Reaction, Rect, TextField, draw_window,
};
use crate::words::{Phrase, phrase};

const LABELS: [Phrase; 4] =
    [phrase!(black_column), phrase!(white_column), phrase!(event_column), phrase!(date_column)];
const PITCH: i32 = 28;
const WINDOW: Rect = Rect::centred(CLIENT.centre(), 380, 4 * PITCH + 62);
const FIRST_FIELD: Rect = Rect::sized(WINDOW.top_left().offset(68, 30), 300, 22);

pub struct Nameplate {
    fields: [TextField; 4],
    focus: usize,
    buttons: Buttons<()>,
}

fn area(field: usize) -> Rect {
    FIRST_FIELD.offset(0, PITCH * field as i32)
}

fn buttons() -> [Button<()>; 1] {
    let area = Rect::centred(Pos::new(WINDOW.centre().x, WINDOW.y1 - 16), 70, 18);
    [Button::new(area, phrase!(done), ()).key(Key::Escape)]
}

impl Nameplate {
    pub fn new(Details { black, white, event, date, .. }: &Details) -> Self {
        let fields = std::array::from_fn(|index| {
            let mut field = TextField::new(area(index));
            field.offer([black, white, event, date][index].clone());
            field
        });
        Self { fields, focus: 0, buttons: Buttons::default() }
    }

    /// What was typed, as a file would give it back.
    pub fn over(&self, old: &Details) -> Details {
        let [black, white, event, date] = self.fields.each_ref().map(|it| details::name(it.text()));
        Details { black, white, event, date: details::date(&date), ..old.clone() }
    }

    /// Types the first line of `text`.
    pub fn paste(&mut self, text: &str) {
        let line = details::name(text.trim().lines().next().unwrap_or_default());
        line.chars().for_each(|c| _ = self.handle(Event::Text(c)));
    }

    /// Returns whether the player has done.
    pub fn handle(&mut self, event: Event) -> bool {
        let count = self.fields.len();
        self.focus = match event {
            Event::Key(Key::Enter) if self.focus + 1 == count => return true,
            Event::Key(Key::Tab | Key::Down | Key::Enter) => (self.focus + 1) % count,
            Event::Key(Key::Up) => (self.focus + count - 1) % count,
            Event::Press(Mouse::Left, at) => {
                (0..count).find(|&field| area(field).contains(at)).unwrap_or(self.focus)
            }
            _ => self.focus,
        };
        self.fields[self.focus].handle(event);
        self.buttons.handle(event, &buttons()) == Reaction::Fired(())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_window(canvas, WINDOW, phrase!(names_title));
        for (index, (field, label)) in self.fields.iter().zip(LABELS).enumerate() {
            canvas.label(Pos::new(WINDOW.x0 + 12, area(index).y0 + 7), label, Colour::Black);
            if index == self.focus { field.draw(canvas) } else { field.draw_idle(canvas) }
        }
        self.buttons.draw(canvas, &buttons());
    }
}
