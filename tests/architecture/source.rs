//! The files of `src`, as tokens.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A file's place in the crate, such as `["store", "disk"]`.
pub type Module = Vec<String>;

/// Each module of the library, without its unit tests.
pub fn library() -> BTreeMap<Module, Vec<TokenTree>> {
    let mut files = BTreeMap::new();
    add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut files);
    files.retain(|module, _| !module.iter().any(|name| name == "bin" || name == "tests"));
    files
}

fn add_folder(folder: &Path, parent: &[String], files: &mut BTreeMap<Module, Vec<TokenTree>>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut module = [parent, &[name]].concat();
        if path.is_dir() {
            add_folder(&path, &module, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            module.pop_if(|name| name == "mod" || name == "lib");
            files.insert(module, tokens(&fs::read_to_string(path).unwrap()));
        }
    }
}

/// Leaves out each item that is marked `#[test]` or `#[cfg(test)]`.
pub fn tokens(code: &str) -> Vec<TokenTree> {
    let mut is_in_test = false;
    let is_kept = |token: &TokenTree| {
        let was_in_test = is_in_test;
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => {
                let text = group.stream().to_string().replace(' ', "");
                is_in_test |=
                    ["test", "cfg(test", "cfg(all(test"].iter().any(|it| text.starts_with(it));
            }
            TokenTree::Group(group) => is_in_test &= group.delimiter() != Delimiter::Brace,
            _ => is_in_test &= !is(token, ";"),
        }
        !was_in_test
    };
    code.parse::<TokenStream>().unwrap().into_iter().filter(is_kept).collect()
}

/// Whether `token` is this word or sign.
pub fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(sign) => text.chars().eq([sign.as_char()]),
        _ => false,
    }
}

pub fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().collect(),
        _ => Vec::new(),
    }
}
