//! Text a line at a time, as it arrives.

use super::encoding::{Decoding, decode_in};
use crate::words::phrase;
use encoding_rs::Encoding;
use std::io::{self, BufRead, ErrorKind};

const LONGEST_LINE: usize = 1 << 20;

/// A line that is too long gives an error of the kind `InvalidData`, and reading can go on after it.
pub struct Lines<R> {
    source: R,
    encoding: Option<&'static Encoding>,
    decoding: Option<Decoding>,
    follows_return: bool,
    is_within_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self::in_encoding(source, None)
    }

    /// The encoding must spell a line's end as ASCII does. With none, each line's is guessed.
    pub fn in_encoding(source: R, encoding: Option<&'static Encoding>) -> Self {
        Self { source, encoding, decoding: None, follows_return: false, is_within_long_line: false }
    }

    /// How the last line was read.
    pub fn decoding(&self) -> Option<Decoding> {
        self.decoding
    }

    fn decode(&mut self, line: Vec<u8>) -> String {
        let (line, decoding) = decode_in(line, self.encoding);
        self.decoding = Some(decoding);
        line
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok((!line.is_empty()).then(|| self.decode(line)));
            }
            // A return ends a line at once, since whether a line feed follows is not known yet.
            let start = usize::from(std::mem::take(&mut self.follows_return) && bytes[0] == b'\n');
            let end = (start..bytes.len()).find(|&place| matches!(bytes[place], b'\r' | b'\n'));
            if !self.is_within_long_line {
                line.extend_from_slice(&bytes[start..end.unwrap_or(bytes.len())]);
            }
            self.follows_return = end.is_some_and(|end| bytes[end] == b'\r');
            let length = end.map_or(bytes.len(), |end| end + 1);
            self.source.consume(length);
            if line.len() > LONGEST_LINE {
                self.is_within_long_line = end.is_none();
                return Err(io::Error::new(ErrorKind::InvalidData, phrase!(line_too_long)));
            }
            if end.is_some() && !std::mem::take(&mut self.is_within_long_line) {
                return Ok(Some(self.decode(line)));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ending_ends_one_line_however_the_bytes_arrive() {
        let text = format!("a\r\n\r\nb\rc\n{}\r\nd", "x".repeat(LONGEST_LINE + 9));
        for capacity in [1, 2, 8192] {
            let lines = Lines::new(io::BufReader::with_capacity(capacity, text.as_bytes()));
            let lines: Vec<_> = lines.map(|line| line.unwrap_or("long".into())).collect();
            assert_eq!(lines, ["a", "", "b", "c", "long", "d"]);
        }
    }
}
