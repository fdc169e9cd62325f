//! WTHOR, the French Othello Federation's database. All numbers are little-endian.
//!
//! Every file has a header of 16 bytes: the day it was made (century, year, month, day), the
//! number of games (4 bytes), the number of names (2), the year of play (2), the board's size,
//! and a flag for puzzles. A game is the numbers of its tournament and two players (2 bytes
//! each), Black's discs, Black's discs with perfect play, and 60 moves as `10 * row + column`.

use super::draft::Draft;
use super::error::{Fault, Flaw};
use super::spot::Spot;
use super::{GameKind, details};
use crate::disk::Disk;
use crate::model::Ending;
use crate::words::{phrase, text};
use encoding_rs::{Encoding, WINDOWS_1252};
use std::path::Path;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

pub struct Database {
    bytes: Vec<u8>,
    players: Vec<u8>,
    tournaments: Vec<u8>,
    encoding: &'static Encoding,
}

impl Database {
    /// The format has no signature, but no text begins with a century's byte or has this length.
    pub fn is_one(bytes: &[u8]) -> bool {
        bytes.len() >= HEADER_BYTES
            && (matches!(bytes, [19..=21, 0..=99, 0..=12, 0..=31, ..])
                || promised(bytes).checked_mul(GAME_BYTES) == Some(bytes.len() - HEADER_BYTES))
    }

    pub fn new(bytes: Vec<u8>, chosen: Option<&'static Encoding>) -> Result<Self, Fault> {
        let refuse = |reason| Err(Fault::Unplayable(reason));
        if bytes[13] == 1 {
            refuse(phrase!(wthor_puzzles))
        } else if promised(&bytes) == 0 && word(&bytes, 8) > 0 {
            refuse(phrase!(wthor_names))
        } else if !matches!(bytes[12], 0 | 8) {
            refuse(phrase!(wthor_size))
        } else {
            let encoding = chosen.unwrap_or(WINDOWS_1252);
            Ok(Self { bytes, players: Vec::new(), tournaments: Vec::new(), encoding })
        }
    }

    /// Reads the tables beside `path`, in any case: `WTH.JOU` and `WTH.TRN` for `WTH_2020.wtb`, or
    /// else `WTHOR.JOU` and `WTHOR.TRN`.
    pub fn find_names(&mut self, disk: &dyn Disk, path: &Path) {
        let files = disk.list(&path.with_file_name(".")).unwrap_or_default();
        let read = |stem: &str, extension: &str| {
            let wanted = format!("{stem}.{extension}");
            let mut names = files.iter().filter_map(|file| file.file_name());
            let name = names.find(|name| name.eq_ignore_ascii_case(&wanted))?;
            text::Limit::RECORDS.read_file(disk, &path.with_file_name(name)).ok()
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let without_year = stem.trim_end_matches(|c: char| !c.is_alphabetic());
        let prefix = stem.split('_').next().unwrap_or_default();
        // The two tables come from one database, since another's would give other people's names.
        let found = [&stem, without_year, prefix, "WTHOR"]
            .into_iter()
            .map(|stem| ["JOU", "TRN"].map(|extension| read(stem, extension)))
            .find(|tables| tables.iter().any(Option::is_some));
        [self.players, self.tournaments] = found.unwrap_or_default().map(Option::unwrap_or_default);
    }

    /// In a file that is cut short, the first game that is missing counts, to carry the error.
    pub fn count(&self) -> usize {
        let whole = (self.bytes.len() - HEADER_BYTES) / GAME_BYTES;
        whole + usize::from(promised(&self.bytes) > whole)
    }

    pub fn draft(&self, index: usize) -> Result<Draft<'static>, Flaw<'static>> {
        let game = entry(&self.bytes, index, GAME_BYTES).ok_or(Fault::CutShort)?;
        let mut draft = Draft::of(GameKind::Reversi);
        draft.details.event = self.name(&self.tournaments, word(game, 0), TOURNAMENT_BYTES);
        draft.details.black = self.name(&self.players, word(game, 2), PLAYER_BYTES);
        draft.details.white = self.name(&self.players, word(game, 4), PLAYER_BYTES);
        draft.details.date = details::date(&word(&self.bytes, 10).to_string());
        draft.result = Some(Ending::unstated(details::outcome(game[6].cmp(&32))));
        // Zeros fill a short game, and passes are left out.
        for (number, &code) in (1..).zip(game[8..].iter().filter(|&&code| code != 0)) {
            let spot = Spot::FromTop((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
            if spot.square().is_none() {
                let (square, reason) = (format!("code {code}"), phrase!(code_off_board));
                return Err(Fault::Illegal { number, square, reason }.into());
            }
            draft.push(Some(spot), None, "");
        }
        Ok(draft)
    }

    fn name(&self, table: &[u8], index: usize, length: usize) -> String {
        let field = entry(table, index, length).unwrap_or_default();
        match field.split(|&byte| byte == 0).next() {
            None | Some(b"???") => String::new(),
            Some(name) => details::name(&text::decode_in(name.into(), Some(self.encoding)).0),
        }
    }
}

fn promised(bytes: &[u8]) -> usize {
    word(bytes, 4) | word(bytes, 6) << 16
}

fn word(bytes: &[u8], place: usize) -> usize {
    u16::from_le_bytes([bytes[place], bytes[place + 1]]).into()
}

fn entry(file: &[u8], index: usize, length: usize) -> Option<&[u8]> {
    file.get(HEADER_BYTES + index * length..)?.get(..length)
}
