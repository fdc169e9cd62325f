//! Board files as people save them, and as they spoil them.

use black_and_white_world::games::puzzle::ReadError;
use black_and_white_world::games::{curling, stroke};
use black_and_white_world::words::text::decode;
use fastrand::Rng;

pub const SAMPLE: &str = "\
2 1\n3 2\n\
6 6\n1 0 0 2 1 0\n1 1 0 0 0 0\n0 0 0 0 0 3\n0 0 0 0 0 0\n1 0 0 0 0 1\n0 1 1 1 1 1\n\
6 1\n1 1 2 1 1 3\n\
6 1\n1 0 2 1 1 3\n\
12 1\n2 0 1 1 1 1 1 1 1 1 1 3\n\
13 1\n2 0 1 1 1 1 1 1 1 1 1 1 3\n\
0 0\n";

pub const CHALLENGE: &str =
    "〇  X  〇 〇 〇\n\n〇 〇 〇 〇 〇\n\n〇 〇 〇 〇 〇\n\n〇 〇 〇 〇 〇\n\n〇 〇 〇 〇 〇\n";

fn curling_boards(text: &str) -> Result<Vec<curling::Board>, ReadError> {
    curling::read(text).collect()
}

fn as_people_save(text: &str) -> Vec<String> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let full_width = |c: char| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        _ => c,
    };
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n") + "\x1a",
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n  "),
        text.replace(' ', "\u{a0}\t"),
        text.replace(' ', ",").replace('\n', ",,\n"),
        text.trim_end().to_owned(),
        text.chars().map(full_width).collect(),
    ];
    texts.map(String::into_bytes).into_iter().chain([utf16]).map(decode).collect()
}

#[test]
fn curling_files_read_the_same_however_they_are_saved() {
    let clean = curling_boards(SAMPLE).unwrap();
    assert_eq!(clean.iter().map(ToString::to_string).collect::<String>() + "0 0\n", SAMPLE);
    let endings = [SAMPLE.strip_suffix("0 0\n").unwrap().to_owned(), format!("{SAMPLE}the end")];
    for text in as_people_save(SAMPLE).into_iter().chain(endings) {
        assert_eq!(curling_boards(&text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn stroke_files_read_the_same_however_they_are_saved() {
    let mut texts = as_people_save(CHALLENGE);
    for free in ["o", "O", "0", ".", "○"] {
        texts
            .extend(["x", "×", "#"].map(|block| CHALLENGE.replace('〇', free).replace('X', block)));
    }
    texts.push(stroke::Board::challenge().to_string());
    for text in texts {
        assert_eq!(stroke::read(&text), Ok(stroke::Board::challenge()), "{text:?}");
    }
}

fn assert_refused(error: ReadError, line: usize, cause: &str) {
    assert!(
        error.line == line && error.cause.to_string().contains(cause),
        "{error}: expected {line}, {cause}"
    );
}

#[test]
fn a_bad_curling_file_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        (" \n", 1, "no board"),
        ("3 2\n2 0 3\n\n0 0\n", 4, "2 wide, but the board is 3"),
        ("3 1\n2 0 3 0\n", 2, "4 wide"),
        ("2 1\n3 2\n3 1\n2 4 3\n", 4, "unknown symbol '4'"),
        ("3 1\n2 \0 3\n", 2, "unknown symbol U+0000"),
        ("2 2\n2 3\n0 2\n", 3, "second start"),
        ("3 1\n3 2 3\n", 2, "second goal"),
        ("\n2 1\n0 3\n", 2, "no start"),
        ("2 1\n0 2\n", 1, "no goal"),
        ("21 1\n", 1, "width must be 2 to 20, not 21"),
        ("1 2\n2\n3\n", 1, "width must be"),
        ("2 99999999999999999999\n", 1, "height must be 1 to 20"),
        ("2 -1\n", 1, "width and height"),
        ("2 3\n2 3\n", 1, "ends after 1"),
        ("3 1\n2 0 3\n0 1 0\n", 3, "width and height"),
    ] {
        assert_refused(curling_boards(text).unwrap_err(), line, cause);
    }
}

#[test]
fn a_bad_stroke_file_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("", 1, "no board"),
        ("\nXX\nXX", 2, "no free circle"),
        ("ooo\n\noo\n", 3, "2 wide, but the first is 3"),
        ("oo\noо\n", 2, "unknown symbol 'о' (U+043E)"),
        (&"o".repeat(300), 1, "300 wide, and the limit is 10"),
        (&"oo\n".repeat(11), 11, "limit of 10 rows"),
    ] {
        assert_refused(stroke::read(text).unwrap_err(), line, cause);
    }
}

#[test]
fn cut_and_altered_files_are_read_or_refused_at_one_of_their_lines() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let mut bytes = [SAMPLE, CHALLENGE][rng.usize(..2)].as_bytes().to_vec();
        for _ in 0..rng.u8(..4) {
            let at = rng.usize(..bytes.len());
            bytes[at] = rng.choice(*b"01239 \nXo-\0\xff").unwrap();
        }
        let text = decode(&bytes[..rng.usize(..=bytes.len())]);
        let errors = [curling_boards(&text).err(), stroke::read(&text).err()];
        let lines = 1..=text.split('\n').count();
        assert!(errors.iter().flatten().all(|error| lines.contains(&error.line)), "{text:?}");
    }
}
