//! One game saved among others.

use crate::properties::random_record;
use crate::reading::*;
use black_and_white_world::host::DISK;
use black_and_white_world::model::{NodeId, Origin};
use black_and_white_world::records::{self, Destination, Format, Kinship, Record};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// A file, and one game that is open from it.
struct Opened {
    _folder: TempDir,
    path: PathBuf,
    record: Record,
    origin: Origin,
}

impl Opened {
    fn new(bytes: impl AsRef<[u8]>, index: usize, chosen: Option<&'static Encoding>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games");
        fs::write(&path, bytes).unwrap();
        let games = records::read_path(DISK, &path, chosen).unwrap();
        let record = games.read(index, None).unwrap().record;
        Self { _folder: folder, path, record, origin: games.origin(index).unwrap() }
    }

    fn file(&self) -> Destination {
        Destination::read(DISK, &self.path, Some(&self.origin), self.record.kind()).unwrap()
    }

    fn comment(&mut self, text: &str) {
        let Record::Gomoku(game) = &mut self.record else { panic!("it is Reversi") };
        game.tree.note_mut(NodeId::ROOT).comment = text.into();
    }

    fn play(&mut self, mv: &str) {
        match &mut self.record {
            Record::Gomoku(game) => {
                game.tree.add(game.tree.main_end(), mv.parse().unwrap()).unwrap()
            }
            Record::Reversi(game) => {
                game.tree.add(game.tree.main_end(), mv.parse().unwrap()).unwrap()
            }
        };
    }

    /// The file's new bytes, or why it has none.
    fn update(&mut self) -> Result<Vec<u8>, String> {
        let file = self.file();
        let Kinship::Own(index) = file.kinship else { return Err("not found".into()) };
        let revision = file.with(&self.record, index).map_err(|error| error.to_string())?;
        fs::write(&self.path, &revision.bytes).unwrap();
        self.origin = revision.origin;
        Ok(revision.bytes)
    }
}

#[test]
fn the_other_games_keep_their_bytes_in_any_encoding() {
    let check = |encode: &dyn Fn(&str) -> Vec<u8>, head: &str, word: &str, chosen| {
        let before = encode(&format!("{head}(;GM[4]PB[{word}]\r\n;B[aa]C[{word}])\r\n{word}\r\n"));
        let after = encode(&format!("\r\n\r\n(;GM[4]XX[{word}];B[cc])\r\n\u{1a}"));
        let mut game =
            Opened::new([&before[..], &encode("(;GM[4];B[bb])"), &after].concat(), 1, chosen);
        for comment in [word.to_owned(), format!("{word}\n{word}]")] {
            game.comment(&comment);
            let bytes = game.update().unwrap();
            assert!(bytes.starts_with(&before) && bytes.ends_with(&after), "{word}");
            let games = records::read_in(bytes, chosen).unwrap();
            assert_eq!((games.count(), &games.read(1, None).unwrap().record), (3, &game.record));
        }
    };
    for (encoding, word) in [
        (UTF_8, "黑棋 é 🙂"),
        (GBK, "黑棋在这里的进攻没有成功"),
        (BIG5, "黑棋在這裡的進攻沒有成功"),
        (SHIFT_JIS, "ここから黒の勝ちが可能"),
        (WINDOWS_1252, "Une belle défense à gauche"),
    ] {
        let encode = |text: &str| encoding.encode(text).0.into();
        check(&encode, "", word, None);
        check(&encode, "", word, Some(encoding));
    }
    for spell in [u16::to_le_bytes, u16::to_be_bytes] {
        check(&|text| text.encode_utf16().flat_map(spell).collect(), "\u{feff}", "黑 🙂", None);
    }
}

#[test]
fn a_declared_encoding_is_declared_again_and_broken_bytes_stay() {
    let rest = b"\n\xd0(;GM[4]C[\xff];B[bb])\xd0(;GM[4];B[cc])";
    let mut game = Opened::new([b"(;GM[4]CA[gb2312];B[aa])", &rest[..]].concat(), 0, None);
    game.comment("谢伟");
    let bytes = game.update().unwrap();
    assert!(bytes.starts_with(b"(;FF[4]CA[GBK]") && bytes.ends_with(rest));
    game.comment("한국어");
    assert!(game.update().unwrap_err().starts_with("GBK cannot hold this game's text"));

    let mut last = Opened::new(b"(;GM[4]CA[UTF-8];B[aa])\xe9(;GM[4];B[bb])", 1, None);
    last.comment("黑");
    assert!(last.update().unwrap().starts_with(b"(;GM[4]CA[UTF-8];B[aa])\xe9(;FF[4]"));
}

#[test]
fn a_file_whose_encoding_lacks_a_letter_becomes_utf_8() {
    let text = "(;GM[4]CA[ISO-8859-1]PB[José];B[aa])\n(;GM[4];B[bb])";
    let mut game = Opened::new(WINDOWS_1252.encode(text).0, 1, Some(WINDOWS_1252));
    for comment in ["好棋", "好棋 é"] {
        game.comment(comment);
        let bytes = game.update().unwrap();
        assert!(bytes.starts_with("(;GM[4]CA[UTF-8]PB[José];B[aa])\n".as_bytes()));
        assert_eq!(read_all(bytes)[1].as_ref(), Ok(&game.record));
    }
}

