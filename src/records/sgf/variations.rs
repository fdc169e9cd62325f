//! The rest of an SGF game, once its main line is known to be sound.

use super::read::{TIMES, after_imposed, is_kept, simple_text, step, time_left, unescape};
use super::wording::{DATE, RESULT, says_more};
use crate::model::{Game, NodeId, Note, Packer, Side};
use crate::records::brackets::{self, Dialect, Item};
use crate::records::error::{Fault, Flaw, offset};
use crate::records::limits::{MAX_MARKS, MAX_MOVES};
use crate::records::replay::{Recorded, Replay, label_offers};
use crate::records::spot::{Spot, Step};
use crate::words::{Phrase, phrase, verbatim};

/// A longer text may hold so many moves that to save them all with each change would be felt.
const PACKED_FROM: usize = 200_000;
/// Each value has its own copy of its name, so a name of this length counts as one value more.
const LONG_NAME: usize = 32;

/// What a game does not hold as its text did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    /// It passes a limit, and has its main line only.
    TooLarge,
    /// So many variations are kept as text.
    Unplayable(usize),
}

impl From<Shortfall> for Phrase {
    fn from(shortfall: Shortfall) -> Self {
        match shortfall {
            Shortfall::TooLarge => {
                phrase!(too_many_variations, moves = MAX_MOVES, marks = MAX_MARKS)
            }
            Shortfall::Unplayable(count) => phrase!(unplayable_variations, count),
        }
    }
}

/// Gives `game` every line and note of `text`.
pub fn add_variations<R: Recorded>(game: &mut Game<R>, text: &str) -> Option<Shortfall> {
    read(game, text, usize::MAX)
}

/// The same, unless some variation cannot be played. Returns whether it did.
pub fn add_sound_variations<R: Recorded>(game: &mut Game<R>, text: &str) -> bool {
    read(game, text, 0).is_none()
}

fn read<R: Recorded>(game: &mut Game<R>, text: &str, most_unplayable: usize) -> Option<Shortfall> {
    let tree = &game.tree;
    let mut reader = Reader {
        text,
        game,
        packer: Packer::new(tree.start().clone(), text.len() > PACKED_FROM),
        most_unplayable,
        replay: Replay::START,
        forks: Vec::new(),
        main_end: None,
        main_depth: tree.depth(tree.main_end()),
        node_text: text,
        note: Note::default(),
        abandoned: None,
        unplayable: 0,
        moves: 0,
        marks: 0,
        packed_marks: 0,
        offers: Vec::new(),
    };
    // The syntax was checked with the main line, so only the limit can stop this.
    if brackets::walk(text, Dialect::Sgf, |item| reader.take(item)).is_err() {
        return Some(Shortfall::TooLarge);
    }
    let Reader { packer, main_end, unplayable, offers, .. } = reader;
    game.tree = packer.finish();
    game.tree.make_main(main_end?);
    label_offers(&mut game.tree, &offers);
    (unplayable > 0).then_some(Shortfall::Unplayable(unplayable))
}

struct Reader<'a, R: Recorded> {
    text: &'a str,
    /// With its main line only.
    game: &'a Game<R>,
    packer: Packer<R>,
    replay: Replay,
    /// Where each bracket that is open was opened.
    forks: Vec<Replay>,
    /// Known from the first closing bracket on.
    main_end: Option<NodeId>,
    /// Passes that come after this on the main line only close it.
    main_depth: usize,
    /// Where the file's current node begins, and its note, which may stand before its move.
    node_text: &'a str,
    note: Note,
    /// A variation that the rules have refused: why, and how many brackets were open.
    abandoned: Option<(Fault, usize)>,
    unplayable: usize,
    most_unplayable: usize,
    moves: usize,
    marks: usize,
    /// Those of lines that have closed, which take little memory.
    packed_marks: usize,
    offers: Vec<Spot>,
}

