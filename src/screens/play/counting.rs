//! Showing whether the game is rated, and why not.

use crate::model::{OpenGame, Rules};
use crate::screens::Context;
use crate::teaching::{Counting, Unfair};
use crate::ui::{Canvas, Colour, Font, Rect};
use crate::words::{Phrase, phrase};

/// At the foot of the left panel.
pub const BADGE: Rect = Rect::new(10, 432, 112, 455);

fn cause(why: Unfair) -> Phrase {
    match why {
        Unfair::Handicap => phrase!(unfair_handicap),
        Unfair::GivenStart => phrase!(unfair_start),
        Unfair::Hints => phrase!(unfair_hints),
        Unfair::Undo => phrase!(unfair_undo),
    }
}

pub fn sentence(counting: Counting) -> Phrase {
    match counting {
        Counting::Rated => phrase!(rated_tip),
        Counting::OnlyALoss(why) => phrase!(only_a_loss_tip, cause = cause(why)),
        Counting::Unrated(why) => phrase!(unrated_tip, cause = cause(why)),
    }
}

pub fn draw(canvas: &mut Canvas, counting: Counting) {
    let (text, ink) = match counting {
        Counting::Rated => (phrase!(rated_badge), Colour::LightGreen),
        Counting::OnlyALoss(_) => (phrase!(only_a_loss_badge), Colour::Yellow),
        Counting::Unrated(_) => (phrase!(unrated_badge), Colour::LightGrey),
    };
    let text = text.to_string();
    let (font, count) = (Font::for_text(&text), text.lines().count() as i32);
    for (row, line) in (0..).zip(text.lines()) {
        canvas.centred_text(font, BADGE.centre().offset(-2, 10 * row - 5 * (count - 1)), line, ink);
    }
}

pub fn of<R: Rules>(game: &OpenGame<R>) -> Option<Counting> {
    game.as_match().and_then(Counting::of)
}

/// Says why, if the game was rated `before` and is so no longer.
pub fn tell_if_unrated<R: Rules>(
    before: Option<Counting>,
    game: &OpenGame<R>,
    context: &mut Context,
) {
    let now = of(game).filter(|&now| !game.is_finished() && now != Counting::Rated);
    if let Some(now) = now.filter(|_| before == Some(Counting::Rated)) {
        context.confirm(sentence(now));
    }
}