#[test]
fn a_game_is_found_by_its_text_and_never_by_its_place_alone() {
    let [a, b, c] = ["(;GM[4];B[aa])", "(;GM[4];B[bb])", "(;GM[4];B[cc])"];
    let game = Opened::new([b, a, b].concat(), 2, None);
    for (games, kinship) in [
        ([b, a, b], Kinship::Own(2)),
        ([b, a, c], Kinship::Own(0)),
        ([a, "(;GM[4]\r\n;B[bb]\r\n)", c], Kinship::Own(1)),
        ([a, c, "(;GM[4];B[bb]C[theirs])"], Kinship::Lost),
    ] {
        fs::write(&game.path, games.concat()).unwrap();
        assert!(game.file().kinship == kinship, "{games:?}");
    }
    let copy = game.path.with_extension("copy");
    fs::write(&copy, [b, a, b].concat()).unwrap();
    let file = Destination::read(DISK, &copy, Some(&game.origin), game.record.kind()).unwrap();
    assert!(file.kinship == Kinship::Foreign);
}

#[test]
fn a_game_that_was_not_read_whole_is_not_written_over() {
    let large = format!("(;GM[4];B[aa])(;GM[2];B[fe](;W[df])(;W[ff]TR{}))", "[aa]".repeat(500_001));
    for text in [&large, "gomoku h8\ngomoku h8 {good} i9", "gomoku h8\ngomoku h8 i9 (g7 f6)"] {
        assert!(Opened::new(text, 1, None).file().kinship == Kinship::Partial);
    }
    let broken = Opened::new(b"(;GM[4]CA[UTF-8]PB[Jos\xe9];B[aa])(;GM[4];B[bb])", 0, None);
    assert!(broken.file().kinship == Kinship::Partial);
}

#[test]
fn typed_games_keep_their_headings_tags_and_neighbours() {
    let tagged = |moves: &str, result: &str| {
        format!("[Black \"A\"]\n[Result \"{result}\"]\n{moves}\n\n[Black \"B\"]\n1. h8 a1\n")
    };
    for (before, index, mv, after) in [
        ("h8i9j10\nh8g7f6\nh8h9h10\n".into(), 1, "a1", Ok("h8i9j10\nh8g7f6a1\nh8h9h10\n".into())),
        (
            "Game 1: h8 i9 j10 ; sharp\nGame 2: h8 g7 f6".into(),
            0,
            "a1",
            Ok("Game 1: h8 i9 j10 a1 ; sharp\nGame 2: h8 g7 f6".into()),
        ),
        ("gomoku\ngomoku h8\n".into(), 0, "a1", Ok("gomoku a1\ngomoku h8\n".into())),
        (tagged("1. f5 d6", "*"), 0, "c3", Ok(tagged("1. f5 d6 c3", "*"))),
    ] {
        let mut game = Opened::new(String::into_bytes(before), index, None);
        game.play(mv);
        assert_eq!(game.update().map(|bytes| String::from_utf8(bytes).unwrap()), after);
    }
    let mut game = Opened::new(tagged("1. f5 d6", "1-0"), 0, None);
    game.record = read_one("reversi f5 f6");
    assert!(game.update().unwrap_err().contains("tags there would be lost or untrue"));
}

#[test]
fn a_line_that_has_not_changed_keeps_what_we_do_not_read() {
    let text = "(;GM[Othello]RB[2100]B[f5/1.5];)\n(;GM[Othello]B[d3];)\n";
    assert_eq!(Opened::new(text, 0, None).update().unwrap(), text.as_bytes());
}

#[test]
fn a_file_that_is_cut_short_takes_no_game_into_its_last_one() {
    let game = Opened::new("(;GM[4];B[aa])(;GM[4];B[bb]C[and then", 0, None);
    let error = game.file().with(&game.record, 2).err().unwrap();
    assert!(error.to_string().contains("would change how its other games are read"));
}

#[test]
fn random_games_are_updated_and_added_in_every_format() {
    let mut random = fastrand::Rng::with_seed(3);
    for format in Format::ALL {
        let mut next = || {
            let written =
                std::iter::repeat_with(|| random_record(&mut random)).find_map(|record| {
                    let write = if format == Format::Psq {
                        records::write
                    } else {
                        records::write_among_others
                    };
                    write(&record, format).ok()
                });
            written.unwrap()
        };
        let texts = [next(), next(), next()];
        let mut expected = texts.iter().map(read_one).collect::<Vec<_>>();
        let mut game = Opened::new(texts.concat(), 0, None);
        for round in 0..40 {
            game.record = read_one(next());
            let index = round * 7 % (expected.len() + 1);
            let bytes = game.file().with(&game.record, index).unwrap().bytes;
            expected.splice(index..expected.len().min(index + 1), [game.record.clone()]);
            assert!(
                read_all(&bytes).into_iter().eq(expected.iter().cloned().map(Ok)),
                "{format:?}"
            );
            fs::write(&game.path, bytes).unwrap();
        }
    }
}
