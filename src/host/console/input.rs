//! The FILE argument of a command, and its encoding.

use crate::disk::Disk;
use crate::host::disk::DISK;
use crate::words::text::{self, Decoding, Limit, Lines};
use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};
use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Cursor, Write};
use std::path::{Path, PathBuf};

/// A file, or standard input.
#[derive(clap::Args)]
pub struct Input {
    /// The file to read; standard input if it is left out or is -
    file: Option<PathBuf>,
    #[command(flatten)]
    encoding: ChosenEncoding,
}

#[derive(clap::Args)]
pub struct ChosenEncoding {
    /// The text's encoding, such as gbk or big5 [default: what it declares, or else a guess]
    #[arg(long, value_name = "LABEL", value_parser = by_label)]
    encoding: Option<&'static Encoding>,
}

fn by_label(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(
        "no encoding has that label; try utf-8, utf-16le, gbk, big5, shift_jis, euc-kr or latin1",
    )
}

impl Input {
    pub fn new(file: PathBuf, encoding: ChosenEncoding) -> Self {
        Self { file: Some(file), encoding }
    }

    /// The file, unless the input is standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.encoding.encoding
    }

    /// What error messages call this input.
    pub fn name(&self) -> String {
        self.path().map_or("standard input".into(), |path| path.display().to_string())
    }

    pub fn text(&self) -> Result<String> {
        let bytes = match self.path() {
            Some(path) => Limit::BOARDS.read_file(DISK, path),
            None => Limit::BOARDS.read(io::stdin().lock()),
        };
        let boards = bytes.and_then(|bytes| text::boards(bytes, self.encoding()));
        let (text, decoding) = boards.with_context(|| self.cannot_read())?;
        warn_of_doubt(&self.name(), decoding);
        Ok(text)
    }

    /// Hands over each line that holds anything before a `;`, as soon as it has come. An error
    /// names the file and line.
    pub fn each_line(&self, mut take: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let mut lines = self.lines().with_context(|| self.cannot_read())?;
        let mut seen = HashSet::new();
        for number in 1u64.. {
            let Some(line) = lines.next() else { break };
            let place = || format!("{}, line {number}", self.name());
            let line = line.with_context(place)?;
            if let Some(decoding) = lines.decoding().filter(|&it| seen.insert(it)) {
                warn_of_doubt(&place(), decoding);
            }
            let line: String = line.chars().map(text::narrow).take_while(|&c| c != ';').collect();
            if !line.trim().is_empty() {
                take(line.trim()).with_context(place)?;
            }
        }
        Ok(())
    }

    fn lines(&self) -> io::Result<Lines<Box<dyn BufRead>>> {
        let mut source: Box<dyn BufRead> = match self.path() {
            Some(path) => Box::new(BufReader::new(DISK.open(path)?)),
            None => Box::new(io::stdin().lock()),
        };
        let marked = Encoding::for_bom(source.fill_buf()?).map(|(marked, _)| marked);
        let encoding = marked.or(self.encoding());
        if encoding.is_none_or(Encoding::is_ascii_compatible) {
            return Ok(Lines::in_encoding(source, encoding));
        }
        // UTF-16's lines do not end at a byte, and it comes from an editor, not down a pipe.
        let (text, decoding) = text::decode_in(Limit::BOARDS.read(source)?, encoding);
        warn_of_doubt(&self.name(), decoding);
        Ok(Lines::in_encoding(Box::new(Cursor::new(text)), Some(UTF_8)))
    }

    pub fn cannot_read(&self) -> String {
        format!("cannot read {}", self.name())
    }
}

pub fn warn_of_doubt(place: &str, decoding: Decoding) {
    if let Some(doubt) = decoding.doubt() {
        warn(&format!("{place}: {doubt}; choose another with --encoding"));
    }
}

/// Writes to standard error. A failure is ignored, since the results matter more.
pub fn warn(message: &str) {
    let _ = io::stderr().write_all(format!("bww-cli: {message}\n").as_bytes());
}
