//! Who is playing, at the end of the menu bar. One who plays alone never sees it.

use super::unsaved::FLAG;
use crate::screens::players::name;
use crate::store::Store;
use crate::ui::{Bevel, Canvas, Colour, Event, Font, Mouse, Pos};
use crate::words::Phrase;

pub struct Badge(Phrase);

impl Badge {
    pub fn of(store: &mut Store) -> Option<Self> {
        let roster = store.roster();
        let profile = roster.get(store.profile()).filter(|_| roster.shown().count() > 1)?;
        Some(Self(name(&roster, profile)))
    }

    pub fn is_pressed(&self, event: Event) -> bool {
        matches!(event, Event::Press(Mouse::Left, at) if FLAG.contains(at))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.panel(FLAG, Colour::LightGrey, Bevel::RAISED);
        let name = Font::Tall.shorten(&self.0.to_string(), FLAG.width() - 20);
        canvas.text(Font::Tall, FLAG.top_left().offset(4, 1), name, Colour::Blue);
        canvas.arrowhead(Pos::new(FLAG.x1 - 8, FLAG.centre().y + 2), (0, 1), 5, Colour::Black);
    }
}
