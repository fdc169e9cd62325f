//! The box that names the winner, and the questions before what cannot be taken back.

use super::action::Action;
use crate::model::{Match, Outcome, Seat, Side};
use crate::screens::board::Look;
use crate::screens::board::table_parts::how_it_ended;
use crate::screens::table::Rated;
use crate::teaching::Counting;
use crate::ui::Dialog;
use crate::words::{Phrase, phrase, verbatim};

/// `score` is that between two friends. A pupil is led back to the school.
pub fn result_box<R: Look>(
    game: &Match<R>,
    rated: Option<Rated>,
    score: Option<Phrase>,
    is_pupil: bool,
) -> Option<Dialog<Action>> {
    let (end, ending) = (game.position(), game.ending()?);
    let title = match (ending.outcome, Seat::challenge(game.sides())) {
        (Outcome::Win(side), Some((_, person))) if side == person => phrase!(you_win),
        (Outcome::Win(_), Some((level, _))) => phrase!(side_wins, side = level.creature()),
        (Outcome::Win(side), None) if score.is_some() => {
            let name = game.game().name_of(game.game().holder(game.shown(), side));
            phrase!(side_wins, side = verbatim(name))
        }
        (outcome, _) => outcome.into(),
    };
    let mut choices = vec![
        (phrase!(play_again), Action::Again),
        (phrase!(review), Action::Review),
        match Seat::challenge(game.sides()) {
            Some(_) if is_pupil => (phrase!(school), Action::School),
            _ => (phrase!(quit), Action::Quit),
        },
        (phrase!(close), Action::Dismiss),
    ];
    let mut text = how_it_ended(end, ending);
    if let Some(Rated { rating, change, next_opponent: level }) = rated {
        let change = change.map_or(Phrase::EMPTY, |it| verbatim(format_args!("({it:+})")));
        text = phrase!(rated_result, text, points = rating.points(), change);
        if rating.is_provisional() {
            text = phrase!(provisional_result, text);
        }
        if !game.sides().contains(&Seat::Computer(level)) {
            choices.insert(
                1,
                (phrase!(try_opponent, level = level.creature()), Action::Challenge(level)),
            );
        }
    } else if let Some(Counting::Unrated(_)) = Counting::of(game) {
        text = phrase!(unrated_result, text);
    } else if let Some(score) = score {
        text = phrase!(scored_result, text, score);
    }
    Some(Dialog::new(title, text, &choices).beside_board())
}

pub fn ask_for_draw(side: Side) -> Dialog<Action> {
    let choices = [(phrase!(accept), Action::AcceptDraw), (phrase!(decline), Action::Dismiss)];
    let text = phrase!(draw_question, side, other = side.other());
    Dialog::new(phrase!(draw_title), text, &choices).focused(Action::Dismiss)
}
