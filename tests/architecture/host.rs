//! Only `host/` asks the system for the time, chance, files or the environment.
//!
//! The compiler cannot tell: on wasm32 most of these compile, and fail only when they run.

use crate::source;
use proc_macro2::TokenStream;

/// An engine's deadlines use `web_time::Instant`, which a browser has too.
const SYSTEM: [&str; 18] = [
    "std::fs",
    "std::env",
    "std::process",
    "std::time::Instant",
    ",Instant}",
    "SystemTime",
    "Local::",
    "thread::sleep",
    "Rng::new(",
    ".canonicalize(",
    ".read_dir(",
    ".metadata()",
    ".is_dir()",
    ".exists()",
    "fastrand::u",
    // These go by the width of a word, and `Lots` does not.
    ".usize(",
    ".shuffle(",
    ".choice(",
];

fn system_calls(tokens: TokenStream) -> Vec<&'static str> {
    let code = tokens.to_string().replace(' ', "");
    SYSTEM.into_iter().filter(|call| code.contains(call)).collect()
}

#[test]
fn only_the_host_knows_the_system() {
    for (module, tokens) in source::library() {
        if module.first().is_some_and(|part| part != "host") {
            assert_eq!(system_calls(tokens.into_iter().collect()), [""; 0], "{}", module.join("/"));
        }
    }
}

#[test]
fn planted_calls_are_found() {
    let code = "use std::time::{Duration, Instant}; fn f(path: &Path) -> bool { path.is_dir() }";
    assert_eq!(system_calls(code.parse().unwrap()), [",Instant}", ".is_dir()"]);
}
