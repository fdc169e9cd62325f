//! What every game in play has, whether its players are at this screen or at two.

use super::{Look, Scene, cannot_play};
use crate::model::{
    Ask, Cause, Due, Ending, Outcome, Play, Refusal, Rules, Scoresheet, Side, Zone,
};
use crate::screens::Context;
use crate::ui::{Canvas, Colour, Dialog, Pos, Rect};
use crate::words::{Phrase, coordinates, phrase};
use std::fmt::Display;

/// These two share the first row of the left panel.
pub const RESIGN: Rect = Rect::new(12, 128, 66, 143);
pub const DRAW: Rect = Rect { x0: 73, x1: 111, ..RESIGN };

/// The position shown, with what an opening rule asks there.
pub fn scene<'a, R: Look>(
    game: &'a Scoresheet<R>,
    ask: &'a Ask<R::Move>,
    may_act: bool,
    context: &Context,
) -> Scene<'a, R> {
    let may_play = may_act && !matches!(ask.due, Due::Swap { .. } | Due::Declare { .. });
    Scene {
        zone: if let Due::Lay { zone, .. } = ask.due { zone } else { Zone::Anywhere },
        offers: &ask.offers,
        has_coordinates: context.settings().coordinates,
        ..Scene::new(game.tree(), game.shown(), may_play, context)
    }
}

/// What a click on the point `mv` means.
pub fn play_at<R: Rules>(game: &Scoresheet<R>, mv: R::Move) -> Play<R::Move> {
    if matches!(game.due().1, Due::Offer { .. }) { Play::Offer(mv) } else { Play::Move(mv) }
}

pub fn refused_click(mv: impl Display, refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::Illegal(why) => cannot_play(mv, why),
        Refusal::GivenOpening => phrase!(click_in_opening),
        Refusal::OutOfTurn => phrase!(click_on_computers_turn),
        Refusal::OutsideZone => phrase!(click_outside_zone),
        Refusal::SymmetricalOffer => phrase!(click_on_mirror, mv = coordinates(mv)),
        Refusal::NotOffered => phrase!(click_on_no_offer),
        _ => phrase!(click_before_choice),
    }
}

/// Enter says no, so that nothing is lost by accident.
pub fn ask_to_resign<A: Copy + PartialEq>(side: Side, resign: A, cancel: A) -> Dialog<A> {
    let choices = [(phrase!(resign), resign), (phrase!(cancel), cancel)];
    let text = phrase!(resign_question, side = side.other());
    Dialog::new(phrase!(resign_title), text, &choices).focused(cancel)
}

/// What ended the game, as a clause, unless it ended on the board.
fn off_board_cause(ending: Ending) -> Option<Phrase> {
    Some(match (ending.cause, ending.outcome) {
        (Cause::Board, _) => return None,
        (Cause::Resignation, Outcome::Win(side)) => phrase!(resigned, side = side.other()),
        (Cause::Time, Outcome::Win(side)) => phrase!(lost_on_time, side = side.other()),
        (Cause::Foul, Outcome::Win(side)) => phrase!(lost_by_foul, side = side.other()),
        (Cause::Agreement, _) => phrase!(draw_agreed),
        _ => phrase!(record_ends),
    })
}

/// As a sentence.
pub fn how_it_ended(end: &impl Rules, ending: Ending) -> Phrase {
    off_board_cause(ending).map_or_else(|| end.ending(), |clause| phrase!(sentence, clause))
}

pub fn ending_status(end: &impl Rules, ending: Ending) -> Phrase {
    let outcome = ending.outcome;
    match off_board_cause(ending) {
        Some(cause) => phrase!(off_board_status, cause, outcome),
        None => phrase!(ending_status, outcome, cause = end.ending()),
    }
}

/// The winner's stone, or both for a draw.
pub fn draw_winner(canvas: &mut Canvas, centre: Pos, outcome: Outcome) {
    if let Outcome::Win(side) = outcome {
        canvas.disc(centre, 17, Colour::Black);
        canvas.disc(centre, 16, Colour::Yellow);
        return canvas.stone(side.into(), centre, 13);
    }
    for (dx, side) in [-16, 16].into_iter().zip(Side::BOTH) {
        canvas.stone(side.into(), centre.offset(dx, 0), 13);
    }
}
