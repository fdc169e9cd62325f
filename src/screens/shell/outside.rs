//! What comes from outside, other than events: files, the clipboard's text, and links.

use super::App;
use crate::room::Invitation;
use crate::screens::files::exchange;
use crate::screens::{Request, Screen, link, online};
use crate::words::phrase;
use std::path::PathBuf;

impl App {
    /// Starts to read a record, a puzzle or a player.
    pub fn open_file(&mut self, path: PathBuf) {
        if !self.refuses_others() {
            self.exchange.open_file(path, &self.context);
        }
    }

    /// Files were dropped or picked. Several lie in a folder of their own.
    pub fn open_files(&mut self, files: &[PathBuf]) {
        let (top, context) = self.top_and_context();
        if !top.take_files(files, context)
            && let Some(file) = exchange::foremost(files)
        {
            self.open_file(file.clone());
        }
    }

    /// Pastes what the desktop's clipboard holds.
    pub fn paste(&mut self) {
        if self.top().takes_text() {
            self.exchange.paste_text(&self.context);
        } else if !self.refuses_others() {
            self.exchange.paste(&self.context);
        }
    }

    /// Follows the fragment of the page's address: to a room, or to the game of its move text. The
    /// next start still opens on the player's own.
    pub fn open_link(&mut self, text: &str) {
        self.speaking(|app| {
            app.close_dialogs();
            match app.context.network.origin().and_then(|it| Invitation::in_fragment(it, text)) {
                known @ Some(_) if known == app.game().and_then(Screen::invitation) => {}
                Some(it) if it.is_to_watch => app.lay(Some(online::watch(it))),
                Some(invitation) => app.context.request(Request::Join(Some(invitation))),
                None if app.refuses_others() => {}
                None => match link::open(text, &mut app.context) {
                    Ok(screen) => {
                        app.leave_game();
                        app.lay(Some(screen));
                    }
                    Err(why) => app.context.tell(phrase!(open), why),
                },
            }
            app.change_screens();
        });
    }

    pub fn shows_link(&mut self) -> bool {
        self.infos().any(|info| info.is_guest) || self.screens().any(|it| it.invitation().is_some())
    }

    /// The disk has failed at a write that it took on trust.
    pub fn doubt_disk(&mut self) {
        self.context.store.doubt_disk();
    }
}
