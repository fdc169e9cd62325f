//! The system's language.

use crate::words::Language;

#[cfg(not(any(target_os = "linux", target_arch = "wasm32")))]
pub fn language() -> Language {
    first_known(sys_locale::get_locales())
}

#[cfg(target_os = "linux")]
pub fn language() -> Language {
    by_variables(|name| std::env::var(name).ok())
}

/// As gettext has it, the first variable that is set names the locale and hides the others. The
/// list in `LANGUAGE` comes before any locale but C.
#[cfg(any(target_os = "linux", test))]
fn by_variables(variable: impl Fn(&str) -> Option<String>) -> Language {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let is_c = matches!(locale.as_deref(), Some("C" | "POSIX"));
    let wishes = set("LANGUAGE").filter(|_| !is_c).unwrap_or_default();
    first_known(wishes.split(':').map(String::from).chain(locale))
}

/// The first of the player's languages that the game speaks.
pub fn first_known(mut locales: impl Iterator<Item = String>) -> Language {
    let known = locales.find_map(|locale| match locale.split(['-', '_', '.']).next() {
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

#[test]
fn a_variable_hides_those_below_it() {
    for (variables, language) in [
        ("LANG=zh_CN.UTF-8", Language::Chinese),
        ("LC_ALL=C LANG=zh_CN.UTF-8", Language::English),
        ("LC_ALL= LANG=zh_CN.UTF-8", Language::Chinese),
        ("LC_MESSAGES=fr_FR LANG=zh_CN.UTF-8", Language::English),
        ("LANGUAGE=ja:zh_TW LANG=en_GB.UTF-8", Language::Chinese),
        ("LANGUAGE=zh_CN LC_ALL=C", Language::English),
    ] {
        let variable = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
        };
        assert_eq!(by_variables(variable), language, "{variables}");
    }
}
