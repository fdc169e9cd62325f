//! The menus, and the commands that they send.

use crate::screens::games::GAMES;
use crate::screens::{Listing, Screen};
use crate::ui::{Key, Menu, MenuBar, Row};
use crate::words::phrase;

#[derive(Clone, Copy)]
pub enum Command {
    Start(&'static Listing),
    School,
    Study,
    MyGames,
    Open,
    SaveAs,
    Copy,
    CopyLink,
    Paste,
    Players,
    Options,
    Mute,
    FullScreen,
    Topics,
    About,
    Exit,
}

/// The one query that greys out rows and their shortcuts, with these screens on the table.
pub fn availability(table: &[Box<dyn Screen>]) -> impl Fn(Command) -> bool + use<> {
    // These have nothing to do with the game that lies under them.
    let has_record = table.iter().all(|screen| !["drill", "habits"].contains(&screen.name()))
        && table.first().is_some_and(|game| game.game().is_some());
    let is_bound = table.first().is_some_and(|game| game.is_binding());
    move |command| match command {
        Command::SaveAs | Command::Copy | Command::CopyLink => has_record,
        Command::Start(_)
        | Command::School
        | Command::Study
        | Command::MyGames
        | Command::Open
        | Command::Players => !is_bound,
        _ => true,
    }
}

/// Only a page `has_address` to make a link from.
pub fn menu_bar(has_address: bool) -> MenuBar<Command> {
    let row = |label, shortcut, command| Row { label, shortcut, command, has_groove_above: false };
    let group = |row: Row<Command>| Row { has_groove_above: true, ..row };

    let mut game: Vec<_> =
        GAMES.iter().map(|game| row(game.menu_label.clone(), None, Command::Start(game))).collect();
    // The original has a groove between its two games, and another parts ours from them.
    game.iter_mut().skip(1).take(2).for_each(|row| row.has_groove_above = true);
    game.extend([
        group(row(phrase!(school_row), Some(Key::Ctrl('l')), Command::School)),
        row(phrase!(study_row), Some(Key::Ctrl('t')), Command::Study),
        group(row(phrase!(my_games_row), None, Command::MyGames)),
        row(phrase!(open_row), Some(Key::Ctrl('o')), Command::Open),
        row(phrase!(save_as_row), Some(Key::Ctrl('s')), Command::SaveAs),
        group(row(phrase!(copy_row), Some(Key::Ctrl('c')), Command::Copy)),
        row(phrase!(copy_link_row), None, Command::CopyLink),
        row(phrase!(paste_row), Some(Key::Ctrl('v')), Command::Paste),
        group(row(phrase!(players_row), None, Command::Players)),
        row(phrase!(options_row), None, Command::Options),
        row(phrase!(mute_row), Some(Key::Ctrl('m')), Command::Mute),
        row(phrase!(full_screen_row), Some(Key::F11), Command::FullScreen),
    ]);
    game.retain(|row| has_address || !matches!(row.command, Command::CopyLink));
    let help = vec![
        row(phrase!(topics_row), Some(Key::F1), Command::Topics),
        group(row(phrase!(about_row), None, Command::About)),
    ];
    MenuBar::new(vec![
        Menu::Rows(phrase!(game_menu), game),
        Menu::Rows(phrase!(help_menu), help),
        Menu::Direct(phrase!(exit_menu), Command::Exit),
    ])
}
