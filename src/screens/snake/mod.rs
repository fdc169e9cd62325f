//! Snake on the screen.

mod art;
mod help;
mod saved;
mod view;

pub use view::SnakeScreen;

use crate::screens::Listing;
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
    requests: &[],
    two_player: None,
    read: |_| None,
};