impl<'a, R: Recorded> Reader<'a, R> {
    fn take(&mut self, item: Item<'a, '_>) -> Result<(), Flaw<'a>> {
        match item {
            Item::Open => {
                self.end_node();
                self.forks.push(self.replay);
            }
            Item::Close(written) => {
                if let Some((fault, _)) = self.abandoned.take_if(|it| it.1 == self.forks.len()) {
                    self.keep_as_comment(&fault, written);
                }
                self.end_node();
                self.main_end.get_or_insert_with(|| self.packer.id(self.replay.node));
                self.replay = self.forks.pop().unwrap_or(Replay::START);
                self.packed_marks += self.packer.back_to(self.replay.node);
            }
            _ if self.abandoned.is_some() => {}
            Item::Node(written) => {
                self.end_node();
                self.node_text = written;
            }
            Item::Property(name, value) => {
                // The main line is known to be sound.
                if let (Err(flaw), Some(_)) = (self.property(name, value), self.main_end) {
                    self.abandoned = Some((flaw.fault, self.forks.len()));
                    self.note = Note::default();
                }
            }
        }
        let is_within = self.moves + self.unplayable <= MAX_MOVES
            && self.marks <= MAX_MARKS + self.packed_marks
            && self.unplayable <= self.most_unplayable;
        if is_within { Ok(()) } else { Err(Fault::TooDeep.into()) }
    }

    fn property(&mut self, name: &str, value: &'a str) -> Result<(), Flaw<'a>> {
        let written = value.trim();
        match name {
            "B" | "W" => {
                let side = Some(if name == "B" { Side::Black } else { Side::White });
                let is_old_pass = |&spot: &Spot| {
                    spot == Spot::OLD_PASS && self.packer.tree.start().move_on(spot).is_err()
                };
                let spot = step(written)?.filter(|spot| !is_old_pass(spot));
                let is_past_end = self.main_end.is_none()
                    && self.packer.tree.depth(self.replay.node) >= self.main_depth;
                if spot.is_some() || !is_past_end {
                    self.replay.play(&mut self.packer.tree, Step { spot, side, written })?;
                }
                self.moves += 1;
            }
            "AB" | "AW" | "AE" if !written.is_empty() => {
                return Err(Flaw::unplayable(written, phrase!(stones_set_in_mid_game)));
            }
            // Some renju programs list the offered fifth stones under this name, which is no SGF.
            "5A" if self.main_end.is_none() => {
                self.offers.extend(step(written).ok().flatten());
                self.marks += 1;
            }
            "C" => {
                let number = self.packer.tree.number(self.replay.node);
                let is_imposed = (1..=self.game.details.imposed).contains(&number);
                let rest = after_imposed(value).filter(|_| is_imposed && self.main_end.is_none());
                self.note.say(&unescape(rest.unwrap_or(value)));
            }
            DATE | RESULT if self.main_end.is_none() => {
                let value = simple_text(value);
                if says_more(self.game, name, &value) {
                    self.packer.tree.note_mut(NodeId::ROOT).properties.push((name.into(), value));
                    self.marks += 1;
                }
            }
            _ if self.game.terms.clock.is_some() && TIMES.contains(&name) => {
                let left = time_left(name, written, self.packer.tree.mover(self.replay.node));
                left.into_iter().for_each(|left| self.replay.time(&mut self.packer.tree, left));
            }
            _ if is_kept(name) => {
                self.note.properties.push((name.into(), unescape(value)));
                self.marks += 1 + name.len() / LONG_NAME;
            }
            _ => {}
        }
        Ok(())
    }

    /// A node with no move, or only a forced pass, adds its note to the one before.
    fn end_node(&mut self) {
        if self.note.comment.is_empty() && self.note.properties.is_empty() {
            return;
        }
        let (new, note) =
            (std::mem::take(&mut self.note), self.packer.tree.note_mut(self.replay.node));
        note.say(&new.comment);
        note.properties.extend(new.properties);
    }

    /// What cannot be played is not lost: the rest of the variation stays, as it was written.
    fn keep_as_comment(&mut self, fault: &Fault, close: &str) {
        let rest = self.text[offset(self.text, self.node_text)..offset(self.text, close)].trim();
        self.note.comment = phrase!(unplayable_variation, fault, sgf = verbatim(rest)).in_writing();
        self.unplayable += 1;
    }
}
