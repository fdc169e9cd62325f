//! The menus, and the commands that they send.

use crate::games::GAMES;
use crate::ui::{Key, Listing, Menu, MenuBar, Row, Screen};

#[derive(Clone, Copy)]
pub enum Command {
    Start(&'static Listing),
    MyGames,
    Open,
    SaveAs,
    Copy,
    Paste,
    Options,
    FullScreen,
    Topics,
    About,
    Exit,
}

/// The one query that greys out rows and their shortcuts, with `game` on the table.
pub fn availability(game: Option<&dyn Screen>) -> impl Fn(Command) -> bool + use<> {
    let has_record = game.is_some_and(super::duels::has_record);
    move |command| has_record || !matches!(command, Command::SaveAs | Command::Copy)
}

pub fn menu_bar() -> MenuBar<Command> {
    let row = |label, shortcut, command| Row { label, shortcut, command, has_groove_above: false };
    let group = |row: Row<Command>| Row { has_groove_above: true, ..row };

    let mut game: Vec<_> =
        GAMES.iter().map(|game| row(game.menu_label, None, Command::Start(game))).collect();
    // The original has a groove between its two games, and another parts ours from them.
    game.iter_mut().skip(1).take(2).for_each(|row| row.has_groove_above = true);
    game.extend([
        group(row("My games...", None, Command::MyGames)),
        row("Open...", Some(Key::Ctrl('o')), Command::Open),
        row("Save As...", Some(Key::Ctrl('s')), Command::SaveAs),
        group(row("Copy moves", Some(Key::Ctrl('c')), Command::Copy)),
        row("Paste moves", Some(Key::Ctrl('v')), Command::Paste),
        group(row("Options...", None, Command::Options)),
        row("Full screen", Some(Key::F11), Command::FullScreen),
    ]);
    let help = vec![
        row("Topics", Some(Key::F1), Command::Topics),
        group(row("About...", None, Command::About)),
    ];
    MenuBar::new(vec![
        Menu::Rows("Game", game),
        Menu::Rows("Help", help),
        Menu::Direct("Exit", Command::Exit),
    ])
}
