//! The system's language.

use crate::words::Language;

#[cfg(not(target_arch = "wasm32"))]
pub fn language() -> Language {
    first_known(sys_locale::get_locales())
}

/// The first of the player's languages that the game speaks.
pub fn first_known(mut locales: impl Iterator<Item = String>) -> Language {
    let known = locales.find_map(|locale| match locale.split(['-', '_']).next() {
        Some("zh") => Some(Language::Chinese),
        Some("en") => Some(Language::English),
        _ => None,
    });
    known.unwrap_or(Language::English)
}

#[test]
fn the_first_language_that_we_have_is_chosen() {
    let of = |locales: &[&str]| first_known(locales.iter().map(|locale| locale.to_string()));
    assert_eq!(of(&["zh-Hans-CN", "en-US"]), Language::Chinese);
    assert_eq!(of(&["ja-JP", "zh_TW"]), Language::Chinese);
    assert_eq!(of(&["en-GB", "zh-CN"]), Language::English);
    assert_eq!(of(&["C"]), Language::English);
}
