//! Every screen in English and in Chinese.
//!
//! The screens of games under way are also proofread wherever a test shoots one, and by the monkey.

use crate::common::Player;
use crate::common::proof::misprints;
use black_and_white_world::screens::games::GAMES;
use black_and_white_world::ui::{Canvas, Colour, Event, Font, Key, Pos, Rect, SCREEN};
use black_and_white_world::words::{Device, Language};
use std::collections::HashSet;

/// What stays in Latin letters on a Chinese screen: keys, names, and the way back to English.
const LATIN: [&str; 6] = ["Ctrl", "Tab", "Esc", "English", "Language", "Piskvork"];

impl Player {
    /// Proofreads the screen, and every tip that the pointer can call up on it.
    fn inspect(&mut self, name: &str) {
        self.wait(1000);
        self.shoot(name);
        let mut seen = HashSet::new();
        for at in SCREEN.positions().filter(|at| at.x % 16 == 0 && at.y % 12 == 0 && at.y > 50) {
            self.send(Event::Move(at));
            if seen.insert(self.app.status()) {
                for language in Language::ALL {
                    assert_eq!(self.proofread(language).1, [""; 0], "{name}, at {at:?}");
                }
                assert_eq!(self.english_in_chinese(), [""; 0], "{name}");
            }
        }
        self.send(Event::Move(Pos::default()));
    }

    fn english_in_chinese(&self) -> Vec<String> {
        let proof = Canvas::screen()
            .proof(|canvas| self.app.draw_in(Language::Chinese, Device::Desktop, canvas));
        let is_english = |word: &str| {
            word.len() > 3 && word.contains(|c: char| c.is_lowercase()) && !LATIN.contains(&word)
        };
        let has_english =
            |text: &String| text.split(|c: char| !c.is_ascii_alphabetic()).any(is_english);
        let is_own = |text: &String| {
            !text.contains(['/', '\\'])
                && !LATIN.iter().any(|it| text.contains(it))
                && !text.ends_with(".sgf")
        };
        proof.into_iter().map(|line| line.text).filter(is_own).filter(has_english).collect()
    }
}

#[test]
fn the_frame_the_menus_and_their_dialogs_fit() {
    let mut player = Player::default();
    player.inspect("home");
    for (key, name) in [('g', "game-menu"), ('h', "help-menu")] {
        player.key(Key::Alt(key));
        player.inspect(name);
        player.key(Key::Escape);
    }
    for (row, name) in
        [("Options...", "options"), ("My games...", "no-games"), ("Open...", "no-files")]
    {
        player.choose(row);
        player.inspect(name);
        player.key(Key::Escape);
    }
    [Key::Alt('h'), Key::Down, Key::Enter].into_iter().for_each(|key| player.key(key));
    player.shoot("about");
}

#[test]
fn every_help_page_fits() {
    let mut player = Player::default();
    player.key(Key::F1);
    for page in 1..=black_and_white_world::screens::help::chapters(Language::English)
        .iter()
        .flatten()
        .count()
    {
        player.shoot(&format!("help-{page:02}"));
        player.key(Key::Right);
    }
}

#[test]
fn every_game_fits() {
    for game in GAMES {
        let (mut player, name) = (Player::default(), game.name);
        player.choose(&game.menu_label.to_string());
        player.inspect(&format!("{name}-start"));
        if player.app.top().name() != "setup" {
            player.key(Key::Char('l'));
            player.inspect(&format!("{name}-levels"));
            continue;
        }
        player.key(Key::Enter);
        // The top rows make a poor game, with plenty for the coach to say.
        for at in (0..200).map(|n| Pos::new(180 + n % 8 * 40, 113 + n / 8 % 8 * 40)) {
            player.click(at);
            player.wait(500);
        }
        player.inspect(&format!("{name}-end"));
        player.right_click();
        player.key(Key::Char('s'));
        player.inspect(&format!("{name}-scores"));
        player.key(Key::Char('r'));
        player.inspect(&format!("{name}-review"));
        player.key(Key::Enter);
        for (key, part) in [('c', "clue"), ('s', "fault"), ('b', "remedy")] {
            player.key(Key::Char(key));
            player.inspect(&format!("{name}-review-{part}"));
        }
        player.key(Key::Ctrl('s'));
        player.inspect(&format!("{name}-save"));
    }
}

#[test]
fn options_switch_the_language_at_once_and_for_good() {
    let mut player = Player::default();
    player.choose("HeiBaiQi");
    player.key(Key::Enter);
    player.choose("Options...");
    player.click_on("中文");
    assert!(player.sees("黑白世界") && player.sees("悔棋") && player.sees("选项"));
    let mut player = player.restart();
    assert_eq!(player.app.status(), "轮到黑方。左键落子，右键悔棋。");
    [Key::Alt('g'), Key::Char('c'), Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.app.top().name(), "curling");
}

#[test]
fn every_message_has_its_glyphs_in_both_sizes() {
    for language in std::fs::read_dir("assets/words").unwrap() {
        for file in std::fs::read_dir(language.unwrap().path()).unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            let is_missing = |c: &&str| !Font::Tall.spells(c) || !Font::Normal.spells(c);
            let missing: String =
                text.matches(|c: char| !c.is_control()).filter(is_missing).collect();
            assert_eq!(missing, "");
        }
    }
}

#[test]
fn planted_misprints_are_found() {
    let mut canvas = Canvas::screen();
    let proof = canvas.proof(|canvas| {
        let write =
            |canvas: &mut Canvas, y, text| canvas.label(Pos::new(10, y), text, Colour::White);
        write(canvas, 10, "sound");
        write(canvas, 30, "한글");
        canvas.clipped(Rect::new(0, 0, 30, 99), |canvas| write(canvas, 50, "clipped"));
        canvas.fill(Rect::new(0, 66, 30, 82), Colour::Blue);
        write(canvas, 70, "too long");
        write(canvas, 90, "much too lo..");
        write(canvas, 110, "under");
        canvas.fill(Rect::new(40, 110, 60, 120), Colour::Red);
    });
    let expected = [
        "\"한글\" lacks a glyph",
        "\"clipped\" has no room",
        "\"clipped\" is covered",
        "\"too long\" has no room",
        "\"much too lo..\" is shortened",
        "\"under\" is covered",
    ];
    assert_eq!(misprints(&canvas, &proof, false), expected);
}
