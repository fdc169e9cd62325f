//! Taking a player to another computer, or to a browser.

use super::names::{called, name};
use crate::disk::Disk;
use crate::model::{Job, News, POLL};
use crate::screens::{Context, Opener, Request, Screen};
use crate::store::{Luggage, Profile, Roster, text_of};
use crate::ui::layout::CLIENT;
use crate::ui::{Canvas, Colour, Event, Rect, draw_window};
use crate::words::text::Limit;
use crate::words::{Phrase, phrase};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

/// Enough of a file's start to hold its first three lines.
const HEAD_BYTES: u64 = 512;

/// `None` if the file holds no player.
pub fn read(disk: &dyn Disk, path: &Path) -> Option<Result<Opener, Phrase>> {
    // A pipe could not be read a second time.
    disk.metadata(path).ok().filter(|it| it.is_file)?;
    let mut head = Vec::new();
    disk.open(path).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    Luggage::begins(&text_of(head)).then(|| {
        let luggage =
            Luggage::read(Limit::RECORDS.read_file(disk, path).map_err(|it| Phrase::from(&it))?)?;
        Ok(Box::new(|context: &mut Context| import(luggage, context)) as Opener)
    })
}

/// It is always a new player, so that nothing here is written over.
fn import(mut luggage: Luggage, context: &mut Context) {
    let roster = context.store.roster();
    if roster.shown().count() >= Roster::MOST {
        return context.tell(phrase!(players_title), phrase!(players_full, most = Roster::MOST));
    }
    let wanted = luggage.player.split_whitespace().collect::<Vec<_>>().join(" ");
    luggage.player = free_name(&roster, &wanted);
    let is_renamed = luggage.player != wanted;
    let unpack = context.store.unpack(luggage, roster.free_id(&mut context.rng));
    let job = context.start(move |_, _, _| {
        let profile = unpack()?;
        Ok(Box::new(move |context: &mut Context| {
            let listed = profile.clone();
            context.store.change(move |roster: &mut Roster| roster.put(listed.clone()));
            context.request(Request::Switch(profile.id));
            let name = name(&context.store.roster(), &profile);
            let news = if is_renamed {
                phrase!(player_renamed, name)
            } else {
                phrase!(player_imported, name)
            };
            context.tell(phrase!(players_title), news);
        }) as Opener)
    });
    context.show(Waiting(job));
}

/// One who has no name is numbered by the list. `Mei (2)` goes on to `Mei (3)`.
fn free_name(roster: &Roster, wanted: &str) -> String {
    let is_number = |tail: &str| tail.strip_suffix(')').is_some_and(|it| it.parse::<u32>().is_ok());
    let stem = wanted.rsplit_once(" (").filter(|it| is_number(it.1)).map_or(wanted, |it| it.0);
    let fit = |stem: &str, suffix: &str| {
        stem.chars().take(Profile::LONGEST_NAME - suffix.len()).collect::<String>() + suffix
    };
    let numbered = (2..).map(|number| fit(stem, &format!(" ({number})")));
    let mut names = [fit(wanted, "")].into_iter().chain(numbered);
    names.find(|name| called(roster, name).is_none()).unwrap_or_default()
}

/// Packs the player who is chosen, and hands `save` a name for the file, and its text.
pub fn export(context: &mut Context, save: fn(String, String, &mut Context)) {
    let roster = context.store.roster();
    let Some(profile) = roster.get(context.store.profile()) else { return };
    let file = format!("{} {}", name(&roster, profile), context.wall.date());
    let pack = context.store.pack(profile.clone());
    let job = context.start(move |_, _, _| {
        let text = crate::store::encode(&pack()?)?;
        // A file that would not open again is not written.
        Limit::RECORDS.check(text.len() as u64)?;
        Ok(Box::new(move |context: &mut Context| save(file, text, context)) as Opener)
    });
    context.show(Waiting(job));
}

/// It stands while thousands of games are read or written.
struct Waiting(Job<io::Result<Opener>>);

impl Screen for Waiting {
    fn name(&self) -> &'static str {
        "transfer"
    }

    fn handle(&mut self, _: Event, context: &mut Context) {
        let Some(news) = self.0.poll() else { return };
        context.request(Request::Close);
        match news {
            News::Done(Ok(finish)) => finish(context),
            News::Done(Err(why)) => {
                context.tell(phrase!(players_title), phrase!(cannot_transfer, why = &why))
            }
            _ => context.refuse(phrase!(errand_failed)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let area = Rect::centred(CLIENT.centre(), 260, 48);
        draw_window(canvas, area, Phrase::EMPTY);
        canvas.centred_label(area.centre(), phrase!(disk_wait), Colour::Black);
    }

    fn status(&self, _: &Context) -> Phrase {
        phrase!(disk_wait)
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        Some(POLL)
    }
}
