//! Snake: eat, grow, and keep off the walls and yourself.

mod art;
mod help;
mod rules;
mod saved;
mod view;

pub use rules::{FIELD, Outcome, Pace, Run};
pub use view::Garden;

use crate::ui::Listing;

pub const LISTING: Listing = Listing {
    name: saved::NAME,
    title: view::TITLE,
    menu_label: "Snake",
    summary: "Snake: eat, grow, and keep off the walls and yourself.",
    help: help::HELP,
    start: |context| {
        let garden = Garden::load(context);
        context.play(garden);
    },
    resume: |context| Some(Box::new(Garden::load(context))),
    read: |_| None,
};
