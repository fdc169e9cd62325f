//! Snake: eat, grow, and keep off the walls and yourself.

mod art;
mod help;
mod rules;
mod saved;
mod view;

pub use rules::{FIELD, Outcome, Pace, Run};
pub use view::SnakeScreen;

use crate::ui::Listing;
use crate::words::phrase;

pub const LISTING: Listing = Listing {
    name: saved::NAME,
    title: view::TITLE,
    menu_label: phrase!(snake),
    summary: phrase!(snake_summary),
    help: help::HELP,
    start: |context| {
        let screen = SnakeScreen::load(context);
        context.play(screen);
    },
    resume: |context| Some(Box::new(SnakeScreen::load(context))),
    read: |_| None,
};
