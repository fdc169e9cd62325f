//! The listing of a two-player game, which follows from its rules and its look.

use super::board::Look;
use super::files::export::signed;
use super::school::SchoolScreen;
use super::study::StudyScreen;
use super::{Help, Listing, TwoPlayer, distant, habits, launch, play, school, setup};
use crate::records::Record;
use crate::teaching::{Activity, Progress, handlers};
use crate::words::Phrase;

pub const fn listing<R: Look>(menu_label: Phrase, summary: Phrase, help: Help) -> Listing {
    Listing {
        name: R::NAME,
        title: R::TITLE,
        menu_label,
        summary,
        help,
        start: setup::start::<R>,
        resume: play::resume::<R>,
        read: |_| None,
        requests: handlers::<R>(),
        two_player: Some(TwoPlayer {
            study_name: R::STUDY,
            school_name: R::SCHOOL,
            study: |context| Box::new(StudyScreen::<R>::resume(context)),
            school: |other, context| Box::new(SchoolScreen::<R>::new(other, context)),
            first_lesson: |context| school::begin::<R>(Activity::Lesson(0), context),
            habits: habits::show_mine::<R>,
            open: |entry, context| entry.open::<R>().map(|game| launch::open(game, context)),
            record: |entry| Ok(Record::of(signed(&entry.open::<R>()?))),
            forfeit: |id, store| _ = Progress::<R>::leave_games(store, |it| it == id),
            tabletop: distant::tabletop::<R>,
        }),
    }
}
