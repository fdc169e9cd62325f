//! Starting one of the things that the school offers.

use super::exercise::Exercise;
use crate::model::{Game, Seat, Side, Tree};
use crate::screens::board::Look;
use crate::screens::setup::beginning;
use crate::screens::setup::preferences::Preferences;
use crate::screens::{Context, Request};
use crate::teaching::{Activity, Progress};

pub fn begin<R: Look>(activity: Activity, context: &mut Context) {
    if let Activity::Play(level) = activity {
        // The colours alternate, so that the rating owes nothing to the first move.
        let side = Side::BOTH[context.store.load::<Progress<R>>().games.len() % 2];
        let start = R::start(&context.store.load::<Preferences<R>>().options());
        beginning::begin(Game::new(Tree::new(start), Seat::against(level, side)), context);
    } else if let Some(exercise) = Exercise::<R>::open(activity, context) {
        context.request(Request::Enter(Box::new(exercise)));
    }
}
