//! Words for the player are in the catalogue, and not in the source.
//!
//! The compiler already refuses a message that the catalogue lacks. This finds text that goes
//! round the catalogue.

use crate::source::{self, inside, is};
use proc_macro2::{Delimiter, TokenTree};

/// Modules whose output is for the console, or for other programs.
const SILENT: [&str; 3] = ["console", "engine", "protocols"];
/// Modules that draw. In these even one word with a capital is a label.
const DRAWING: [&str; 3] = ["screens", "ui", "coach"];
/// What follows these is for the programmer.
const ASIDES: [&str; 6] = ["expect", "panic", "assert", "unreachable", "include_str", "env"];
/// Text that looks like words, but is the name of the program or a screen, a shader, or part of a record.
const NOT_WORDS: [&str; 11] = [
    "Black and White World",
    "#version",
    "my games",
    "which game",
    "game choice",
    "opening move",
    " to move",
    " to play",
    " black to ",
    " white to ",
    "renju 15 black",
];

fn add_strings(tokens: &[TokenTree], strings: &mut Vec<String>) {
    for (place, token) in tokens.iter().enumerate() {
        let before = &tokens[place.saturating_sub(2)..place];
        let follows =
            |words: &[&str]| before.iter().any(|it| words.iter().any(|word| is(it, word)));
        match token {
            TokenTree::Literal(literal) => {
                strings.extend(Some(literal.to_string()).filter(|it| it.starts_with('"')))
            }
            TokenTree::Group(group)
                if group.delimiter() == Delimiter::Bracket && follows(&["#"]) => {}
            TokenTree::Group(_) if !follows(&ASIDES) => add_strings(&inside(token), strings),
            _ => {}
        }
    }
}

fn is_words(text: &str, may_be_label: bool) -> bool {
    // What stands in braces is filled in.
    let text: String = text.split(['{', '}']).step_by(2).collect();
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let words: Vec<_> = text.split([' ', '"', '.', ',', ':', '!', '?']).filter(is_word).collect();
    let is_label = words.iter().any(|word| !word.starts_with(char::is_lowercase));
    (words.len() > 1 && text.contains(' ')) || (may_be_label && is_label)
}

fn stray_words(module: &[String], tokens: &[TokenTree]) -> Vec<String> {
    let is_in = |names: &[&str]| module.iter().any(|name| names.contains(&name.as_str()));
    let mut strings = Vec::new();
    add_strings(tokens, &mut strings);
    strings.retain(|text| {
        is_words(text, is_in(&DRAWING)) && !NOT_WORDS.iter().any(|name| text.contains(name))
    });
    if is_in(&SILENT) { Vec::new() } else { strings }
}

#[test]
fn no_words_for_the_screen_are_in_the_source() {
    let found = source::library().into_iter().flat_map(|(module, tokens)| {
        stray_words(&module, &tokens)
            .into_iter()
            .map(move |text| format!("{}: {text}", module.join("/")))
    });
    assert_eq!(found.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn planted_words_are_found() {
    let code = r#"fn f() { say("OK"); format!("{side} has no move"); x.expect("it is there"); key("rule") }"#;
    let found = stray_words(&["ui".into()], &source::tokens(code));
    assert_eq!(found, ["\"OK\"", "\"{side} has no move\""]);
}
