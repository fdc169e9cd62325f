//! Each thing that the player does, on the screen and in the list.

use crate::common::{Pace, Player};
use crate::list::{Content, Kind, Piece, State};
use crate::window::{View, Window};
use black_and_white_world::store::Store;
use black_and_white_world::ui::Key;
use fastrand::Rng;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

pub struct Desk {
    /// The first has the focus.
    windows: Vec<Window>,
    /// In the order that they were begun.
    pieces: Vec<Piece>,
    /// Those that the first window has shown or changed since it got the focus.
    handled: Vec<usize>,
    time: Duration,
    rng: Rng,
    story: Vec<String>,
    /// How often a window has had to let go of its piece.
    pub yields: usize,
    folder: TempDir,
}

type Deed = (&'static str, fn(&mut Desk) -> Option<()>);

const DEEDS: [(usize, Deed); 14] = [
    (2, ("new game", Desk::new_game)),
    (9, ("move", Desk::play)),
    (2, ("take back", Desk::take_back)),
    (2, ("delete a line", Desk::delete_line)),
    (2, ("mark", Desk::mark)),
    (2, ("comment", Desk::comment)),
    (3, ("study", Desk::study)),
    (4, ("set up", Desk::set_up)),
    (2, ("paste", Desk::paste)),
    (5, ("open", Desk::open_any)),
    (1, ("rename", Desk::rename)),
    (2, ("delete", Desk::delete)),
    (1, ("restart", Desk::restart)),
    (4, ("other window", Desk::switch)),
];

impl Desk {
    pub fn new(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let player = |number| Player::new(Store::open_in(folder.path()), number, Pace::Instant);
        Self {
            windows: [1, 2].map(player).map(Window::new).into(),
            pieces: Vec::new(),
            handled: Vec::new(),
            time: Duration::ZERO,
            rng: Rng::with_seed(seed),
            story: vec![format!("seed {seed}")],
            yields: 0,
            folder,
        }
    }

    pub fn step(&mut self) {
        let deeds: Vec<_> = DEEDS.iter().flat_map(|(weight, it)| vec![it; *weight]).collect();
        let (name, deed) = deeds[self.rng.usize(..deeds.len())];
        self.pass_time();
        self.story.push((*name).into());
        if deed(self).is_none() {
            self.story.pop();
        }
        self.check_screen();
    }

    /// Returns how many pieces are listed, and how many were deleted.
    pub fn check_all(mut self) -> (usize, usize) {
        self.windows.drain(..).for_each(|window| drop(window.player.app.close()));
        let player = Player::new(Store::open_in(self.folder.path()), 3, Pace::Instant);
        self.windows.push(Window::new(player));
        let rows = self.rows();
        for (row, &piece) in rows.iter().enumerate() {
            let window = &mut self.windows[0];
            window.go_to_row(row);
            window.keys(&[Key::Enter]);
            let content = Some(self.pieces[piece].content.clone());
            assert_eq!(window.seen(), content, "row {row} after {:?}", self.story);
        }
        self.window().go_to_row(0);
        let count = if rows.len() == 1 { "1 game".into() } else { format!("{} games", rows.len()) };
        assert!(self.windows[0].player.find_below(&count, 415).is_some(), "{:?}", self.story);

        let stored = all_text(self.folder.path());
        let deleted: Vec<_> = self.pieces.iter().filter(|it| it.state == State::Deleted).collect();
        for note in deleted.iter().flat_map(|piece| piece.content.notes.values()) {
            assert!(note.comment.lines().all(|line| !stored.contains(line)), "{:?}", self.story);
        }
        (rows.len(), deleted.len())
    }

    fn check_screen(&mut self) {
        let window = &self.windows[0];
        let name = match window.view {
            View::Home => "home",
            View::Table => "gomoku",
            View::Study => "gomoku-study",
            View::SetUp(_) => "editor",
        };
        assert_eq!(window.player.app.top().name(), name, "after {:?}", self.story);
        if let Some(seen) = window.seen() {
            assert_eq!(seen, self.pieces[window.piece().unwrap()].content, "{:?}", self.story);
        }
        self.handled.extend(window.piece());
    }

    /// Every piece is begun in a second of its own, which fixes the order of the rows.
    fn pass_time(&mut self) {
        self.time += Duration::from_secs(1);
        let wall = crate::common::noon() + self.time;
        self.windows[0].player.app.set_time(self.time, wall);
    }

    fn window(&mut self) -> &mut Window {
        &mut self.windows[0]
    }

    fn rows(&self) -> Vec<usize> {
        (0..self.pieces.len()).rev().filter(|&it| self.pieces[it].state == State::Made).collect()
    }

    fn add(&mut self, kind: Kind, content: Content) -> usize {
        self.pieces.push(Piece { kind, state: State::Untouched, content });
        self.pieces.len() - 1
    }

    fn lay(&mut self, view: View, piece: usize) {
        let window = self.window();
        window.view = view;
        let (board, other) = match view {
            View::Table => (&mut window.table, &mut window.study),
            _ => (&mut window.study, &mut window.table),
        };
        *board = Some(piece);
        other.take_if(|it| *it == piece);
        if view == View::Study {
            self.pieces[piece].kind = Kind::Study;
        }
    }

    /// The study board shows what it had, or else an empty board.
    fn show_study(&mut self) {
        let kept = self.windows[0].study.filter(|&it| self.pieces[it].state != State::Deleted);
        let piece = kept.unwrap_or_else(|| self.add(Kind::Study, Content::of_line(Vec::new())));
        self.lay(View::Study, piece);
    }

    fn let_go(&mut self) {
        if self.window().is_studying() {
            self.window().study = None;
            self.show_study();
        } else {
            self.window().table = None;
            self.window().view = View::Home;
        }
    }

    fn has_on_screen(&self, piece: usize) -> bool {
        self.windows[0].piece() == Some(piece) || self.windows[0].view == View::SetUp(piece)
    }

    /// The content on the screen, if it is one of these, for the player to change.
    fn change(&mut self, views: &[View]) -> Option<&mut Content> {
        let piece = self.windows[0].piece().filter(|_| views.contains(&self.windows[0].view))?;
        self.pieces[piece].state = State::Made;
        Some(&mut self.pieces[piece].content)
    }

    fn shown(&self) -> Option<&Content> {
        Some(&self.pieces[self.windows[0].piece()?].content)
    }

    /// No two of these touch, so no game ends.
    fn point(&mut self) -> String {
        format!("{}{}", char::from(b'a' + 2 * self.rng.u8(..8)), 2 * self.rng.u8(2..7) + 1)
    }

    fn new_game(&mut self) -> Option<()> {
        self.window().new_game();
        let piece = self.add(Kind::Game, Content::of_line(Vec::new()));
        self.lay(View::Table, piece);
        Some(())
    }

    fn play(&mut self) -> Option<()> {
        let point = self.point();
        let mut line = self.shown().filter(|it| !it.is_taken(&point))?.shown.clone();
        line.push(point.clone());
        self.shown().filter(|it| !it.notes.contains_key(&line))?;
        let content = self.change(&[View::Table, View::Study])?;
        content.notes.insert(line.clone(), Default::default());
        content.shown = line;
        self.window().touch(&point);
        Some(())
    }

    fn take_back(&mut self) -> Option<()> {
        let piece = self.windows[0].piece().filter(|_| self.windows[0].seen().is_some())?;
        self.pieces[piece].content.shown.pop()?;
        self.window().player.right_click();
        Some(())
    }

    fn delete_line(&mut self) -> Option<()> {
        self.shown()?.shown.last()?;
        self.change(&[View::Study])?.delete_line();
        self.window().keys(&[Key::Delete, Key::Left, Key::Enter]);
        Some(())
    }

    fn mark(&mut self) -> Option<()> {
        let note = self.change(&[View::Study])?.note();
        note.marks += 1;
        let point = format!("{}8", (b'a' + note.marks as u8) as char);
        self.window().letter('k');
        self.window().touch(&point);
        self.window().letter('k');
        Some(())
    }

    fn comment(&mut self) -> Option<()> {
        let text = format!("first {0}.\nsecond {0}.", self.time.as_secs());
        self.change(&[View::Study])?.note().comment += &text;
        self.window().letter('c');
        self.window().paste(&text.replace('\n', "\r\n"));
        self.window().keys(&[Key::Escape]);
        Some(())
    }

    fn study(&mut self) -> Option<()> {
        self.window().keys(&[Key::Ctrl('t')]);
        let Some(piece) = self.windows[0].piece().filter(|_| self.windows[0].view == View::Table)
        else {
            self.window().keys(&[Key::Enter]);
            self.show_study();
            return Some(());
        };
        let Piece { kind, content, .. } = self.pieces[piece].clone();
        let study = match kind {
            Kind::Game => self.add(Kind::Study, Content { title: String::new(), ..content }),
            _ => piece,
        };
        self.lay(View::Study, study);
        Some(())
    }

    /// It ends with Done, with Cancel, or not at all.
    fn set_up(&mut self) -> Option<()> {
        let first = self.windows[0].piece().filter(|_| self.windows[0].view == View::Study)?;
        let Piece { state, content, .. } = self.pieces[first].clone();
        let (point, clears, ending) = (self.point(), self.rng.bool(), self.rng.u8(..4));
        if content.is_taken(&point) {
            return None;
        }
        self.window().letter('u');
        let mut stones = content.stones.iter().chain(&content.shown).cloned().collect::<Vec<_>>();
        if clears {
            self.window().letter('c');
            stones.clear();
        }
        self.window().touch(&point);
        stones.push(point);
        if ending == 0 {
            self.window().keys(&[Key::Escape]);
            return Some(());
        }
        let is_mended = !clears && state == State::Made && content.notes.len() == 1;
        let piece =
            if is_mended { first } else { self.add(Kind::Study, Content::of_line(Vec::new())) };
        self.pieces[piece].content.stones = stones.into_iter().collect();
        self.pieces[piece].state = State::Made;
        self.lay(View::SetUp(first), piece);
        if ending == 1 {
            self.window().letter('d');
            self.window().view = View::Study;
        }
        Some(())
    }

    fn paste(&mut self) -> Option<()> {
        let line = vec![self.point(), "h2".into()];
        self.window().paste(&format!("gomoku {}", line.join(" ")));
        let piece = self.add(Kind::Record, Content::of_line(line));
        let view = if self.window().is_studying() { View::Study } else { View::Table };
        self.lay(view, piece);
        Some(())
    }

    /// The latest are chosen most, since they are on the boards.
    fn go_to_any(&mut self) -> Option<usize> {
        let rows = self.rows();
        let reach = self.rng.usize(..rows.len().max(1));
        let row = self.rng.usize(..=reach);
        let piece = *rows.get(row)?;
        self.window().go_to_row(row);
        self.handled.push(piece);
        Some(piece)
    }

    fn open_any(&mut self) -> Option<()> {
        let piece = self.go_to_any()?;
        self.window().keys(&[Key::Enter]);
        let view = match self.pieces[piece].kind {
            Kind::Study => View::Study,
            Kind::Record if self.windows[0].is_studying() => View::Study,
            _ => View::Table,
        };
        self.lay(view, piece);
        Some(())
    }

    fn rename(&mut self) -> Option<()> {
        let piece = self.go_to_any()?;
        let title = format!("周末 \"{}\"", self.time.as_secs());
        self.window().letter('r');
        self.window().player.type_text(&title);
        self.window().keys(&[Key::Enter, Key::Escape]);
        self.pieces[piece].content.title = title;
        Some(())
    }

    fn delete(&mut self) -> Option<()> {
        let piece = self.go_to_any()?;
        self.window().keys(&[Key::Delete, Key::Left, Key::Enter, Key::Escape]);
        self.pieces[piece].state = State::Deleted;
        if self.has_on_screen(piece) {
            self.let_go();
        }
        Some(())
    }

    fn restart(&mut self) -> Option<()> {
        let mut window = self.windows.remove(0);
        window.player = window.player.restart();
        if window.is_studying() {
            window.view = View::Study;
        }
        self.windows.insert(0, window);
        Some(())
    }

    /// The window may let go of its piece only if the other has had it.
    fn switch(&mut self) -> Option<()> {
        self.window().player.app.finish();
        self.windows.swap(0, 1);
        self.pass_time();
        self.window().player.tick(Duration::ZERO);
        let handled = std::mem::take(&mut self.handled);
        if self.window().player.app.top().name() == "message" {
            assert!(handled.iter().any(|&it| self.has_on_screen(it)), "{:?}", self.story);
            self.window().keys(&[Key::Enter]);
            self.let_go();
            self.yields += 1;
        }
        let is_deleted = |it: usize| self.pieces[it].state == State::Deleted;
        assert!(!self.windows[0].piece().is_some_and(is_deleted), "{:?}", self.story);
        Some(())
    }
}

fn all_text(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| all_text(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}
